// The GM's end of the player screen. The program's handler answers requests that come
// from other tabs on a channel: from worker.js for the page's files, and from line.js
// for its stream of changes. One tab at a time has the screen.
import { released } from "./locks.js";

/** @typedef {{ask: string, method: string, path: string, stream?: boolean}} Question */
/** @typedef {{answer: string, status: number, headers: [string, string][], body: Uint8Array<ArrayBuffer>, last: boolean}} Answer */
/** @typedef {(status: number, headers: [string, string][], body: Uint8Array, last: boolean) => void} Reply */

/** Of the channel, and of the lock that the answering tab holds. */
export const name = "hexcrawl players " + new URL(".", import.meta.url).pathname;

/**
 * Answers until the function that it returns is called, or another tab takes over.
 * @param {(method: string, path: string, reply: Reply, gone: Promise<void> | null) => void} handle
 * @param {() => void} ousted
 */
export function relay(handle, ousted) {
  const channel = new BroadcastChannel(name);
  let open = true;
  /** @type {(value?: unknown) => void} */
  let release;
  const stopped = new Promise((resolve) => (release = resolve));
  const stop = () => {
    open = false;
    channel.close();
    release();
  };
  channel.onmessage = (/** @type {MessageEvent<Question>} */ { data }) => {
    if (!data.ask) return;
    /** @type {Reply} */
    const reply = (status, headers, body, last) => {
      if (open) channel.postMessage({ answer: data.ask, status, headers, body, last });
    };
    handle(data.method, data.path, reply, data.stream ? released(data.ask) : null);
  };
  navigator.locks.request(name, { steal: true }, () => {
    if (open) channel.postMessage({ hello: true });
    return stopped;
  }).catch(() => {
    if (open) ousted();
    stop();
  });
  return stop;
}
