// The page's one session: what the rest of the page calls to read the state, and to change it.
// @ts-check
/** @import { Answer, Gesture, Link, Previewer, Shipment, State, Transport } from "./types.js" */
import { copyOf, textOf } from "./link.js";
import { Session } from "./session.js";

// Setting text costs a browser several times what a curve does. So in a drag, words wait for a
// multiple of the time that a redraw takes here: no wait on a fast device, a short one on a slow one.
// They catch up as soon as the thumb rests.
const [WORDS_WAIT, LONGEST_WORDS_WAIT, REST] = [30, 500, 100];

/** @type {Session} */
let session;
/** @type {((state: State) => unknown)[]} */
const listeners = [];
/** @type {((state: State, withWords: boolean) => unknown)[]} */
const dragListeners = [];
/** @type {((state: State) => unknown)[]} */
const wordListeners = [];
let [isPublishing, isBehind] = [false, false];
const dragging = { frame: 0, hasMoved: false, restsAt: 0, wordsDue: 0, redrawTime: 0 };

/** @type {(transport: Transport, previewers: Record<string, Previewer>, shipped: Shipment[]) => Session} */
export function connect(transport, previewers, shipped) {
  session = new Session(transport, previewers, shipped, publish);
  addEventListener("online", () => session.refresh());
  return session;
}

export const state = () => session.state;
/** A copy of the link as it is now, even between a drag's frames. */
export const current = () => copyOf(session.store.link);
export const field = (/** @type {string} */ name) => textOf(session.store.link, name);
export const gesture = () => session.store.gesture;

/** Each state, but for those within a drag. @param {(state: State) => unknown} listener */
export const onState = (listener) => listeners.push(listener);

/** Each state within a drag, once a frame. @param {(typeof dragListeners)[0]} listener */
export const onDragFrame = (listener) => dragListeners.push(listener);

/** Only those of them that bring the words up to date. @param {(state: State) => unknown} listener */
export const onDragWords = (listener) => wordListeners.push(listener);

/** Each new answer that fits the link. @param {(answer: Answer & Record<string, any>, state: State) => unknown} listener */
export function onAnswer(listener) {
  /** @type {Answer | null} */
  let last = null;
  onState((now) => {
    const answer = now.isStale ? null : now.answer;
    if (answer === last) return;
    last = answer;
    if (answer) listener(answer, now);
  });
}

/** @type {(edit: (link: Link) => unknown, gesture?: Gesture) => void} */
export const change = (edit, merging) => session.change(edit, merging);
/** @type {Session["changeOnceRead"]} */
export const changeOnceRead = (names, edit) => session.changeOnceRead(names, edit);
/** @type {Session["amend"]} */
export const amend = (edit) => session.amend(edit);
/** Start afresh on another link, as the address bar does. @param {string} query */
export const open = (query) => session.open(query);
export const warmUp = () => session.warmUp();
export const endGesture = () => session.endGesture();
export const cancelGesture = () => session.cancelGesture();
export const undo = () => session.travel("past");
export const redo = () => session.travel("future");
/** @type {Session["lockHistory"]} */
export const lockHistory = (isLocked) => session.lockHistory(isLocked);
/** @type {Session["foresee"]} */
export const foresee = (links) => session.foresee(links);
/** @type {Session["ask"]} */
export const ask = (extra, signal) => session.ask(extra, signal);
/** @type {Session["framesFor"]} */
export const framesFor = (name) => session?.framesFor(name);
/** @type {Session["needFrames"]} */
export const needFrames = (name) => session.needFrames(name);

/** Resolves once the whole answer to the link is on show. @returns {Promise<void>} */
export function answered() {
  endGesture();
  return new Promise((done) => {
    const check = (/** @type {State} */ { isWhole }) => {
      if (!isWhole) return;
      listeners.splice(listeners.indexOf(check), 1);
      done();
    };
    onState(check);
    check(state());
  });
}

function publish() {
  if (gesture()?.isDrag) {
    dragging.hasMoved = true;
    askForFrame();
    return;
  }
  isBehind = true;
  // A listener that changes the state is answered once all have heard of the last one.
  if (isPublishing) return;
  isPublishing = true;
  try {
    while (isBehind) {
      isBehind = false;
      const now = state();
      for (const listener of [...listeners]) listener(now);
    }
  } finally {
    isPublishing = false;
  }
}

function askForFrame() {
  dragging.frame ||= requestAnimationFrame(drawFrame);
}

function drawFrame() {
  dragging.frame = 0;
  if (!gesture()?.isDrag) return;
  const start = performance.now();
  if (dragging.hasMoved) dragging.restsAt = start + REST;
  const withWords = start >= Math.min(dragging.wordsDue, dragging.restsAt);
  if (!withWords) askForFrame();
  if (!withWords && !dragging.hasMoved) return;
  dragging.hasMoved = false;
  session.advance(withWords);
  for (const listener of dragListeners) listener(state(), withWords);
  if (!withWords) return;
  for (const listener of wordListeners) listener(state());
  dragging.redrawTime += (performance.now() - start - dragging.redrawTime) / 2;
  dragging.wordsDue = start + Math.min(WORDS_WAIT * dragging.redrawTime, LONGEST_WORDS_WAIT);
}
