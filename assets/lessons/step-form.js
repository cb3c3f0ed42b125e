// The boxes of one step. Each stands for the part of the lesson's text that it names.
// @ts-check
/** @import { Parts } from "./text.js" */
/** @import { Step } from "./types.js" */
import { all, make, one, write } from "../base/dom.js";
import { asTyped, say, typedCount } from "../words/language.js";
import { gesture } from "../state/index.js";
import { setAll, setText, tabOf, textOf, textsOf } from "../state/link.js";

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
const WORDS = ["prompt", "hint", "note", "question", "title"];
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
  // Core cannot know what would give one's own answer away.
  if (value && partsFor(value).includes("hide") && !step.has("hide")) step.set("hide", TICKS.hide);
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
  const { question } = outlined.versions[0];
  write(one("#editor-problem"), outlined.problem);
  const asked = question && !question.choices ? [question.text, question.margin] : [];
  write(one("#editor-asked"), [...asked, question?.solution].filter(Boolean).join(" "));
  showVersions(step, outlined);
}

/** @type {(step: Parts, outlined: Step) => void} */
function showVersions(step, { versions }) {
  const listed = versions.length > 1 ? versions : [];
  one("#editor-versions").replaceChildren(
    ...listed.map(({ given, question }) =>
      make("li", {}, given, question ? ` → ${question.solution}` : ""),
    ),
  );
  const text = listed.length ? whyUntrue(step, versions) : "";
  write(one("#editor-fixed"), text);
  one("#editor-fixed").className = text && "caution";
}

/** Words that hold for the first version only. @type {(step: Parts, versions: Step["versions"]) => string} */
function whyUntrue(step, versions) {
  const words = WORDS.map((name) => step.get(name) ?? "").join(" ");
  const [first, ...others] = versions.map(({ opens }) => countsIn(new URLSearchParams(opens)));
  const said = (words.match(/\d+([.,]\d+)*/g) ?? []).map(typedCount);
  const number = first.find(
    (count, place) => said.includes(count) && others.some((each) => each[place] !== count),
  );
  if (number !== undefined && tabOf(step) === "coin")
    return say(
      "Your words say {number}, but the counts vary. Write {h}, {t}, or {n} for their sum.",
      { number, h: "{h}", t: "{t}", n: "{n}" },
    );
  if (number !== undefined) return say("Your words say {number}, but the counts vary.", { number });
  const { choices = [], right = [] } = versions[0].question ?? {};
  const name = choices[right[0]];
  const isFixed = versions.every(({ question }) => `${question?.right}` === `${right}`);
  return name && !isFixed && words.includes(name)
    ? say("Your words name {name}, who does not lead in every version.", { name })
    : "";
}

/** @param {Parts} view */
function countsIn(view) {
  if (tabOf(view) !== "coin")
    return textsOf(view, "row").flatMap(
      (row) => row.split(":").at(-1)?.split("/").map(Number) ?? [],
    );
  const [heads, tails] = ["h", "t"].map((name) => Number(textOf(view, name)));
  return [heads, tails, heads + tails];
}

/** @type {(menu: HTMLSelectElement, titles: string[]) => void} */
function fillMenu(menu, titles) {
  if ([...menu.options].map((option) => option.textContent).join("\n") === titles.join("\n"))
    return;
  menu.replaceChildren(
    ...titles.map((title, place) => make("option", { value: place + 1 }, title)),
  );
}
