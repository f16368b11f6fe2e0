// What the server sends; the Go types are in state.go and events.go.

/** @typedef {[number, number]} Point A place on the map, in hex radii. */
/** @typedef {"land" | "water" | "air"} Way */
/** @typedef {{way: Way, curve: Point[]}} Step */
/** @typedef {{day: number, at: Point, way: Way}} Night */
/** @typedef {{day: number, text: string}} Line */
/** @typedef {{at: Point, icon: string}} Token */
/** @typedef {{name: string, hp: number, max_hp: number, signs: string}} Member */
/** @typedef {{toward: number, force: number, adverse: boolean}} Wind */

/**
 * @typedef {object} Status
 * @property {string} title
 * @property {number} day
 * @property {string} [date]
 * @property {string} [time]
 * @property {boolean} [night]
 * @property {string} [moon]
 * @property {string} [moons]
 * @property {string} [weather]
 * @property {string} [weather_icon]
 * @property {string} [outlook]
 * @property {number} [food_days]
 * @property {number} [water_days]
 * @property {string} outcome
 * @property {Token} [token]
 * @property {Wind} [wind]
 * @property {[Point, Point]} known
 */

/**
 * @template T
 * @typedef {{keep: number, add: T[]}} Splice
 */

/**
 * @typedef {object} Change
 * @property {Status} [status]
 * @property {Splice<Step>} [track]
 * @property {Splice<Night>} [nights]
 * @property {Splice<[Point, Point]>} [leeway]
 * @property {Splice<Token>} [wrecks]
 * @property {Splice<Member>} [ailing]
 * @property {Splice<Line>} [journal]
 * @property {boolean} [map]
 */

/**
 * @template T
 * @param {T[]} list
 * @param {Splice<T>} [splice]
 */
export function spliced(list, splice) {
  return splice ? list.slice(0, splice.keep).concat(splice.add) : list;
}

const silence = 25_000; // ms; the server sends a pulse every 10 s
const retry = 1000;

/**
 * Follows the server's changes for ever. A browser's own retrying gives up after
 * an error page and never notices a dead line, so this does its own.
 * @param {(change: Change) => void} onChange
 * @param {() => void} onLost
 */
export function connect(onChange, onLost) {
  const source = new EventSource("events");
  let timer = 0;
  const lost = () => {
    clearTimeout(timer);
    source.close();
    onLost();
    setTimeout(() => connect(onChange, onLost), retry);
  };
  const alive = () => {
    clearTimeout(timer);
    timer = setTimeout(lost, silence);
  };
  source.addEventListener("error", lost);
  source.addEventListener("pulse", alive);
  source.addEventListener("message", (event) => {
    alive();
    onChange(JSON.parse(event.data));
  });
  alive();
}
