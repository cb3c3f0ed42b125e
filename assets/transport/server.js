// Reaches the engine through its Dash callback, without Dash's own scripts.
// @ts-check
/** @import { Failure, Progress, Request, Transport } from "../state/types.js" */
import { given } from "../base/given.js";
import { say } from "../words/language.js";

const SLOW = 3000;
const HEALTH_TIMEOUT = 5000;
const LONGEST_WAIT = 60_000;

/** @type {Transport} */
export const server = { warm: true, send };

/** @type {Transport["send"]} */
async function send(request, report, signal) {
  signal?.throwIfAborted();
  const asking = new AbortController();
  const stop = () => asking.abort();
  signal?.addEventListener("abort", stop);
  watch(asking, report);
  let response, text;
  try {
    // As plain text, it needs no preflight from a sandboxed frame: see delivery/guard.py.
    const body = JSON.stringify(callback(request));
    response = await fetch(given.callback, { method: "POST", body, signal: asking.signal });
    text = await response.text();
  } catch {
    signal?.throwIfAborted();
    throw unreachable();
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
  }
  if (!response.ok) throw refusal(response.status);
  try {
    return JSON.parse(text).response.answer.data;
  } catch {
    // A wifi's sign-in page, say, has answered in its place.
    throw unreachable();
  }
}

/** @param {Request} request */
function callback(request) {
  return {
    output: "answer.data",
    outputs: { id: "answer", property: "data" },
    inputs: [{ id: "request", property: "data", value: request }],
  };
}

/**
 * Tells a slow answer from a network that has hung, until `asking` is aborted.
 * @type {(asking: AbortController, report: (progress: Progress | null) => void) => void}
 */
function watch(asking, report) {
  const giveUp = performance.now() + LONGEST_WAIT;
  let reported = false;
  let timer = setTimeout(check, SLOW);
  asking.signal.addEventListener("abort", () => {
    clearTimeout(timer);
    if (reported) report(null);
  });

  async function check() {
    reported = true;
    report({ message: say("Waiting for the server…") });
    const alive = performance.now() < giveUp && (await isAlive());
    if (!alive) asking.abort();
    else if (!asking.signal.aborted) timer = setTimeout(check, SLOW);
  }
}

function isAlive() {
  const health = new URL("health", new URL(given.callback, location.href));
  return fetch(health, { mode: "no-cors", signal: AbortSignal.timeout(HEALTH_TIMEOUT) }).then(
    () => true,
    () => false,
  );
}

/** @type {(status: number) => Failure} */
function refusal(status) {
  if (status === 429 || status === 503) return passing(say("The server is busy."));
  if (status === 408 || status === 502 || status === 504) return unreachable();
  if (status >= 500) return passing(say("The server failed to work this out."));
  if (status === 413) return final(say("This is too large for the server. Use a smaller table."));
  // The page sends nothing malformed, unless the server has been upgraded since it was opened.
  if (status === 400) return final(say("The server did not understand this. Reload the page."));
  return passing(say("The server refused this (error {status}).", { status }));
}

const unreachable = () => passing(say("The server cannot be reached."));

/** The jitter keeps a whole class from coming back in the same instant. @param {string} message */
const passing = (message) =>
  Object.assign(new Error(message), { retryAfter: 1000 * (1 + Math.random()) });
/** @param {string} message */
const final = (message) => Object.assign(new Error(message), { final: true });
