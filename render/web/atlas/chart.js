// The map on its canvas.
import { Camera, clamp } from "../page/camera.js";
import { Chalk } from "../page/chalk.js";
import { Marks, colour } from "../page/marks.js";
import { Trail } from "../page/trail.js";
import { element } from "./element.js";
import { centreNear, drawGrid, drawStains, outline } from "./paper.js";
import { Plates } from "./plates.js";
/** @import { Point } from "../page/state.js" */
/** @import { Known } from "./chronicle.js" */

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const gridZoom = -2; // the farthest tiles that have a grid

/** @template T @param {T[]} before @param {T[]} now */
function splice(before, now) {
  const differs = now.findIndex((item, i) => item !== before[i]);
  const keep = differs < 0 ? now.length : differs;
  return { keep, add: now.slice(keep) };
}

export class Chart {
  /** @param {HTMLCanvasElement} canvas @param {Known} known @param {() => void} onMissing */
  constructor(canvas, known, onMissing) {
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.camera = new Camera();
    this.marks = new Marks(this.pen, this.camera);
    this.trail = new Trail();
    this.tiles = new Plates(() => this.redraw(), onMissing);
    this.known = known;
    /** All that they have come to know, which holds the camera at any stop. */
    this.bounds = known.status.known;
    /** @type {Map<string, HTMLImageElement>} */
    this.icons = new Map();
    /** The hex that is being read. @type {Point | undefined} */
    this.chosen = undefined;
    /** Whether the keyboard is aiming at the hex in the middle. */
    this.aiming = false;
    this.following = false;
    this.density = 1;
    this.frameDue = false;
    this.lastFrame = 0;
    this.show(known);
  }

  /** @param {Known} known */
  show(known) {
    const { trail } = this;
    this.known = known;
    this.tiles.turnTo(known.stop);
    trail.apply({
      status: known.status,
      track: splice(trail.steps, known.track),
      nights: splice(trail.nights, known.nights),
      leeway: splice(trail.leeway, known.leeway),
    });
    this.redraw();
  }

  resize() {
    const { camera, pen: { canvas } } = this;
    this.density = Math.min(devicePixelRatio, 2);
    camera.unit = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
    [camera.width, camera.height] = [canvas.clientWidth, canvas.clientHeight];
    [canvas.width, canvas.height] = [Math.round(camera.width * this.density), Math.round(camera.height * this.density)];
    this.paint();
    this.redraw();
  }

  /** @param {number} dx @param {number} dy */
  pan(dx, dy) {
    this.camera.pan(dx, dy);
    this.moved();
  }

  /** Goes only a little beyond the zooms that have tiles. @param {Point} pixel @param {number} factor */
  zoom(pixel, factor) {
    const { camera, tiles: { zooms } } = this;
    const zoom = clamp(camera.zoom + 2 * Math.log2(factor), zooms[zooms.length - 1] - 2, Math.max(zooms[0] + 3, camera.zoom));
    camera.zoomAt(pixel, 2 ** ((zoom - camera.zoom) / 2));
    this.moved();
  }

  fit() {
    this.camera.fit(this.known.status.known);
    this.zoom(this.camera.middle, 1);
  }

  /** Brings a point to the middle, close enough to read. @param {Point} p */
  goTo(p) {
    this.camera.zoom = Math.max(this.camera.zoom, Math.min(this.tiles.zooms[0], 0));
    this.camera.put(p, this.camera.middle);
    this.moved();
  }

  moved() {
    const [now, ever] = [this.known.status.known, this.bounds];
    this.camera.keepIn([
      [Math.min(now[0][0], ever[0][0]), Math.min(now[0][1], ever[0][1])],
      [Math.max(now[1][0], ever[1][0]), Math.max(now[1][1], ever[1][1])],
    ]);
    this.following = false;
    this.redraw();
  }

  /** @param {Point} p */
  sees(p) {
    const [x, y] = this.camera.toScreen(p);
    const { left, top, right, bottom } = this.camera.room;
    return Math.min(x - left, right - x, y - top, bottom - y) > 30;
  }

  redraw() {
    if (!this.frameDue) requestAnimationFrame((now) => this.frame(now));
    this.frameDue = true;
  }

  /** @param {number} now */
  frame(now) {
    const { trail, camera } = this;
    this.frameDue = false;
    const elapsed = this.lastFrame ? now - this.lastFrame : 16;
    const ease = (/** @type {number} */ ms) => (calm.matches ? 1 : 1 - Math.exp(-elapsed / ms));
    let moving = trail.advance(ease(220));
    if (this.following && trail.token) moving = camera.follow(trail.token, ease(350)) || moving;
    this.tiles.want(camera, this.density);
    this.paint();
    this.lastFrame = moving ? now : 0;
    if (moving) this.redraw();
  }

  /** @param {string} name */
  icon(name) {
    const picture = this.icons.get(name) || new Image();
    if (!picture.src) {
      picture.addEventListener("load", () => this.redraw());
      picture.src = `icons/${name}.png`;
      this.icons.set(name, picture);
    }
    return picture;
  }

  paint() {
    const { pen, camera, density, tiles, marks, trail } = this;
    const inPixels = (/** @type {number} */ scale) => pen.setTransform(scale, 0, 0, scale, 0, 0);
    inPixels(density);
    pen.fillStyle = colour("paper");
    pen.fillRect(0, 0, camera.width, camera.height);
    if (tiles.levelFor(camera).zoom >= gridZoom) drawGrid(pen, camera);
    inPixels(1);
    tiles.draw(pen, camera, density, 0);
    drawStains(pen, camera, density, this.icon("stains"));
    inPixels(density);
    marks.track(trail.behind());
    trail.leeway.forEach((arrow) => marks.leeway(arrow));
    if (this.chosen) marks.stroke([outline(camera, this.chosen)], colour("ink"), 2, 5);
    if (this.aiming) marks.stroke([outline(camera, centreNear(camera.toMap(camera.middle)))], colour("water-ink"), 3, 7);
    inPixels(1);
    tiles.draw(pen, camera, density, 1);
    inPixels(density);
    marks.tags.begin(tiles.names(camera));
    this.paintTokens();
    marks.finish(() => tiles.draw(pen, camera, density, 1), element("compass"));
  }

  paintTokens() {
    const { marks, trail, known } = this;
    marks.nights(trail.nights);
    known.wrecks.forEach(({ icon, at }) => marks.token(this.icon(icon), at));
    if (trail.token && known.status.token) {
      marks.others(known.others.map(({ at, icon, caption }) => ({ at, caption, picture: this.icon(icon) })), trail.token);
      marks.token(this.icon(known.status.token.icon), trail.token);
    }
    new Chalk(marks).pins(known.pins.map(({ number, at, name }) => ({ at: number, point: at, who: "", text: name })));
  }
}
