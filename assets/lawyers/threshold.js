// The threshold: its slider, dragging on a plot, and each row's chance of reaching it.
// @ts-check
/** @import { Link } from "../state/types.js" */
/** @import { Axes, TableAnswer } from "../table/types.js" */
/** @import { Plots } from "./curves.js" */
import { percent } from "../words/digits.js";
import { make, one, set, write } from "../base/dom.js";
import { decimal, say } from "../words/language.js";
import { followPointer } from "../page/pointer.js";
import { Slider } from "../page/slider.js";
import { drawingIn } from "../page/slots.js";
import { isPlain, textOf } from "../state/link.js";
import { swatchStyle } from "../table/row.js";
import { ofTable } from "../table/types.js";

const MOST_SPOKEN = 3;

const [readout, heading, chances] = ["#reaching", "#reaching b", "#reaching ul"].map((it) =>
  one(it),
);
let spoken = "";

/** A link takes no exponent. @param {number} rate */
export const digitsOf = (rate) => rate.toFixed(14).replace(/\.?0+$/, "");

/** @type {(slots: HTMLElement[], axes: () => Axes | undefined) => void} */
export function setUpThreshold(slots, axes) {
  const slider = new Slider("at", {
    scale({ link, answer: given }) {
      const [answer, held] = [ofTable(given), axes()];
      if (!answer || !held) return null;
      const [min, max] = [Math.max(held.span[0], 0), Math.min(held.span[1], 1)];
      return { min, max, step: held.step, value: thresholdOf(link, answer) ?? max };
    },
    move: (link, rate) => link.set("at", digitsOf(rate)),
    spoken: () => spoken,
  });
  for (const slot of slots) {
    const drawing = drawingIn(slot);
    followPointer(slot, {
      moveTo(offset, _, isFirst) {
        if (drawing.frame && slot.closest(".with-target"))
          slider.dragTo(drawing.valueAt(offset), isFirst);
      },
    });
  }
}

/** @type {(link: Link, answer: TableAnswer) => number | null} */
export function thresholdOf(link, { fields }) {
  const text = isPlain(link, "at") ? textOf(link, "at") : fields.at;
  return text ? Number(text) : null;
}

/** @type {(plots: Plots, threshold: number | null, answer: TableAnswer) => void} */
export function showThreshold({ rows, axes }, threshold, { fields, gathered }) {
  if (readout.closest("[hidden]")) return;
  const [isLowest, at] = [fields.best === "lowest", threshold ?? Math.min(axes.span[1], 1)];
  const [whole, fraction = ""] = digitsOf(at).split(".");
  const rate = decimal(
    `${whole}.${fraction.padEnd(Math.max(3, digitsOf(axes.step).length - 2), "0")}`,
  );
  const isExact = (at === 0 || at === 1) && fields.method !== "normal";
  const reaching = rows.flatMap((row) => {
    if (!row.rate) return [];
    const chance = isLowest ? row.rate.cdf(at) : 1 - row.rate.cdf(at) + row.rate.massAt(at);
    return [{ row, chance, text: percent(chance, isExact && chance % 1 === 0) }];
  });
  write(
    heading,
    isLowest
      ? say("Chance of at most {rate}", { rate })
      : say("Chance of at least {rate}", { rate }),
  );
  readout.classList.toggle("unset", threshold === null);
  while (chances.children.length > reaching.length) chances.lastChild.remove();
  while (chances.children.length < reaching.length)
    chances.append(make("li", {}, make("span", { class: "swatch" }), make("span"), " ", make("b")));
  reaching.forEach(({ row, text }, place) => {
    const [swatch, name, value] = chances.children[place].children;
    set(swatch, "style", swatchStyle(row));
    write(name, row.label);
    write(value, text);
  });
  const [, soFar = ""] = gathered?.find(([stop]) => stop >= at) ?? gathered?.at(-1) ?? [];
  write(
    one("#gathered"),
    threshold === null
      ? say("That is the shaded area. A threshold gathers it from the left.")
      : soFar,
  );
  const most = reaching.toSorted((a, b) => b.chance - a.chance).slice(0, MOST_SPOKEN);
  const said = `${rate}: ${most.map(({ row, text }) => `${row.label} ${text}`).join("; ")}`;
  spoken = threshold === null ? say("Not set") : soFar || said;
}
