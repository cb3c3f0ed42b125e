// Keeps the link and the lesson in step, however the link came to change.
// @ts-check
/** @import { Link } from "../state/types.js" */
/** @import { Place } from "./types.js" */
import { keep, kept } from "../state/address.js";
import { amend, foresee } from "../state/index.js";
import { VIEW_NAMES, awaitsStep, signature } from "../state/link.js";
import { enter, visit } from "./moves.js";
import { agrees, hasOwnCounts, outlineOf, placeOf, revealed, takeView } from "./place.js";

const keyOf = (/** @type {Link} */ link) => signature(link, ["lesson", "step"]);

/** True if it has changed the link, so that another state follows. @param {Link} link */
export function settle(link) {
  const place = placeOf(link);
  if (!place) {
    visit.key = "";
    // A lesson with no steps leaves the usual view, under its message.
    const isEmpty = awaitsStep(link) && outlineOf(link) !== undefined;
    if (isEmpty) amend((next) => next.set("tab", "coin"));
    return isEmpty;
  }
  if (visit.key !== keyOf(link) || awaitsStep(link)) {
    // After a reload the view is the reader's own, even if they have dragged it onto another's.
    const isRetyped = kept("visit") !== keyOf(link) && isAnothers(link, place);
    if (awaitsStep(link) || isRetyped || `${place.number}` !== (link.get("step") ?? "1")) {
      amend((next) => enter(next, place));
      return true;
    }
    Object.assign(visit, { key: keyOf(link), isRevealed: false, given: null });
    keep("visit", visit.key);
    queueMicrotask(() => lookAhead(link, place));
  }
  // The words follow the figure, whether a slider has brought it there, or Undo back again.
  const { opens, shows } = place.version;
  const names = revealed(place.version).filter((name) => name !== "show");
  if (names.length && agrees(link, opens, names))
    Object.assign(visit, { isRevealed: false, given: null });
  else if (names.length && agrees(link, shows, names) && hasOwnCounts(link, place))
    visit.isRevealed = true;
  return false;
}

/** Fetch what the next presses will show. @type {(link: Link, place: Place) => void} */
function lookAhead(link, place) {
  const next = placeOf(link, place.number + 1)?.version;
  const links = [place.version.shows, next?.opens, next?.shows].map((query = "") => {
    const ahead = new URLSearchParams(link);
    takeView(ahead, query);
    return ahead;
  });
  foresee(links);
}

/**
 * Whether the view is that of another step, as when only `step` has been typed anew.
 * @type {(link: Link, place: Place) => boolean}
 */
function isAnothers(link, { outline, version }) {
  /** @param {import("./types.js").Version} each */
  const fits = (each) =>
    agrees(link, each.opens, VIEW_NAMES) || agrees(link, each.shows, VIEW_NAMES);
  return !fits(version) && outline.steps.some(({ versions }) => versions.some(fits));
}
