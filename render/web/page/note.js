// A note, set out as its Markdown asks. Its words are only ever set as text.
import { markLanguage, runsFromRight } from "./writing.js";

/** @typedef {{text: string, bold?: boolean, italic?: boolean, struck?: boolean, code?: boolean}} Span */
/** @typedef {{kind: string, marker?: string, text?: Span[], blocks?: Block[]}} Block The Go type is in note.go. */

/** @type {Record<string, string>} */
const tags = { paragraph: "p", heading: "h3", item: "li", quote: "blockquote", code: "pre", rule: "hr", table: "table", row: "tr" };

/** @param {Node} parent @param {string} tag */
const add = (parent, tag) => parent.appendChild(document.createElement(tag));

/** @param {HTMLElement} parent @param {Span} span */
function addSpan(parent, span) {
  let inner = parent;
  if (span.bold) inner = add(inner, "strong");
  if (span.italic) inner = add(inner, "em");
  if (span.struck) inner = add(inner, "s");
  if (span.code) inner = add(inner, "code");
  inner.append(span.text);
}

/** @param {HTMLElement} parent @param {Block[]} blocks @param {string} [cell] their tag, if they are a row's */
function addBlocks(parent, blocks, cell) {
  let list = parent;
  blocks.forEach((block, i) => {
    if (block.kind !== "item") list = parent;
    else if (list === parent) list = add(parent, "ul");
    const made = add(list, cell || tags[block.kind]);
    if (block.marker) made.dataset.marker = block.marker;
    (block.text || []).forEach((span) => addSpan(made, span));
    const cells = i === 0 ? "th" : "td";
    addBlocks(made, block.blocks || [], block.kind === "row" ? cells : undefined);
    // An item or a quotation runs the way of what it holds.
    if (!made.matches("li > *, blockquote > *, tr")) made.dir = "auto";
    made.classList.toggle("from-right", runsFromRight(made.textContent || ""));
    if (block.text) markLanguage(made);
  });
}

/** Puts a note in place of what an element holds. @param {HTMLElement} parent @param {Block[]} blocks */
export function showNote(parent, blocks) {
  parent.textContent = "";
  addBlocks(parent, blocks);
}
