// Selecting a row, and its three sliders.
// @ts-check
/** @import { Link, State } from "../state/types.js" */
import { action } from "../page/controls.js";
import { all, one, set, write } from "../base/dom.js";
import { Slider } from "../page/slider.js";
import { grouped, plural, say } from "../words/language.js";
import * as session from "../state/index.js";
import { setText, signature, tabOf, textOf } from "../state/link.js";
import { joinCells, select, selectedPlace, splitCells } from "../table/cells.js";
import { holdOrder } from "../table/order.js";
import { swatchStyle } from "../table/row.js";
import { choose, shownSections } from "../table/sections.js";
import { ofTable } from "../table/types.js";
import { HANDLES, countsIn, endFor, strideFor } from "./counts.js";
import { moved } from "./preview.js";

const panel = one("#record");
/** A slider speaks the headline only when its own move has changed it. */
let headline = { before: "", now: "", at: "" };

export function setUpRecord() {
  setUpSelection();
  const sliders = Object.keys(HANDLES).map((name) => new Slider(name, handleFor(name)));
  action("step", ({ value, dataset: { name = "" } }) => {
    const edit = (/** @type {Link} */ link) => move(link, name, (now) => now + Number(value));
    // Core respells any other count that it can read, such as 2e3.
    if (selectedCounts(session.current())) session.change(edit);
    else session.changeOnceRead(["row", "edit"], edit);
  });
  session.onState(show);
  session.onDragWords((state) => {
    if (!(`${state.gesture?.name}` in HANDLES)) return;
    show(state);
    for (const each of sliders) each.show(state);
  });
}

/** @param {Link} link */
const selectedCounts = (link) => countsIn(textOf(link, "row", selectedPlace(link)));

/** @type {(name: string) => import("../page/slider.js").Handle} */
function handleFor(name) {
  let max = 0;
  return {
    scale({ link, gesture }) {
      const counts = selectedCounts(link);
      const handle = counts && HANDLES[name](counts);
      if (!handle) return null;
      const { value, least: min } = handle;
      // Frames that are in hand keep their range, so that a thumb stays where it was let go.
      const reach = gesture?.isDrag ? 0 : (session.framesFor(name)?.stops?.at(-1)?.value ?? 0);
      const isKept = name === moved.name && value < max && moved.table === signature(link, ["row"]);
      if (!isKept) max = reach > value ? reach : endFor(value);
      return { min, max, step: 1, stride: strideFor(max), value };
    },
    move: (link, value) => move(link, name, () => value),
    spoken({ link, answer: given, isStale }) {
      const [place, answer] = [selectedPlace(link), ofTable(given)];
      const [text, result] = [textOf(link, "row", place), answer?.table.rows[place]];
      if (!isStale && answer && headline.at !== text)
        headline = { before: headline.now, now: answer.texts.headline, at: text };
      const count = shownCount(name, link);
      const value =
        name === "length" ? plural("{count} trial", "{count} trials", count) : grouped(count);
      if (name !== moved.name || isStale || !/\d/.test(result?.chance ?? "")) return value;
      const isSame = headline.now === headline.before;
      return `${value}. ${isSame ? `${result?.label} ${result?.chance}` : headline.now}`;
    },
  };
}

/** @type {(name: string, link: Link) => number} */
function shownCount(name, link) {
  const { wins, losses } = selectedCounts(link) ?? { wins: NaN, losses: NaN };
  return { won: wins, lost: losses }[name] ?? wins + losses;
}

function setUpSelection() {
  one("#records").addEventListener("click", (/** @type {MouseEvent} */ { target, detail }) => {
    const hit = /** @type {HTMLElement} */ (target);
    const place = Number(hit.closest("tr")?.dataset.place);
    if (Number.isNaN(place) || hit.closest(".remove")) return;
    const [isButton, link] = [Boolean(hit.closest("button")), session.current()];
    const shown = shownSections(link);
    // A click into a cell never ends another activity.
    if (!isButton && shown.size && !shown.has("record")) return;
    if (place !== selectedPlace(link) || !shown.has("record"))
      session.change((next) => {
        if (!shown.has("record")) choose(next, "record");
        // Beside another activity, it takes a number to keep the sliders on show.
        select(next, place, shown.size > 1);
      });
    // By keyboard, the sliders lie beyond all the other rows.
    if (!detail && isButton) one("input", panel).focus();
  });
}

/** @type {(link: Link, name: string, to: (now: number) => number) => void} */
function move(link, name, to) {
  const place = selectedPlace(link);
  const text = textOf(link, "row", place);
  const counts = countsIn(text);
  const handle = counts && HANDLES[name](counts);
  if (!handle || place < 0) return;
  const { wins, losses } = handle.at(
    Math.min(Math.max(to(handle.value), handle.least), handle.most),
  );
  const cells = { ...splitCells(text), wins: `${wins}`, trials: `${wins + losses}` };
  setText(link, "row", joinCells(cells), place);
  holdOrder(link);
  Object.assign(moved, { name, table: signature(link, ["row"]) });
}

/** @param {State} state */
function show({ link, answer: given, gesture }) {
  if (tabOf(link) !== "lawyers") return;
  const [place, answer, isDrag] = [selectedPlace(link), ofTable(given), gesture?.isDrag === true];
  const [counts, result] = [selectedCounts(link), answer?.table.rows[place]];
  for (const name in HANDLES)
    write(one(`[data-handle="${name}"] .value`), counts ? grouped(shownCount(name, link)) : "");
  write(
    one("#record-details"),
    result ? `${answer?.texts["heading-interval"]} ${result.interval}` : "",
  );
  if (isDrag) return;
  panel.hidden = place < 0;
  const [pen, name] = [answer?.named.find((row) => row.place === place), result?.label ?? ""];
  write(one("#record-name"), name);
  set(panel, "aria-label", say("Sliders for {name}", { name }));
  set(one(".swatch", panel), "style", pen && swatchStyle(pen));
  for (const button of all("button", panel)) {
    const title = answer?.texts[`slider-${button.dataset.name}`] ?? "";
    // The length moves by the shortest record that has the same rate.
    const unit = counts && button.dataset.name === "length" && HANDLES.length(counts)?.at(1);
    const change = grouped(unit ? unit.wins + unit.losses : 1);
    set(button, "aria-label", `${title} ${button.textContent}${change}`);
  }
}
