// Which parts of the page show: the tab, and embed and projector modes.
// @ts-check
/** @import { Link } from "../state/types.js" */
import { change, current, onState } from "../state/index.js";
import { isOn, setText, tabOf, textOf } from "../state/link.js";
import { action } from "./controls.js";
import { root } from "../base/dom.js";
import { showDrawer } from "./drawers.js";
import { hasOwnWords } from "./header.js";

/** On paper, or on a narrow or short screen, a projector link gives the ordinary page. */
const ROOM_TO_PROJECT = matchMedia("screen and (width >= 40rem) and (height >= 31rem)");

/** @param {Link} link */
export const isProjected = (link) => isOn(link, "projector") && ROOM_TO_PROJECT.matches;

export function setUpModes() {
  onState(({ link }) => showModes(link));
  ROOM_TO_PROJECT.addEventListener("change", () => showModes(current()));
  action("projector", () => {
    showDrawer(null);
    change((link) => setText(link, "projector", isOn(link, "projector") ? "" : "1"));
  });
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
  };
  for (const [name, isSet] of Object.entries(flags)) root.toggleAttribute(`data-${name}`, isSet);
}
