// Selecting a row, and its three sliders.
// @ts-check
/** @import { Link, State } from "../state/types.js" */
import { action } from "../page/controls.js";
import { all, one, set, write } from "../base/dom.js";
import { drag } from "../page/drag.js";
import { grouped, plural, say } from "../words/language.js";
import * as session from "../state/index.js";
import { setText, signature, tabOf, textOf, textsOf } from "../state/link.js";
import { joinCells, selectedPlace, splitCells } from "../table/cells.js";
import { holdOrder } from "../table/order.js";
import { swatchStyle } from "../table/row.js";
import { ofTable } from "../table/types.js";
import { HANDLES, countsIn, endFor, snapped } from "./counts.js";

const DETAILS = /** @type {const} */ (["expected", "interval"]);

const panel = one("#record");
const controls = all("[data-handle]", panel).map((/** @type {HTMLElement} */ group) => ({
  name: group.dataset.handle ?? "",
  group,
  slider: /** @type {HTMLInputElement} */ (one("input", group)),
  /** Where it ends. It stays through a drag. */
  end: 0,
}));
/** The last slider that was moved, and the table that it left. */
let moved = { name: "", table: "" };
/** A slider speaks the headline only when its own move has changed it. */
let headline = { before: "", now: "", at: "" };

/**
 * After a drag, the other sliders' frames wait until a hand comes near them. Few are ever used, and
 * a class that fetched them all would cost a server three times as much.
 * @type {(name: string, link: Link) => boolean}
 */
export const wantsFrames = (name, link) =>
  !(name in HANDLES)
    ? !name.startsWith("worlds")
    : name === moved.name || moved.table !== signature(link, ["row"]);

export function setUpRecord() {
  setUpSelection();
  for (const control of controls) {
    const { name, group, slider } = control;
    let isPressed = false;
    for (const type of ["pointerenter", "focusin"])
      group.addEventListener(type, () => session.gesture()?.isDrag || need(name));
    slider.addEventListener("pointerdown", () => (isPressed = true));
    for (const type of ["pointerup", "keydown"])
      slider.addEventListener(type, () => (isPressed = false));
    slider.addEventListener("input", () => {
      const value = isPressed ? snapped(slider.valueAsNumber, control.end) : slider.valueAsNumber;
      drag(name, (link) => move(link, name, () => value));
    });
  }
  action("step", ({ value, dataset: { name = "" } }) => {
    const edit = (/** @type {Link} */ link) => move(link, name, (now) => now + Number(value));
    const link = session.current();
    // Core respells any other count that it can read, such as 2e3.
    if (countsIn(textOf(link, "row", selectedPlace(link)))) session.change(edit);
    else session.changeOnceRead(["row", "edit"], edit);
  });
  session.onState(show);
  session.onDragWords((state) => state.gesture?.name !== "at" && show(state));
}

/** @param {string} name */
function need(name) {
  if (session.state().answer?.handles.includes(name)) session.needFrames(name);
}

function setUpSelection() {
  one("#records").addEventListener("click", (/** @type {MouseEvent} */ { target, detail }) => {
    const hit = /** @type {HTMLElement} */ (target);
    const place = Number(hit.closest("tr")?.dataset.place);
    if (Number.isNaN(place) || hit.closest(".remove")) return;
    const [isButton, link] = [Boolean(hit.closest("button")), session.current()];
    const isOpen = place === selectedPlace(link);
    if (isOpen && !isButton) return;
    const number = place + 1 < textsOf(link, "row").length ? `${place + 1}` : "";
    session.change((next) => setText(next, "edit", isOpen ? "0" : number));
    // By keyboard, the sliders lie beyond all the other rows.
    if (!detail && !isOpen) controls[0].slider.focus();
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
  moved = { name, table: signature(link, ["row"]) };
}

/** @param {State} state */
function show({ link, answer: given, gesture, isStale }) {
  if (tabOf(link) !== "lawyers") return;
  const [place, answer, isDrag] = [selectedPlace(link), ofTable(given), gesture?.isDrag === true];
  const [text, result] = [textOf(link, "row", place), answer?.table.rows[place]];
  const counts = countsIn(text);
  if (!isStale && answer && headline.at !== text)
    headline = { before: headline.now, now: answer.texts.headline, at: text };
  const news =
    headline.now === headline.before ? `${result?.label} ${result?.chance}` : headline.now;
  for (const control of controls) {
    const { name, group, slider } = control;
    const [handle, isMoved] = [counts && HANDLES[name](counts), name === moved.name];
    slider.disabled = !handle && !isStale;
    if (slider.disabled) write(one(".value", group), "");
    if (!handle || !counts) continue;
    const trials = counts.wins + counts.losses;
    write(one(".value", group), grouped(name === "length" ? trials : handle.value));
    if (!(isDrag && isMoved)) {
      // Frames that are in hand keep their range, so that a thumb stays where it was let go.
      const reach = isDrag ? 0 : (session.framesFor(name)?.stops?.at(-1)?.value ?? 0);
      const isKept =
        isMoved && handle.value < control.end && moved.table === signature(link, ["row"]);
      if (!isKept) control.end = reach > handle.value ? reach : endFor(handle.value);
      Object.assign(slider, { min: handle.least, max: control.end, value: handle.value });
    }
    const value =
      name === "length" ? plural("{count} trial", "{count} trials", trials) : grouped(handle.value);
    const isNews = isMoved && !isStale && /\d/.test(result?.chance ?? "");
    set(slider, "aria-valuetext", isNews ? `${value}. ${news}` : value);
  }
  // For a phone, whose table has no room for these columns.
  const details = DETAILS.map((it) => `${answer?.texts[`heading-${it}`]} ${result?.[it]}`);
  write(one("#record-details"), result ? details.join(" · ") : "");
  if (isDrag) return;
  panel.hidden = place < 0;
  const [pen, name] = [answer?.named.find((row) => row.place === place), result?.label ?? ""];
  write(one("#record-name"), name);
  set(panel, "aria-label", say("Sliders for {name}", { name }));
  set(one(".swatch", panel), "style", pen && swatchStyle(pen));
  for (const button of all("button", panel)) {
    const title = answer?.texts[`slider-${button.dataset.name}`] ?? "";
    set(button, "aria-label", `${title} ${button.textContent}1`);
  }
}
