// Loads the program, and gives it what it needs of the browser: a file system, and the
// object that Go's package browser calls.
import { Disk } from "./disk.js";
import { lock } from "./locks.js";
import { relay } from "./relay.js";
import { Shelf } from "./shelf.js";
import { download, onDrop, pick } from "./transfer.js";

/** @typedef {{env: Record<string, string>, importObject: WebAssembly.Imports, run(program: WebAssembly.Instance): Promise<void>}} Go */

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const news = /** @type {HTMLElement} */ (document.getElementById("news"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));

/** @param {string} words */
function stop(words) {
  cover.hidden = false;
  progress.hidden = true;
  news.textContent = words;
}

/** Says what the browser lacks, or "". */
function lack() {
  if (typeof WebAssembly === "undefined") return "WebAssembly";
  const graphics = document.createElement("canvas").getContext("webgl2");
  graphics?.getExtension("WEBGL_lose_context")?.loseContext();
  return graphics ? "" : "WebGL 2";
}

/** Passes a stream on, and lets the page draw now and then. A timer would be slowed in a hidden tab. */
function givingWay() {
  const { port1, port2 } = new MessageChannel();
  let due = 0;
  return new TransformStream({
    async transform(part, next) {
      next.enqueue(part);
      if (performance.now() < due) return;
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
      due = performance.now() + 20;
    },
  });
}

/** The program is unpacked here, since a plain web host does not compress it. @param {Go} go */
async function load(go) {
  const response = await fetch(progress.dataset.program ?? "");
  if (!response.ok || !response.body) throw new Error(`the web host answered ${response.status}`);
  const counter = new TransformStream({
    transform(part, next) {
      progress.value += part.length;
      news.textContent = progress.position < 1 ? `Loading… ${Math.floor(100 * progress.position)}%` : "Starting…";
      next.enqueue(part);
    },
    flush() {
      if (progress.position < 1) throw new Error("the download was cut short"); // the unpacker would wait for ever
    },
  });
  const { XzReadableStream } = Reflect.get(globalThis, "xz-decompress");
  const code = new XzReadableStream(response.body.pipeThrough(counter)).pipeThrough(givingWay());
  const { instance } = await WebAssembly.instantiateStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }), go.importObject);
  return instance;
}

/** @param {Shelf} shelf @param {Disk} disk */
function newHost(shelf, disk) {
  const host = {
    unkept: false, // set by the program while closing the tab would lose work
    outdated: false,
    relays: false, // the service worker is ready to serve the player screen
    trouble: () => shelf.trouble,
    lock: (/** @type {string} */ name) => lock(name).catch(() => async () => {}), // with no locks, no file is shared either
    pick: pick.bind(null, disk),
    onDrop: onDrop.bind(null, disk),
    download,
    relay,
    persist: () => navigator.storage?.persist(),
    openWindow: (/** @type {string} */ path) => open(path, "_blank", "noopener,popup,width=1280,height=720"),
    shown: () => (cover.hidden = true),
  };
  addEventListener("beforeunload", (event) => host.unkept && event.preventDefault());
  return host;
}

/** @param {{outdated: boolean, relays: boolean}} host */
async function workOffline(host) {
  const workers = navigator.serviceWorker;
  if (workers.controller) workers.addEventListener("controllerchange", () => (host.outdated = true));
  workers.ready.then(() => (host.relays = true));
  const registration = await workers.register("worker.js");
  await registration.update();
}

async function start() {
  const lacking = lack();
  if (lacking) {
    stop(`Hexcrawl needs ${lacking}, which this browser lacks or has turned off. Try a recent Chrome, Edge, Firefox or Safari, or the desktop program.`);
    return;
  }
  const shelf = new Shelf();
  const disk = new Disk(shelf);
  const host = newHost(shelf, disk);
  /** @type {Go} */
  const go = new (Reflect.get(globalThis, "Go"))();
  go.env = { HOME: "/files", XDG_CONFIG_HOME: "/settings", XDG_CACHE_HOME: "/tmp/cache" };
  Object.assign(globalThis, { fs: disk.forGo(), hexcrawl: host });
  Object.assign(Reflect.get(globalThis, "process"), { cwd: () => "/" });
  const [program] = await Promise.all([load(go), shelf.open()]);
  workOffline(host).catch(() => {}); // offline, or with no service workers, the app still runs
  await go.run(program);
  host.unkept = false;
  stop("Hexcrawl has stopped. Reload the page to go on from the work that was last kept.");
}

start().catch((error) => stop(`Hexcrawl could not be loaded: ${error.message}. Check the connection, and reload the page.`));
