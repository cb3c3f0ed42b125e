// The order of the rows on screen. A row does not move away from under the hand that edits it.
// @ts-check
/** @import { Link } from "../state/types.js" */
import { action } from "../page/controls.js";
import { all, one, set } from "../base/dom.js";
import { change, current, onState } from "../state/index.js";
import { setText, signature, textOf } from "../state/link.js";

/** @type {HTMLTableSectionElement} */
const body = one("#records");
/** @type {HTMLElement[]} */
let wanted = [];
/** The table that the last edit made. Any other, as after Undo, is sorted at once. */
let heldFor = "";

const tableOf = (/** @type {Link} */ link) => signature(link, ["row", "sort", "best"]);

export function setUpOrder() {
  action("sort", ({ value }) => {
    change((link) => setText(link, "sort", textOf(link, "sort") === value ? "" : value));
    one(".records").scrollTop = 0;
  });
  document.addEventListener("focusin", ({ target }) => {
    if (!heldFor || /** @type {Element} */ (target).closest("#records, #record")) return;
    heldFor = "";
    showOrder(wanted);
  });
  onState(({ link }) => {
    if (heldFor !== tableOf(link)) heldFor = "";
    const sort = textOf(link, "sort");
    const way = sort !== "chance" && textOf(link, "best") === "lowest" ? "ascending" : "descending";
    for (const button of all('[data-action="sort"]')) {
      set(button, "data-sorted", button.value === sort && way);
      set(
        button.parentElement,
        "aria-sort",
        Boolean(one("[data-sorted]", button.parentElement)) && way,
      );
    }
  });
}

/** @param {Link} link */
export function holdOrder(link) {
  heldFor = tableOf(link);
}

/** @param {HTMLElement[]} elements */
export function showOrder(elements) {
  wanted = elements.filter((each) => each.isConnected);
  const present = [...body.rows];
  if (heldFor === tableOf(current()) || wanted.every((each, at) => each === present[at])) return;
  // Moving an element takes its focus away, so the others move round the one that has it.
  const fixed = wanted.findIndex((element) => element.contains(document.activeElement));
  body.prepend(...wanted.slice(0, Math.max(fixed, 0)));
  body.append(...wanted.slice(fixed + 1));
}
