// The lessons that this browser keeps. An entry is only ever replaced by an edit of its very text,
// so a second tab or an old link can add one, but cannot overwrite one.
// @ts-check
import { root } from "../base/dom.js";
import { newId } from "./text.js";

/** @typedef {{ text: string, time: number, isCopied: boolean }} Entry */

const PREFIX = "best-estimates: lesson ";
/** The text that the browser last refused to save. */
export let refused = "";

/** The latest first, with their keys. @returns {[string, Entry][]} */
export function savedLessons() {
  /** @type {[string, Entry][]} */
  const found = [];
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) found.push([key, JSON.parse(localStorage[key])]);
  } catch {
    // Storage is blocked, which the next save will say.
  }
  return found.sort(([, a], [, b]) => b.time - a.time);
}

/** @param {string} text */
export const savedAs = (text) => savedLessons().find(([, entry]) => entry.text === text);

/**
 * False if the browser refuses. A lesson `isCopied` if it is also in a link or a file somewhere.
 * @type {(text: string, how?: { replacing?: string, isCopied?: boolean }) => boolean}
 */
export function saveLesson(text, { replacing = "", isCopied = false } = {}) {
  try {
    if (root.hasAttribute("data-embed")) throw new Error("An embed keeps no lessons.");
    const same = savedAs(text);
    if (same && (same[1].isCopied || !isCopied)) return true;
    const [key] = same ?? savedAs(replacing) ?? [PREFIX + newId()];
    localStorage.setItem(key, JSON.stringify({ text, time: Date.now(), isCopied }));
    return true;
  } catch {
    refused = text;
    return false;
  }
}
