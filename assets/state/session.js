// Turns the link into the state that the page shows, and asks the engine when it must.
// It touches no document, so tests/assets/ runs its races under Node.
// @ts-check
/** @import { Answer, Failure, Frames, Gesture, Link, Previewer, Progress, Shipment, State, Transport } from "./types.js" */
/** @import { Source } from "./cache.js" */
import { Cache } from "./cache.js";
import {
  NAMES,
  SCOPES,
  SENT_NAMES,
  awaitsStep,
  lessonQuery,
  onTab,
  readQuery,
  signature,
  tabOf,
  writeQuery,
} from "./link.js";
import { Requests } from "./requests.js";
import { Store } from "./store.js";

/** How long a whole preview stands before core is asked to confirm it, and a failure before a retry. */
const [CONFIRM_AFTER, RETRY_AFTER] = [200, 2000];
const TYPING_OVER = 700;

export class Session {
  store = new Store();
  /** Until the whole page is set up, it is busy, and fetches nothing for a view that is whole. */
  isStarting = false;
  /** @type {State} */
  state = {
    link: this.store.link,
    gesture: null,
    answer: null,
    isStale: true,
    isWhole: false,
    isBusy: true,
    failure: null,
    progress: null,
    canUndo: false,
    canRedo: false,
  };
  #cache;
  #previewers;
  #requests;
  #publish;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #typing;
  #isPausing = false;
  #isHistoryLocked = false;
  /** @type {Link[]} */
  #ahead = [];
  /** @type {Failure | null} */
  #failure = null;
  /** @type {Progress | null} */
  #progress = null;
  /** @type {{ name: string, before: Answer | null, source?: Source, frames?: Frames } | null} */
  #drag = null;
  /** Edits that wait for core to read some parameters, with the texts that they were meant for. */
  #waiting = { names: NAMES, texts: "", edits: /** @type {((link: Link) => unknown)[]} */ ([]) };

