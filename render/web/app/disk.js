// The file system that Go's package os finds in a browser: the calls of Node's fs
// that it makes, over a shelf. A file is read whole when it is opened, and stored whole
// when it is synced or closed. There are no links, owners or modes.
/** @import { Entry, Facts, Shelf } from "./shelf.js" */

/** @typedef {Entry & {path: string, position: number, changed: boolean}} OpenFile */

const constants = { O_WRONLY: 1, O_RDWR: 2, O_CREAT: 64, O_EXCL: 128, O_TRUNC: 512, O_APPEND: 1024, O_DIRECTORY: 65536 };
const firstDescriptor = 3;

/** @param {string} code */
const failure = (code) => Object.assign(new Error(code), { code });

/** @param {string} path */
function clean(path) {
  const names = [];
  for (const name of path.split("/")) {
    if (name === "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return "/" + names.join("/");
}

/** @param {boolean} folder @param {Uint8Array} data @returns {Entry} */
function newEntry(folder, data = new Uint8Array()) {
  const id = Math.floor(Math.random() * 2 ** 52);
  return { facts: { id, folder, size: data.length, time: Date.now() }, data };
}

/** @param {Facts} facts */
function statOf({ id, folder, size, time }) {
  return {
    dev: 1, ino: id, mode: folder ? 0o40777 : 0o100666, nlink: 1, uid: 0, gid: 0, rdev: 0, size, blksize: 4096, blocks: 0,
    atimeMs: time, mtimeMs: time, ctimeMs: time, isDirectory: () => folder,
  };
}

export class Disk {
  #shelf;
  #root = newEntry(true).facts;
  /** @type {Map<number, OpenFile>} */
  #open = new Map();
  #next = firstDescriptor;

  /** @param {Shelf} shelf */
  constructor(shelf) {
    this.#shelf = shelf;
  }

  /** @param {string} path */
  async #find(path) {
    return path === "/" || path === "/tmp" ? this.#root : this.#shelf.facts(path);
  }

  /** @param {string} path */
  async #need(path) {
    const facts = await this.#find(path);
    if (!facts) throw failure("ENOENT");
    return facts;
  }

  /** @param {string} path */
  async #needParent(path) {
    const { folder } = await this.#need(clean(path + "/.."));
    if (!folder) throw failure("ENOTDIR");
  }

  /** @param {string} path @returns {Promise<Entry>} */
  async #load(path) {
    const facts = await this.#need(path);
    const data = facts.folder ? new Uint8Array() : await this.#shelf.data(path);
    if (!data) throw failure("ENOENT"); // another tab has just removed it
    return { facts: { ...facts, size: data.length }, data };
  }

  /** @param {number} descriptor */
  #file(descriptor) {
    const file = this.#open.get(descriptor);
    if (!file) throw failure("EBADF");
    return file;
  }

  /** Puts a file that the user has handed over in its place, and makes its folders. @param {string} path @param {Uint8Array} data */
  async put(path, data) {
    /** @type {[string, Entry][]} */
    const changes = [[clean(path), newEntry(false, data)]];
    for (let folder = clean(path + "/.."); !(await this.#find(folder)); folder = clean(folder + "/..")) {
      changes.push([folder, newEntry(true)]);
    }
    await this.#shelf.change(changes);
  }

  /** @param {string} path @param {number} flags */
  async open(path, flags) {
    path = clean(path);
    const writes = flags & (constants.O_WRONLY | constants.O_RDWR);
    const found = await this.#find(path);
    if (!found && !(flags & constants.O_CREAT)) throw failure("ENOENT");
    if (found && flags & constants.O_EXCL) throw failure("EEXIST");
    if (found?.folder && writes) throw failure("EISDIR");
    if (!found?.folder && flags & constants.O_DIRECTORY) throw failure("ENOTDIR");
    if (!found) await this.#needParent(path);
    const changed = !found || Boolean(flags & constants.O_TRUNC);
    const { facts, data } = changed ? newEntry(false) : await this.#load(path);
    const position = flags & constants.O_APPEND ? data.length : 0;
    this.#open.set(this.#next, { path, facts, data: writes ? data.slice() : data, position, changed });
    return this.#next++;
  }

  /** @param {number} descriptor @param {Uint8Array} into @param {number} offset @param {number} length @param {number | null} position */
  async read(descriptor, into, offset, length, position) {
    const file = this.#file(descriptor);
    if (file.facts.folder) throw failure("EISDIR");
    const start = position ?? file.position;
    const part = file.data.subarray(start, Math.min(start + length, file.facts.size));
    into.set(part, offset);
    if (position === null) file.position += part.length;
    return part.length;
  }

  /** @param {number} descriptor @param {Uint8Array} from @param {number} offset @param {number} length @param {number | null} position */
  async write(descriptor, from, offset, length, position) {
    if (descriptor < firstDescriptor) return this.writeSync(descriptor, from);
    const file = this.#file(descriptor);
    const start = position ?? file.position;
    resize(file, Math.max(file.facts.size, start + length));
    file.data.set(from.subarray(offset, offset + length), start);
    if (position === null) file.position += length;
    return length;
  }

  #printed = "";

  /** What the program prints goes to the console. @param {number} _ @param {Uint8Array} text */
  writeSync(_, text) {
    const lines = (this.#printed + new TextDecoder().decode(text)).split("\n");
    this.#printed = lines.pop() ?? "";
    if (lines.length > 0) console.error(lines.join("\n"));
    return text.length;
  }

  /** @param {number} descriptor @param {number} size */
  async ftruncate(descriptor, size) {
    resize(this.#file(descriptor), size);
  }

  /** @param {number} descriptor */
  async fsync(descriptor) {
    const file = this.#file(descriptor);
    if (!file.changed) return;
    file.changed = false;
    await this.#shelf.change([[file.path, { facts: file.facts, data: file.data.slice(0, file.facts.size) }]]);
  }

  /** @param {number} descriptor */
  async close(descriptor) {
    await this.fsync(descriptor);
    this.#open.delete(descriptor);
  }

  /** @param {number} descriptor */
  async fstat(descriptor) {
    return statOf(this.#file(descriptor).facts);
  }

  /** @param {string} path */
  async stat(path) {
    return statOf(await this.#need(clean(path)));
  }

  /** @param {string} path */
  async readdir(path) {
    const start = clean(path).replace(/\/?$/, "/");
    const all = await this.#shelf.under(start);
    return all.map((inner) => inner.slice(start.length)).filter((name) => !name.includes("/"));
  }

  /** @param {string} path */
  async mkdir(path) {
    path = clean(path);
    if (await this.#find(path)) throw failure("EEXIST");
    await this.#needParent(path);
    await this.#shelf.change([[path, newEntry(true)]]);
  }

  /** @param {string} path */
  async unlink(path) {
    path = clean(path);
    if ((await this.#need(path)).folder) throw failure("EISDIR");
    await this.#shelf.change([[path, null]]);
  }

  /** @param {string} path */
  async rmdir(path) {
    path = clean(path);
    if (!(await this.#need(path)).folder) throw failure("ENOTDIR");
    if ((await this.#shelf.under(path)).length > 0) throw failure("ENOTEMPTY");
    await this.#shelf.change([[path, null]]);
  }

  /** @param {string} from @param {string} to */
  async rename(from, to) {
    [from, to] = [clean(from), clean(to)];
    const entry = await this.#load(from);
    if (entry.facts.folder) throw failure("EXDEV"); // the program moves only files
    await this.#needParent(to);
    await this.#shelf.change([[from, null], [to, entry]]);
  }

  /** Returns the calls in Node's form, with a callback last. */
  forGo() {
    const own = ["open", "read", "write", "ftruncate", "fsync", "close", "fstat", "stat", "readdir", "mkdir", "unlink", "rmdir", "rename"];
    const calls = { ...Object.fromEntries(own.map((name) => [name, Reflect.get(this, name)])), lstat: this.stat, chmod: this.stat, fchmod: this.fstat };
    /** @param {Function} call */
    const withCallback = (call) => (/** @type {any[]} */ ...args) => {
      const done = args.pop();
      call.apply(this, args).then(
        (/** @type {unknown} */ value) => done(null, value),
        (/** @type {{code?: unknown}} */ error) => done(typeof error?.code === "string" ? error : failure("EIO")), // Go panics at any other
      );
    };
    const wrapped = Object.entries(calls).map(([name, call]) => [name, withCallback(call)]);
    return { ...Object.fromEntries(wrapped), constants, writeSync: this.writeSync.bind(this) };
  }
}

/** @param {OpenFile} file @param {number} size */
function resize(file, size) {
  if (size > file.data.length) {
    const larger = new Uint8Array(Math.max(size, 2 * file.data.length));
    larger.set(file.data);
    file.data = larger;
  }
  file.data.fill(0, size, file.facts.size);
  file.facts = { ...file.facts, size, time: Date.now() };
  file.changed = true;
}
