// The Lawyers tab's sections that a step's view has open: the explorer's own, to be read only.
// @ts-check
import { all, one } from "../base/dom.js";
import { setUpSlots } from "../page/slots.js";
import { onState } from "../state/index.js";
import { hidesAll, tabOf } from "../state/link.js";
import { SECTIONS, shownSections } from "../table/sections.js";
import { part } from "./parts.js";

export function setUpSections() {
  const kept = SECTIONS.filter(({ name, isComputed }) => isComputed || name === "target");
  for (const { element, isComputed } of kept) {
    for (const button of all("button, .row", element)) button.remove();
    for (const menu of all(".field", element)) menu.hidden = true;
    part(isComputed ? "sections" : "target").append(element);
  }
  setUpSlots();
  onState(({ link }) => {
    const shown = tabOf(link) === "lawyers" ? shownSections(link) : new Set();
    // One that is worked out has nothing to say while the verdict is kept back.
    for (const { element, name, isComputed } of kept)
      element.hidden = !shown.has(name) || (isComputed && hidesAll(link));
    one("#work").classList.toggle("with-target", shown.has("target"));
  });
}
