// Terms explains the words that are on the screen, and no others.
// @ts-check
import { onState } from "../state/index.js";
import { all, isShown, one } from "./dom.js";
import { onDrawer, openDrawer } from "./drawers.js";

export function setUpTerms() {
  // The text is the page's own, in any language and any lesson, once it has all been written.
  const follow = () => openDrawer() === "terms" && queueMicrotask(showTerms);
  onDrawer(follow);
  onState(follow);
}

function showTerms() {
  const texts = [];
  const walker = document.createTreeWalker(one("main"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement, nodeValue } = walker.currentNode;
    if (isShown(parentElement) && !parentElement?.closest(".unseen")) texts.push(nodeValue);
  }
  const onScreen = texts.join(" ");
  for (const term of all("#terms dt"))
    term.parentElement.hidden = !wholeWord(term.textContent).test(onScreen);
}

/** Scripts such as Chinese put no space between words. @param {string} word */
function wholeWord(word) {
  const literal = word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(`(?<!\\p{Cased})${literal}(?!\\p{Cased})`, "iu");
}
