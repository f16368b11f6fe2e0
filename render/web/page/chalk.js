// Draws what the players have put on the map: routes, pins, and where they point.
import { colour } from "./marks.js";
import { runsFromRight } from "./writing.js";
/** @import { Marks } from "./marks.js" */
/** @import { Point } from "./state.js" */
/** @import { Pin, Route, Spot } from "./table.js" */

export class Chalk {
  /** @param {Marks} marks */
  constructor(marks) {
    this.marks = marks;
    this.pen = marks.pen;
    this.camera = marks.camera;
    /** The captions of this frame, which later ones keep clear of. @type {number[][]} */
    this.taken = [];
  }

  /** @param {Point} centre @param {number} radius @param {string} ink @param {number} width */
  ring([x, y], radius, ink, width) {
    const { pen } = this;
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    [pen.lineWidth, pen.strokeStyle] = [2 * width, colour("white")];
    pen.stroke();
    [pen.lineWidth, pen.strokeStyle] = [width, ink];
    pen.stroke();
  }

  /** A few words on a dark strip, unless they would cover others. @param {string} words @param {Point} centre */
  caption(words, [x, y]) {
    const { pen, camera } = this;
    const letters = Array.from(words.slice(0, 80).replace(/\s+/g, " "));
    const text = letters.length > 28 ? `${letters.slice(0, 27).join("")}…` : letters.join("");
    const size = 12 * camera.unit;
    if (x < 0 || x > camera.width) return;
    pen.font = `${size}px InterMedium, sans-serif`;
    const [width, height] = [pen.measureText(text).width + size, 1.6 * size];
    const [left, top] = [Math.max(Math.min(x - width / 2, camera.width - width), 0), y - height / 2];
    if (this.taken.some(([l, t, w]) => left < l + w && l < left + width && Math.abs(top - t) < height)) return;
    this.taken.push([left, top, width]);
    pen.fillStyle = colour("ui-panel");
    pen.fillRect(left, top, width, height);
    [pen.fillStyle, pen.textAlign] = [colour("ui-text"), "center"];
    pen.direction = runsFromRight(text) ? "rtl" : "ltr";
    pen.fillText(text, left + width / 2, y + 0.36 * size);
    pen.direction = "ltr";
  }

  /** Dashes where the ground is known, and dots where it is a guess. @param {Route} route @param {string} ink */
  route({ path, beyond, point }, ink) {
    const { pen, camera } = this;
    const line = path.map((p) => camera.toScreen(p));
    const edge = line.length - (beyond || 0);
    const width = camera.slow(3);
    pen.setLineDash([3 * width, 2.4 * width]);
    this.marks.stroke([line.slice(0, edge)], ink, width, 1.8 * width);
    pen.setLineDash([0.01, 2.6 * width]);
    if (beyond) this.marks.stroke([line.slice(edge - 1)], ink, width, 1.8 * width);
    pen.setLineDash([]);
    this.ring(camera.toScreen(point), camera.slow(11), ink, 0.7 * width);
  }

  /** @param {string} words @param {Point} at */
  below(words, at) {
    const [x, y] = this.camera.toScreen(at);
    this.caption(words, [x, y + this.camera.slow(14) + 10 * this.camera.unit]);
  }

  /** One mark to a hex, with the latest words, as in render/pin.go. @param {Omit<Pin, "day">[]} pins */
  pins(pins) {
    const { pen, camera } = this;
    const size = camera.slow(5);
    const latest = new Map(pins.map((pin) => [pin.at, pin]));
    /** @type {[Omit<Pin, "day">, Point][]} */
    const heads = [];
    for (const pin of latest.values()) {
      const [x, y] = camera.toScreen([pin.point[0] + 0.4, pin.point[1] - 0.3]);
      if (Math.min(x, y, camera.width - x, camera.height - y) < -4 * size) continue;
      /** @type {Point} */
      const head = [x + 0.9 * size, y - 2.6 * size];
      this.marks.stroke([[[x, y], head]], colour("ink"), 0.35 * size, 0.8 * size);
      this.ring(head, size, colour("water-ink"), 0.3 * size);
      pen.fillStyle = colour("water-ink");
      pen.fill();
      heads.unshift([pin, head]);
    }
    if (camera.zoom < -1) return;
    for (const [pin, [x, y]] of heads) this.caption(pin.who ? `${pin.who}: ${pin.text}` : pin.text, [x, y - 1.3 * size - 11 * camera.unit]);
  }

  /** Rings that close in. One off the screen shows at its edge. @param {Spot} spot @param {number} phase from 0 to 1 */
  point(spot, phase) {
    const { camera } = this;
    const size = 30 * camera.unit;
    const [x, y] = camera.toScreen(spot.at);
    /** @type {Point} */
    const shown = [Math.min(Math.max(x, 0), camera.width), Math.min(Math.max(y, 0), camera.height)];
    this.ring(shown, 0.35 * size, colour("route"), 0.1 * size);
    this.ring(shown, (1.3 - 0.8 * phase) * size, colour("route"), 0.1 * size);
    this.caption(spot.who, [shown[0], shown[1] + (shown[1] < 3 * size ? 1.7 : -1.7) * size]);
  }
}
