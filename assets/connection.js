// Notices when the server is gone, says so, and asks again when it is back. Dash itself only
// logs a failed callback.

const CHECK_EVERY = 1000;
const HEALTH_TIMEOUT = 4000;
const FIRST_PATIENCE = 3000;

let timer = null;
let patience = FIRST_PATIENCE;

/** Keep checking for as long as any question in `waiting` is unanswered. */
export function watch(waiting, ask, { reached = false } = {}) {
  if (reached) {
    showOffline(false);
    patience = FIRST_PATIENCE;
  }
  if (timer !== null || !waiting.size) return;
  // The jitter keeps a whole class from coming back in the same instant.
  timer = setTimeout(check, CHECK_EVERY * (1 + Math.random() / 2), waiting, ask);
}

async function check(waiting, ask) {
  const waited = (since) => performance.now() - since;
  const late = () => [...waiting].filter(([, { since }]) => waited(since) > CHECK_EVERY);
  if (late().length) {
    const wasOffline = "offline" in document.documentElement.dataset;
    const up = await isHealthy();
    if (late().length) showOffline(!up);
    // A healthy server may have dropped the question, or may only be slow: wait longer each time.
    const lost = late().filter(([, { since }]) => up && (wasOffline || waited(since) > patience));
    if (lost.length && !wasOffline) patience = Math.min(2 * patience, 60_000);
    for (const [panel, { extra }] of lost) ask(panel, extra);
  }
  timer = null;
  watch(waiting, ask);
}

async function isHealthy() {
  try {
    return (await fetch("health", { signal: AbortSignal.timeout(HEALTH_TIMEOUT) })).ok;
  } catch {
    return false;
  }
}

function showOffline(offline) {
  const banner = document.getElementById("offline");
  document.documentElement.toggleAttribute("data-offline", offline);
  const message = offline ? banner.dataset.message : "";
  if (banner.textContent !== message) banner.textContent = message;
}
