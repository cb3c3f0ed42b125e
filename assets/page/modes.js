// Which parts of the page show: the tab, embed and projector modes, panels and open sections.
import { isOn, setAll, tabOf, textOf } from "../state/link.js";
import { change, current, onAnswer, onState } from "../state/index.js";
import { action } from "./controls.js";
import { all, isShown, one, root, write } from "./dom.js";

/** On anything smaller, such as a phone, a projector link opens the ordinary page. */
const ROOM_TO_PROJECT = matchMedia("(min-width: 700px) and (min-height: 500px)");
const OWN_WORDS = ["success", "failure", "trials", "rows"];

const tabs = all('[role="tab"]');
const sections = all("details[data-section]");

export function setUpModes() {
  onState(showModes);
  ROOM_TO_PROJECT.addEventListener("change", showModes);
  let isFirst = true;
  onAnswer(({ texts, summary }) => {
    if (texts.title) document.title = texts.title;
    if (!isFirst) write(one("#status"), summary);
    isFirst = false;
  });
  action("panel", (button) => showPanel(button, button.getAttribute("aria-expanded") !== "true"));
  action("shut", closePanels);
  action("projector", () => {
    closePanels();
    change((link) => setAll(link, "projector", isOn(link, "projector") ? [] : ["1"]));
  });
  for (const section of sections) {
    one("summary", section).addEventListener("click", (event) => {
      // The state opens it, so that the two cannot disagree.
      event.preventDefault();
      const names = openAfterPress(section)
        .map((each) => each.dataset.section)
        .join(",");
      change((link) => setAll(link, "open", names ? [names] : []));
    });
  }
  tabs[0].parentElement.addEventListener("keydown", (event) => {
    const other = tabs.find((tab) => tab !== event.target);
    const byKey = { ArrowLeft: other, ArrowRight: other, Home: tabs[0], End: tabs.at(-1) };
    if (!byKey[event.key]) return;
    event.preventDefault();
    byKey[event.key].focus();
    byKey[event.key].click();
  });
}

function openAfterPress(section) {
  if (!root.hasAttribute("data-projector"))
    return sections.filter((each) => each.open !== (each === section));
  // On a projector a section takes the plots' place, so there is room for only one.
  return section.open && isShown(section.lastElementChild) ? [] : [section];
}

export function closePanels() {
  for (const button of all('[data-action="panel"][aria-expanded="true"]')) showPanel(button, false);
}

function showPanel(button, isOpen) {
  const panel = document.getElementById(button.getAttribute("aria-controls"));
  if (isOpen) closePanels();
  else if (panel.contains(document.activeElement)) button.focus();
  panel.hidden = !isOpen;
  button.setAttribute("aria-expanded", isOpen);
  if (isOpen) all("summary, button", panel).find(isShown).focus({ preventScroll: true });
}

function showModes() {
  const link = current();
  const tab = tabOf(link);
  if (root.dataset.tab !== tab) root.dataset.tab = tab;
  const flags = {
    embed: isOn(link, "embed"),
    projector: isOn(link, "projector") && ROOM_TO_PROJECT.matches,
    keys: isOn(link, "keys"),
    titled: Boolean(textOf(link, "title")),
    worded: OWN_WORDS.some((name) => textOf(link, name)),
    game: link.has("guess"),
    mystery: link.has("mystery"),
  };
  for (const [name, isSet] of Object.entries(flags)) root.toggleAttribute(`data-${name}`, isSet);
  for (const each of tabs) {
    const isSelected = each.getAttribute("aria-controls") === tab;
    each.setAttribute("aria-selected", isSelected);
    each.tabIndex = isSelected ? 0 : -1;
  }
  const open = textOf(link, "open").split(",");
  for (const each of sections)
    each.open = open.includes("all") || open.includes(each.dataset.section);
}
