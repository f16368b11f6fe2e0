// The player screen's line to the GM's tab. It stands in for the live page's line.js.
/** @import { Change } from "../page/state.js" */
/** @import { Answer } from "./relay.js" */
import { lock, released } from "./locks.js";
import { name } from "./relay.js";

/** @param {(change: Change) => void} onChange @param {(words: string) => void} onTrouble */
export function connect(onChange, onTrouble) {
  const channel = new BroadcastChannel(name);
  let current = "";
  /** @type {(() => void) | null} */
  let hangUp = null;

  /** @param {string} id */
  const lost = (id) => id === current && onTrouble("Waiting for the GM to open the player screen…");

  async function dial() {
    const id = crypto.randomUUID();
    current = id;
    hangUp?.();
    hangUp = await lock(id); // by which the GM's tab knows when this one has gone
    channel.postMessage({ ask: id, method: "GET", path: location.pathname.split("/").at(-2) + "/events", stream: true });
    await released(name);
    lost(id);
  }

  channel.onmessage = (/** @type {MessageEvent<Answer & {hello?: boolean}>} */ { data }) => {
    if (data.hello) dial();
    if (data.answer !== current) return;
    const event = new TextDecoder().decode(data.body);
    if (data.last) lost(current);
    else if (event.startsWith("data:")) onChange(JSON.parse(event.slice("data:".length)));
  };
  dial();
}
