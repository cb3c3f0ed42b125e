// The table. Its boxes follow the link's rows, and its results follow the answer.
// @ts-check
/** @import { State } from "../state/types.js" */
/** @import { TableAnswer } from "./types.js" */
import { all, one, set, write } from "../base/dom.js";
import { onDragWords, onState } from "../state/index.js";
import { FEW_ROWS, hidesAll, tabOf, textOf, textsOf } from "../state/link.js";
import { selectedPlace, splitCells } from "./cells.js";
import { setUpEdits } from "./edits.js";
import { setUpOrder, showOrder } from "./order.js";
import { scaleFor, widened } from "./pull.js";
import { Row } from "./row.js";
import { shownSections } from "./sections.js";
import { ofTable } from "./types.js";

/** The characters of a name and its counts, and of a count's heading, that share a phone's line. */
const [PHONE_LINE, PHONE_HEADING] = [15, 7];

const body = one("#records");
/** In the link's order, which a sort does not change. @type {Row[]} */
const rows = [];
/** That of the arrows, as they last were at rest. */
let scale = [0, 1];

export function setUpRecords() {
  setUpEdits(rows);
  setUpOrder();
  onState(show);
  onDragWords(({ link, answer, gesture, isStale }) => {
    if (tabOf(link) !== "lawyers" || gesture?.name === "at") return;
    const place = selectedPlace(link);
    rows[place]?.showText(textOf(link, "row", place));
    const results = isStale ? [] : (ofTable(answer)?.table.rows ?? []);
    const held = widened(scale, results);
    results.forEach((result, at) => rows[at].showNumbers(result, held));
  });
}

/** @param {State} state */
function show({ link, answer: given, isStale }) {
  if (tabOf(link) !== "lawyers") return;
  const [texts, answer] = [textsOf(link, "row"), ofTable(given)];
  followLink(texts);
  const selected = shownSections(link).has("record") ? selectedPlace(link) : -1;
  rows.forEach((row, place) => row.showSelection(place === selected));
  one("#reveal-verdict").hidden = !hidesAll(link);
  one('.pull [value="expected"]').hidden = hidesAll(link);
  // A link that is too long to read is answered as if it were empty.
  if (answer && !isStale && answer.table.rows.length === rows.length) showAnswer(answer);
  const cells = texts.map(splitCells);
  if (!answer) {
    const headings = all(".records th [data-text]").map((it) => [it.dataset.text, it.textContent]);
    rows.forEach((row, place) => row.showName(cells[place].name, Object.fromEntries(headings)));
  }
  const wordsOf = (/** @type {string} */ name) => answer?.texts[`heading-${name}`].split(" ") ?? [];
  const [name, count, rate, trials] = [
    cells.map((each) => each.name),
    cells.flatMap((each) => [each.wins, each.trials]),
    answer?.table.rows.flatMap(({ share, expected }) => [share, expected]) ?? [],
    wordsOf("trials"),
  ].map((column) => Math.max(0, ...column.map((text) => text.length)));
  const sizes = Object.entries({ name, count, rate, trials, rows: rows.length });
  set(one(".records"), "style", sizes.map(([each, size]) => `--${each}: ${size}`).join("; "));
  one(".records").classList.toggle("long", rows.length > FEW_ROWS);
  // A row keeps its shape under the hand that types in it.
  if (document.activeElement?.matches("#records input")) return;
  const heading = Math.max(...["wins", "trials"].map((it) => wordsOf(it).join(" ").length));
  const isCrowded =
    name + 2 * Math.max(count, 3) > PHONE_LINE ||
    (answer?.is_own === true && heading > PHONE_HEADING);
  one(".records").classList.toggle("crowded", isCrowded);
}

/** Rows come and go where the link has changed, so that the others keep their results. @param {string[]} texts */
function followLink(texts) {
  const surplus = rows.length - texts.length;
  const first = rows.findIndex((row, place) => row.text !== texts[place]);
  const at = Math.min(first < 0 ? Infinity : first, rows.length, texts.length);
  const added = Array.from({ length: -surplus }, () => new Row());
  if (rows[at]) rows[at].element.before(...added.map((row) => row.element));
  else body.append(...added.map((row) => row.element));
  for (const { element } of rows.splice(at, Math.max(surplus, 0), ...added)) {
    const next = element.nextElementSibling ?? element.previousElementSibling;
    if (element.contains(document.activeElement))
      rows.find((row) => row.element === next)?.remover.focus();
    element.remove();
  }
  rows.forEach((row, place) => {
    row.showText(texts[place]);
    set(row.element, "data-place", `${place}`);
  });
}

/** @param {TableAnswer} answer */
function showAnswer({ table, axes, named, texts, problems, world }) {
  const bad = problems.filter(({ row }) => row !== null);
  scale = scaleFor(table.rows, axes.span);
  rows.forEach((row, place) => {
    const pen = named.find((each) => each.place === place);
    const problem = bad.find((each) => each.row === place);
    row.showName(table.rows[place].label, texts, pen, problem);
    row.showNumbers(table.rows[place], scale);
    row.showTally(
      world?.tally[place] ?? "",
      world?.margins[place] ?? "",
      world?.first.includes(place) === true,
    );
    row.element.classList.toggle("leader", place === table.leader);
  });
  write(one("#bad-cells"), bad[0]?.message ?? "");
  showOrder(table.order.map((place) => rows[place].element));
}
