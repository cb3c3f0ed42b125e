// The title and the tabs. They follow the link alone, so they are right before any answer comes.
// @ts-check
/** @import { Link } from "../state/types.js" */
import { change, onState } from "../state/index.js";
import { onTab, tabOf } from "../state/link.js";
import { action, apply } from "./controls.js";
import { all, one, write } from "../base/dom.js";
import { goodTexts } from "./fields.js";
import { say } from "../words/language.js";

const OWN_WORDS = ["success", "failure", "trials", "rows"];
const PRODUCT = one("h1").textContent;
/** @type {HTMLElement[]} */
const tabs = all('header [role="tab"]');

/** @type {(link: Link, name: string) => string} */
export const ownText = (link, name) => goodTexts(link, name).at(-1)?.trim() ?? "";

/** @param {Link} link */
export const hasOwnWords = (link) => OWN_WORDS.some((name) => ownText(link, name));

/** @type {(link: Link) => string} */
export const titleOf = (link) => ownText(link, "title") || PRODUCT;

/** @type {(link: Link, tab: string) => string} */
export function tabName(open, tab) {
  const link = onTab(open, tab);
  if (!hasOwnWords(link)) return tab === "coin" ? say("Coin") : say("Lawyers");
  return tab === "coin" ? say("One rate") : ownText(link, "rows") || say("Compare");
}

export function setUpHeader() {
  onState(({ link }) => {
    document.title = titleOf(link);
    write(one("h1"), titleOf(link));
    for (const tab of tabs) {
      const name = tab.id.replace("-tab", "");
      write(tab, tabName(link, name));
      tab.setAttribute("aria-selected", `${name === tabOf(link)}`);
      tab.tabIndex = name === tabOf(link) ? 0 : -1;
    }
  });
  for (const tab of tabs) tab.addEventListener("keydown", (event) => stepFrom(tab, event));
  action("example", ({ value }) => change((link) => apply(link, translated(value))));
}

/** @type {(tab: HTMLElement, event: KeyboardEvent) => void} */
function stepFrom(tab, event) {
  const other = tabs.find((each) => each !== tab);
  const next = { ArrowLeft: other, ArrowRight: other, Home: tabs[0], End: tabs.at(-1) }[event.key];
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.click();
}

/** A ready example's words become the user's own, so they go into the link translated. @param {string} example */
function translated(example) {
  const pairs = [...new URLSearchParams(example)].map(([name, text]) => {
    const isWords = ["title", "row", ...OWN_WORDS].includes(name.replace(/.*\./, ""));
    return [name, isWords ? text.replace(/^[^:]+/, (message) => say(message)) : text];
  });
  return new URLSearchParams(pairs);
}
