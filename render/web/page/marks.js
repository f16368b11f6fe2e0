// Draws what moves, to match the window's overlay.
import { Tags, around, gapTo, nearestIn } from "./tags.js";
import { distance, toward } from "./trail.js";
import { runsFromRight } from "./writing.js";
/** @import { Box, Camera } from "./camera.js" */
/** @import { Night, Point, Way, Wind } from "./state.js" */
/** @import { Mark } from "./trail.js" */

/** @typedef {{at: Point, picture: HTMLImageElement, caption: string}} Sighting */

const style = getComputedStyle(document.documentElement);

/** @param {string} name */
export const colour = (name) => style.getPropertyValue(`--${name}`);

/** @param {Way} way */
const colourOf = (way) => colour(way === "water" ? "route-sea" : "route");

const tokenRadius = 19; // with its rim, at a zoom of 0

/** Dashes and gaps, in widths of the line. */
const dashes = { land: [], water: [1.9, 2.1], air: [4, 2] };

/** @param {Point} p @param {number} angle @param {number} length @returns {Point} */
const offset = ([x, y], angle, length) => [x + length * Math.cos(angle), y + length * Math.sin(angle)];

/** @param {Point} tip @param {number} angle @param {number} size */
const arrowhead = (tip, angle, size) => [offset(tip, angle + 0.6, -size), tip, offset(tip, angle - 0.6, -size)];

export class Marks {
  /** @param {CanvasRenderingContext2D} pen in CSS pixels @param {Camera} camera */
  constructor(pen, camera) {
    this.pen = pen;
    this.camera = camera;
    this.tags = new Tags(camera);
  }

  /** Strokes lines over a white casing. @param {Point[][]} lines @param {string} ink @param {number} width @param {number} casing */
  stroke(lines, ink, width, casing) {
    const { pen } = this;
    pen.beginPath();
    for (const line of lines) line.forEach((p, i) => (i ? pen.lineTo(...p) : pen.moveTo(...p)));
    pen.lineCap = pen.lineJoin = "round";
    [pen.lineWidth, pen.strokeStyle] = [casing, colour("white")];
    pen.stroke();
    [pen.lineWidth, pen.strokeStyle] = [width, ink];
    pen.stroke();
  }

  /** @param {Mark[]} marks */
  track(marks) {
    /** @type {Record<Way, Point[][]>} */
    const runs = { land: [], water: [], air: [] };
    marks.forEach(({ at, way, joined }, i) => {
      if (!joined || way !== marks[i - 1].way) runs[way].push([]);
      runs[way][runs[way].length - 1].push(this.camera.toScreen(at));
    });
    const width = this.camera.slow(3.8);
    for (const way of /** @type {Way[]} */ (Object.keys(runs))) {
      this.pen.setLineDash(dashes[way].map((n) => n * width));
      this.stroke(runs[way], colourOf(way), width, width + this.camera.slow(3));
    }
    this.pen.setLineDash([]);
  }

  /** @param {[Point, Point]} arrow */
  leeway(arrow) {
    const [from, to] = arrow.map((p) => this.camera.toScreen(p));
    const width = this.camera.slow(2.5);
    const tip = toward(to, from, Math.min(this.camera.slow(18) / distance(from, to), 0.5));
    this.stroke([[from, tip], arrowhead(tip, Math.atan2(to[1] - from[1], to[0] - from[0]), 3.5 * width)], colour("roof"), width, 2.2 * width);
  }

