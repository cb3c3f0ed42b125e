// The boxes of one step. Each stands for the part of the lesson's text that it names.
// @ts-check
/** @import { Parts } from "./text.js" */
/** @import { Step } from "./types.js" */
import { all, make, one, write } from "../base/dom.js";
import { asTyped, say } from "../words/language.js";
import { gesture } from "../state/index.js";
import { setAll, setText, tabOf, textsOf } from "../state/link.js";
import { namedSections } from "../table/sections.js";

const form = one("#editor-form");
/** What each kind of question has to do with. One's own answer cannot vary. @type {Record<string, string[]>} */
const PARTS = {
  "": ["hide", "vary"],
  choice: ["choice", "right", "hide", "hint"],
  number: ["answer", "within", "hide", "hint"],
  leader: ["hint", "vary"],
  chance: ["of", "within", "hint", "vary"],
  quantile: ["area", "within", "hint", "vary"],
};
const partsFor = (/** @type {string} */ ask) =>
  Object.hasOwn(PARTS, ask) ? PARTS[ask] : ["within", "hint", "vary"];
/** What a ticked box writes. @type {Record<string, string>} */
const TICKS = { vary: "1", hide: "all" };
const NUMBERS = ["within", "area", "answer"];

/** The right choice as it read when typing began, so that it can be cut and pasted. */
let marked = "";

const linesOf = (/** @type {string} */ text) => text.split("\n").filter((line) => line.trim());

/** @type {(control: HTMLInputElement, step: Parts) => void} */
export function readForm(control, step) {
  const { name, value, checked } = control;
  if (name === "choice") return readChoices(control, step);
  setText(step, name, name in TICKS ? (checked ? TICKS[name] : "") : value);
  if (name !== "ask") return undefined;
  // Core cannot know what would give one's own answer away. But a hidden verdict empties a section.
  const isBare = !step.has("hide") && !namedSections(step).some(({ isComputed }) => isComputed);
  if (value && partsFor(value).includes("hide") && isBare) step.set("hide", TICKS.hide);
  // Words are kept, in case the question was changed by a slip. A margin suits only its own.
  for (const other of ["of", "area", "vary"])
    if (!partsFor(value).includes(other)) step.delete(other);
  return step.delete("within");
}

/** The mark stays on its line, or comes off. @type {(control: HTMLInputElement, step: Parts) => void} */
function readChoices({ id, value, selectionStart }, step) {
  const [old, choices] = [step.getAll("choice"), linesOf(value)];
  const was = Number(step.get("right")) - 1;
  if (gesture()?.name !== id) marked = old[was];
  const typedIn = linesOf(value.slice(0, selectionStart ?? 0)).length - 1;
  /** A line that is being typed may pass through the same text. @param {string} text */
  const find = (text) => {
    const places = choices.flatMap((each, place) => (each === text ? [place] : []));
    return places.find((place) => place !== typedIn) ?? places[0];
  };
  const isInPlace =
    was in old &&
    old.length === choices.length &&
    old.every((each, place) => each === choices[place] || place === was || place === typedIn) &&
    (typedIn === was || old[was] === choices[was]);
  const right = isInPlace ? was : (find(old[was]) ?? find(marked));
  setAll(step, "choice", choices);
  setText(step, "right", right === undefined ? "" : `${right + 1}`);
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
    if (name in TICKS) control.checked = text !== "" && text !== "0";
    else if (NUMBERS.includes(name)) control.value = text.includes(",") ? text : asTyped(text);
    else control.value = text || (name === "of" ? "1" : "");
  }
  // Until core has read the last edit, what it said of the one before stays, so nothing jumps.
  if (!outlined) return;
  const { versions, problem, unvaried } = outlined;
  const { question } = versions[0];
  write(one("#editor-problem"), problem);
  const asked = question && !question.choices ? [question.text, question.margin] : [];
  write(one("#editor-asked"), [...asked, question?.solution].filter(Boolean).join(" "));
  write(one("#editor-unvaried"), unvaried);
  one("#editor-unvaried").className = unvaried && "caution";
  const items = versions.map(({ given, question: each }) =>
    make("li", {}, given, each ? ` → ${each.solution}` : ""),
  );
  one("#editor-versions").replaceChildren(...(items.length > 1 ? items : []));
}

/** @type {(menu: HTMLSelectElement, titles: string[]) => void} */
function fillMenu(menu, titles) {
  if ([...menu.options].map((option) => option.textContent).join("\n") === titles.join("\n"))
    return;
  menu.replaceChildren(
    ...titles.map((title, place) => make("option", { value: place + 1 }, title)),
  );
}
