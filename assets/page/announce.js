// What a screen reader says of its own accord: each result once, when the change has settled.
// @ts-check
import { onAnswer } from "../state/index.js";
import { make, one } from "./dom.js";

/** A new node is spoken even if its text is that of the last one. @param {string} text */
export const announce = (text) => one("#status").replaceChildren(make("span", {}, text));

export function setUpAnnouncements() {
  /** @type {string | undefined} */
  let last;
  onAnswer(({ announcement = "" }, { isWhole, gesture }) => {
    if (!isWhole || gesture || announcement === last) return;
    const isSaid = document.activeElement?.matches('[type="range"], [role="slider"]');
    if (last !== undefined && !isSaid) announce(announcement);
    last = announcement;
  });
}
