// The players take part: their card, and what it does. The Go types are in company.go.
import { element, hidePlace } from "./cards.js";
import { Chalk } from "./chalk.js";
import { colour } from "./marks.js";
import { showRows, speak } from "./rows.js";
import { ask, markDevice, recall, remember } from "./seat.js";
import { spliced } from "./state.js";
import { distance } from "./trail.js";
import { write } from "./writing.js";
/** @import { Marks } from "./marks.js" */
/** @import { Row } from "./rows.js" */
/** @import { Player } from "./seat.js" */
/** @import { Change, Point, Status } from "./state.js" */

/** @typedef {{who: string, at: string, text: string, day: number, point: Point}} Pin */
/** @typedef {{at: string, name: string, point: Point, path: Point[], beyond?: number, summary: string}} Route */
/** @typedef {Route & {who: string, agreed: string[]}} Proposal */
/** @typedef {{id: string, who: string, at: Point}} Spot */
/** @typedef {{id: string, character: string, for: string, dice: string, least: number, most: number}} Roll */
/** @typedef {{name: string, hp: number, max_hp: number, signs: string[], load?: string}} Character */
/** @typedef {{take_part: boolean, players: Player[], characters: Character[], proposals: Proposal[], points: Spot[], rolls: Roll[]}} Company */

/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (element(id));

/** @param {string} a @param {string} b */
const same = (a, b) => a.toLowerCase() === b.toLowerCase();

/** @param {string} words */
const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/** @param {Proposal} proposal */
const backers = ({ who, agreed }) => [who, ...agreed];

/** @param {Roll} roll */
const question = (roll) => `${roll.character || "The party"}: roll ${roll.dice} for ${roll.for}`;

export class Table {
  /** @param {Marks} marks @param {() => void} redraw @param {(p: Point) => void} lookAt */
  constructor(marks, redraw, lookAt) {
    this.chalk = new Chalk(marks);
    this.redraw = redraw;
    this.lookAt = lookAt;
    /** @type {Company} */
    this.company = { take_part: false, players: [], characters: [], proposals: [], points: [], rolls: [] };
    /** @type {Pin[]} */
    this.pins = [];
    /** @type {Status | undefined} */
    this.status = undefined;
    /** The hex that is chosen, and the way there. @type {Route | undefined} */
    this.chosen = undefined;
    this.me = recall();
    this.sheetOpen = false;
    this.renaming = false;
    this.writing = false;
    this.previews = 0;
    this.lastSat = 0;
    this.noticeTimer = 0;
    markDevice();
    this.listen();
  }

  listen() {
    /** @type {Record<string, () => void>} */
    const clicks = {
      "seat": () => this.openSheet(!this.sheetOpen),
      "hex-join": () => this.openSheet(true),
      "table-close": () => this.close(),
      "propose": () => this.propose(),
      "pin": () => this.offerPin(true),
      "point": () => this.chosen && this.point(this.chosen.point),
      "roll-for-me": () => this.roll(undefined),
      "rename": () => this.rename(),
    };
    /** @type {Record<string, () => void>} */
    const submits = {
      "join": () => this.join(),
      "pin-form": () => this.pin(),
      "roll": () => this.roll(Number(field("roll-value").value)),
      "find": () => this.find(field("find-text").value),
    };
    for (const [id, action] of Object.entries(clicks)) element(id).addEventListener("click", action);
    for (const [id, action] of Object.entries(submits)) {
      element(id).addEventListener("submit", (e) => {
        e.preventDefault();
        action();
      });
    }
    addEventListener("keydown", (e) => e.key === "Escape" && this.close());
  }

  /** @param {Change} change */
  receive(change) {
    const before = this.company;
    const moved = change.status && this.status && JSON.stringify(change.status.token) !== JSON.stringify(this.status.token);
    this.status = change.status || this.status;
    this.company = change.table || before;
    this.pins = spliced(this.pins, change.pins);
    if (change.table) this.tellNews(before);
    if (this.chosen && this.company.take_part && (moved || change.map)) this.preview(`at=${encodeURIComponent(this.chosen.at)}`, false);
    this.keepSeat();
    this.show();
  }

  /** @param {Company} before */
  tellNews(before) {
    const { proposals, points } = this.company;
    for (const p of proposals.filter((p) => !before.proposals.some((old) => old.at === p.at))) speak(`${p.who} proposes ${p.name}: ${p.summary}.`);
    for (const p of points.filter((p) => !before.points.some((old) => old.id === p.id))) speak(`${p.who} points at the map.`);
    const roll = this.myRoll();
    if (!roll || before.rolls.some((old) => old.id === roll.id)) return;
    speak(question(roll));
    field("roll-value").value = "";
    element("table").scrollTop = 0;
  }

