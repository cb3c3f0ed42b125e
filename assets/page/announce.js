// What a screen reader says of its own accord: each result once, when the change has settled.
// @ts-check
import { onState } from "../state/index.js";
import { make, one } from "./dom.js";

const SLIDER = '[type="range"], [role="slider"]';

/** A new node is spoken even if its text is that of the last one. @param {string} text */
export const announce = (text) => one("#status").replaceChildren(make("span", {}, text));

export function setUpAnnouncements() {
  /** @type {string | undefined} */
  let last;
  let hasSliderSpoken = false;
  /** @param {Event} event */
  const noteSource = (event) => {
    const isOtherKey = event instanceof KeyboardEvent && !/^(Arrow|Home|End)/.test(event.key);
    hasSliderSpoken = !isOtherKey && /** @type {Element} */ (event.target).matches(SLIDER);
  };
  for (const type of ["keydown", "input", "click"])
    document.addEventListener(type, noteSource, { capture: true });
  onState(({ answer, isWhole, isBusy }) => {
    const text = answer?.announcement ?? "";
    if (!isWhole || isBusy || text === last) return;
    if (last !== undefined && !hasSliderSpoken) announce(text);
    last = text;
  });
}
