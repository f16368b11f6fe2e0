import { baseRadius, clamp, maxZoom, minZoom } from "./camera.js";
/** @import { Box, Camera } from "./camera.js" */

/** @typedef {{zoom: number, halves: number}} Level */
/** @typedef {Level & {x: number, y: number}} Address */
/** @typedef {Address & {across: number, down: number}} Block */
/** @typedef {Address & {picture: ImageBitmap, stamp: string, lettering: string, map: number}} Tile */

export const side = 256;
const maxSpan = 32;
const spare = 60; // tiles kept beyond those in view
const loaders = 4;

/** @param {Address} a */
const keyOf = (a) => `zoom=${a.zoom}&halves=${a.halves}&x=${a.x}&y=${a.y}`;

/** The side of a level's tiles, in hex radii. @param {Level} level */
const spanOf = (level) => side / (baseRadius * 2 ** (level.zoom / 2) * level.halves / 2);

/** @param {Block} block @returns {Address[]} */
export function addresses({ zoom, halves, x, y, across, down }) {
  return Array.from({ length: across * down }, (_, i) => ({ zoom, halves, x: x + i % across, y: y + Math.floor(i / across) }));
}

/** @param {string} address */
async function get(address) {
  const response = await fetch(address, { credentials: "same-origin" });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

/** The pictures of the map. Each has the ground, and under it what stands on the ground. */
export class Tiles {
  /** @param {() => void} onLoad */
  constructor(onLoad) {
    this.onLoad = onLoad;
    /** In order of last use. @type {Map<string, Tile>} */
    this.kept = new Map();
    /** Counts the maps that the server has had. */
    this.map = 0;
    /** @type {Block | undefined} */
    this.wanted = undefined;
    this.fetched = "";
    this.busy = false;
  }

  /** Whether all that is in view is up to date. */
  get settled() {
    return this.fetched === this.goal;
  }

  get goal() {
    return JSON.stringify([this.wanted, this.map]);
  }

  // These three know where tiles come from. The atlas has its own.

  /** @param {Camera} camera @param {number} density @returns {Level} */
  levelFor(camera, density) {
    return { zoom: clamp(Math.round(camera.zoom), minZoom, maxZoom), halves: clamp(Math.round(2 * density * camera.unit), 2, 8) };
  }

  /** @param {Block} block @returns {Promise<string[]>} */
  async stampsOf(block) {
    return (await get(`stamps.json?${keyOf(block)}&across=${block.across}&down=${block.down}`)).json();
  }

  /** @param {Address} address */
  async load(address) {
    const response = await get(`tile.png?${keyOf(address)}`);
    const picture = await createImageBitmap(await response.blob());
    const stamp = (response.headers.get("ETag") || "").replace(/^W\/|"/g, ""); // a proxy may weaken it
    return { picture, stamp, lettering: response.headers.get("Lettering") || "" };
  }

  /** Fetches what a camera sees. @param {Camera} camera @param {number} density device pixels to a CSS pixel */
  want(camera, density) {
    const level = this.levelFor(camera, density);
    const margin = 40;
    const [x, y] = camera.toMap([-margin, -margin]).map((n) => Math.floor(n / spanOf(level)));
    const [right, bottom] = camera.toMap([camera.width + margin, camera.height + margin]).map((n) => Math.ceil(n / spanOf(level)));
    this.wanted = Object.assign({ x, y, across: Math.min(right - x, maxSpan), down: Math.min(bottom - y, maxSpan) }, level);
    this.catchUp();
  }

  async catchUp() {
    if (this.busy || !this.wanted || this.settled) return;
    const goal = this.goal;
    this.busy = true;
    try {
      if (await this.refresh(this.wanted)) this.fetched = goal;
    } catch (error) {
      await new Promise((resolve) => setTimeout(resolve, 1000)); // the server is away
    }
    this.busy = false;
    this.onLoad();
  }

  /**
   * Loads the tiles of a block that are missing or changed, from the middle out.
   * It returns false if it gave up for another zoom.
   * @param {Block} block
   */
  async refresh(block) {
    const map = this.map;
    const stamps = await this.stampsOf(block);
    const stale = addresses(block).filter((a, i) => {
      const tile = this.kept.get(keyOf(a));
      if (!tile || tile.stamp !== stamps[i]) return true;
      this.keep(Object.assign({}, tile, { map }));
      return false;
    });
    const far = (/** @type {Address} */ a) => Math.hypot(a.x + 0.5 - block.x - block.across / 2, a.y + 0.5 - block.y - block.down / 2);
    stale.sort((a, b) => far(b) - far(a));
    const load = async () => {
      for (let a; this.wanted && this.wanted.zoom === block.zoom && (a = stale.pop());) {
        this.keep(Object.assign({ map }, await this.load(a), a));
        this.onLoad();
      }
    };
    await Promise.all(Array.from({ length: loaders }, load));
    // Tiles of an earlier map might show what has since been hidden or undone.
    for (const [key, tile] of this.kept) {
      if (stale.length === 0 && (tile.map !== map || this.kept.size > stamps.length + spare)) {
        tile.picture.close();
        this.kept.delete(key);
      }
    }
    return stale.length === 0;
  }

  /** @param {Tile} tile */
  keep(tile) {
    const old = this.kept.get(keyOf(tile));
    if (old && old.picture !== tile.picture) old.picture.close();
    this.kept.delete(keyOf(tile));
    this.kept.set(keyOf(tile), tile);
  }

  /** Where on the screen the names are. @param {Camera} camera @returns {Box[]} */
  names(camera) {
    const boxes = [];
    for (const a of this.wanted ? addresses(this.wanted) : []) {
      const tile = this.kept.get(keyOf(a));
      const corner = (/** @type {number} */ x, /** @type {number} */ y) => camera.toScreen([(a.x + x / side) * spanOf(a), (a.y + y / side) * spanOf(a)]);
      for (const text of tile && tile.lettering ? tile.lettering.split(" ") : []) {
        const n = text.split(",").map(Number);
        const [[left, top], [right, bottom]] = [corner(n[0], n[1]), corner(n[2], n[3])];
        boxes.push({ left, top, right, bottom });
      }
    }
    return boxes;
  }

  /**
   * Draws one layer. Tiles of other zooms stand in for those that have not come.
   * @param {CanvasRenderingContext2D} pen in device pixels
   * @param {Camera} camera
   * @param {number} density
   * @param {0 | 1} layer
   */
  draw(pen, camera, density, layer) {
    if (!this.wanted) return;
    /** Whole pixels leave no seams. @param {Address} a @returns {[number, number, number, number]} */
    const box = (a) => {
      const corner = (/** @type {number} */ n) => camera.toScreen([(a.x + n) * spanOf(a), (a.y + n) * spanOf(a)]).map((v) => Math.round(v * density));
      const [[left, top], [right, bottom]] = [corner(0), corner(1)];
      return [left, top, right - left, bottom - top];
    };
    const paint = (/** @type {Tile} */ tile) => pen.drawImage(tile.picture, 0, layer * side, side, side, ...box(tile));
    const gaps = new Path2D();
    let whole = true;
    for (const a of addresses(this.wanted)) {
      const tile = this.kept.get(keyOf(a));
      if (tile) {
        paint(tile);
      } else {
        gaps.rect(...box(a));
        whole = false;
      }
    }
    if (whole) return;
    const level = spanOf(this.wanted);
    const others = [...this.kept.values()].filter((tile) => spanOf(tile) !== level);
    pen.save();
    pen.clip(gaps);
    // Lettering from two zooms would show double.
    others.filter((tile) => layer === 0 || spanOf(tile) === spanOf(others[others.length - 1])).forEach(paint);
    pen.restore();
  }
}
