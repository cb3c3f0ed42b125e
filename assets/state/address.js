// The address bar opens a state, and then follows it at once, so that a reload loses nothing.
// @ts-check
/** @import { Link } from "./types.js" */
/** @import { Session } from "./session.js" */
import { given } from "../base/given.js";
import { onState } from "./index.js";
import { NAMES, VIEW_NAMES, writeQuery } from "./link.js";

const LONGEST_QUERY_LINK = 2000;
const KEPT_HISTORY_LENGTH = 100_000;
// Safari throws after 100 changes of address in 30 seconds.
const [BURST, REFILL] = [35, 500];
const UNWRITTEN = "best-estimates: unwritten address";

restoreUnwritten();

/** What a reload keeps beside the link. @type {Record<string, any>} */
const extras = { ...history.state };
/** @type {Session | undefined} */
let session;
let [allowance, lastWrite, written] = [BURST, 0, ""];
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

export const kept = (/** @type {string} */ name) => extras[name];

/**
 * Keep something through a reload that has no place in the link. A large value that is being typed
 * takes a `pause`, since writing it at each key would stutter.
 * @type {(name: string, value: unknown, pause?: number) => void}
 */
export function keep(name, value, pause = 0) {
  extras[name] = value;
  written = "";
  clearTimeout(timer);
  if (pause) timer = setTimeout(follow, pause);
  else follow();
}

/** @type {(followed: Session, isAnotherPage: (query: string) => boolean) => void} */
export function openAddress(followed, isAnotherPage) {
  session = followed;
  addEventListener("hashchange", ({ newURL }) => {
    // This comes a moment after the change, by when the old state may have been written over it.
    if (location.href !== newURL) history.replaceState(extras, "", newURL);
    if (!isAnotherPage(askedQuery())) return followed.open(askedQuery());
    session = undefined;
    return location.reload();
  });
  addEventListener("pagehide", storeUnwritten);
  followed.open(askedQuery(), kept("steps"));
}

export const followState = () => onState(follow);

/** @param {Link} link */
export function addressOf(link) {
  // A notebook's frame has no address, so its links are bare queries, which suit any copy.
  const [page] = location.protocol === "about:" ? [""] : location.href.split(/[?#]/);
  const query = writeQuery(link);
  // What follows "#" is never sent, so no server's limit on addresses can refuse it, and no
  // server learns a student's ID.
  const isUnsent = page.length + 1 + query.length > LONGEST_QUERY_LINK || link.has("student");
  return page + (isUnsent ? "#" : "?") + query;
}

export function askedQuery() {
  const query = `${location.search.slice(1)}&${location.hash.slice(1)}`;
  const asked = new URLSearchParams(query.replaceAll("&amp;", "&"));
  const named = NAMES.filter((name) => asked.has(name));
  // Moodle adds this to the address of any file that it shows in a frame.
  if (`${named}` === "embed" && !asked.has("task")) return given.home;
  if (named.some((name) => [...VIEW_NAMES, "lesson", "try"].includes(name))) return query;
  const home = [...new URLSearchParams(given.home)].filter(([name]) => !asked.has(name));
  return `${new URLSearchParams(home)}&${query}`;
}

/** @param {Session} followed */
function noteSteps({ store: { steps } }) {
  extras.steps = { past: latest(steps.past), future: latest(steps.future) };
}

function follow() {
  if (!session) return;
  const { link, steps } = session.store;
  const address = addressOf(link);
  const mark = `${address} ${steps.past.length} ${steps.future.length}`;
  if (mark === written && address === location.href) return;
  const now = performance.now();
  allowance = Math.min(BURST, allowance + (now - lastWrite) / REFILL);
  lastWrite = now;
  clearTimeout(timer);
  if (allowance < 1) {
    timer = setTimeout(follow, REFILL * (1 - allowance));
    return;
  }
  allowance -= 1;
  written = mark;
  noteSteps(session);
  try {
    history.replaceState(extras, "", address);
  } catch {
    // A frame made from srcdoc or a blob has no address that could hold a link.
  }
}

/** A reload chose its address as it began, so whatever has been written since goes by storage. */
function storeUnwritten() {
  if (!session || window !== top) return;
  const address = addressOf(session.store.link);
  noteSteps(session);
  try {
    sessionStorage.setItem(UNWRITTEN, JSON.stringify([location.href, address, extras]));
  } catch {
    // Storage is blocked, or full.
  }
}

function restoreUnwritten() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (window !== top || visit?.type === "navigate") return;
  try {
    const [left, address, saved] = JSON.parse(sessionStorage.getItem(UNWRITTEN) ?? "[]");
    sessionStorage.removeItem(UNWRITTEN);
    if (left && (visit.type === "reload" || left === location.href))
      history.replaceState(saved, "", address);
  } catch {
    // Storage is blocked.
  }
}

/** @param {{ query: string }[]} all */
function latest(all) {
  let length = 0;
  return all.slice(
    1 + all.findLastIndex((step) => (length += step.query.length) > KEPT_HISTORY_LENGTH),
  );
}
