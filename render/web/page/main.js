import { keepAwake } from "./awake.js";
import { Camera, clamp, maxZoom } from "./camera.js";
import { element, hidePlace, readJournal, reading, scrollJournal, showAiling, showIcon, showJournal, showNotice, showPlace, showStatus } from "./cards.js";
import { watchGestures } from "./gestures.js";
import { fadeWhenIdle, onlyWoke } from "./idle.js";
import { connect } from "./line.js";
import { Marks, colour } from "./marks.js";
import { freeRoom } from "./room.js";
import { spliced } from "./state.js";
import { Table } from "./table.js";
import { Tiles } from "./tiles.js";
import { Trail } from "./trail.js";
/** @import { Change, Point, Status, Token } from "./state.js" */

const canvas = /** @type {HTMLCanvasElement} */ (element("map"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const tokenPicture = new Image();

export const camera = new Camera();
export const trail = new Trail();
export const tiles = new Tiles(redraw);
export const marks = new Marks(pen, camera);
const table = new Table(marks, redraw, lookAt);

/** @type {Status | undefined} */
let status;
/** @type {{at: Point, picture: HTMLImageElement}[]} */
let wrecks = [];
/** @type {import("./marks.js").Sighting[]} */
let others = [];
let following = true;
/** Whether following has stopped only for as long as a hex's card is open. */
let glancing = false;
/** Whether all that is known is kept in view. */
let fitted = false;
let density = 1;
let frameDue = false;
let lastFrame = 0;

function redraw() {
  if (!frameDue) requestAnimationFrame(frame);
  frameDue = true;
}

/** Frames are drawn only while something moves. @param {number} now */
function frame(now) {
  frameDue = false;
  const elapsed = lastFrame ? now - lastFrame : 16;
  /** The part of a gap to close, if most of it should go in so many ms. @param {number} ms */
  const ease = (ms) => (calm.matches ? 1 : 1 - Math.exp(-elapsed / ms));
  if (glancing && !document.querySelector(".passing")) follow(true);
  measure();
  let moving = trail.advance(ease(220));
  if (following && trail.token) moving = camera.follow(trail.token, ease(350)) || moving;
  if (status) tiles.want(camera, density);
  paint();
  lastFrame = moving ? now : 0;
  if (moving) redraw();
}

function paint() {
  pen.fillStyle = colour("paper");
  pen.resetTransform();
  pen.fillRect(0, 0, canvas.width, canvas.height);
  tiles.draw(pen, camera, density, 0);
  pen.scale(density, density);
  marks.track(trail.behind());
  trail.leeway.forEach((arrow) => marks.leeway(arrow));
  table.paintRoutes();
  pen.resetTransform();
  tiles.draw(pen, camera, density, 1);
  pen.scale(density, density);
  marks.tags.begin(tiles.names(camera));
  marks.nights(trail.nights);
  table.paint(calm.matches);
  wrecks.forEach(({ picture, at }) => marks.token(picture, at));
  if (trail.token) {
    marks.others(others, trail.token);
    if (status && status.wind) marks.wind(status.wind, trail.token);
    marks.token(tokenPicture, trail.token);
  }
  marks.finish(() => tiles.draw(pen, camera, density, 1), element("compass"));
}

function resize() {
  density = Math.min(devicePixelRatio, 2); // finer costs more than it shows
  camera.unit = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  [camera.width, camera.height] = [canvas.clientWidth, canvas.clientHeight];
  [canvas.width, canvas.height] = [Math.round(camera.width * density), Math.round(camera.height * density)];
  camera.free = undefined;
  if (fitted) fit();
  paint();
  redraw();
}

/** Finds what the cards leave free. The map stays put for those that are open only a while. */
function measure() {
  if (reading() || (camera.free && document.querySelector(".passing"))) return;
  camera.free = status && status.token ? freeRoom(camera, document.querySelectorAll("#cards .card:not(#place), nav")) : undefined;
  element("sight").style.transform = `translate(${camera.middle[0]}px, ${camera.middle[1]}px)`;
}

/** Shows all that is known. A map with no party fills the screen, however small it is. */
function fit() {
  measure();
  if (status) camera.fit(status.known, status.token ? 2 : maxZoom);
  fitted = true;
}

/** @param {Change} change */
function receive(change) {
  trail.apply(change);
  if (change.status) {
    const first = !status || Boolean(status.token) !== Boolean(change.status.token);
    const turned = status && status.whose !== change.status.whose;
    status = change.status;
    showStatus(status);
    showIcon(tokenPicture, status.token && status.token.icon);
    if (first) frameStart(status);
    else if (turned && !fitted) follow(true);
    if (fitted) fit();
    if (!following) camera.keepIn(status.known);
  }
  if (change.wrecks) wrecks = spliced(wrecks, { keep: change.wrecks.keep, add: change.wrecks.add.map(pictured) });
  if (change.others) others = spliced(others, { keep: change.others.keep, add: change.others.add.map((m) => Object.assign(pictured(m), { caption: m.caption })) });
  if (change.others) canvas.textContent = others.map((other) => other.caption).join(". "); // for a screen reader
  if (change.ailing) showAiling(change.ailing);
  if (change.journal) showJournal(change.journal);
  if (change.map) tiles.map++;
  table.receive(change);
  showNotice("");
  redraw();
}

/** @param {Token} token */
function pictured({ at, icon }) {
  const picture = new Image();
  picture.addEventListener("load", redraw);
  showIcon(picture, icon);
  return { at, picture };
}

/** Starts close to the party, or with none shows the whole map. @param {Status} start */
function frameStart({ token }) {
  follow(token !== undefined);
  if (!token) return fit();
  measure();
  camera.zoom = Math.min(camera.width, camera.height) < 600 ? 1 : 2;
  camera.put(token.at, camera.middle);
}

/** @param {boolean} on */
function follow(on) {
  following = on;
  glancing = false;
  fitted = false;
  document.body.classList.toggle("roaming", !on);
  element("follow").setAttribute("aria-pressed", String(on));
  redraw();
}

/** @param {number} dx @param {number} dy */
function pan(dx, dy) {
  camera.pan(dx, dy);
  if (status) camera.keepIn(status.known);
  follow(false);
}

/** Brings a point out from under the cards, and the token too if there is room for both. @param {Point} p */
function lookAt(p) {
  const free = freeRoom(camera, document.querySelectorAll("#cards .card, nav"));
  if (!free) return;
  const reach = 24 * camera.unit;
  const [hex, token] = [p, trail.token || p].map((q) => camera.toScreen(q));
  /** @param {Point} pixel @param {number} margin */
  const shows = ([x, y], margin) => [[-1, 0], [1, 0], [0, -1], [0, 1]].every(([dx, dy]) => document.elementFromPoint(x + dx * margin, y + dy * margin) === canvas);
  const both = Math.abs(hex[0] - token[0]) + 2 * reach < free.right - free.left && Math.abs(hex[1] - token[1]) + 2 * reach < free.bottom - free.top;
  if (shows(hex, 0) && !(following && both && !shows(token, reach))) return;
  const followed = following || glancing;
  follow(false);
  glancing = followed;
  camera.put(both ? camera.toMap([(hex[0] + token[0]) / 2, (hex[1] + token[1]) / 2]) : p, [(free.left + free.right) / 2, (free.top + free.bottom) / 2]);
}

/** @param {Point} p */
function choose(p) {
  showPlace(p);
  table.choose(p);
}

/** While following, the party stays put instead of the pixel. @param {Point} pixel @param {number} factor */
function zoom(pixel, factor) {
  fitted = false;
  camera.zoomAt(following && trail.token ? camera.toScreen(trail.token) : pixel, factor);
  if (status) camera.keepIn(status.known);
  redraw();
}

const buttons = {
  follow() {
    hidePlace();
    camera.free = undefined;
    follow(!following);
  },
  fit() {
    follow(false);
    fit();
  },
  closer: () => zoom(camera.middle, Math.SQRT2),
  further: () => zoom(camera.middle, Math.SQRT1_2),
  read: () => readJournal(!reading()),
  full() {
    if (document.fullscreenElement) document.exitFullscreen();
    else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
  },
};

/** An arrow moves the map by no more than a hex, unless hexes are tiny. */
const stride = () => clamp(1.5 * camera.radius, 30 * camera.unit, 80 * camera.unit);

/** @typedef {Record<string, (() => void) | undefined>} Keys */

/** @type {Keys} */
const anywhereKeys = {
  c: buttons.follow, a: buttons.fit, j: buttons.read, f: buttons.full, "+": buttons.closer, "=": buttons.closer, "-": buttons.further,
  escape() {
    hidePlace();
    readJournal(false);
  },
};

/** @type {Keys} */
const arrowKeys = {
  arrowleft: () => pan(stride(), 0), arrowright: () => pan(-stride(), 0), arrowup: () => pan(0, stride()), arrowdown: () => pan(0, -stride()),
};

/** @type {Keys} */
const journalKeys = {
  arrowup: () => scrollJournal(-0.15), arrowdown: () => scrollJournal(0.15),
  pageup: () => scrollJournal(-0.9), pagedown: () => scrollJournal(0.9),
  home: () => scrollJournal(-1e4), end: () => scrollJournal(1e4),
};

/** @type {Keys} */
const mapKeys = { enter: () => choose(following && trail.token ? trail.token : camera.toMap(camera.middle)) };

/** @param {KeyboardEvent} e */
function press(e) {
  const target = e.target instanceof Element ? e.target : document.body;
  if (!e.key || e.ctrlKey || e.metaKey || e.altKey || target.closest("input, textarea, select")) return;
  const key = e.key.toLowerCase();
  const card = target.closest(".card");
  const scrolls = card && card.scrollHeight > card.clientHeight;
  const onMap = target === canvas || target === document.body;
  const action = anywhereKeys[key] || (reading() && journalKeys[key]) || (!scrolls && arrowKeys[key]) || (onMap && mapKeys[key]);
  if (!action) return;
  action();
  redraw();
  if (key !== "escape") e.preventDefault();
}

function addControls() {
  for (const [id, action] of Object.entries(buttons)) element(id).addEventListener("click", action);
  element("full").hidden = !document.fullscreenEnabled;
  element("journal").addEventListener("click", buttons.read);
  watchGestures(canvas, { pan, zoom, tap: (pixel) => onlyWoke() || choose(camera.toMap(pixel)), hold: (pixel) => table.point(camera.toMap(pixel)) });
  addEventListener("keydown", press);
  // Either may change what the cards leave free.
  for (const kind of ["click", "toggle"]) addEventListener(kind, redraw, true);
  fadeWhenIdle();
}

if (new URLSearchParams(location.search).has("overlay")) {
  document.body.classList.add("overlay");
  canvas.removeAttribute("tabindex");
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", "The map");
} else {
  addControls();
}
addEventListener("resize", resize);
tokenPicture.addEventListener("load", redraw);
document.fonts.addEventListener("loadingdone", redraw);

resize();
keepAwake();
connect(receive, showNotice);
