// Fills the places that components/slots.py leaves. Text only ever goes in as text.
// @ts-check
/** @import { Figure, Grid, State } from "../state/types.js" */
import { Drawing } from "../drawing/drawing.js";
import { onDragFrame, onState } from "../state/index.js";
import { tabOf, textOf } from "../state/link.js";
import { all, isShown, make, one, write } from "../base/dom.js";
import { decimal, say } from "../words/language.js";

/** @type {Map<Element, Drawing>} */
const drawings = new Map();
// It hears of a new size before the page is painted, so nothing has to measure a figure in turn.
const resizes = new ResizeObserver((entries) => {
  for (const { target } of entries) drawings.get(target)?.fit();
});

/** @param {Element} slot */
export function drawingIn(slot) {
  const drawing = drawings.get(slot) ?? new Drawing(slot);
  if (!drawings.has(slot)) resizes.observe(slot);
  drawings.set(slot, drawing);
  return drawing;
}

export function fitFigures() {
  for (const [slot, drawing] of drawings) if (isShown(slot)) drawing.fit();
}

/** @type {(slot: Element, grid: Grid) => void} */
export function fillGrid(slot, { head, rows, marked = [] }) {
  /** @type {(text: string, row: number, column: number) => Element} */
  const cell = (text, row, column) => {
    if (!column) return make("th", { scope: "row", dir: "auto" }, text);
    const isMarked = marked.some((each) => each[0] === row && each[1] === column);
    return isMarked ? make("td", { class: "marked" }, make("b", {}, text)) : make("td", {}, text);
  };
  const headings = head.map((text) => (text ? make("th", { scope: "col" }, text) : make("td")));
  const body = rows.map((texts, row) =>
    make("tr", {}, ...texts.map((text, column) => cell(text, row, column))),
  );
  slot.replaceChildren(
    make("table", {}, make("thead", {}, make("tr", {}, ...headings)), make("tbody", {}, ...body)),
  );
}

/** @type {(slot: Element, content: [Figure, string], how: { isDrag: boolean, withWords: boolean }) => void} */
function fillFigure(slot, [figure, description], { isDrag, withWords }) {
  if (!isDrag) slot.setAttribute("aria-label", description);
  drawingIn(slot).draw(figure, { measure: false, words: withWords });
}

/** @type {(slot: Element, texts: string[]) => void} */
function fillParagraphs(slot, texts) {
  while (slot.children.length > texts.length) slot.lastChild?.remove();
  while (slot.children.length < texts.length) slot.append(make("p"));
  texts.forEach((text, place) => write(slot.children[place], `${text} `));
}

/** @type {(slot: Element, parts: [string, string][]) => void} */
const fillFormula = (slot, parts) =>
  slot.replaceChildren(...parts.flatMap(([text, index]) => [text, make("sub", {}, index)]));

/** By data attribute: the answer's key, and how to fill it. @type {Record<string, [string, Function]>} */
const KINDS = {
  text: ["texts", write],
  named: [
    "texts",
    (/** @type {Element} */ slot, /** @type {string} */ text) =>
      slot.setAttribute("aria-label", text),
  ],
  paragraphs: ["paragraphs", fillParagraphs],
  formula: ["formulas", fillFormula],
  grid: ["grids", fillGrid],
  figure: ["figures", fillFigure],
};

export function setUpSlots() {
  const slots = Object.keys(KINDS).flatMap((kind) =>
    all(`[data-${kind}]:not([data-own])`).map((/** @type {HTMLElement} */ element) => ({
      element,
      kind,
      name: element.dataset[kind] ?? "",
      tab: element
        .closest(".when-coin, .when-lawyers")
        ?.className.match(/when-(coin|lawyers)/)?.[1],
      /** @type {unknown} */
      content: null,
      /** The layout's own text, for while there is no answer. */
      atFirst: (kind === "text" && element.textContent) || undefined,
    })),
  );
  const figures = slots.filter(({ kind }) => kind === "figure");
  /** A slot of this tab that the answer leaves out is hidden. The other tab's are left alone. @type {(state: State, withWords: boolean) => void} */
  const fill = ({ answer, link, gesture }, withWords) => {
    const [tab, isDrag] = [tabOf(link), gesture?.isDrag === true];
    for (const slot of withWords ? slots : figures) {
      const { element, kind } = slot;
      if (slot.tab && slot.tab !== tab) continue;
      const [key, fillWith] = KINDS[kind];
      const content = answer
        ? /** @type {any} */ (answer)[key]?.[slot.name]
        : slot.atFirst && say(slot.atFirst);
      if (content === slot.content) continue;
      // What a drag drew has yet to be described, and may lack its words.
      slot.content = isDrag && kind === "figure" ? null : content;
      // While there is no answer at all, an empty figure keeps its room.
      const isHidden = content === undefined && !(kind === "figure" && !answer);
      if (slot.tab && kind !== "named" && element.hidden !== isHidden) element.hidden = isHidden;
      if (content !== undefined) fillWith(element, content, { isDrag, withWords });
      else if (slot.tab && kind === "text") write(element, "");
      else if (slot.tab && kind !== "figure" && kind !== "named") element.replaceChildren();
      if (kind === "figure") element.classList.toggle("empty", content === undefined);
    }
    if (isDrag) return;
    for (const [name, choices] of Object.entries(answer?.menus ?? {}))
      fillMenu(name, choices, link);
  };
  let decimalMark = "";
  onState((state) => {
    // The page writes the axes' numbers itself, and a language can come after its answer.
    if (decimalMark !== decimal(".")) for (const slot of slots) slot.content = null;
    decimalMark = decimal(".");
    fill(state, true);
  });
  onDragFrame(fill);
  // A browser lays the page out afresh for paper, but tells no ResizeObserver.
  matchMedia("print").addEventListener("change", fitFigures);
}

/** @type {(name: string, choices: Record<string, string>, link: URLSearchParams) => void} */
function fillMenu(name, choices, link) {
  /** @type {HTMLSelectElement} */
  const menu = one(`select[data-field="${name}"]`);
  // An object lists its numbered keys first, but the default, which is "", should lead.
  const entries = Object.entries(choices).sort(([a], [b]) => Number(b === "") - Number(a === ""));
  const shown = [...menu.options].map((option) => [option.value, option.text]);
  if (`${shown}` === `${entries}`) return;
  menu.replaceChildren(...entries.map(([value, title]) => make("option", { value }, title)));
  menu.value = textOf(link, name);
}