  /** The server forgets who is here when it restarts, and when the band changes. */
  keepSeat() {
    const { me, company } = this;
    if (!me || !company.take_part || Date.now() - this.lastSat < 5000) return;
    const character = this.character() ? me.character : "";
    if (company.players.some((p) => same(p.who, me.who) && (p.character === character || !character))) return;
    this.lastSat = Date.now();
    this.send("POST", "players", { character });
    setTimeout(() => this.keepSeat(), 5100);
  }

  character() {
    return this.company.characters.find((c) => this.me && c.name === this.me.character);
  }

  myRoll() {
    return this.company.rolls.find((roll) => this.me && (!roll.character || roll.character === this.me.character));
  }

  /** Says something on the card for a while. @param {string} words */
  notice(words) {
    element("table-notice").textContent = words;
    if (words) speak(words);
    clearTimeout(this.noticeTimer);
    if (words) this.noticeTimer = setTimeout(() => this.notice(""), 6000);
    this.show();
  }

  /** Writes in the player's name. It returns nothing if that is refused. @param {string} method @param {string} path @param {object} body */
  send(method, path, body) {
    return ask(method, path, Object.assign({ who: this.me && this.me.who }, body)).catch((error) => this.notice(error.message));
  }

  /** Chooses the hex at a point. With taking part off, that only reads its pins. @param {Point} p */
  choose(p) {
    this.sheetOpen = this.writing = false;
    if (this.company.take_part) return this.preview(`x=${p[0].toFixed(2)}&y=${p[1].toFixed(2)}`, true);
    const pin = this.pins.find((pin) => distance(pin.point, p) < 0.9);
    this.chosen = pin && { at: pin.at, name: pin.at, point: pin.point, path: [], summary: "" };
    return this.show();
  }

  /** @param {string} query @param {boolean} asked by the player, and not because the party has moved */
  async preview(query, asked) {
    const turn = ++this.previews;
    if (asked) this.notice("");
    const route = await ask("GET", `route.json?${query}`).catch((error) => (asked ? this.notice(error.message) : undefined));
    if (turn !== this.previews) return;
    if (route || asked) this.chosen = route;
    if (route && asked) this.sheetOpen = false;
    this.show();
    if (!route || !asked) return;
    speak(`${route.name}: ${route.summary}.`);
    this.lookAt(route.point);
  }

  /** @param {string} name a hex's, or its number */
  async find(name) {
    await this.preview(`at=${encodeURIComponent(name)}`, true);
    if (this.chosen) element("table").focus();
  }

  close() {
    const within = element("table").contains(document.activeElement);
    this.previews++;
    this.chosen = undefined;
    this.sheetOpen = this.writing = this.renaming = false;
    this.show();
    if (within) element("map").focus();
  }

  /** @param {boolean} open */
  openSheet(open) {
    this.sheetOpen = open;
    this.renaming = false;
    hidePlace();
    this.notice("");
    if (open) element(this.me ? "table" : "join-name").focus();
  }

  rename() {
    this.renaming = true;
    this.show();
    field("join-name").value = this.me ? this.me.who : "";
    field("join-character").value = this.me && this.character() ? this.me.character : "";
    element("join-name").focus();
  }

  async join() {
    const old = this.me;
    const seated = await this.send("POST", "players", { who: field("join-name").value, character: field("join-character").value });
    if (!seated) return;
    this.me = seated;
    remember(seated);
    if (old && !same(old.who, seated.who)) this.send("DELETE", "players", old);
    this.openSheet(false);
    if (!old && !this.chosen) this.notice("Tap a hex to see the way there. Press your name for your character.");
    element(this.chosen ? "table" : "seat").focus();
  }

  async propose() {
    if (!this.chosen || !(await this.send("POST", "proposals", { at: this.chosen.at }))) return;
    hidePlace();
    this.close();
  }

  /** @param {boolean} on */
  offerPin(on) {
    this.writing = on;
    hidePlace();
    this.show();
    element(on ? "pin-text" : "pin").focus();
  }

  async pin() {
    if (!this.chosen || !(await this.send("POST", "pins", { at: this.chosen.at, text: field("pin-text").value }))) return;
    field("pin-text").value = "";
    speak("Pinned.");
    this.offerPin(false);
  }

  /** Returns whether pointing is on. @param {Point} at */
  point(at) {
    if (!this.company.take_part) return false;
    if (this.me) this.send("POST", "points", { at });
    else this.notice("Join to point at the map.");
    return true;
  }

  /** @param {number | undefined} value */
  async roll(value) {
    const roll = this.myRoll();
    const made = roll && await this.send("POST", "rolls", { id: roll.id, value });
    if (made) this.notice(`You rolled ${made.value} on ${made.dice}.`);
  }

