// The strip that chooses one thing to do, and "Your own table" at its end.
// @ts-check
/** @import { Link, State } from "../state/types.js" */
import { all, one, set } from "../base/dom.js";
import { action } from "../page/controls.js";
import { isProjected } from "../page/modes.js";
import { change, onState, state } from "../state/index.js";
import { isInLesson, isOn, tabOf } from "../state/link.js";
import { SECTIONS, choose, namedSections, shownSections } from "../table/sections.js";
import { ofTable } from "../table/types.js";
import { digitsOf } from "./threshold.js";

const tab = one("#lawyers");
/** @type {HTMLButtonElement[]} */
const buttons = all('[data-action="section"]');
/** Of the computed sections, an embed lists only those that its link opened. */
const listed = new Set(SECTIONS.filter((it) => !it.isComputed).map((it) => it.name));
/** It scrolls into view once it has its content. */
let opened = "";
/** Null until the user has said whether the table's tools should show. @type {boolean | null} */
let wantsTools = null;

export function setUpStrip() {
  action("section", ({ value }) => {
    const [names, stage] = [value.split(" "), one(".stage")];
    // The page grows downwards, so the button stays under the pointer.
    stage.style.setProperty("--height", `${stage.getBoundingClientRect().height}px`);
    const { link: before } = state();
    const offered = SECTIONS.filter(({ name }) => names.includes(name) && isListed(before, name));
    // A group opens at the section that goes on with the present activity.
    opened = (offered.find(({ brings = "" }) => shownSections(before).has(brings)) ?? offered[0])
      .name;
    change((link) => choose(link, opened));
  });
  action("own-table", () => {
    wantsTools = one("#own-table").hidden;
    show(state());
    if (wantsTools) one("#own-table").scrollIntoView({ block: "nearest" });
  });
  onState(show);
}

/** @type {(link: Link, name: string) => boolean} */
const isListed = (link, name) => !isOn(link, "embed") || listed.has(name);

/** @param {State} now */
function show({ link, answer, isStale }) {
  if (tabOf(link) !== "lawyers") return;
  const shown = shownSections(link);
  const computed = SECTIONS.filter((it) => it.isComputed && shown.has(it.name));
  // A projector has room for only one.
  if (isProjected(link) && computed.length > 1) {
    shown.clear();
    shown.add(computed[0].name).add(computed[0].brings ?? "");
  }
  for (const { name, element } of SECTIONS) {
    element.hidden = !shown.has(name);
    if (shown.has(name)) listed.add(name);
  }
  const named = namedSections(link).map(({ name }) => name);
  const isChosen = (/** @type {string} */ name) =>
    shown.has(name) && (named.includes(name) || !computed.some(({ brings }) => brings === name));
  for (const button of buttons) {
    const names = button.value.split(" ");
    set(button, "aria-pressed", `${names.some(isChosen)}`);
    button.hidden = !names.some((name) => isListed(link, name));
  }
  for (const inner of all(".strip.inner")) inner.hidden = !one('[aria-pressed="true"]', inner);
  const isForClass = isProjected(link) || isInLesson(link);
  const hasTools = wantsTools ?? (ofTable(answer)?.is_own === true && !isForClass);
  one("#own-table").hidden = !hasTools;
  set(one('[data-action="own-table"]'), "aria-expanded", `${hasTools}`);
  tab.classList.toggle("with-tools", hasTools);
  tab.classList.toggle(
    "with-interval",
    hasTools || link.has("level") || link.get("sort") === "interval",
  );
  tab.classList.toggle("with-section", computed.length > 0);
  for (const name of ["record", "target"]) tab.classList.toggle(`with-${name}`, shown.has(name));
  if (isStale || !opened) return;
  const section = one(`#${opened}-section`);
  queueMicrotask(() => section.scrollIntoView({ block: "nearest" }));
  const target = opened === "target" && shown.has(opened) && ofTable(answer)?.target;
  opened = "";
  if (target && !link.has("at")) change((next) => next.set("at", digitsOf(target)));
}
