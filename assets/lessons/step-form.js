// The boxes of one step. Each stands for the part of the lesson's text that it names.
// @ts-check
/** @import { Parts } from "./text.js" */
/** @import { Step } from "./types.js" */
import { all, make, one, write } from "../base/dom.js";
import { asTyped, say } from "../words/language.js";
import { gesture } from "../state/index.js";
import { setAll, setText, tabOf, textsOf } from "../state/link.js";

const form = one("#editor-form");
/** What each kind of question has to do with. Any other is a number. @type {Record<string, string[]>} */
const PARTS = { "": [], choice: ["choice", "right"], leader: [], chance: ["of", "within"] };
const partsFor = (/** @type {string} */ ask) =>
  Object.hasOwn(PARTS, ask) ? PARTS[ask] : ["within"];

/** @type {(control: HTMLInputElement, step: Parts) => void} */
export function readForm({ name, value, checked }, step) {
  if (name === "choice")
    setAll(
      step,
      name,
      value.split("\n").filter((line) => line.trim()),
    );
  else setText(step, name, name === "vary" ? (checked ? "1" : "") : value);
  if (name !== "ask") return;
  // Choices are kept, in case the question was changed by a slip.
  for (const other of ["of", "within"]) if (!partsFor(value).includes(other)) step.delete(other);
  if (value === "choice" && !step.has("right")) step.set("right", "1");
}

/** @type {(step: Parts, outlined: Step | undefined) => void} */
export function showForm(step, outlined) {
  const ask = step.get("ask") ?? "";
  const rows = textsOf(step, "row").map(
    (row, place) =>
      row.slice(0, row.lastIndexOf(":")) || say("Row {number}", { number: place + 1 }),
  );
  fillMenu(one("#editor-of"), rows);
  fillMenu(one("#editor-right"), step.getAll("choice"));
  for (const option of all("option[data-tab]", form))
    option.hidden = option.disabled = option.dataset.tab !== tabOf(step) && option.value !== ask;
  for (const control of all("[name]", form)) {
    const { name } = control;
    const label = control.closest("[data-optional]");
    if (label) label.hidden = !partsFor(ask).includes(name);
    if (gesture()?.name === control.id) continue;
    const text = step.getAll(name).join("\n");
    if (name === "vary") control.checked = text === "1";
    else if (name === "within") control.value = text.includes(",") ? text : asTyped(text);
    else control.value = text || (name === "of" ? "1" : "");
  }
  // Until core has read the last edit, what it said of the one before stays, so nothing jumps.
  if (!outlined) return;
  const { question } = outlined.versions[0];
  write(one("#editor-problem"), outlined.problem);
  const asked = question && !question.choices ? [question.text, question.margin] : [];
  write(one("#editor-asked"), [...asked, question?.solution].filter(Boolean).join(" "));
}

/** @type {(menu: HTMLSelectElement, titles: string[]) => void} */
function fillMenu(menu, titles) {
  if (`${[...menu.options].map((option) => option.textContent)}` === `${titles}`) return;
  menu.replaceChildren(
    ...titles.map((title, place) => make("option", { value: place + 1 }, title)),
  );
}
