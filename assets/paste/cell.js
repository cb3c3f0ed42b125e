// A paste into a cell of the table: one spreadsheet row fills its row, and more is a table.
// @ts-check
import { all } from "../page/dom.js";
import { change } from "../state/index.js";
import { setText } from "../state/link.js";
import { joinCells } from "../table/cells.js";

/** @param {(text: string) => void} preview */
export function catchCellPastes(preview) {
  document.addEventListener("paste", (event) => {
    const box = /** @type {HTMLElement} */ (event.target).closest("#records [data-cell]");
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!box || !/[\t\r\n]/.test(text.trim())) return;
    event.preventDefault();
    const row = /** @type {HTMLElement} */ (box.closest("[data-place]"));
    const boxes = all("[data-cell]", row);
    // A percentage beside the counts has no box, and says nothing that they do not.
    const texts = text
      .trimEnd()
      .split("\t")
      .map((each) => each.trim());
    while (texts.length > 2 && texts.at(-1)?.endsWith("%")) texts.pop();
    const fraction = texts.at(-1)?.match(/^([^/]+)\/([^/]+)$/);
    if (/[\r\n]/.test(text.trim()) || texts.length + (fraction ? 1 : 0) > boxes.length)
      return preview(text);
    const first = Math.min(boxes.indexOf(box), boxes.length - texts.length - (fraction ? 1 : 0));
    const cells = Object.fromEntries(
      boxes.map((each, place) => [each.dataset.cell, texts[place - first] ?? each.value]),
    );
    if (fraction) [, cells.wins, cells.trials] = fraction;
    return change((link) => setText(link, "row", joinCells(cells), Number(row.dataset.place)));
  });
}
