// Names and notes may be in any script. The browser shapes them, but must be told
// which way they run, and whether Chinese characters are Japanese or Korean.

/** @param {string} text */
function languageOf(text) {
  if (/[\u3041-\u30fa]/.test(text)) return "ja";
  if (/[\uac00-\ud7a3]/.test(text)) return "ko";
  if (/[\u3400-\u9fff]/.test(text)) return "zh";
  return /[\u0e01-\u0e5b]/.test(text) ? "th" : "";
}

/** Gives an element the language of the words in it. @param {HTMLElement} holder */
export function markLanguage(holder) {
  const language = languageOf(holder.textContent || "");
  if (language) holder.lang = language;
  else holder.removeAttribute("lang");
}

/** Sets a name or a note as text that runs its own way. @param {HTMLElement} holder @param {string} text */
export function write(holder, text) {
  holder.textContent = text;
  holder.dir = "auto";
  holder.classList.toggle("from-right", runsFromRight(text));
  markLanguage(holder);
}

/** Says whether the first letter of a text is Hebrew or Arabic. @param {string} text */
export const runsFromRight = (text) => /^[^A-Za-z\u00c0-\u058f\u0904-\u1fff\u3040-\ud7a3]*[\u0590-\u08ff]/.test(text);
