// The way to the engine in an exported copy: packs of ready answers, and Python when it must.
// @ts-check
/** @import { Pack, Progress, Shipment, Transport } from "../state/types.js" */
import { given } from "../base/given.js";
import { say } from "../words/language.js";
import { readPart } from "./worker-parts.js";
import { Python } from "./worker-python.js";

/** The rest of the bar is Python's own start. */
const DOWNLOAD_SHARE = 0.9;

/** @typedef {(progress: Progress | null) => void} Report */

export class WorkerTransport {
  /** @type {Pack[]} */
  packs = given.packs;
  #python = new Python();
  /** @type {Promise<unknown>} */
  #turns = Promise.resolve();
  /** @type {Set<{ report: Report }>} */
  #waiting = new Set();
  /** @type {Progress | null} */
  #notice = null;

  get warm() {
    return this.#python.isRunning;
  }

  /** @type {(name: string) => Promise<Shipment[]>} */
  async load(name) {
    const bytes = await readPart(name);
    return JSON.parse(new TextDecoder().decode(bytes));
  }

  /** @type {Transport["send"]} */
  async send(request, report, signal) {
    // One slider at a time, so that an answer never waits behind them all.
    if (request.frames && request.frames.length > 1) {
      const frames = {};
      for (const name of request.frames) {
        const reply = await this.send({ ...request, frames: [name] }, report, signal);
        Object.assign(frames, reply.frames);
      }
      return { frames };
    }
    const named = new URLSearchParams(request.link).getAll("lang").join().toLowerCase();
    const order = { call: "reply", values: [JSON.stringify(request)] };
    const ask = (/** @type {Python} */ python) =>
      python.call(order, (code) => named.includes(code));
    return JSON.parse(await this.withPython(ask, report, signal));
  }

  /**
   * Jobs take turns, so one that is overtaken while it waits is never done.
   * @type {<T>(job: (python: Python) => Promise<T>, report: Report, signal?: AbortSignal) => Promise<T>}
   */
  withPython(job, report, signal) {
    const asker = { report };
    const leave = () => {
      if (!this.#waiting.delete(asker) || !this.#notice) return;
      report(null);
      this.#tell(this.#notice);
    };
    this.#waiting.add(asker);
    signal?.addEventListener("abort", leave);
    if (this.#notice) report(this.#notice);
    const turn = this.#turns.then(async () => {
      if (!this.warm) await inView();
      signal?.throwIfAborted();
      if (!this.warm) await this.#start();
      signal?.throwIfAborted();
      return job(this.#python);
    });
    this.#turns = turn.catch(() => {});
    return turn.finally(leave);
  }

  #start() {
    const progress = (/** @type {number} */ share) =>
      this.#tell({ message: say("Loading the calculator…"), fraction: share * DOWNLOAD_SHARE });
    return this.#python.start(progress).finally(() => this.#tell(null));
  }

  /** @param {Progress | null} notice */
  #tell(notice) {
    this.#notice = notice;
    for (const { report } of this.#waiting) report(notice);
  }
}

/** Each Python takes over 100 MB, and a course page may hold many frames. @returns {Promise<void>} */
function inView() {
  return new Promise((done) => {
    if (window === top) return done();
    const watch = new IntersectionObserver((entries) => {
      if (entries.some((each) => each.isIntersecting)) done(watch.disconnect());
    });
    return watch.observe(document.documentElement);
  });
}
