// Typing in the table, and adding and removing rows. Each is an edit of the link and nothing else.
// @ts-check
/** @import { Link } from "../state/types.js" */
/** @import { Row } from "./row.js" */
import { action } from "../page/controls.js";
import { one } from "../base/dom.js";
import { change } from "../state/index.js";
import { setAll, setText, textOf, textsOf } from "../state/link.js";
import { BLANK_ROW, joinCells, select, splitCells } from "./cells.js";
import { holdOrder } from "./order.js";

const ROW_NUMBERS = ["against", "simulate", "edit"];
const TYPING_PAUSE = 150;

/** @param {Row[]} rows In the link's order. */
export function setUpEdits(rows) {
  const body = one("#records");
  const placeOf = (/** @type {Node} */ node) => rows.findIndex((row) => row.element.contains(node));
  body.addEventListener("input", (/** @type {{ target: HTMLInputElement }} */ { target: box }) => {
    const [place, cell = ""] = [placeOf(box), box.dataset.cell];
    /** @param {Link} link */
    const edit = (link) => {
      const cells = { ...splitCells(textOf(link, "row", place)), [cell]: box.value };
      setText(link, "row", joinCells(cells), place);
      holdOrder(link);
    };
    change(edit, { name: `row ${place} ${cell}`, pause: TYPING_PAUSE });
  });
  action("add-row", () => {
    change((link) => {
      setAll(link, "row", [...textsOf(link, "row"), BLANK_ROW]);
      select(link, textsOf(link, "row").length - 1);
    });
    rows.at(-1)?.boxes.name.focus();
  });
  action("remove-row", (button) => change((link) => removeRow(link, placeOf(button))));
}

/** @type {(link: Link, place: number) => void} */
function removeRow(link, place) {
  const rest = textsOf(link, "row").filter((_, each) => each !== place);
  setAll(link, "row", rest.length ? rest : [BLANK_ROW]);
  for (const name of ROW_NUMBERS) {
    const chosen = Number(link.get(name)) - 1;
    if (chosen >= place) setAll(link, name, chosen > place ? [chosen] : []);
  }
}
