// Files by their paths, in IndexedDB. Every tab reads the same ones.
//
// A change is held in memory until it is stored, and all that are held are stored
// together or not at all. So when the browser has no room, the program can still save
// and download, and no old copy is removed in favour of a new one that was not kept.

/** @typedef {{id: number, folder: boolean, size: number, time: number}} Facts */
/** @typedef {{facts: Facts, data: Uint8Array}} Entry */

/** These last only as long as the tab: /tmp, and what stands beside a file being written. */
const passing = /^\/tmp(\/|$)|\.hexcrawl-(new|lock)$/;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openDatabase() {
  const request = indexedDB.open("hexcrawl", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("facts");
    request.result.createObjectStore("data");
  };
  return result(request);
}

export class Shelf {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** What is not stored. Null is a removal. @type {Map<string, Entry | null>} */
  #held = new Map();
  /** Why work is not being kept, or "". */
  trouble = "";

  async open() {
    if (!navigator.locks) {
      this.trouble = "the page's address does not begin with https"; // without locks, tabs would take each other's work
      return;
    }
    try {
      await navigator.locks.query();
      this.#database = await openDatabase();
    } catch {
      this.trouble = "this browser does not let the page store anything";
      return;
    }
    this.#database.onclose = () => {
      this.#database = undefined;
      this.trouble = "the browser has cleared the page's storage";
    };
  }

  /** @param {"facts" | "data"} name @param {string} path */
  #store(name, path) {
    return passing.test(path) ? undefined : this.#database?.transaction(name).objectStore(name);
  }

  /** @param {string} path @returns {Promise<Facts | undefined>} */
  async facts(path) {
    if (this.#held.has(path)) return this.#held.get(path)?.facts;
    const store = this.#store("facts", path);
    return store && result(store.get(path));
  }

  /** @param {string} path @returns {Promise<Uint8Array | undefined>} */
  async data(path) {
    if (this.#held.has(path)) return this.#held.get(path)?.data;
    const store = this.#store("data", path);
    return store && result(store.get(path));
  }

  /** The paths of all that is in a folder, however deep. @param {string} folder */
  async under(folder) {
    const start = folder.replace(/\/?$/, "/");
    const store = this.#store("facts", folder);
    const stored = store ? await result(store.getAllKeys(IDBKeyRange.bound(start, start + "\uffff"))) : [];
    const all = new Set([...stored.map(String), ...this.#held.keys()]);
    return [...all].filter((path) => path.startsWith(start) && this.#held.get(path) !== null);
  }

  /** @param {[string, Entry | null][]} changes */
  async change(changes) {
    for (const [path, entry] of changes) {
      if (entry || !passing.test(path)) this.#held.set(path, entry);
      else this.#held.delete(path);
    }
    if (!this.#database || changes.every(([path]) => passing.test(path))) return;
    const due = [...this.#held].filter(([path]) => !passing.test(path));
    try {
      await write(this.#database, due);
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      this.trouble = full ? "this browser has no room left" : `the browser's storage failed (${error})`;
      return;
    }
    this.trouble = "";
    for (const [path, entry] of due) {
      if (this.#held.get(path) === entry) this.#held.delete(path);
    }
  }
}

/** @param {IDBDatabase} database @param {[string, Entry | null][]} changes */
function write(database, changes) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(["facts", "data"], "readwrite", { durability: "strict" });
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    for (const name of /** @type {const} */ (["facts", "data"])) {
      for (const [path, entry] of changes) {
        if (entry) transaction.objectStore(name).put(entry[name], path);
        else transaction.objectStore(name).delete(path);
      }
    }
    transaction.commit(); // so that it ends even if the tab is closing
  });
}
