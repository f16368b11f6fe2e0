// Runs a WebAssembly program once for each line of arguments on standard input, with tabs
// between them. It is compiled only once, which takes far longer than a run.
// Usage: node in-node.js wasm_exec.js program.wasm
const [runtime, program] = process.argv.slice(2);
globalThis.fs = require("fs");
globalThis.path = require("path");
globalThis.crypto ??= require("crypto");
require(runtime);

async function main() {
  const code = await WebAssembly.compile(fs.readFileSync(program));
  for (const line of fs.readFileSync(0, "utf8").trim().split("\n")) {
    const go = new Go();
    go.argv = [program, ...line.split("\t")];
    go.exit = (status) => status && process.exit(status);
    await go.run(await WebAssembly.instantiate(code, go.importObject));
    go._scheduledTimeouts.forEach(clearTimeout); // or one would try to wake the program that has ended
  }
}

main();
