import { markLanguage, write } from "../page/writing.js";

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Words are only ever set as text. @param {string} tag @param {string} className @param {string} [text] */
export function make(tag, className, text = "") {
  const made = document.createElement(tag);
  made.className = className;
  made.textContent = text;
  markLanguage(made);
  return made;
}

/** Makes an element of the GM's own words, which run their own way. @param {string} tag @param {string} className @param {string} text */
export function quote(tag, className, text) {
  const made = make(tag, className);
  write(made, text);
  return made;
}
