// Gets one gzipped part of a copy, from beside the page or from further down the page itself.
// @ts-check
/** @import { Failure } from "../state/types.js" */
import { given } from "../base/given.js";
import { say } from "../words/language.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** How long nothing may arrive. A script shows no sign of life until the whole of it has come. */
const [FETCH_PATIENCE, SCRIPT_PATIENCE] = [15_000, 45_000];
const AGAIN_AFTER = 5000;

/** The script that holds each part too. A single file has none. @type {Record<string, string>} */
const SCRIPTS = given.scripts ?? {};
// A sandboxed frame and a file on disk have no origin. They may run a script, but fetch nothing.
const MAY_FETCH = self.origin !== "null" && location.protocol !== "file:";

/** In base64, from scripts that have run. @type {Map<string, string>} */
const announced = new Map();
/** @type {Map<string, Bytes>} */
const kept = new Map();
/** @type {Map<string, Promise<Bytes>>} */
const coming = new Map();
/** Parts that have failed, of which the browser may hold a bad or an unfinished copy. */
const suspect = new Set();
let prefersScripts = false;

addEventListener("engine-part", (event) => {
  const [name, base64] = /** @type {CustomEvent<[string, string]>} */ (event).detail;
  announced.set(name, base64);
});

/** Its content. @type {(name: string) => Promise<Bytes>} */
export function readPart(name) {
  const known = kept.get(name);
  if (known) return unzipped(name, known);
  const content = coming.get(name) ?? obtain(name).finally(() => coming.delete(name));
  coming.set(name, content);
  return content;
}

/** @type {(name: string) => Promise<Bytes>} */
async function obtain(name) {
  /** @type {Map<Function, Failure>} */
  const failures = new Map();
  for (const way of waysTo(name)) {
    try {
      const bytes = await way(name);
      const content = await unzipped(name, bytes);
      kept.set(name, bytes);
      return content;
    } catch (error) {
      const failure = /** @type {Failure} */ (error);
      failures.set(way, failure);
      // Some hosts and proxies block .bin files, or hold them back.
      prefersScripts = way === fetched;
      if (failure.name === "TimeoutError") break;
    }
  }
  suspect.add(name);
  // Only a fetch can tell why.
  throw failures.get(fetched) ?? [...failures.values()][0];
}

/** As it was exported. @param {string} name */
export async function zippedPart(name) {
  if (!kept.has(name)) await readPart(name);
  return /** @type {Bytes} */ (kept.get(name));
}

/** @param {string} name */
function waysTo(name) {
  if (!SCRIPTS[name]) return [fromPage];
  if (!MAY_FETCH || given.onlyScripts) return [fromScript];
  return prefersScripts ? [fromScript, fetched] : [fetched, fromScript];
}

/** Unzipping also checks them. @type {(name: string, bytes: Bytes) => Promise<Bytes>} */
async function unzipped(name, bytes) {
  try {
    const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch {
    throw passing(say("The file {name} is damaged.", { name }));
  }
}

/** @param {string} name */
async function fetched(name) {
  const stop = new AbortController();
  const wait = () => setTimeout(() => stop.abort(), FETCH_PATIENCE);
  let timer = wait();
  let status = 0;
  try {
    // A part is named after its content, so a good copy never goes out of date.
    const cache = suspect.has(name) ? "reload" : "force-cache";
    const response = await fetch(name, { cache, signal: stop.signal });
    ({ status } = response);
    const watch = new TransformStream({
      transform(chunk, onward) {
        clearTimeout(timer);
        timer = wait();
        onward.enqueue(chunk);
      },
    });
    const bytes = await new Response(response.body?.pipeThrough(watch)).arrayBuffer();
    if (response.ok) return new Uint8Array(bytes);
  } catch {
    if (stop.signal.aborted) throw stalled();
  } finally {
    clearTimeout(timer);
  }
  throw [401, 403, 404, 410].includes(status)
    ? Object.assign(missing(name), { final: true })
    : unreachable();
}

/** @param {string} name */
async function fromScript(name) {
  if (announced.has(name)) return decoded(name);
  const src = SCRIPTS[name] + (suspect.has(name) ? `?${Date.now()}` : "");
  const script = Object.assign(document.createElement("script"), { src });
  await inTime((done) => {
    script.onload = script.onerror = done;
    document.head.append(script);
  }).finally(() => script.remove());
  if (!announced.has(name)) throw missing(SCRIPTS[name]);
  return decoded(name);
}

/** @param {string} name */
async function fromPage(name) {
  while (!announced.has(name) && document.readyState === "loading") {
    await inTime((done) => {
      for (const type of ["engine-part", "DOMContentLoaded"])
        addEventListener(type, done, { once: true });
    });
  }
  if (announced.has(name)) return decoded(name);
  const message = say("This file is cut short. Reload it, or download it again.");
  throw Object.assign(new Error(message), { final: true, offersReload: true });
}

/** @type {(begin: (done: (value: unknown) => void) => void) => Promise<unknown>} */
const inTime = (begin) =>
  new Promise((done, fail) => {
    setTimeout(() => fail(stalled()), SCRIPT_PATIENCE);
    begin(done);
  });

/** @param {string} name */
function decoded(name) {
  const text = atob(announced.get(name) ?? "");
  announced.delete(name);
  const bytes = new Uint8Array(text.length);
  for (let n = 0; n < text.length; n++) bytes[n] = text.charCodeAt(n);
  return bytes;
}

/** @type {(message: string) => Failure} */
const passing = (message) => Object.assign(new Error(message), { retryAfter: AGAIN_AFTER });
const unreachable = () =>
  passing(say("The calculator cannot be loaded: the site does not answer."));
const stalled = () => Object.assign(unreachable(), { name: "TimeoutError" });

/** @param {string} name */
function missing(name) {
  const message = say("The file {name} is missing. If this copy has been updated, reload.", {
    name,
  });
  return Object.assign(passing(message), { offersReload: true });
}
