// Reaches the engine in the notebook's kernel: see best_estimates/explorer.py.
// @ts-check
/** @import { Transport } from "../state/types.js" */
import { state } from "../state/index.js";
import { say } from "../words/language.js";
import { onMessage, tell } from "./host.js";

const SLOW = 3000;

/** @typedef {{ reply?: string, cause?: string }} Outcome */

/** @type {Map<string, (outcome: Outcome) => void>} */
const waiting = new Map();
/** @type {Promise<unknown>} */
let turns = Promise.resolve();

onMessage((message) => waiting.get(message.id)?.(message));

/** @type {Transport} */
export const kernel = { warm: true, send };

/** @type {Transport["send"]} */
async function send(request, report, signal) {
  signal?.throwIfAborted();
  // Every view of one figure hears every reply.
  const id = `${Math.random()}`;
  /** @type {Promise<Outcome>} */
  const outcome = new Promise((resolve) => waiting.set(id, resolve));
  /** @type {Promise<Outcome>} */
  const overtaken = new Promise((resolve) => signal?.addEventListener("abort", () => resolve({})));
  // A kernel cannot drop a request, so they take turns here, and one that is overtaken is never sent.
  turns = turns.then(async () => {
    if (signal?.aborted) return void waiting.delete(id);
    tell({ id, request });
    outcome.then(() => waiting.delete(id));
    await Promise.race([outcome, new Promise((resolve) => setTimeout(resolve, SLOW))]);
  });
  let reported = false;
  const timer = setTimeout(() => {
    // Nobody waits for what is fetched ahead, so a page that has no kernel says nothing at rest.
    if (state().isWhole && !request.paste && !request.download) return;
    reported = true;
    report({ message: say("Waiting for the notebook’s kernel, which is busy or has stopped…") });
  }, SLOW);
  const { reply, cause = "" } = await Promise.race([outcome, overtaken]);
  clearTimeout(timer);
  if (reported) report(null);
  signal?.throwIfAborted();
  if (reply) return JSON.parse(reply);
  const message = say("This could not be computed. ({cause})", { cause });
  throw Object.assign(new Error(message), { final: true });
}