  show() {
    const on = this.company.take_part;
    const sheet = on && this.sheetOpen;
    const roll = this.myRoll();
    const open = sheet || Boolean(this.chosen);
    element("seat").hidden = !on;
    element("seat").setAttribute("aria-expanded", String(sheet));
    element("seat").setAttribute("aria-label", this.me ? `${this.me.who}: your character` : "Join");
    element("seat").textContent = this.me ? this.me.who : "Join";
    element("table-close").hidden = !open;
    element("join").hidden = !sheet || Boolean(this.me && !this.renaming);
    element("sheet").hidden = !sheet || !element("join").hidden;
    element("hex").hidden = sheet || !this.chosen;
    this.showRoll(roll);
    if (sheet) this.showSheet();
    if (this.chosen) this.showHex(this.chosen);
    showRows("proposals", element("join").hidden ? this.company.proposals.map((p) => this.proposalRow(p)) : []);
    element("table").hidden = !open && !roll && this.company.proposals.length === 0 && !element("table-notice").textContent;
    element("table").classList.toggle("passing", open && !sheet);
    document.body.classList.toggle("busy", open || Boolean(roll));
    document.body.classList.toggle("proposing", !element("table").hidden);
    this.redraw();
  }

  /** @param {Roll | undefined} roll */
  showRoll(roll) {
    element("roll").hidden = !roll;
    if (!roll) return;
    element("roll-title").textContent = question(roll);
    Object.assign(field("roll-value"), { min: roll.least, max: roll.most, placeholder: `${roll.least}–${roll.most}` });
  }

  /** @param {Route} route */
  showHex(route) {
    const joined = this.company.take_part && Boolean(this.me);
    write(element("hex-name"), route.name);
    element("hex-way").textContent = capital(route.summary);
    element("hex-join").hidden = joined || !this.company.take_part;
    element("hex-deeds").hidden = !joined || this.writing;
    element("pin-form").hidden = !joined || !this.writing;
    element("propose").hidden = route.path.length === 0;
    showRows("hex-pins", this.pins.filter((pin) => pin.at === route.at).map((pin, i) => ({
      key: `${pin.at} ${i}`,
      title: pin.text,
      detail: pin.day ? `${pin.who}, day ${pin.day}` : pin.who,
      verb: joined && this.me && same(pin.who, this.me.who) ? "Remove" : undefined,
      action: () => this.send("DELETE", "pins", { at: pin.at, text: pin.text }),
    })));
  }

  /** @param {Proposal} proposal @returns {Row} */
  proposalRow(proposal) {
    const { me } = this;
    const mine = me && backers(proposal).some((name) => same(name, me.who));
    return {
      key: proposal.at,
      title: `To ${proposal.name}`,
      detail: `${capital(proposal.summary)} · ${backers(proposal).join(", ")}`,
      verb: me && (mine ? "Withdraw" : "Agree"),
      action: () => (mine ? this.send("DELETE", "proposals", {}) : this.send("POST", "agreements", { at: proposal.at })),
    };
  }

  showSheet() {
    this.offerCharacters();
    const { me, status } = this;
    const c = this.character();
    /** @param {number | undefined} n */
    const lasts = (n) => (n === undefined ? "" : `for ${n} ${n === 1 ? "day" : "days"}`);
    const facts = {
      Health: c && [`${c.hp} of ${c.max_hp} hit points`, ...c.signs].join("; "),
      Load: c && c.load,
      Food: status && lasts(status.food_days),
      Water: status && lasts(status.water_days),
    };
    element("sheet-name").textContent = me && c ? `${c.name}, played by ${me.who}` : me ? me.who : "";
    showRows("facts", Object.entries(facts).filter(([, detail]) => detail).map(([title, detail]) => ({ key: title, title, detail: detail || "" })));
    element("all-pins").hidden = this.pins.length === 0;
    showRows("pins", this.pins.slice(-200).reverse().map((pin, i) => ({
      key: String(i), title: pin.text.slice(0, 80), detail: `${pin.at} · ${pin.who}`, verb: "Show", action: () => this.find(pin.at),
    })));
  }

  offerCharacters() {
    const menu = /** @type {HTMLSelectElement} */ (element("join-character"));
    const names = [...this.company.characters.map((c) => c.name), ""];
    if (JSON.stringify(Array.from(menu.options, (o) => o.value)) === JSON.stringify(names)) return;
    menu.textContent = "";
    menu.append(...names.map((name) => new Option(name || "Nobody", name)));
    menu.value = names.find((name) => !this.company.players.some((p) => p.character === name)) || "";
  }

  paintRoutes() {
    this.company.proposals.forEach((p) => this.chalk.route(p, colour("water-ink")));
    if (this.chosen) this.chalk.route(this.chosen, colour("ink"));
  }

  /** @param {boolean} calm whether to hold still */
  paint(calm) {
    const { chalk, company } = this;
    chalk.pins(this.pins);
    company.proposals.forEach((p) => chalk.below(backers(p).join(", "), p.point));
    company.points.forEach((spot) => chalk.point(spot, calm ? 0.5 : (performance.now() % 900) / 900));
    if (company.points.length > 0 && !calm) this.redraw();
  }
}
