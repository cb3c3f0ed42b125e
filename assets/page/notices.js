// What the page says about itself: refused input, a failure, or a wait. None of it moves a control.
// @ts-check
/** @import { State } from "../state/types.js" */
import { onDragWords, onState, state } from "../state/index.js";
import { make, one, root } from "../base/dom.js";
import { plural, say } from "../words/language.js";

const SHOWN_PROBLEMS = 3;

/** A failure that happened once, and the link that it happened on. @type {{ text: string, link: string } | null} */
let passing = null;
let [problems, notices] = ["", ""];

export function setUpNotices() {
  let hadFailed = false;
  onDragWords(showFlags);
  onState((now) => {
    const hasRecovered = hadFailed && !now.failure;
    hadFailed = now.failure !== null;
    if (hasRecovered || passing?.link !== `${now.link}`) passing = null;
    showFlags(now);
    showNotices(now);
  });
  one("#noted").addEventListener("click", () => showMessage(null));
  one("#reload").addEventListener("click", () => location.reload());
  addEventListener("online", () => showMessage(null));
}

/** @param {string[]} messages */
export function showProblems(messages) {
  const distinct = [...new Set(messages)];
  const shown = distinct.slice(0, SHOWN_PROBLEMS);
  const rest = distinct.length - shown.length;
  if (rest) shown.push(plural("And {count} more problem.", "And {count} more problems.", rest));
  problems = rewrite(one("#problems"), shown, problems);
  one("#dismiss").hidden = !shown.length;
}

/**
 * Something that went wrong once, such as a download. It goes when the user moves on, or the
 * connection is back.
 * @param {string | null} text
 */
export function showMessage(text) {
  passing = text ? { text, link: `${state().link}` } : null;
  showNotices(state());
}

/** @param {State} now */
function showFlags({ answer, isBusy, isStale, isWhole, failure }) {
  const flags = { busy: isBusy, stale: isStale, partial: !isWhole, failed: failure !== null };
  for (const [name, isSet] of Object.entries(flags)) root.toggleAttribute(`data-${name}`, isSet);
  if (answer && !isStale) root.toggleAttribute("data-ready", true);
}

/** @param {State} now */
function showNotices({ answer, failure, progress }) {
  const texts = passing ? [passing.text] : [];
  if (progress) texts.push(progress.message);
  else if (failure && !passing) {
    texts.push(failure.message);
    if (answer) texts.push(say("Your entries are kept. The faded parts are out of date."));
    if (!failure.final) texts.push(say("Trying again…"));
  }
  notices = rewrite(one('#notice [role="status"]'), texts, notices);
  const fraction = progress?.fraction;
  Object.assign(one("#notice progress"), { hidden: fraction === undefined, value: fraction ?? 0 });
  one("#noted").hidden = !passing;
  one("#reload").hidden = !failure?.offersReload;
}

/**
 * Writing the same text again would make a screen reader repeat it.
 * @type {(region: Element, texts: string[], before: string) => string}
 */
function rewrite(region, texts, before) {
  const now = texts.join(" ");
  if (now !== before) region.replaceChildren(...(now ? [make("p", {}, now)] : []));
  return now;
}
