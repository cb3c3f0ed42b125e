// The address bar opens a state, and then follows it without adding to the history.
import { atRest } from "./pacing.js";
import * as session from "./session.js";

const LONGEST_QUERY_LINK = 2000;
// Safari throws after 100 history changes in 30 seconds.
const SETTLE = 350;

export function keepAddress() {
  const open = () =>
    session.open(
      [location.search, location.hash]
        .map((part) => part.slice(1))
        .filter(Boolean)
        .join("&"),
    );
  // Only at rest: a browser does enough work on each change of address to drop frames.
  const write = atRest(() => {
    if (session.opened === null && location.href !== addressOf()) {
      history.replaceState(null, "", addressOf());
    }
  });
  const follow = () => write(SETTLE);
  open();
  window.addEventListener("hashchange", open);
  session.on("change", follow);
  session.on("answer", follow);
}

/** The full address of the current view, with any parameters in `changes` replaced. */
export function addressOf(changes = {}) {
  const parameters = new URLSearchParams(session.link);
  for (const [name, value] of Object.entries(changes)) {
    if (value) parameters.set(name, value);
    else parameters.delete(name);
  }
  const query = `${parameters}`.replace(/%3A|%2F|%2C/g, decodeURIComponent);
  const page = location.origin + location.pathname;
  // What follows "#" is never sent, so no server's limit on addresses can refuse it.
  return page + (page.length + 1 + query.length > LONGEST_QUERY_LINK ? "#" : "?") + query;
}
