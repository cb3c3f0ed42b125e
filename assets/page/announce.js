// What a screen reader says of its own accord: each result once, when the change has settled.
// @ts-check
import { onState } from "../state/index.js";
import { make, one } from "../base/dom.js";

const SLIDER = '[type="range"], [role="slider"]';

/** Whether what the user last did has spoken for itself, as a slider does. */
let isActionSpoken = false;

/** A new node is spoken even if its text is that of the last one. @param {string} text */
export const announce = (text) => one("#status").replaceChildren(make("span", {}, text));

/** Say this, if anything, in place of the tab's own announcement of the same action. @param {string} text */
export function announceInstead(text) {
  isActionSpoken = true;
  if (text) announce(text);
}

export function setUpAnnouncements() {
  /** @type {string | undefined} */
  let last;
  /** @param {Event} event */
  const noteSource = (event) => {
    const isOtherKey = event instanceof KeyboardEvent && !/^(Arrow|Home|End)/.test(event.key);
    isActionSpoken = !isOtherKey && /** @type {Element} */ (event.target).matches(SLIDER);
  };
  for (const type of ["keydown", "pointerdown", "input", "click"])
    document.addEventListener(type, noteSource, { capture: true });
  onState(({ answer, isWhole, isBusy }) => {
    const text = answer?.announcement ?? "";
    if (!isWhole || isBusy || text === last) return;
    if (last !== undefined && !isActionSpoken) announce(text);
    last = text;
  });
}
