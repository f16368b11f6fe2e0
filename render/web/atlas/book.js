// The lists and the search.
import { showNote } from "../page/note.js";
import { distance } from "../page/trail.js";
import { facesAt } from "./chronicle.js";
import { element, make, quote } from "./element.js";
/** @import { Block } from "../page/note.js" */
/** @import { Line, Point } from "../page/state.js" */
/** @import { Face, Known, Place } from "./chronicle.js" */

/** @typedef {"places" | "journal" | "pins"} Chapter */
/** @typedef {{day: number, lines: string[]}} Day */

/** @type {Chapter[]} */
const chapters = ["places", "journal", "pins"];
const batch = 100; // entries shown at a time

/** Drops case, accents and the curl of apostrophes. @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").replace(/[‘’]/g, "'").toLowerCase();

/** A hex's number however it is typed: "5,7" for "05.07", or "a2" for "A02". @param {string} text */
const plainNumber = (text) => (plain(text).replace(/^(\d\d)(\d\d)$/, "$1.$2").match(/[a-z]+|-?\d+/g) || []).map((part) => (/\d/.test(part) ? Number(part) : part)).join();

/** @param {Block[]} [blocks] @returns {string} */
const wordsOf = (blocks = []) => blocks.map((block) => (block.text || []).map((span) => span.text).join("") + wordsOf(block.blocks)).join(" ");

/** @param {Face} face @returns {Place} */
const placeOf = ([at, number, terrain]) => ({ name: terrain, kind: "", number, at });

/** @param {Place} place */
const about = ({ kind, number }) => [kind, number].filter(Boolean).join(" · ");

/** Returns lines by their days, the latest day first. @param {Line[]} lines */
function daysOf(lines) {
  /** @type {Day[]} */
  const days = [];
  for (const { day, text } of lines) {
    if (days.length === 0 || days[days.length - 1].day !== day) days.push({ day, lines: [] });
    days[days.length - 1].lines.push(text);
  }
  return days.reverse();
}

/** @param {Known} known @returns {Place[]} */
const othersOf = (known) => known.others.map(({ at, caption }) => ({ name: caption, kind: "Another band, as last seen", number: "", at }));

export class Book {
  /** @param {Known} known @param {{choose: (at?: Point) => void, go: (at: Point) => void, day: (day: number) => void}} on */
  constructor(known, on) {
    this.known = known;
    this.on = on;
    /** @type {Chapter | undefined} */
    this.chapter = undefined;
    this.search = /** @type {HTMLInputElement} */ (element("search"));
    /** Counts the listings, so that a slow one cannot replace a later. */
    this.listings = 0;
    /** What has the focus back when a place is closed. @type {HTMLElement | undefined} */
    this.opener = undefined;
    chapters.forEach((chapter) => element(chapter).addEventListener("click", () => this.open(this.showing(chapter) ? undefined : chapter)));
    this.search.addEventListener("input", () => {
      this.close();
      this.list(true);
    });
    element("close").addEventListener("click", () => this.close());
  }

  /** @param {Chapter} chapter */
  showing(chapter) {
    return this.chapter === chapter && !this.search.value.trim() && element("list").offsetHeight > 0;
  }

  /** @param {Chapter} [chapter] */
  open(chapter) {
    this.chapter = chapter;
    this.search.value = "";
    this.close();
    this.list(true);
  }

  /** @param {Known} known */
  show(known) {
    this.known = known;
    this.close();
    this.list(false);
  }

  /** @param {string} query @returns {Promise<(Place | Day)[]>} */
  async find(query) {
    const { known } = this;
    const words = plain(query).split(/\s+/);
    const has = (/** @type {string} */ text) => words.every((word) => plain(text).includes(word));
    const places = [...known.places, ...known.pins, ...othersOf(known)].filter((p) => has([p.name, p.kind, p.number, wordsOf(p.note)].join(" ")));
    const number = plainNumber(query);
    const faces = /\d/.test(query) ? (await facesAt(known.stop)).filter((face) => plainNumber(face[1]) === number) : [];
    return [
      ...faces.map(placeOf),
      ...places.filter((p) => has(p.name)),
      ...places.filter((p) => !has(p.name)),
      ...daysOf(known.journal.filter((line) => has(line.text))),
    ];
  }

