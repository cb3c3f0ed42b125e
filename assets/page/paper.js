// A browser lays the page out afresh for paper, but tells no ResizeObserver. So redraw the figures.
// @ts-check
import { all, isShown } from "./dom.js";
import { drawingIn } from "./slots.js";

export function setUpPaper() {
  // Where this does not fire, each figure is still whole: it scales by its viewBox.
  matchMedia("print").addEventListener("change", () => {
    for (const slot of all("[data-figure]").filter(isShown)) drawingIn(slot).fit();
  });
}
