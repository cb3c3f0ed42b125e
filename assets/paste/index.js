// The paste panel. Core reads the text as it arrives, and "Use table" sets what is then on show.
// @ts-check
/** @import { Plan, Preview } from "../protocol.js" */
/** @import { Failure } from "../state/types.js" */
import { announce } from "../page/announce.js";
import { action } from "../page/controls.js";
import { all, isShown, one, root, write } from "../base/dom.js";
import { say } from "../words/language.js";
import { box, setUpBox, showText } from "./box.js";
import { catchCellPastes } from "./cell.js";
import { carried, withChoice } from "./plan.js";
import { showPreview } from "./preview.js";
import { keep, kept } from "../state/address.js";
import { ask, change, field, lockHistory, onState, state } from "../state/index.js";
import { setAll, setText, tabOf } from "../state/link.js";

const [TYPING_PAUSE, RETRY_AFTER] = [300, 2000];
/** Writing the text into the browser's history takes time, so a longer one waits for a longer pause. */
const [KEEPING_PAUSE, CHARACTERS_PER_MS] = [100, 500];

/** @type {{ isOpen: boolean, text: string, plan: Plan, best: string }} */
let draft = { isOpen: false, text: "", plan: {}, best: "" };
/** @type {{ text: string, plan: Plan, lang: string, preview: Preview } | null} */
let shown = null;
/** @type {Failure | null} */
let failure = null;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let asking = new AbortController();
/** @type {HTMLElement | null} */
let cameFrom = null;

const isCurrent = () =>
  shown?.text === draft.text && shown.plan === draft.plan && shown.lang === field("lang");
const isWaiting = () => draft.text.trim() !== "" && !isCurrent();

export function setUpPaste() {
  action("paste", open);
  action("cancel-paste", cancel);
  action("use-table", use);
  setUpBox((text) => {
    const isTyping = Math.abs(text.length - draft.text.length) < 2;
    update({ text, plan: carried(draft.plan, draft.text, text) }, isTyping ? TYPING_PAUSE : 0);
  });
  catchCellPastes(openPaste);
  for (const tick of all("[data-switch]")) {
    tick.onchange = () => choose({ [tick.dataset.switch]: tick.checked });
  }
  const [counted, find, best] = ["counted", "find", "best"].map((it) => one(`#paste-${it}`));
  best.onchange = () => update({ best: best.value });
  counted.onchange = () => choose({ counted: counted.value });
  find.oninput = () => choose({ find: find.value, page: 0 }, TYPING_PAUSE);
  one("#paste").addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.repeat) use();
    if (event.key === "Escape" && !(event.target instanceof HTMLSelectElement)) cancel();
  });
  let lang = field("lang");
  onState(({ link }) => {
    const isTranslated = lang !== field("lang");
    lang = field("lang");
    if (!draft.isOpen) return;
    if (tabOf(link) !== "lawyers") update({ isOpen: false });
    else if (isTranslated) update({});
    // The page's own words can arrive after core's.
    else queueMicrotask(() => isCurrent() && showPreview(shown?.preview, choose));
  });
  if (kept("paste")) {
    showText(kept("paste").text);
    update({ ...kept("paste"), isOpen: kept("paste").isOpen && tabOf(state().link) === "lawyers" });
  }
}

/** @param {string} text */
function openPaste(text) {
  showText(text);
  draft = { ...draft, text: text.replace(/\r\n?/g, "\n"), plan: {} };
  shown = null;
  open();
}

function open() {
  cameFrom = /** @type {HTMLElement} */ (document.activeElement);
  update({ isOpen: true });
  window.scrollTo(0, 0);
  box.focus();
  // The next paste replaces the last one.
  if (shown) box.select();
}

function cancel() {
  update({ isOpen: false });
  // It may have been opened from a cell, or before a reload.
  [cameFrom, one('[data-action="paste"]'), one('[data-action="own-table"]')]
    .find((each) => each && isShown(each))
    ?.focus();
}

function use() {
  const parameters = isCurrent() && shown?.preview.parameters;
  if (failure) return update({});
  // Nothing is used unseen, so a press that comes before the reading does not wait for it.
  if (isWaiting()) return announce(say("Reading…"));
  const unanswered = one("#paste fieldset:not(:has(:checked)) input");
  if (!parameters) return (unanswered ?? (shown ? one("#paste-said") : box)).focus();
  const { best } = draft;
  update({ isOpen: false, best: "" });
  // The table is in the link now, and the address is rewritten too often to carry both.
  keep("paste", undefined);
  change((link) => {
    for (const [name, texts] of Object.entries(parameters)) setAll(link, name, texts);
    setText(link, "best", best);
  });
  Object.assign(one("#verdict"), { tabIndex: -1 }).focus({ preventScroll: true });
  return window.scrollTo(0, 0);
}

/** @type {(choice: Plan | ((plan: Plan) => Plan), pause?: number) => void} */
function choose(choice, pause = 0) {
  const made = typeof choice === "function" ? choice(draft.plan) : choice;
  update({ plan: withChoice(draft.plan, made) }, pause);
}

/** @type {(changes: Partial<typeof draft>, pause?: number) => void} */
function update(changes, pause = 0) {
  const wasOpen = draft.isOpen;
  draft = { ...draft, ...changes };
  keep("paste", draft, KEEPING_PAUSE + draft.text.length / CHARACTERS_PER_MS);
  asking.abort();
  clearTimeout(timer);
  failure = null;
  if (!draft.text.trim()) shown = null;
  if (!shown) showPreview(undefined, choose);
  if (draft.isOpen && isWaiting()) timer = setTimeout(read, pause);
  show();
  if (draft.isOpen !== wasOpen) lockHistory(draft.isOpen);
}

async function read() {
  asking = new AbortController();
  const [{ text, plan }, lang, { signal }] = [draft, field("lang"), asking];
  try {
    // One character past the limit is enough for core to refuse it.
    const paste = { text: text.slice(0, Number(box.dataset.most) + 1), plan };
    const { paste: preview } = await ask({ paste }, signal);
    if (signal.aborted) return;
    [shown, failure] = [{ text, plan, lang, preview }, null];
    showPreview(preview, choose);
  } catch (error) {
    if (signal.aborted) return;
    failure = /** @type {Failure} */ (error);
    if (!failure.final) timer = setTimeout(read, failure.retryAfter ?? RETRY_AFTER);
  }
  show();
}

function show() {
  const [preview, isBusy] = [shown?.preview, isWaiting() && !failure];
  one("#paste").hidden = !draft.isOpen;
  root.toggleAttribute("data-pasting", draft.isOpen);
  one("#paste").toggleAttribute("data-behind", isWaiting());
  one('[data-action="use-table"]').setAttribute("aria-disabled", isBusy);
  write(one("#paste-progress"), isBusy ? say("Reading…") : "");
  const lost = failure && `${failure.message} ${say("Your text is kept.")}`;
  write(one("#paste-said"), lost ?? preview?.said ?? "");
  one("#paste-said").className = failure || preview?.is_refused ? "problems" : "";
  one("#paste-find").value = draft.plan.find ?? "";
  one("#paste-best").value = draft.best;
}
