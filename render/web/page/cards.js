// The words on the page. They are only ever set as text.
import { showNote } from "./note.js";
import { spliced } from "./state.js";
import { markLanguage, write } from "./writing.js";
/** @import { Block } from "./note.js" */
/** @import { Line, Member, Point, Splice, Status } from "./state.js" */

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @type {Record<string, string>} */
const outcomes = { arrived: "Journey’s end", wrecked: "Wrecked", stranded: "Stranded", perished: "Perished", "out-of-time": "Out of time" };

/** @param {(string | false | undefined)[]} parts */
const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/** @param {string} name @param {number} [days] */
function supply(name, days) {
  if (days === undefined) return "";
  return days === 0 ? `not a day’s ${name}` : `${name} for ${days} ${days === 1 ? "day" : "days"}`;
}

/** @param {Status} status */
export function showStatus(status) {
  document.title = dotted(status.whose, status.title) || "Hexcrawl";
  element("whose").hidden = !status.whose;
  element("whose").textContent = status.whose ? `As known to ${status.whose}` : "";
  document.body.classList.toggle("journey", status.day > 0);
  document.body.classList.toggle("night", Boolean(status.night) && status.outcome === "underway");
  element("today").hidden = status.day === 0 && !status.title;
  const day = status.day > 0 ? `Day ${status.day}` : status.title;
  const ending = outcomes[status.outcome] || "";
  if (day !== element("day").textContent) say(dotted(day, status.weather));
  if (ending && ending !== element("ending").textContent) say(ending);
  element("day").textContent = day;
  element("ending").textContent = ending;
  element("weather").textContent = status.weather || "";
  element("when").textContent = dotted(!ending && status.time, status.date, status.night && status.moon && (status.moons || `${status.moon} moon`));
  element("supplies").textContent = dotted(supply("food", status.food_days), supply("water", status.water_days));
  element("around").hidden = !status.outlook;
  element("outlook").textContent = status.outlook || "";
  element("sky").hidden = !status.weather_icon;
  showIcon(/** @type {HTMLImageElement} */ (element("sky")), status.weather_icon);
  element("follow").hidden = element("read").hidden = !status.token;
}

/** @param {HTMLImageElement} image @param {string} [name] */
export function showIcon(image, name) {
  const address = `icons/${name}.png`;
  const failed = image.complete && image.naturalWidth === 0;
  if (name && (failed || image.getAttribute("src") !== address)) image.src = address;
}

/** Has a screen reader say something. @param {string} words */
export function say(words) {
  const log = element("spoken");
  log.appendChild(document.createElement("p")).textContent = words;
  if (log.children.length > 10) log.children[0].remove();
}

/** @param {string} words "" for none */
export function showNotice(words) {
  if (words && words !== element("notice").textContent) say(words);
  const atEnd = journalAtEnd();
  element("notice").textContent = words;
  element("notice").hidden = !words;
  if (atEnd) showJournalEnd(); // the notice takes room from it
}

function journalAtEnd() {
  const { scrollHeight, scrollTop, clientHeight } = element("journal");
  return !reading() || scrollHeight - scrollTop - clientHeight < 40;
}

function showJournalEnd() {
  element("journal").scrollTop = element("journal").scrollHeight;
}

addEventListener("resize", () => reading() || showJournalEnd());

/** @type {Line[]} */
let lines = [];

/** The journal's last line, if it is yet to be said. */
let unsaid = Infinity;
let sayTimer = 0;

/** The last line is reworded at every step of a march, so it waits until it has settled. @param {number} first */
function sayLinesFrom(first) {
  if (first >= lines.length) return;
  lines.slice(Math.min(first, unsaid), -1).slice(-2).forEach((line) => say(line.text));
  unsaid = lines.length - 1;
  clearTimeout(sayTimer);
  sayTimer = setTimeout(() => {
    if (lines[unsaid]) say(lines[unsaid].text);
    unsaid = Infinity;
  }, 1000);
}

