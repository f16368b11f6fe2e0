// The browser's own ways to hand files in and out: its picker, drag and drop, and downloads.
/** @import { Disk } from "./disk.js" */

/** @typedef {[path: string, file: File]} Named */

const mostBytes = 512 * 2 ** 20;
const mostFiles = 50000;
const tooMuch = "that is more than a tab can take at once, which is 512 MB or 50,000 files: choose less";
const tooLate = "the tab was busy, and a browser asks for files only just after a click: try again";

/** Hidden folders, such as .git and .obsidian, can be huge and hold nothing that is read. @param {string} path */
const hidden = (path) => /(^|\/)\.[^/]*\//.test(path);

let batches = 0;

/** Copies files to a new folder that lasts as long as the tab, and returns it. @param {Disk} disk @param {Named[]} files */
async function receive(disk, files) {
  if (files.length === 0) throw new Error("there are no files in that");
  if (files.length > mostFiles || files.reduce((sum, [, file]) => sum + file.size, 0) > mostBytes) throw new Error(tooMuch);
  const folder = `/tmp/in/${++batches}`;
  for (const [path, file] of files) {
    await disk.put(`${folder}/${path}`, new Uint8Array(await file.arrayBuffer()));
  }
  return folder;
}

/**
 * Shows the browser's picker. It gives the folder that holds what was picked, or "".
 * @param {Disk} disk @param {boolean} wholeFolder @returns {Promise<string>}
 */
export function pick(disk, wholeFolder) {
  // It has no filter: a map may need files of any kind beside it, and an iPad greys out endings that it does not know.
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, webkitdirectory: wholeFolder, hidden: true });
  document.body.append(input);
  return new Promise((resolve) => {
    if (navigator.userActivation?.isActive === false) throw new Error(tooLate); // the click would do nothing, and say nothing
    input.oncancel = () => resolve("");
    input.onchange = () => {
      const files = Array.from(input.files ?? [], (file) => /** @type {Named} */ ([file.webkitRelativePath || file.name, file]));
      resolve(receive(disk, files.filter(([path]) => !hidden(path))));
    };
    input.click();
  }).finally(() => input.remove());
}

/** @param {FileSystemEntry} entry @param {Named[]} files */
async function gather(entry, files) {
  if (files.length > mostFiles) return;
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    files.push([entry.fullPath, file]);
    return;
  }
  if (hidden(entry.name + "/")) return;
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return;
    for (const inner of some) await gather(inner, files);
  }
}

/** @param {Disk} disk @param {FileSystemEntry[]} entries */
async function receiveEntries(disk, entries) {
  /** @type {Named[]} */
  const files = [];
  for (const entry of entries) await gather(entry, files);
  return receive(disk, files);
}

/** @param {Disk} disk @param {(folder: Promise<string>) => void} dropped */
export function onDrop(disk, dropped) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    event.stopPropagation(); // Ebiten would read them too
    const entries = Array.from(event.dataTransfer?.items ?? [], (item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
    if (entries.length > 0) dropped(receiveEntries(disk, entries));
  }, true);
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} data */
export function download(name, data) {
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10 * 60 * 1000); // the browser may first ask where it is to go
}
