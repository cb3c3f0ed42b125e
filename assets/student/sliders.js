// The sliders that a step's view has, where its question is the instructor's own.
// @ts-check
/** @import { Handle } from "../page/slider.js" */
/** @import { State } from "../state/types.js" */
import { write } from "../base/dom.js";
import { countsOf, coinAnswer } from "../coin/view.js";
import { roundUp } from "../drawing/axes.js";
import { Slider, overFrames } from "../page/slider.js";
import { framesFor, needFrames, onDragWords, onState } from "../state/index.js";
import { MAX_COUNT, textOf } from "../state/link.js";
import { splitCells } from "../table/cells.js";
import { ofTable } from "../table/types.js";
import { grouped, say } from "../words/language.js";
import { part } from "./parts.js";
import { shown } from "./stage.js";

const LEAST_END = 100;

const isCount = (/** @type {string} */ name) => name === "h" || name === "t";

/** @type {(name: string) => Handle} */
const overCounts = (name) => ({
  scale(now) {
    const own = Math.max(...["h", "t"].map((each) => Number(textOf(shown.view, each))));
    const max = Math.min(Math.max(LEAST_END, roundUp(2 * own + 1)), MAX_COUNT / 2);
    return { min: 0, max, step: 1, value: countsOf(coinAnswer(now), now.link)["ht".indexOf(name)] };
  },
  move(link, value) {
    link.set(name, `${value}`);
    const curve = textOf(link, "hide").includes("curve") ? "curve," : "";
    if (shown.dropsEstimates) link.set("hide", `${curve}mode,median,mean,rule`);
  },
  spoken: ({ link }) => grouped(Number(textOf(link, name))),
});

/** @param {State} now */
const trials = ({ link }) => splitCells(textOf(link, "row", framesFor("length")?.place)).trials;

/** @type {(name: string, now: State) => string} */
function labelOf(name, { answer, link }) {
  const table = ofTable(answer);
  if (table) {
    const row = table.table.rows[framesFor(name)?.place ?? NaN]?.label;
    return [row, table.texts[`slider-${name}`]].filter(Boolean).join(": ");
  }
  const hasOwnWords = ["success", "failure", "trials"].some((each) => link.get(each));
  const labels = {
    h: link.get("success") || (hasOwnWords ? say("Successes") : say("Heads")),
    t: link.get("failure") || (hasOwnWords ? say("Failures") : say("Tails")),
    "prior-a": say("The prior’s a"),
    "prior-b": say("The prior’s b"),
    next: say("Next flips"),
    count: say("Count"),
  };
  return labels[/** @type {"h"} */ (name)] ?? "";
}

export function setUpSliders() {
  const rows = /** @type {HTMLElement[]} */ ([...part("sliders").children]);
  /** @param {number} place */
  const handleAt = (place) => {
    const name = shown.sliders[place];
    if (!name) return null;
    return isCount(name)
      ? overCounts(name)
      : overFrames(name, name === "length" ? trials : undefined);
  };
  rows.forEach((_, place) => {
    void new Slider(`own-${place}`, {
      scale: (now) => handleAt(place)?.scale(now) ?? null,
      move(link, value) {
        handleAt(place)?.move(link, value);
        if (Number(link.get("count")) > Number(link.get("next") ?? Infinity))
          link.set("count", textOf(link, "next"));
      },
      spoken: (now) => handleAt(place)?.spoken(now) ?? "",
    });
  });
  /** @param {State} now */
  const showValues = (now) =>
    rows.forEach((row, place) => {
      const handle = handleAt(place);
      write(row.lastChild, handle?.scale(now) ? handle.spoken(now) : "");
    });
  onState((now) => {
    rows.forEach((row, place) => {
      const name = shown.sliders[place];
      row.hidden = !name;
      if (name) write(row.firstChild, labelOf(name, now));
    });
    showValues(now);
    // A copy fetches no frames unasked, since that may start Python.
    const lacking = shown.sliders.find((name) => !isCount(name) && !framesFor(name));
    if (lacking && now.isWhole && now.answer?.handles.includes(lacking)) needFrames(lacking);
  });
  onDragWords(showValues);
}
