// How tall an embed must be. It follows from the link alone, so it is known before any answer, and
// has room for whatever a student reveals. tests/browser/test_embeds.py holds the page to it.
// @ts-check
/** @import { Link } from "../state/types.js" */
import { all } from "../base/dom.js";
import { FEW_ROWS, tabOf, textOf, textsOf } from "../state/link.js";

/** A narrower frame gets the layout of one column: 40rem and its gutters. */
export const LEAST_WIDE_FRAME = 660;
/** In pixels, with a finger's controls, at the least width of each layout. */
const ROOM = {
  narrow: { coin: 1220, table: 760, row: 70, lesson: 200, character: 0.8 },
  wide: { coin: 760, table: 590, row: 45, lesson: 160, character: 0.6 },
};

/** @type {(link: Link, layout: keyof typeof ROOM) => number} */
export function embedHeight(link, layout) {
  const room = ROOM[layout];
  const open = textOf(link, "open").split(",");
  const table =
    room.table +
    room.row * Math.min(textsOf(link, "row").length, FEW_ROWS) +
    all("[data-section]")
      .filter(
        (it) =>
          it.matches(".handles *") || open.includes("all") || open.includes(it.dataset.section),
      )
      .reduce((sum, { dataset }) => sum + Number(dataset[layout]), 0);
  const tab = tabOf(link) === "coin" ? room.coin : table;
  const view = link.has("lesson") ? Math.max(room.coin, table) + room.lesson : tab;
  const words = room.character * (textOf(link, "title") + textOf(link, "question")).length;
  return Math.ceil((view + words) / 10) * 10;
}
