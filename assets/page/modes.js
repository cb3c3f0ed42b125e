// Which parts of the page show: the tab, embed and projector modes, and the open sections.
// @ts-check
/** @import { Link } from "../state/types.js" */
import { change, current, onState } from "../state/index.js";
import { isOn, setText, tabOf, textOf } from "../state/link.js";
import { action } from "./controls.js";
import { all, one, root } from "./dom.js";
import { showDrawer } from "./drawers.js";
import { hasOwnWords } from "./header.js";

/** On paper, or on a narrow or short screen, a projector link gives the ordinary page. */
const ROOM_TO_PROJECT = matchMedia("screen and (width >= 40rem) and (height >= 31rem)");

/** @type {Map<string, HTMLDetailsElement>} */
const sections = new Map(all("details[data-section]").map((each) => [each.dataset.section, each]));

/** @param {Link} link */
export const isProjected = (link) => isOn(link, "projector") && ROOM_TO_PROJECT.matches;

export function setUpModes() {
  onState(({ link }) => showModes(link));
  ROOM_TO_PROJECT.addEventListener("change", () => showModes(current()));
  action("projector", () => {
    showDrawer(null);
    change((link) => setText(link, "projector", isOn(link, "projector") ? "" : "1"));
  });
  for (const [name, section] of sections) {
    one("summary", section).addEventListener("click", (/** @type {Event} */ event) => {
      // The link opens it, so that the two cannot disagree.
      event.preventDefault();
      change((link) => toggleSection(link, name));
    });
  }
}

/** A projector has room for only one. @param {Link} link */
export function openSections(link) {
  const named = textOf(link, "open").split(",");
  const open = [...sections.keys()].filter((name) => named.includes("all") || named.includes(name));
  return isProjected(link) ? open.slice(0, 1) : open;
}

/** @type {(link: Link, name: string) => void} */
function toggleSection(link, name) {
  const open = openSections(link);
  const others = isProjected(link) ? [] : open.filter((each) => each !== name);
  setText(link, "open", `${open.includes(name) ? others : [...others, name]}`);
}

/** @param {Link} link */
function showModes(link) {
  root.dataset.tab = tabOf(link);
  const flags = {
    embed: isOn(link, "embed"),
    projector: isProjected(link),
    keys: isOn(link, "keys"),
    titled: Boolean(textOf(link, "title")),
    worded: hasOwnWords(link),
    game: link.has("guess"),
    mystery: link.has("mystery"),
  };
  for (const [name, isSet] of Object.entries(flags)) root.toggleAttribute(`data-${name}`, isSet);
  const open = openSections(link);
  for (const [name, section] of sections) section.open = open.includes(name);
}