/** @param {Splice<Line>} splice */
export function showJournal(splice) {
  const journal = element("journal");
  const atEnd = journalAtEnd();
  const old = lines;
  lines = spliced(old, splice);
  // A page that reconnects is sent it all again, and its reader must not lose their place.
  let keep = splice.keep;
  while (old[keep] && lines[keep] && old[keep].day === lines[keep].day && old[keep].text === lines[keep].text) keep++;
  [...journal.children].slice(keep).forEach((item) => item.remove());
  for (let i = keep; i < lines.length; i++) {
    const [item, day, text] = ["li", "b", "span"].map((tag) => document.createElement(tag));
    day.textContent = `Day ${lines[i].day}`;
    text.textContent = lines[i].text;
    markLanguage(text);
    item.classList.toggle("same-day", i > 0 && lines[i - 1].day === lines[i].day);
    item.append(day, text);
    journal.append(item);
  }
  if (old.length > 0) sayLinesFrom(keep);
  if (atEnd) showJournalEnd();
}

/** Whether the whole journal is open. */
export const reading = () => document.body.classList.contains("reading");

/** Shows the whole journal, or its last lines. @param {boolean} whole */
export function readJournal(whole) {
  if (whole && lines.length === 0) return;
  if (whole) hidePlace();
  document.body.classList.toggle("reading", whole);
  element("read").setAttribute("aria-pressed", String(whole));
  showJournalEnd();
}

/** @param {number} pages */
export function scrollJournal(pages) {
  element("journal").scrollTop += pages * element("journal").clientHeight;
}

/** The gravest first. @type {Member[]} */
let ailing = [];
let allAiling = false;
const small = matchMedia("(max-width: 700px), (max-height: 480px)"); // as in page.css

/** @param {Splice<Member>} [splice] */
export function showAiling(splice) {
  ailing = spliced(ailing, splice);
  const most = small.matches ? 4 : 8;
  const list = element("ailing");
  list.textContent = "";
  for (const member of allAiling ? ailing : ailing.slice(0, most)) {
    const [item, name, health, signs] = ["li", "b", "data", "span"].map((tag) => document.createElement(tag));
    write(name, member.name);
    health.textContent = `${member.hp}/${member.max_hp}`;
    signs.textContent = member.signs;
    item.append(name, health, signs);
    list.append(item);
  }
  element("unwell").hidden = ailing.length === 0;
  element("unwell-count").textContent = `${ailing.length} unwell`;
  element("more").hidden = ailing.length <= most;
  element("more").textContent = allAiling ? "Show fewer" : `and ${ailing.length - most} more`;
}

small.addListener(() => showAiling());
element("more").addEventListener("click", () => {
  allAiling = !allAiling;
  showAiling();
});

let placeTimer = 0;
let placeShown = "";

/** Tells for a while what is known of the hex at a point. Asked twice, it stops. @param {Point} p */
export async function showPlace([x, y]) {
  /** @type {{at?: string, name?: string, terrain?: string, note?: string, blocks?: Block[]}} */
  const place = await fetch(`place.json?x=${Math.round(100 * x)}&y=${Math.round(100 * y)}`, { credentials: "same-origin" }).then((r) => r.json()).catch(() => ({}));
  const again = place.at === placeShown;
  hidePlace();
  if (!place.at) return say("Nothing is known of that hex.");
  if (again) return;
  placeShown = place.at;
  readJournal(false);
  element("place").hidden = false;
  document.body.classList.add("asking");
  write(element("place-name"), place.name || place.terrain || "");
  element("place-terrain").textContent = dotted(place.at, place.name && place.terrain);
  showNote(element("place-note"), place.blocks || []);
  element("place").scrollTop = 0;
  say(dotted(place.name, place.terrain, place.at, element("place-note").innerText));
  placeTimer = setTimeout(hidePlace, 8000 + 100 * (place.note || "").length);
}

export function hidePlace() {
  clearTimeout(placeTimer);
  if (element("place").contains(document.activeElement)) element("map").focus();
  placeShown = "";
  element("place").hidden = true;
  document.body.classList.remove("asking");
}

// A tap anywhere on the card closes it, but on a control that has other work to do.
element("place").addEventListener("click", (e) => {
  if (!(e.target instanceof Element && e.target.closest("button:not(#close), input, label"))) hidePlace();
});
// One who is reading it closes it themselves.
for (const kind of ["focusin", "scroll"]) element("place").addEventListener(kind, () => clearTimeout(placeTimer));