  /** @returns {(Place | Day)[]} */
  contents() {
    const { known, chapter } = this;
    if (chapter === "places") return [...known.places, ...othersOf(known)];
    if (chapter === "journal") return daysOf(known.journal);
    return chapter === "pins" ? known.pins : [];
  }

  /** @param {boolean} aloud */
  async list(aloud) {
    const listing = ++this.listings;
    const query = this.search.value.trim();
    const entries = query ? await this.find(query) : this.contents();
    if (listing !== this.listings) return;
    const list = element("list");
    chapters.forEach((chapter) => element(chapter).setAttribute("aria-expanded", String(!query && chapter === this.chapter)));
    list.hidden = !query && !this.chapter;
    document.body.classList.toggle("listing", !list.hidden);
    list.textContent = "";
    list.scrollTop = 0;
    this.add(entries);
    const none = query ? "Nothing found." : "Nothing yet.";
    if (entries.length === 0) list.appendChild(make("li", "")).append(make("p", "aside remark", none));
    if (aloud && query) element("spoken").textContent = entries.length > 0 ? `${entries.length} found.` : none;
  }

  /** Adds some entries, and a button for the rest. @param {(Place | Day)[]} entries */
  add(entries) {
    const list = element("list");
    const items = entries.slice(0, batch).map((entry) => ("day" in entry ? this.dayItem(entry) : this.placeItem(entry)));
    list.append(...items);
    if (entries.length > batch) {
      const more = list.appendChild(make("li", ""));
      more.appendChild(make("button", "day", `Show more of the other ${entries.length - batch}`)).addEventListener("click", () => {
        more.remove();
        /** @type {HTMLElement} */ (this.add(entries.slice(batch))[0].firstChild).focus();
      });
    }
    return items;
  }

  /** @param {Place} place */
  placeItem(place) {
    const item = make("li", "");
    const button = item.appendChild(make("button", ""));
    button.append(quote("span", "name", place.name), make("span", "aside", about(place)));
    if (place.note) button.append(quote("span", "line", wordsOf(place.note)));
    button.addEventListener("click", async () => {
      await this.read(place.at, place);
      this.on.go(place.at);
      this.opener = button;
      element("place").focus();
    });
    return item;
  }

  /** @param {Day} entry */
  dayItem({ day, lines }) {
    const item = make("li", "");
    const button = item.appendChild(make("button", "day", `Day ${day}`));
    button.title = "Show the map as it was";
    button.addEventListener("click", () => this.on.day(day));
    item.append(...lines.map((line) => make("p", "line", line)));
    return item;
  }

  /** Tells all that is known of a hex. @param {Point} centre @param {Place} [first] what was asked for */
  async read(centre, first) {
    const { known } = this;
    const here = (/** @type {Point} */ at) => distance(at, centre) < 0.87;
    const face = (await facesAt(known.stop)).find(([at]) => here(at));
    if (known !== this.known) return;
    const places = [...known.places, ...known.pins, ...othersOf(known)].filter((p) => here(p.at));
    places.sort((a, b) => Number(b === first) - Number(a === first));
    if (places.length === 0 && face) places.push(placeOf(face));
    const words = element("place-words");
    words.textContent = "";
    places.forEach((place, i) => {
      const terrain = i === 0 && face && place.kind && plain(place.kind) !== plain(face[2]) ? ` · ${face[2]}` : "";
      words.append(quote("h2", "", place.name), make("p", "aside", about(place) + terrain));
      showNote(words.appendChild(make("div", "note")), place.note || []);
    });
    if (!first) element("spoken").textContent = Array.from(words.children, (line) => line.textContent).filter(Boolean).join(". ") || "Nothing is known here.";
    this.opener = undefined;
    this.choose(places.length > 0 ? centre : undefined);
  }

  /** @param {Point} [at] */
  choose(at) {
    element("place").hidden = !at;
    document.body.classList.toggle("chosen", Boolean(at));
    this.on.choose(at);
  }

  close() {
    const focused = element("place").contains(document.activeElement);
    this.choose(undefined);
    if (focused) (this.opener || element("map")).focus();
  }
}
