// The words on the page. They are only ever set as text.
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
  document.title = status.title || "Hexcrawl";
  document.body.classList.toggle("journey", status.day > 0);
  document.body.classList.toggle("night", Boolean(status.night) && status.outcome === "underway");
  element("today").hidden = status.day === 0 && !status.title;
  element("day").textContent = status.day > 0 ? `Day ${status.day}` : status.title;
  element("weather").textContent = status.weather ?? "";
  element("when").textContent = dotted(outcomes[status.outcome] ?? status.time, status.date, status.night && status.moon && (status.moons ?? `${status.moon} moon`));
  element("supplies").textContent = dotted(supply("food", status.food_days), supply("water", status.water_days));
  element("around").hidden = !status.outlook;
  element("outlook").textContent = status.outlook ?? "";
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

/** @param {string} words "" for none */
export function showNotice(words) {
  element("notice").textContent = words;
  element("notice").hidden = !words;
}

/** @param {Splice<Line>} splice */
export function showJournal({ keep, add }) {
  const journal = element("journal");
  const atEnd = journal.scrollHeight - journal.scrollTop - journal.clientHeight < 40;
  [...journal.children].slice(keep).forEach((item) => item.remove());
  for (const line of add) {
    const [item, day, text] = ["li", "b", "span"].map((tag) => document.createElement(tag));
    day.textContent = `Day ${line.day}`;
    text.textContent = line.text;
    item.classList.toggle("same-day", journal.lastChild?.firstChild?.textContent === day.textContent);
    item.append(day, text);
    journal.append(item);
  }
  if (atEnd) journal.scrollTop = journal.scrollHeight;
}

/** @param {Splice<Member>} splice */
export function showAiling({ keep, add }) {
  const list = element("ailing");
  [...list.children].slice(keep).forEach((item) => item.remove());
  for (const member of add) {
    const [item, name, health, signs] = ["li", "b", "data", "span"].map((tag) => document.createElement(tag));
    name.textContent = member.name;
    health.textContent = `${member.hp}/${member.max_hp}`;
    signs.textContent = member.signs;
    item.append(name, health, signs);
    list.append(item);
  }
}

/** Switches between the journal's last lines and all of it. */
export function toggleJournal() {
  element("read").setAttribute("aria-pressed", String(document.body.classList.toggle("reading")));
  element("journal").scrollTop = element("journal").scrollHeight;
}

let placeTimer = 0;

/** Tells for a while what is known of the hex at a point. @param {Point} p */
export async function showPlace([x, y]) {
  /** @type {{at?: string, name?: string, terrain?: string, note?: string}} */
  const place = await fetch(`place.json?x=${Math.round(100 * x)}&y=${Math.round(100 * y)}`).then((r) => r.json()).catch(() => ({}));
  element("place").hidden = !place.terrain;
  element("place-name").textContent = place.name ?? place.terrain ?? "";
  element("place-terrain").textContent = dotted(place.at, place.name && place.terrain);
  element("place-note").textContent = place.note ?? "";
  clearTimeout(placeTimer);
  placeTimer = setTimeout(() => { element("place").hidden = true; }, 5000 + 100 * (place.note?.length ?? 0));
}
