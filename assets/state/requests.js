// The requests that are under way: at most one of each kind, and any packs.
// @ts-check
/** @import { Failure, Link, Progress, Request, Transport } from "./types.js" */
/** @import { Cache } from "./cache.js" */
import { SENT_NAMES, lessonQuery, readQuery, writeQuery } from "./link.js";

/**
 * @typedef {object} Listener
 * @property {() => void} arrived
 * @property {(query: string, error: Failure) => void} failed
 * @property {(progress: Progress | null) => void} report
 */

/** @typedef {"answer" | "ahead" | "frames" | "reached" | "lesson"} Kind */

/** Past what core reads of a lesson, and short of where it refuses the whole link. */
const LONGEST_LESSON = 300_000;

export class Requests {
  #transport;
  #cache;
  #listener;
  /** @type {Partial<Record<Kind, { request: string, stop: AbortController }>>} */
  #pending = {};
  /** The packs that have not been asked for. @type {{ name: string, links: string[], keys?: string[] }[]} */
  #packs;
  /** @type {Set<Promise<void>>} */
  #loading = new Set();
  /** The frames that were last asked for, which are not asked for again if core had none. */
  #lastFrames = "";
  /** @type {Promise<void> | undefined} */
  #warming;

  /** @param {Transport} transport @param {Cache} cache @param {Listener} listener */
  constructor(transport, cache, listener) {
    this.#transport = transport;
    this.#cache = cache;
    this.#listener = listener;
    this.#packs = transport.packs?.map((pack) => ({ ...pack })) ?? [];
  }

  get isWarm() {
    return this.#transport.warm;
  }

  get isLoadingPack() {
    return this.#loading.size > 0;
  }

  /** @type {(request: Request, signal?: AbortSignal) => Promise<any>} */
  send(request, signal) {
    return this.#transport.send(request, this.#listener.report, signal);
  }

  /** @param {Link} link */
  async answer(link) {
    const query = writeQuery(link, SENT_NAMES);
    try {
      const answer = await this.#replace("answer", { link: query });
      if (!answer) return;
      this.#cache.add({ link: query, answer });
      this.#lastFrames = "";
    } catch (error) {
      return this.#listener.failed(query, /** @type {Failure} */ (error));
    }
    this.#listener.arrived();
  }

  /** An answer that may be wanted soon, or when the server has gone. @param {Link} link */
  async ahead(link) {
    const query = writeQuery(link, SENT_NAMES);
    const answer = await this.#replace("ahead", { link: query }).catch(() => undefined);
    if (answer) this.#cache.add({ link: query, answer });
    if (answer) this.#listener.arrived();
  }

  /** @param {Link} link */
  async lesson(link) {
    const query = lessonQuery(link);
    if (this.loadPack(link, query)) return;
    try {
      const request = { link: query.slice(0, LONGEST_LESSON), frames: ["lesson"] };
      const reply = await this.#replace("lesson", request);
      if (!reply) return;
      this.#cache.add({ link: query, frames: reply.frames });
    } catch (error) {
      return this.#listener.failed(query, /** @type {Failure} */ (error));
    }
    this.#listener.arrived();
  }

  /** Once, and with no word of it: if it fails, so will the first request, which then says why. */
  warmUp() {
    if (this.isWarm || this.#warming) return;
    // A pack that is on its way is wanted sooner.
    this.#warming = Promise.all(this.#loading)
      .then(() => this.#transport.send({ link: "tab=lawyers" }, () => {}))
      .then(this.#listener.arrived, () => {});
  }

  cancelAnswer() {
    this.#pending.answer?.stop.abort();
    delete this.#pending.answer;
  }

  /** Ahead of a drag. A busy server may send none. @type {(link: Link, names: string[]) => void} */
  frames(link, names) {
    const request = { link: writeQuery(link, SENT_NAMES), frames: names };
    if (!names.length || JSON.stringify(request) === this.#lastFrames) return;
    this.#lastFrames = JSON.stringify(request);
    this.#fetchFrames("frames", request);
  }

  /** For a slider that a hand has reached, even if that starts Python. @type {(link: Link, name: string) => Promise<void>} */
  async reach(link, name) {
    if (this.isLoadingPack) await Promise.all(this.#loading);
    const request = { link: writeQuery(link, SENT_NAMES), frames: [name] };
    const coming = JSON.parse(this.#pending.frames?.request ?? "{}");
    const isComing = coming.link === request.link && coming.frames.includes(name);
    if (!isComing && !this.#cache.framesFor(name, link)) this.#fetchFrames("reached", request);
  }

  /** @type {(kind: Kind, request: Request) => Promise<void>} */
  async #fetchFrames(kind, request) {
    const reply = await this.#replace(kind, request).catch(() => void (this.#lastFrames = ""));
    if (!reply || !Object.keys(reply.frames).length) return;
    this.#cache.add({ link: request.link, frames: reply.frames });
    this.#listener.arrived();
  }

  /** Start on any pack that holds this link, and say whether one is on its way. @param {Link} link */
  loadPack(link, key = this.#packs.length ? this.#cache.keyOf(link) : "") {
    for (const pack of this.#packs) {
      pack.keys ??= pack.links
        .map(readQuery)
        .map((each) => (each.has("lesson") ? lessonQuery(each) : this.#cache.keyOf(each)));
      if (!pack.keys.includes(key)) continue;
      this.#packs = this.#packs.filter((each) => each !== pack);
      // If it does not come, the engine can still work out what it held.
      const loaded = Promise.resolve(this.#transport.load?.(pack.name))
        .catch(() => [])
        .then((shipments = []) => {
          for (const each of shipments) this.#cache.add(each, true);
          this.#loading.delete(loaded);
          this.#listener.arrived();
        });
      this.#loading.add(loaded);
    }
    return this.isLoadingPack;
  }

  /**
   * The reply, or nothing if this request is under way already, or a newer one overtakes it.
   * @type {(kind: Kind, request: Request) => Promise<any>}
   */
  async #replace(kind, request) {
    const mine = { request: JSON.stringify(request), stop: new AbortController() };
    if (this.#pending[kind]?.request === mine.request) return undefined;
    this.#pending[kind]?.stop.abort();
    this.#pending[kind] = mine;
    try {
      const reply = await this.send(request, mine.stop.signal);
      return mine.stop.signal.aborted ? undefined : reply;
    } catch (error) {
      if (mine.stop.signal.aborted) return undefined;
      throw error;
    } finally {
      if (this.#pending[kind] === mine) delete this.#pending[kind];
    }
  }
}