  /**
   * @param {Transport} transport
   * @param {Record<string, Previewer>} previewers
   * @param {Shipment[]} shipped
   * @param {() => void} publish Called when there is a new state, or a drag could make one.
   */
  constructor(transport, previewers, shipped, publish) {
    this.#cache = new Cache(previewers);
    this.#previewers = previewers;
    this.#publish = publish;
    this.#requests = new Requests(transport, this.#cache, {
      arrived: () => this.#arrived(),
      failed: (query, error) => this.#failed(query, error),
      report: (progress) => this.#report(progress),
    });
    for (const each of shipped.toReversed()) this.#cache.add(each, true);
  }

  /** @type {(query: string, steps?: Store["steps"]) => void} */
  open(query, steps) {
    this.store.open(query, steps);
    // One view is never shown as another, even faded.
    this.state = { ...this.state, answer: null };
    this.#changed();
  }

  /** @type {(edit: (link: Link) => unknown, gesture?: Gesture | null) => void} */
  change(edit, gesture = null) {
    if (gesture?.name !== this.store.gesture?.name) this.#drag = null;
    this.store.change(edit, gesture);
    this.#changed();
  }

  /** A change that belongs to the last one, and is no step of the history. @param {(link: Link) => unknown} edit */
  amend(edit) {
    this.store.link = this.store.edited(edit);
    this.#changed();
  }

  endGesture() {
    if (!this.store.gesture) return;
    this.store.gesture = null;
    this.#changed();
  }

  cancelGesture() {
    if (!this.store.gesture?.isDrag) return;
    this.store.cancelGesture();
    this.#changed();
  }

  /** @param {"past" | "future"} towards */
  travel(towards) {
    if (this.#isHistoryLocked) return;
    this.store.travel(towards);
    this.#changed();
  }

  /** For while a step's effect could not be seen. @param {boolean} isLocked */
  lockHistory(isLocked) {
    if (isLocked === this.#isHistoryLocked) return;
    this.#isHistoryLocked = isLocked;
    this.#setState({});
    this.#publish();
  }

  /**
   * Make this edit once core has read these parameters, unless they are changed first.
   * @type {(names: string[], edit: (link: Link) => unknown) => void}
   */
  changeOnceRead(names, edit) {
    this.endGesture();
    if (!this.state.isStale) return this.change(edit);
    const edits = [...this.#waiting.edits, edit];
    this.#waiting = { names, texts: signature(this.store.link, names), edits };
  }

  /** @param {string} name */
  framesFor(name) {
    const find = () => this.#cache.framesFor(name, this.store.link);
    return this.#drag?.name === name ? (this.#drag.frames ??= find()) : find();
  }

  /** Fetch them now, even if that starts an exported copy's Python. @param {string} name */
  needFrames(name) {
    this.#requests.reach(this.store.link, name);
  }

  /** @param {Partial<import("./types.js").Request>} extra @param {AbortSignal} [signal] */
  async ask(extra, signal) {
    const reply = await this.#requests.send(
      { link: writeQuery(this.store.link, SENT_NAMES), ...extra },
      signal,
    );
    if (reply.refusal) throw Object.assign(new Error(reply.refusal), { final: true });
    return reply;
  }

  /** Get these answers ready, if that starts no Python. @param {Link[]} links */
  foresee(links) {
    this.#ahead = links;
    for (const link of links) this.#requests.loadPack(link);
    this.#fetchAhead();
  }

  warmUp() {
    this.#requests.warmUp();
  }

  /** Bring the state up to date, for one frame of a drag. @param {boolean} withWords */
  advance(withWords) {
    this.#resolve(withWords);
  }

  /** @returns {void} */
  refresh() {
    clearTimeout(this.#timer);
    this.#isPausing = false;
    if (this.#drag) return this.#publish();
    if (this.#lacksLesson) this.#requests.lesson(this.store.link);
    if (awaitsStep(this.store.link)) {
      this.#setState({ answer: null, isStale: true, isWhole: false, isBusy: true });
      return this.#publish();
    }
    const spelling = this.#cache.spellingOf(this.store.link);
    if (spelling !== undefined) this.store.respell(spelling);
    const { link } = this.store;
    this.#waiting.texts = signature(link, this.#waiting.names);
    const match = this.#resolve(true);
    const edit = match && this.#waiting.edits.shift();
    if (edit) {
      this.store.change(edit);
      return this.refresh();
    }
    // A copy has the page's own words ready, even for a view that must wait for Python.
    if (link.has("lang") && !this.framesFor("messages"))
      this.#requests.loadPack(readQuery(writeQuery(link, ["lang"])));
    if (match?.whole && this.isStarting) return this.#publish();
    const isPackComing =
      this.#requests.loadPack(link) ||
      (!match && this.#requests.loadPack(this.#cache.plainer(link))) ||
      (!this.state.answer && this.#requests.loadPack(this.#cache.plainer(link, true)));
    if (isPackComing && !this.#requests.isWarm) {
      // What it holds may spare starting Python.
    } else if (!match?.whole) this.#requests.answer(link);
    else if (this.#awaitsCore) {
      this.#timer = setTimeout(() => this.#requests.answer(link), CONFIRM_AFTER);
    } else this.#requests.cancelAnswer();
    if (match && !this.store.gesture) this.#prefetch(match.answer.handles);
    return this.#publish();
  }

  /** What the page has made by itself, core confirms if that costs little. */
  get #awaitsCore() {
    return this.#requests.isWarm && this.#cache.spellingOf(this.store.link) === undefined;
  }

  get #lacksLesson() {
    return Boolean(this.store.link.get("lesson")) && !this.framesFor("lesson");
  }

  #changed() {
    const { link, gesture } = this.store;
    const { names, texts, edits } = this.#waiting;
    if (edits.length && signature(link, names) !== texts) this.#waiting.edits = [];
    clearTimeout(this.#timer);
    if (gesture?.pause) this.#noteTyping();
    this.#drag = gesture?.isDrag
      ? (this.#drag ?? { name: gesture.name, before: this.state.answer })
      : null;
    if (this.#drag || !gesture?.pause) return this.refresh();
    this.#isPausing = true;
    if (gesture.pause < Infinity) this.#timer = setTimeout(() => this.refresh(), gesture.pause);
    this.#setState({ answer: this.state.answer, isStale: true, isWhole: false, isBusy: true });
    return this.#publish();
  }

  /** Frames for every number that is typed would hold up the answer to the next. */
  #noteTyping() {
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => {
      this.#typing = undefined;
      if (this.state.isWhole) this.#arrived();
    }, TYPING_OVER);
  }

  /** @param {boolean} withWords */
  #resolve(withWords) {
    const { link } = this.store;
    const framesFor = (/** @type {string} */ name) => this.framesFor(name);
    const situation = {
      framesFor,
      beforeDrag: this.#drag?.before ?? null,
      dragged: this.#drag?.name,
      withWords,
    };
    let match = this.#drag?.source?.(link, situation);
    if (!match) {
      const source = this.#cache.sourceFor(link);
      if (this.#drag) this.#drag.source = source;
      match = source?.(link, situation);
      if (!this.#requests.isWarm) match ??= this.#cache.sketched(link, situation);
    }
    let last = this.state.answer?.fields.tab === tabOf(link) ? this.state.answer : null;
    if (!match && !this.#requests.isWarm)
      last ??= this.#cache.sketched(link, situation, true)?.answer ?? null;
    // Marked as out of date, it still follows what it can.
    const stale = () => last && this.#previewers[tabOf(link)].preview(last, link, situation).answer;
    const isWhole = match?.whole === true;
    if (isWhole && !this.#lacksLesson) this.#failure = null;
    this.#setState({
      answer: match?.answer ?? stale(),
      isStale: !match,
      isWhole,
      isBusy:
        !isWhole || this.isStarting || this.#drag !== null || this.#awaitsCore || this.#lacksLesson,
    });
    return match;
  }

  /** @param {Partial<State>} parts */
  #setState(parts) {
    const { link, gesture, steps } = this.store;
    this.state = {
      ...this.state,
      ...parts,
      link,
      gesture,
      failure: this.#failure,
      progress: this.#progress,
      canUndo: !this.#isHistoryLocked && steps.past.length > 0,
      canRedo: !this.#isHistoryLocked && steps.future.length > 0,
    };
  }

  /** @param {string[]} handles */
  #prefetch(handles) {
    const { link } = this.store;
    const isLacking = (/** @type {string} */ name) =>
      !this.framesFor(name) || this.#cache.isAtEnd(name, link);
    if (this.#requests.isLoadingPack) return;
    const { wants = () => true } = this.#previewers[tabOf(link)];
    const isIdle = this.#requests.isWarm && !this.#typing;
    // The page cannot wait for its own language as it can for a slider.
    const wanted = handles.filter((name) => name === "messages" || (isIdle && wants(name, link)));
    this.#requests.frames(link, wanted.filter(isLacking));
    this.#fetchAhead();
  }

  /** One at a time: each arrival comes back here for the next. */
  #fetchAhead() {
    if (!this.#requests.isWarm || !this.state.isWhole) return;
    // With one answer in hand, the coin goes on working by itself if the server is lost.
    const coin = onTab(this.store.link, "coin");
    for (const name of SCOPES.lawyers) coin.delete(name);
    const unasked = this.#ahead.find((each) => this.#cache.spellingOf(each) === undefined);
    const next = unasked ?? (!this.#cache.sourceFor(coin) && coin);
    if (next) this.#requests.ahead(next);
  }

  #arrived() {
    // Typing that has begun since will call for its own answer.
    if (!this.#isPausing) this.refresh();
  }

  /** @type {(query: string, error: Failure) => void} */
  #failed(query, error) {
    const { link } = this.store;
    const isLesson = query === lessonQuery(link);
    if ((query !== writeQuery(link, SENT_NAMES) && !isLesson) || this.#isPausing) return;
    // A whole preview needs no confirming.
    if (!this.state.isWhole || isLesson) {
      this.#failure = error;
      if (!error.final)
        this.#timer = setTimeout(() => this.refresh(), error.retryAfter ?? RETRY_AFTER);
    }
    this.#setState({ isBusy: false });
    this.#publish();
  }

  /** @param {Progress | null} progress */
  #report(progress) {
    this.#progress = progress;
    this.#setState({});
    this.#publish();
  }
}
