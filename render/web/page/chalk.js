// Draws what the players have put on the map: routes, pins, and where they point.
import { colour } from "./marks.js";
import { around } from "./tags.js";
/** @import { Marks } from "./marks.js" */
/** @import { Point } from "./state.js" */
/** @import { Pin, Route, Spot } from "./table.js" */

export class Chalk {
  /** @param {Marks} marks */
  constructor(marks) {
    this.marks = marks;
    this.pen = marks.pen;
    this.camera = marks.camera;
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

  /** Asks for a caption, cut to a few words. @param {import("./tags.js").Caption} caption */
  caption(caption) {
    const letters = Array.from(caption.words.slice(0, 80).replace(/\s+/g, " "));
    const words = letters.length > 28 ? `${letters.slice(0, 27).join("")}…` : letters.join("");
    this.marks.tags.wanted.push(Object.assign({}, caption, { words }));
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
    const caption = { words, at: this.camera.toScreen(at), radius: this.camera.slow(13) };
    this.marks.tags.marks.push(around(caption.at, caption.radius));
    this.caption(caption);
  }

  /** One mark to a hex, with the latest words, as in render/pin.go. @param {Omit<Pin, "day">[]} pins */
  pins(pins) {
    const { pen, camera } = this;
    const size = camera.slow(5);
    const latest = new Map(pins.map((pin) => [pin.at, pin]));
    for (const pin of latest.values()) {
      const [x, y] = camera.toScreen([pin.point[0] + 0.4, pin.point[1] - 0.3]);
      if (Math.min(x, y, camera.width - x, camera.height - y) < -4 * size) continue;
      /** @type {Point} */
      const head = [x + 0.9 * size, y - 2.6 * size];
      this.marks.stroke([[[x, y], head]], colour("ink"), 0.35 * size, 0.8 * size);
      this.ring(head, size, colour("water-ink"), 0.3 * size);
      pen.fillStyle = colour("water-ink");
      pen.fill();
      this.marks.tags.marks.push(around(head, 1.3 * size), around([x + 0.3 * size, y - 0.7 * size], 0.7 * size));
      if (camera.zoom >= -1) this.caption({ words: pin.who ? `${pin.who}: ${pin.text}` : pin.text, at: head, radius: 1.3 * size, above: true });
    }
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
    this.caption({ words: spot.who, at: shown, radius: 1.4 * size, above: true, urgent: true });
  }
}
