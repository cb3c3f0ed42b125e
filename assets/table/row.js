// One row of the table: boxes that show the link, and results that show the answer.
// @ts-check
/** @import { Refusal } from "../state/types.js" */
/** @import { NamedRow, Result } from "./types.js" */
import { make, set, write } from "../base/dom.js";
import { say } from "../words/language.js";
import { CELLS, splitCells } from "./cells.js";
import { Pull } from "./pull.js";

/** @type {(name: string, ...children: Element[]) => HTMLElement} */
const cell = (name, ...children) => make("td", { class: name, role: "cell" }, ...children);

export class Row {
  /** Its `row` parameter. */
  text = "";
  /** @type {Record<string, HTMLInputElement>} */
  boxes = Object.fromEntries(
    CELLS.map((name) => {
      const kind =
        name === "name" ? { dir: "auto", spellcheck: "false" } : { inputmode: "numeric" };
      return [
        name,
        make("input", { type: "text", autocomplete: "off", "data-cell": name, ...kind }),
      ];
    }),
  );
  remover = make(
    "button",
    { type: "button", class: "icon", "data-action": "remove-row", "data-once": "" },
    "×",
  );
  #interval = cell("interval computed");
  #chance = make("span");
  #swatch = make("span", { class: "swatch" });
  #selector = make("button", { type: "button", class: "icon printed" }, this.#swatch);
  #bar = make("span", { class: "bar" });
  #of = make("span", { "aria-hidden": "true" });
  #pull = new Pull();
  #tally = make("span");
  #margin = make("small");
  #problem = cell("problem");
  /** @type {HTMLElement} */
  element = make(
    "tr",
    { role: "row" },
    cell("name", this.#selector, this.boxes.name),
    cell("wins", this.boxes.wins),
    cell("trials", this.#of, this.boxes.trials),
    cell("pull computed", make("span", {}, this.#pull.element)),
    this.#interval,
    cell("tally looked-up", this.#tally, this.#margin),
    cell("chance computed", this.#chance, this.#bar),
    cell("remove unless-printed", this.remover),
    this.#problem,
  );

  /** @param {string} text */
  showText(text) {
    if (text === this.text) return;
    this.text = text;
    for (const [name, value] of Object.entries(splitCells(text))) {
      if (this.boxes[name].value !== value) this.boxes[name].value = value;
    }
  }

  /** @type {(result: Result, scale: number[]) => void} */
  showNumbers(result, scale) {
    this.#pull.show(result, scale);
    write(this.#interval, result.interval);
    write(this.#chance, result.chance);
    write(this.#bar, result.remark);
    set(this.#bar, "style", `--share: ${result.remark ? 0 : result.bar}`);
  }

  /** @param {boolean} isSelected */
  showSelection(isSelected) {
    this.element.classList.toggle("selected", isSelected);
    set(this.#selector, "aria-expanded", `${isSelected}`);
  }

  /** @type {(tally: string, margin: string, isFirst: boolean) => void} */
  showTally(tally, margin, isFirst) {
    write(this.#tally, tally);
    write(this.#margin, margin && ` ${margin}`);
    this.#tally.classList.toggle("first", isFirst);
  }

  /** @type {(label: string, texts: Record<string, string>, pen?: NamedRow, problem?: Refusal) => void} */
  showName(label, texts, pen, problem) {
    set(this.element, "style", pen && `--colour: ${pen.colour}`);
    set(this.#swatch, "style", pen && swatchStyle(pen));
    this.#swatch.classList.toggle("faint", !pen);
    set(this.boxes.name, "placeholder", label);
    set(this.boxes.name, "title", label);
    write(this.#of, say("of"));
    write(this.#problem, problem?.message ?? "");
    this.element.classList.toggle("bad", Boolean(problem));
    for (const [name, box] of Object.entries(this.boxes)) {
      const isBad = problem?.cell === name;
      set(box, "aria-label", `${texts[`heading-${name}`]}: ${label}`);
      set(box, "aria-invalid", isBad && "true");
      set(box, "aria-describedby", isBad && "bad-cells");
    }
    set(this.#selector, "aria-label", say("Sliders for {name}", { name: label }));
    set(this.remover, "aria-label", say("Remove {name}", { name: label }));
  }
}

/** @param {NamedRow} pen */
export const swatchStyle = ({ swatch }) =>
  `background: ${swatch.background}; height: ${swatch.height}`;
