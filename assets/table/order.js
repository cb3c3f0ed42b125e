// The order of the rows on screen. No row moves while someone is working in the table.
import { action } from "../page/controls.js";
import { all, one } from "../page/dom.js";
import { setAll } from "../state/link.js";
import { change, field, onState } from "../state/index.js";

const body = one("#records");
const headings = all('[data-action="sort"]');
let wanted = [];
let isHeld = false;

export function setUpOrder() {
  action("sort", ({ value }) => {
    isHeld = false;
    change((link) => setAll(link, "sort", field("sort") === value ? [] : [value]));
    body.closest(".records").scrollTop = 0;
  });
  body.addEventListener("focusout", ({ relatedTarget }) => {
    // Focus that only left the window will come back to the same box.
    if (!isHeld || body.contains(relatedTarget) || !document.hasFocus()) return;
    isHeld = false;
    showOrder(wanted);
  });
  onState(() => {
    for (const { value, parentElement: cell } of headings) {
      const isRising = value !== "chance" && field("best") === "lowest";
      if (value !== field("sort")) cell.removeAttribute("aria-sort");
      else cell.setAttribute("aria-sort", isRising ? "ascending" : "descending");
    }
  });
}

export function holdOrder() {
  isHeld = body.contains(document.activeElement);
}

export function showOrder(elements) {
  wanted = elements;
  const present = [...body.rows];
  const moves = elements.some((element, place) => element !== present[place]);
  const isWhole = elements.length === present.length && elements.every((each) => each.isConnected);
  if (isHeld || !moves || !isWhole) return;
  // Moving an element takes its focus away, so the others move round the one that has it.
  const fixed = elements.findIndex((element) => element.contains(document.activeElement));
  body.prepend(...elements.slice(0, Math.max(fixed, 0)));
  body.append(...elements.slice(fixed + 1));
}
