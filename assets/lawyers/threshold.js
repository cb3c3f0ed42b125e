// The threshold: its slider, pointing at and dragging on a plot, and each row's chance of reaching it.
// @ts-check
/** @import { Link } from "../state/types.js" */
/** @import { Axes, TableAnswer } from "../table/types.js" */
/** @import { Plots } from "./curves.js" */
/** @import { Threshold } from "./marks.js" */
import { percent } from "../words/digits.js";
import { make, one, set, write } from "../base/dom.js";
import { decimal, say } from "../words/language.js";
import { followPointer } from "../page/pointer.js";
import { Slider } from "../page/slider.js";
import { drawingIn } from "../page/slots.js";
import { gesture } from "../state/index.js";
import { isPlain, textOf } from "../state/link.js";
import { swatchStyle } from "../table/row.js";
import { ofTable } from "../table/types.js";

const MOST_SPOKEN = 3;

const [readout, heading, chances] = ["#reaching", "#reaching b", "#reaching ul"].map((it) =>
  one(it),
);
/** The rate under a mouse that has pressed nothing. @type {number | null} */
let pointed = null;
let spoken = "";

/** A link takes no exponent. @param {number} rate */
const digitsOf = (rate) => rate.toFixed(14).replace(/\.?0+$/, "");

/** Where the thumb waits while there is no threshold: clear of the y axis's numbers. @param {Axes} axes */
const parked = ({ span: [low, high], step }) => Math.round((low + (high - low) / 14) / step) * step;

/** @type {(slots: HTMLElement[], axes: () => Axes | undefined, redraw: () => void) => void} */
export function setUpThreshold(slots, axes, redraw) {
  const slider = new Slider("at", {
    scale({ link, answer: given }) {
      const [answer, held] = [ofTable(given), axes()];
      if (!answer || !held) return null;
      const [min, max] = [Math.max(held.span[0], 0), Math.min(held.span[1], 1)];
      return { min, max, step: held.step, value: thresholdOf(link, answer)?.set ?? parked(held) };
    },
    move(link, rate) {
      pointed = null;
      link.set("at", digitsOf(rate));
    },
    spoken: () => spoken,
  });
  /** @param {number | null} rate */
  const point = (rate) => {
    if (rate === pointed || gesture()?.isDrag) return;
    pointed = rate;
    redraw();
  };
  for (const slot of slots) {
    const drawing = drawingIn(slot);
    followPointer(slot, {
      moveTo: (offset, _, isFirst) => drawing.frame && slider.dragTo(drawing.valueAt(offset), isFirst),
      hover: (offset) =>
        point(offset === null || !drawing.frame ? null : slider.nearest(drawing.valueAt(offset))),
    });
  }
}

/** @type {(link: Link, answer: TableAnswer) => Threshold | null} */
export function thresholdOf(link, { fields }) {
  const text = isPlain(link, "at") ? textOf(link, "at") : fields.at;
  const chosen = text ? Number(text) : null;
  const at = pointed ?? chosen;
  return at === null ? null : { at, set: chosen, isLowest: fields.best === "lowest" };
}

/** @type {(plots: Plots, threshold: Threshold | null, answer: TableAnswer) => void} */
export function showThreshold({ rows, axes }, threshold, { fields, gathered }) {
  const [isLowest, at] = [fields.best === "lowest", threshold?.at ?? parked(axes)];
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
  set(readout, "data-line", threshold ? (threshold.set === null ? "pointed" : "set") : "none");
  while (chances.children.length > reaching.length) chances.lastChild.remove();
  while (chances.children.length < reaching.length)
    chances.append(make("li", {}, make("span", { class: "swatch" }), make("span"), " ", make("b")));
  reaching.forEach(({ row, text }, place) => {
    const [swatch, name, value] = chances.children[place].children;
    set(swatch, "style", swatchStyle(row));
    write(name, row.label);
    write(value, text);
  });
  const [, soFar = ""] =
    gathered?.find(([stop]) => threshold && stop >= at) ?? gathered?.at(-1) ?? [];
  write(one("#gathered"), soFar);

  if (pointed !== null) return;
  const most = reaching.toSorted((a, b) => b.chance - a.chance).slice(0, MOST_SPOKEN);
  const said = `${rate}: ${most.map(({ row, text }) => `${row.label} ${text}`).join("; ")}`;
  spoken = threshold ? soFar || said : say("Not set");
}
