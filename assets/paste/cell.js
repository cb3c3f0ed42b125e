// A paste into a cell of the table: one spreadsheet row fills its row, and more is a table.
// @ts-check
import { all } from "../base/dom.js";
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
    // A percentage after the counts has no box, and says nothing that they do not.
    const line = text.replace(/(\t[^\t]*%)?\s*$/, "");
    const [, named, wins, trials] = line.match(/^([^\t]*)\t([^\t/]+)\/([^\t/]+)$/) ?? [];
    const texts = wins ? [named, wins, trials] : line.split("\t");
    if (/[\r\n]/.test(text.trim()) || texts.length > boxes.length) return preview(text);
    const first = Math.min(boxes.indexOf(box), boxes.length - texts.length);
    const filled = boxes.map((it, n) => [it.dataset.cell, texts[n - first]?.trim() ?? it.value]);
    const cells = Object.fromEntries(filled);
    return change((link) => setText(link, "row", joinCells(cells), Number(row.dataset.place)));
  });
}
