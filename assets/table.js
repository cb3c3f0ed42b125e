// The editable table. Its boxes are the draft: every edit sends all of them to core to be read.
import { actions, onCommit, showValue } from "./controls.js";
import * as session from "./session.js";
import { element, setText } from "./slots.js";

const RESULTS = ["share", "expected", "interval"];

export function wireTable() {
  const body = document.getElementById("records");
  const [undo, pasteBox, pasted, reading] = ["undo", "paste", "pasted", "reading"].map((id) =>
    document.getElementById(id),
  );
  const pasteButton = document.querySelector('[data-action="paste"]');
  let [before, texts] = [null, null];

  const cells = () => [...body.rows].map((row) => boxesOf(row).map((box) => box.value));
  const send = () => session.editTable(cells());

  /** Keep the table that a reset, a removal, a paste or a question is about to replace. */
  function remember() {
    if (!body.rows.length) return;
    before = { cells: cells(), best: document.querySelector('[data-field="best"]').value };
    undo.hidden = false;
  }

  function resize(count) {
    while (body.rows.length > count) body.lastChild.remove();
    while (body.rows.length < count) body.append(newRow(texts));
  }

  function addTrial(button, won) {
    const [, wins, trials] = boxesOf(button.closest("tr"));
    if ([wins, trials].every((box) => /^\d+$/.test(box.value))) {
      for (const box of won ? [wins, trials] : [trials]) box.value = Number(box.value) + 1;
    }
    send();
  }

  function showPasteBox(open) {
    pasteBox.hidden = !open;
    pasteButton.ariaExpanded = open;
  }

  onCommit(body, "input", send);
  Object.assign(actions, {
    win: (button) => addTrial(button, true),
    loss: (button) => addTrial(button, false),
    add() {
      resize(body.rows.length + 1);
      boxesOf(body.lastChild)[0].focus();
      send();
    },
    remove(button) {
      if (body.rows.length === 1) return;
      remember();
      const row = button.closest("tr");
      (row.nextSibling ?? row.previousSibling).querySelector('[data-action="remove"]').focus();
      row.remove();
      send();
    },
    undo() {
      resize(before.cells.length);
      before.cells.forEach((row, place) =>
        boxesOf(body.rows[place]).forEach((box, column) =>
          showValue(box, row[column], { force: true }),
        ),
      );
      session.set({ best: before.best });
      send();
      pasteButton.focus();
      undo.hidden = true;
    },
    paste() {
      showPasteBox(pasteBox.hidden);
      if (!pasteBox.hidden) pasted.focus();
    },
    use: () => session.paste(pasted.value),
  });

  session.on("change", (changes) => {
    if ("row" in changes) remember();
    if ("row" in changes || "table" in changes) setText(reading, "");
  });
  session.on("answer", (answer) => {
    if (answer.reading) {
      remember();
      setText(reading, answer.reading);
      if (pasteBox.contains(document.activeElement)) pasteButton.focus();
      showPasteBox(false);
    }
    if (!answer.rows) return;
    texts = answer.texts;
    // While core refuses the draft, the boxes keep it, and the results beside them are marked.
    body.classList.toggle("refused", session.drafts.table !== null);
    if (session.drafts.table !== null) return;
    resize(answer.rows.length);
    answer.rows.forEach((row, place) => showRow(body.rows[place], row, texts));
    for (const button of body.querySelectorAll('[data-action="remove"]')) {
      button.disabled = answer.rows.length === 1;
    }
  });
}

/** Name, wins and trials: the order of a link, not of the columns. */
function boxesOf(row) {
  const [name, trials, wins] = row.querySelectorAll("input");
  return [name, wins, trials];
}

function newRow(texts) {
  const cell = (className, ...children) => element("td", { className, role: "cell" }, ...children);
  const box = (properties) =>
    element("input", { type: "text", autocomplete: "off", ...properties });
  const count = (ariaLabel) => box({ inputMode: "numeric", value: "0", ariaLabel });
  const button = (action, text) => {
    const made = element("button", { type: "button" }, text);
    made.dataset.action = action;
    return made;
  };
  const edits = ["win", "loss"].map((action) => button(action, texts[`heading-${action}`]));
  const name = [element("span", { className: "swatch" }), box({ dir: "auto", ariaLabel: "Name" })];
  const bar = element("span", { className: "bar" }, element("span"));
  return element(
    "tr",
    { role: "row" },
    cell("name", element("div", {}, ...name)),
    cell("trials", count("Trials")),
    cell("wins", count("Won")),
    ...RESULTS.map((result) => cell(`${result} computed`)),
    cell("chance computed", element("div", {}, element("b"), bar)),
    cell("edit", element("div", {}, ...edits, button("remove", "×"))),
  );
}

function showRow(tr, row, texts) {
  const part = (selector) => tr.querySelector(selector);
  ["name", "wins", "trials"].forEach((column, place) => {
    const box = boxesOf(tr)[place];
    showValue(box, `${row[column]}`);
    box.ariaLabel = `${texts[`heading-${column}`]}: ${row.label}`;
  });
  tr.classList.toggle("long", row.trials >= 1e6);
  boxesOf(tr)[0].placeholder = row.name ? "" : row.label;
  for (const name of RESULTS) setText(part(`.${name}`), row[name]);
  setText(part(".chance b"), row.chance);
  Object.assign(part(".swatch").style, row.swatch);
  Object.assign(part(".bar span").style, { width: `${100 * row.bar}%`, background: row.colour });
  for (const action of ["win", "loss"]) {
    const button = part(`[data-action="${action}"]`);
    setText(button, texts[`heading-${action}`]);
    button.ariaLabel = `${button.textContent}: ${row.label}`;
  }
  part('[data-action="remove"]').ariaLabel = `Remove ${row.label}`;
}
