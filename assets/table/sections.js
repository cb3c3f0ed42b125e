// The line of buttons that opens the sections, and the simulation's own button.
// @ts-check
/** @import { Link } from "../state/types.js" */
import { action } from "../page/controls.js";
import { all, one } from "../base/dom.js";
import { isProjected } from "../page/modes.js";
import { change, changeOnceRead, onState } from "../state/index.js";
import { everydayCount, isOn, setText, textOf } from "../state/link.js";

/** @type {HTMLButtonElement[]} */
const buttons = all('[data-action="section"]');
/** An embed lists only the sections that its link opened, and keeps them listed once closed. */
const listed = new Set();

export function setUpSections() {
  /** It scrolls into view once it has its content. */
  let opened = "";
  action("section", ({ value: name }) => {
    // The page grows downwards, so the button stays under the pointer.
    one(".stage").style.setProperty(
      "--height",
      `${one(".stage").getBoundingClientRect().height}px`,
    );
    opened = name;
    change((link) => {
      const open = openSections(link);
      const others = isProjected(link) ? [] : open.filter((each) => each !== name);
      setText(link, "open", `${open.includes(name) ? others : [...others, name]}`);
    });
  });
  action("run-again", ({ dataset }) =>
    changeOnceRead(["seed"], (link) => {
      const seed = everydayCount(textOf(link, "seed")) ?? 0;
      link.set("seed", `${seed < Number(dataset.limit) ? seed + 1 : 0}`);
    }),
  );
  onState(({ link, isStale }) => {
    const open = openSections(link);
    for (const button of buttons) {
      const isOpen = open.includes(button.value);
      if (isOpen) listed.add(button.value);
      button.ariaExpanded = `${isOpen}`;
      button.hidden = isOn(link, "embed") && !listed.has(button.value);
      one(`#${button.value}-section`).hidden = !isOpen;
    }
    one("#lawyers").classList.toggle("with-section", open.length > 0);
    if (isStale || !opened) return;
    const section = one(`#${opened}-section`);
    queueMicrotask(() => section.scrollIntoView({ block: "nearest" }));
    opened = "";
  });
}

/** A projector has room for only one. @param {Link} link */
function openSections(link) {
  const named = textOf(link, "open").split(",");
  const names = buttons.map(({ value }) => value);
  const open = names.filter((name) => named.includes("all") || named.includes(name));
  return isProjected(link) ? open.slice(0, 1) : open;
}
