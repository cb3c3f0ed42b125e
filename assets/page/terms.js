// Terms explains the words that are on the screen, and no others.
// @ts-check
import { onState } from "../state/index.js";
import { all, isShown, one } from "../base/dom.js";
import { onDrawer, openDrawer } from "./drawers.js";

export function setUpTerms() {
  // It goes by the page's own text, and so holds in any language and any lesson.
  const changes = new MutationObserver(showTerms);
  onDrawer((name) => {
    if (name !== "terms") return changes.disconnect();
    const watched = { childList: true, characterData: true, attributeFilter: ["hidden", "class"] };
    changes.observe(one("#page > main"), { subtree: true, ...watched });
    return showTerms();
  });
  onState(() => openDrawer() === "terms" && queueMicrotask(showTerms));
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
