// What the atlas holds; the Go types are in publish_chronicle.go.
import { spliced } from "../page/state.js";
/** @import { Block } from "../page/note.js" */
/** @import { Change, Line, Marker, Night, Point, Splice, Status, Step, Token } from "../page/state.js" */

/** @typedef {{zoom: number, x: number, y: number, ground?: string, places?: string, lettering?: string}} Plate */
/** @typedef {{name: string, kind: string, number: string, note?: Block[], at: Point}} Place */
/** @typedef {[at: Point, number: string, terrain: string]} Face */

/**
 * @template T
 * @typedef {[from: number, until: number, thing: T][]} History
 */

/**
 * @typedef {object} Chronicle
 * @property {boolean} flat
 * @property {number} halves
 * @property {[Point, Point]} extent
 * @property {{change: Change | null, zooms: number[]}[]} stops
 * @property {History<Plate>} plates
 * @property {History<Place>} places
 * @property {History<Place>} pins
 * @property {string} hexes the script that has them
 */

/**
 * All that they knew at one stop.
 * @typedef {object} Known
 * @property {number} stop
 * @property {Status} status
 * @property {Step[]} track
 * @property {Night[]} nights
 * @property {[Point, Point][]} leeway
 * @property {Token[]} wrecks
 * @property {Marker[]} others
 * @property {Line[]} journal
 * @property {Place[]} places
 * @property {Place[]} pins
 */

const given = /** @type {{hexcrawlChronicle: Chronicle, hexcrawlHexes: History<Face>}} */ (/** @type {unknown} */ (window));

export const chronicle = given.hexcrawlChronicle;

/** @template T @param {History<T>} history @param {number} stop */
export const thingsAt = (history, stop) => history.filter(([from, until]) => from <= stop && stop < until).map((span) => span[2]);

/** @param {number} stop */
const changesTo = (stop) => chronicle.stops.slice(0, stop + 1).map(({ change }) => change || {});

/** @param {number} stop */
export const statusAt = (stop) => /** @type {Status} */ (changesTo(stop).map((change) => change.status).filter(Boolean).pop());

const alphabet = new Intl.Collator(undefined, { numeric: true });

/** A place with no name goes by its number, and comes last. @param {Place} a @param {Place} b */
const byName = (a, b) => Number(a.name === a.number) - Number(b.name === b.number) || alphabet.compare(a.name, b.name);

/** @param {number} stop @returns {Known} */
export function knownAt(stop) {
  const changes = changesTo(stop);
  /** @template T @param {(change: Change) => Splice<T> | undefined} part */
  const list = (part) => changes.reduce((all, change) => spliced(all, part(change)), /** @type {T[]} */ ([]));
  return {
    stop,
    status: statusAt(stop),
    track: list((change) => change.track),
    nights: list((change) => change.nights),
    leeway: list((change) => change.leeway),
    wrecks: list((change) => change.wrecks),
    others: list((change) => change.others),
    journal: list((change) => change.journal),
    places: thingsAt(chronicle.places, stop).sort(byName),
    pins: thingsAt(chronicle.pins, stop),
  };
}

/** @type {Promise<History<Face>> | undefined} */
let faces;

/** Returns every hex that was known at a stop, loading them the first time. @param {number} stop */
export async function facesAt(stop) {
  faces = faces || new Promise((resolve) => {
    const script = document.createElement("script");
    script.src = chronicle.hexes;
    script.addEventListener("load", () => resolve(given.hexcrawlHexes));
    script.addEventListener("error", () => {
      faces = undefined;
      resolve([]);
    });
    document.head.append(script);
  });
  return thingsAt(await faces, stop);
}
