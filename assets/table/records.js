// The editable table. Its boxes follow the link's rows, and every edit goes straight to the link.
import { action } from "../page/controls.js";
import { one, write } from "../page/dom.js";
import { everydayCount, setAll } from "../state/link.js";
import { answered, change, current, onState } from "../state/index.js";
import { BLANK_ROW } from "./cells.js";
import { fitColumns } from "./columns.js";
import { holdOrder, setUpOrder, showOrder } from "./order.js";
import { openPaste } from "./paste.js";
import { Row } from "./row.js";
import { setUpSections } from "./sections.js";

const ROW_NUMBERS = ["against", "simulate"];

const body = one("#records");
const example = JSON.parse(body.dataset.example);
/** In the link's order, which a sort does not change. */
const rows = [];
const rowOf = (element) => rows.find((row) => row.element.contains(element));

export function setUpRecords() {
  setUpOrder();
  setUpSections();
  let shown;
  onState(({ answer, isStale }) => {
    followLink();
    if (!isStale && answer.table && answer !== shown) showAnswer((shown = answer));
  });
  body.addEventListener("input", ({ target }) => {
    const row = rowOf(target);
    row.readBoxes();
    save({ name: `row ${rows.indexOf(row)} ${target.parentElement.className}`, pause: 150 });
  });
  body.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text/plain");
    if (!/[\r\n]/.test(text.trim())) return;
    event.preventDefault();
    openPaste(text);
  });
  action("win-row", (button) => addTrial(rowOf(button), 1));
  action("loss-row", (button) => addTrial(rowOf(button), 0));
  action("remove-row", (button) => remove(rowOf(button)));
  action("add-row", () => {
    const row = append();
    row.showText(BLANK_ROW);
    row.boxes.name.focus();
    save();
  });
}

function save(options = null, alsoEdit = () => {}) {
  holdOrder();
  change((link) => {
    setAll(
      link,
      "row",
      rows.map((row) => row.text),
    );
    alsoEdit(link);
  }, options);
}

function followLink() {
  const link = current();
  const texts = link.has("row") ? link.getAll("row") : example;
  while (rows.length < texts.length) append();
  for (const { element } of rows.splice(texts.length)) {
    if (element.contains(document.activeElement)) rows.at(-1).boxes.name.focus();
    element.remove();
  }
  rows.forEach((row, place) => row.showText(texts[place]));
  fitColumns(rows);
}

function append() {
  const row = new Row();
  rows.push(row);
  body.append(row.element);
  return row;
}

function remove(row) {
  if (rows.length === 1) {
    row.showText(BLANK_ROW);
    return save();
  }
  const number = rows.indexOf(row) + 1;
  rowOf(row.element.nextSibling ?? row.element.previousSibling).buttons.remove.focus();
  rows.splice(number - 1, 1);
  row.element.remove();
  return save(null, (link) => {
    for (const name of ROW_NUMBERS) {
      const chosen = Number(link.get(name));
      if (chosen >= number) setAll(link, name, chosen > number ? [chosen - 1] : []);
    }
  });
}

async function addTrial(row, won) {
  const read = () => [row.boxes.wins, row.boxes.trials].map((box) => everydayCount(box.value));
  // Core's answer respells any other count that it can read, such as 2e3.
  if (read().includes(null)) await answered();
  const [wins, trials] = read();
  if (wins === null || trials === null) return row.boxes[wins === null ? "wins" : "trials"].focus();
  [row.boxes.wins.value, row.boxes.trials.value] = [wins + won, trials + 1];
  row.readBoxes();
  return save();
}

function showAnswer({ table, texts, problems }) {
  // A link that is too long to read is answered as if it were empty.
  if (table.rows.length !== rows.length) return;
  const bad = new Map(problems.filter(({ row }) => row !== null).map((each) => [each.row, each]));
  const [win, loss] = table.buttons;
  const words = { win, loss };
  for (const name of Object.keys(rows[0].boxes)) words[name] = texts[`heading-${name}`];
  rows.forEach((row, place) => {
    row.showResult(table.rows[place], words, bad.get(place));
    row.element.classList.toggle("leader", place === table.leader);
  });
  // Where a row takes two lines, the results on the second have no column, and carry their headings.
  for (const name of ["expected", "interval"]) {
    body.style.setProperty(`--${name}-heading`, JSON.stringify(texts[`heading-${name}`]));
  }
  write(one("#bad-cells"), [...bad.values()][0]?.message ?? "");
  fitColumns(rows, { decimals: table.decimals, words });
  showOrder(table.order.map((place) => rows[place].element));
}