  /** Leaves out a marker that would hide the one after it. @param {Night[]} nights */
  nights(nights) {
    const { pen, camera } = this;
    const radius = camera.slow(9);
    nights.forEach((night, i) => {
      if (i + 1 < nights.length && distance(night.at, nights[i + 1].at) * camera.radius < 1.2 * radius) return;
      const spot = camera.toScreen(night.at);
      if (Math.min(...spot, camera.width - spot[0], camera.height - spot[1]) < -2 * radius) return;
      const [x, y] = this.tags.offNames(spot, radius);
      this.tags.marks.push(around([x, y], 1.18 * radius));
      const figure = String(night.day);
      const size = radius * Math.min(1.25, 2.3 / figure.length);
      pen.beginPath();
      pen.arc(x, y, 1.09 * radius, 0, 2 * Math.PI);
      [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [colourOf(night.way), colour("white"), 0.18 * radius];
      pen.fill();
      pen.stroke();
      [pen.fillStyle, pen.font, pen.textAlign] = [colour("white"), `${size}px InterMedium, sans-serif`, "center"];
      pen.fillText(figure, x, y + 0.36 * size);
    });
  }

  /** A feathered arrow that blows at the token. @param {Wind} wind @param {Point} token */
  wind(wind, token) {
    const unit = this.camera.slow(10);
    const angle = (wind.toward - 90) * Math.PI / 180;
    const upwind = (/** @type {number} */ units) => offset(this.camera.toScreen(token), angle, -units * unit);
    const feathers = Array.from({ length: wind.force }, (_, i) => arrowhead(upwind(6.3 - 0.45 * i), angle, 0.65 * unit));
    const lines = [[upwind(6.3), upwind(2.3)], arrowhead(upwind(2.3), angle, 0.9 * unit), ...feathers];
    this.stroke(lines, colour(wind.adverse ? "roof" : "water-ink"), 0.22 * unit, 0.48 * unit);
    for (const units of [2.8, 3.8, 4.8, 5.8, 6.6]) this.tags.marks.push(around(upwind(units), 0.6 * unit));
  }

  /** Each moves down until it hides neither the party nor an earlier one. @param {Sighting[]} others @param {Point} party */
  others(others, party) {
    const { camera } = this;
    const reach = camera.slow(27);
    /** @type {Point[]} */
    const taken = [];
    for (const { at, picture, caption } of others) {
      const seat = camera.toScreen(at);
      const hides = (/** @type {Point} */ other) => distance(other, seat) < reach;
      while (hides(camera.toScreen(party))) seat[1] += 0.6 * reach;
      while (taken.some(hides)) seat[1] += reach + 26 * camera.unit;
      taken.push(seat);
      this.picture(picture, seat);
      this.tags.wanted.push({ words: caption, at: seat, radius: camera.slow(tokenRadius) });
    }
  }

  /**
   * Ends a frame with the captions that were wanted, and the names that something stands on.
   * @param {() => void} letter draws all that stands on the ground
   * @param {HTMLElement} compass fades while it lies over a name
   */
  finish(letter, compass) {
    const { pen, tags, camera: { unit } } = this;
    [pen.font, pen.textAlign] = [`${12.5 * unit}px InterMedium, sans-serif`, "center"];
    tags.seat((words) => [Math.min(pen.measureText(words).width, 280 * unit) + 18 * unit, 21 * unit]);
    tags.seated.forEach((caption) => this.leader(caption));
    tags.seated.forEach(({ words, box }) => this.pill(words, box));
    compass.classList.toggle("faint", tags.onName(compass.getBoundingClientRect()));
    const covering = tags.marks.filter((mark) => tags.onName(mark));
    if (covering.length === 0) return;
    pen.save();
    for (const boxes of [covering, tags.names]) {
      pen.beginPath();
      boxes.forEach((b) => pen.rect(b.left, b.top, b.right - b.left, b.bottom - b.top));
      pen.clip();
    }
    pen.resetTransform();
    letter();
    pen.restore();
  }

  /** Joins a caption to its subject, if they are far apart. @param {import("./tags.js").Seated} caption */
  leader(caption) {
    const { box, at, radius } = caption;
    const { unit } = this.camera;
    if (gapTo(box, caption) <= 10 * unit) return;
    const end = nearestIn({ left: box.left + 9 * unit, top: box.top + 9 * unit, right: box.right - 9 * unit, bottom: box.bottom - 9 * unit }, at);
    const start = toward(at, end, radius / distance(at, end));
    this.stroke([[start, end]], colour("ui-panel"), 1.5 * unit, 3.5 * unit);
    const edge = nearestIn(box, at);
    this.tags.marks.push(around(toward(start, edge, 0.5), Math.abs(edge[0] - start[0]) / 2 + 2 * unit, Math.abs(edge[1] - start[1]) / 2 + 2 * unit));
  }

  /** A few words on a dark pill. @param {string} words @param {Box} box */
  pill(words, { left, top, right, bottom }) {
    const { pen } = this;
    const [y, height] = [(top + bottom) / 2, bottom - top];
    pen.beginPath();
    pen.moveTo(left + height / 2, y);
    pen.lineTo(right - height / 2, y);
    [pen.lineCap, pen.lineWidth, pen.strokeStyle, pen.fillStyle] = ["round", height, colour("ui-panel"), colour("ui-text")];
    pen.stroke();
    pen.direction = runsFromRight(words) ? "rtl" : "ltr";
    pen.fillText(words, (left + right) / 2, y + 0.21 * height, right - left - 0.8 * height);
    pen.direction = "ltr";
  }

  /** @param {HTMLImageElement} picture @param {Point} at */
  token(picture, at) {
    this.picture(picture, this.camera.toScreen(at));
  }

  /** @param {HTMLImageElement} picture @param {Point} pixel */
  picture(picture, [x, y]) {
    const side = this.camera.slow(44);
    if (picture.naturalWidth > 0) this.pen.drawImage(picture, x - side / 2, y - side / 2, side, side);
    this.tags.marks.push(around([x, y], this.camera.slow(tokenRadius)));
  }
}
