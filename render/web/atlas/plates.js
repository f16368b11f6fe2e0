import { Tiles, addresses, side } from "../page/tiles.js";
import { chronicle, thingsAt } from "./chronicle.js";
/** @import { Camera } from "../page/camera.js" */
/** @import { Address, Block } from "../page/tiles.js" */
/** @import { Plate } from "./chronicle.js" */

/** @param {{zoom: number, x: number, y: number}} a */
const keyOf = (a) => [a.zoom, a.x, a.y].join();

/** @param {Plate} [plate] */
const stampOf = (plate) => (plate ? [plate.ground, plate.places].join() : "");

/** A page opened from disk may not fetch, but may show pictures. @param {string} name @returns {Promise<HTMLImageElement>} */
function open(name) {
  return new Promise((resolve, reject) => {
    const picture = new Image();
    picture.addEventListener("load", () => resolve(picture));
    picture.addEventListener("error", reject);
    picture.src = `map/${name}`;
  });
}

/** The tiles of one stop after another, from the atlas's files. */
export class Plates extends Tiles {
  /** @param {() => void} onLoad @param {() => void} onMissing */
  constructor(onLoad, onMissing) {
    super(onLoad);
    this.onMissing = onMissing;
    /** @type {Map<string, Plate>} */
    this.plates = new Map();
    /** The closest first. @type {number[]} */
    this.zooms = [];
  }

  /** @param {number} stop */
  turnTo(stop) {
    this.plates = new Map(thingsAt(chronicle.plates, stop).map((plate) => [keyOf(plate), plate]));
    this.zooms = chronicle.stops[stop].zooms;
    this.map++;
  }

  /** @override @param {Camera} camera */
  levelFor(camera) {
    const fine = this.zooms.filter((zoom) => zoom >= camera.zoom - 0.75);
    return { zoom: fine.length > 0 ? Math.min(...fine) : this.zooms[0], halves: chronicle.halves };
  }

  /** @override @param {Block} block */
  async stampsOf(block) {
    return addresses(block).map((a) => stampOf(this.plates.get(keyOf(a))));
  }

  /** @override @param {Address} address */
  async load(address) {
    const plate = this.plates.get(keyOf(address));
    const both = document.createElement("canvas");
    [both.width, both.height] = plate ? [side, 2 * side] : [1, 1];
    const pen = /** @type {CanvasRenderingContext2D} */ (both.getContext("2d"));
    try {
      await Promise.all((plate ? [plate.ground, plate.places] : []).map(async (name, layer) => {
        if (name) pen.drawImage(await open(name), 0, layer * side);
      }));
    } catch (error) {
      this.onMissing();
    }
    return { picture: await createImageBitmap(both), stamp: stampOf(plate), lettering: (plate && plate.lettering) || "" };
  }
}
