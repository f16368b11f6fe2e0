// Finds free places for captions among the map's names, as render/tag.go does for the window.
/** @import { Box, Camera } from "./camera.js" */
/** @import { Point } from "./state.js" */

/**
 * @typedef {object} Caption
 * @property {string} words
 * @property {Point} at the middle of its subject, on the screen
 * @property {number} radius of its subject
 * @property {boolean} [above] whether it likes that better than below
 * @property {boolean} [urgent] whether it is shown even if it must hide something
 */

/** @typedef {Caption & {box: Box}} Seated */

// In logical pixels, as in render/tag.go.
const gaps = [0, 5, 11, 18, 27, 38, 52, 70, 92, 120, 155];
const bearings = 24;
const turnCost = 7;
const habitWorth = 32;
const margin = 2;
const blocked = 10000;

/** @param {Box} a @param {Box} b */
export const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** @param {Point} middle @param {number} across @param {number} down @returns {Box} */
export const around = ([x, y], across, down = across) => ({ left: x - across, top: y - down, right: x + across, bottom: y + down });

/** @param {Box} box @param {Point} p @returns {Point} */
export const nearestIn = (box, [x, y]) => [Math.min(Math.max(x, box.left), box.right), Math.min(Math.max(y, box.top), box.bottom)];

/** @param {Box} box @param {Caption} caption */
export function gapTo(box, { at, radius }) {
  const [x, y] = nearestIn(box, at);
  return Math.max(Math.hypot(x - at[0], y - at[1]) - radius, 0);
}

/** The ground of one frame after another. */
export class Tags {
  /** @param {Camera} camera */
  constructor(camera) {
    this.camera = camera;
    /** @type {Box[]} */
    this.names = [];
    /** What tokens and markers stand on. @type {Box[]} */
    this.marks = [];
    /** @type {Caption[]} */
    this.wanted = [];
    /** @type {Seated[]} */
    this.seated = [];
    /** From each caption's subject to its middle, in the last frame. @type {Map<string, Point>} */
    this.habits = new Map();
  }

  /** @param {Box[]} names */
  begin(names) {
    [this.names, this.marks, this.wanted, this.seated] = [names, [], [], []];
  }

  /** @param {Box} box */
  onName(box) {
    return this.names.some((name) => overlap(name, box));
  }

  /** Returns the nearest place at which a small disc is off all names, or else its own. @param {Point} at @param {number} radius @returns {Point} */
  offNames(at, radius) {
    for (let i = 0; i < 6 * 8 && this.onName(around(at, radius)); i++) {
      const [far, turn] = [0.45 * radius * (1 + Math.floor(i / 8)), Math.PI / 4 * i];
      /** @type {Point} */
      const aside = [at[0] + far * Math.sin(turn), at[1] - far * Math.cos(turn)];
      if (!this.onName(around(aside, radius))) return aside;
    }
    return at;
  }

  /**
   * Places the captions, the last wanted first. One with no free place is left out at this zoom.
   * @param {(words: string) => Point} sizeOf
   */
  seat(sizeOf) {
    const { width, height } = this.camera;
    /** @type {Map<string, Point>} */
    const habits = new Map();
    for (const caption of this.wanted.reverse()) {
      if (!overlap(around(caption.at, caption.radius), { left: 0, top: 0, right: width, bottom: height })) continue;
      let key = caption.words;
      while (habits.has(key)) key += "'";
      const { box, cost } = this.search(caption, sizeOf(caption.words), this.habits.get(key));
      if (cost > blocked / 2 && !caption.urgent) continue;
      habits.set(key, [(box.left + box.right) / 2 - caption.at[0], (box.top + box.bottom) / 2 - caption.at[1]]);
      this.seated.push(Object.assign({ box }, caption));
    }
    this.habits = habits;
  }

  /** @param {Caption} caption @param {Point} size @param {Point} [habit] */
  search(caption, [width, height], habit) {
    const { unit } = this.camera;
    const [x, y] = caption.at;
    const reach = around(caption.at, caption.radius + 170 * unit + width);
    const near = [around(caption.at, caption.radius), ...this.names, ...this.marks, ...this.seated.map((s) => s.box)].filter((b) => overlap(b, reach));
    const room = { left: width / 2, top: height / 2, right: this.camera.width - width / 2, bottom: this.camera.height - height / 2 };
    let best = { box: reach, cost: Infinity };
    /** @param {number} dx @param {number} dy @param {number} cost */
    const attempt = (dx, dy, cost) => {
      const middle = nearestIn(room, [x + dx, y + dy]);
      const box = around(middle, width / 2, height / 2);
      cost += (gapTo(box, caption) + Math.hypot(middle[0] - x - dx, middle[1] - y - dy) / 2) / unit;
      if (cost >= best.cost) return;
      const padded = around(middle, width / 2 + margin * unit, height / 2 + margin * unit);
      cost += blocked * near.filter((b) => overlap(b, padded)).length;
      if (cost < best.cost) best = { box, cost };
    };
    if (habit) attempt(...habit, -habitWorth);
    for (const gap of gaps) {
      const away = caption.radius + (gap + margin + 0.5) * unit;
      for (let i = 0; i < bearings && gap <= best.cost; i++) {
        const turn = 2 * Math.PI * (i / bearings - 0.5);
        const [across, down] = [Math.sin(turn), caption.above ? -Math.cos(turn) : Math.cos(turn)];
        const longer = Math.max(Math.abs(across), Math.abs(down));
        attempt(across / longer * (width / 2 + away), down / longer * (height / 2 + away), turnCost * Math.abs(turn));
      }
    }
    return best;
  }
}
