// "Your lessons": the list of those that are saved, and their way to a file and back.
// @ts-check
import { make, one, root, write } from "../base/dom.js";
import { action } from "../page/controls.js";
import { save } from "../page/download.js";
import { showMessage } from "../page/notices.js";
import { copy } from "../page/share.js";
import { fileNameOf } from "../publish/lesson-name.js";
import { ask, onState } from "../state/index.js";
import { plural, say } from "../words/language.js";
import { leave, ownLesson } from "./moves.js";
import { refused, saveLesson, savedAs, savedLessons } from "./saved.js";
import { newId, readDraft, writeDraft, writeFile } from "./text.js";

/** @typedef {{ text: string, mistakes: string[] }} Reading */

/** Past this many bytes, no file fits in a link. */
const LARGEST_FILE = 300_000;
const SHOWN_MISTAKES = 10;

const part = (/** @type {string} */ name) => one(`#shelf-${name}`);
const idOf = (/** @type {string} */ text) => readDraft(text).head.get("id");
const nameOf = (/** @type {string} */ text) => readDraft(text).head.get("name") || say("A lesson");
/** @type {(label: string, onclick: () => void) => HTMLElement} */
const button = (label, onclick) => Object.assign(make("button", {}, label), { onclick });
let listed = "";

/** Put the open lesson away, and take out another, or none. @param {string} text */
function openLesson(text) {
  const last = ownLesson();
  const isLost = last && last !== text && !saveLesson(last);
  leave(text);
  write(part("status"), "");
  one(text ? "#editor-name" : "#editor-add").focus();
  if (isLost) showMessage(say("This browser could not save the last lesson. Undo brings it back."));
}

export function setUpShelf() {
  followUndo();
  addEventListener("storage", showShelf);
  /** @type {(name: string, act: (text: string, key: string) => unknown) => void} */
  const onEntry = (name, act) =>
    action(name, ({ value }) => {
      const entry = new Map(savedLessons()).get(value);
      if (entry) act(entry.text, value);
      showShelf();
    });
  action("new-lesson", () => openLesson(""));
  onEntry("open-saved", openLesson);
  onEntry("copy-saved", (text) => {
    const draft = readDraft(text);
    // Answers to the one must not count for the other.
    draft.head.set("id", newId());
    draft.head.set("name", say("{name} (copy)", { name: nameOf(text).slice(0, 70) }));
    const twin = writeDraft(draft);
    saveLesson(twin);
    openLesson(twin);
  });
  onEntry("delete-saved", remove);
  action("download-lesson", () => {
    const text = ownLesson();
    save(new Blob([writeFile(readDraft(text))], { type: "text/plain" }), fileNameOf(text));
    noteCopy();
  });
  action("copy-lesson", async () => {
    await copy(one("#editor-link"), one("#editor-status"));
    // With the clipboard blocked, the link is only selected, until the user copies it.
    if (document.activeElement !== one("#editor-link")) noteCopy();
  });
  one("#editor-link").addEventListener("copy", noteCopy);
  action("open-lesson-file", () => part("file").click());
  part("file").addEventListener("change", async () => {
    const [file] = part("file").files;
    if (file)
      openFile(await readFile(file).catch(({ message }) => ({ text: "", mistakes: [message] })));
    // Otherwise the same file, once mended, could not be chosen again.
    part("file").value = "";
  });
}

/** Undo and Redo edit the lesson too. A link that was opened has no history, and replaces nothing. */
function followUndo() {
  let last = "";
  onState(({ link, canUndo, canRedo }) => {
    const [replacing, text] = [last, (last = ownLesson(link))];
    if (text === replacing || !text || !(canUndo || canRedo)) return;
    if (idOf(text) && idOf(text) === idOf(replacing)) saveLesson(text, { replacing });
  });
}

function noteCopy() {
  saveLesson(ownLesson(), { isCopied: true });
  showShelf();
}

/** @type {(text: string, key: string) => void} */
function remove(text, key) {
  localStorage.removeItem(key);
  if (ownLesson() === text) leave("");
  const back = button(say("Bring it back"), () => {
    if (saveLesson(text)) part("status").replaceChildren();
    else openLesson(text);
    showShelf();
  });
  part("status").replaceChildren(say("“{name}” is deleted.", { name: nameOf(text) }), " ", back);
  back.focus();
}

/** @param {File} file @returns {Promise<Reading>} */
async function readFile(file) {
  if (file.size > LARGEST_FILE) throw new Error(say("This file is too long for a lesson."));
  const link = new URLSearchParams({ step: "0", lang: root.lang, lesson: await file.text() });
  return (await ask({ link: `${link}`, frames: ["lessonfile"] })).frames.lessonfile.shared;
}

/** One with mistakes opens on request, since it may be work in progress. @param {Reading} reading */
function openFile({ text, mistakes }) {
  const box = part("mistakes");
  const accept = () => {
    box.replaceChildren();
    saveLesson(text, { isCopied: true });
    openLesson(text);
  };
  if (!mistakes.length) return accept();
  const lines = mistakes.slice(0, SHOWN_MISTAKES).map((line) => make("p", {}, line));
  box.replaceChildren(...lines, ...(text ? [button(say("Open it anyway"), accept)] : []));
  return box.scrollIntoView({ block: "nearest" });
}

export function showShelf() {
  const own = ownLesson();
  showCopies(own);
  const saved = savedLessons();
  const when = new Intl.DateTimeFormat(root.lang, { dateStyle: "medium", timeStyle: "short" });
  const ids = saved.map(([, { text }]) => idOf(text));
  const rows = saved.map(([key, { text, time, isCopied }], place) => {
    const count = plural("{count} step", "{count} steps", readDraft(text).steps.length);
    const about = [count, when.format(time), ...(isCopied ? [] : [say("only in this browser")])];
    // Two tabs, or an old link, can each leave one.
    const versions = saved.filter((_, other) => ids[place] && ids[other] === ids[place]);
    const number = versions.length - versions.findIndex(([each]) => each === key);
    if (versions.length > 1)
      about.push(say("version {number} of {count}", { number, count: versions.length }));
    return { key, name: nameOf(text), about: about.join(" · "), isOpen: text === own };
  });
  if (listed === (listed = JSON.stringify(rows))) return;
  const items = rows.map(({ key, name, about, isOpen }) => {
    /** @type {(act: string, others: object, ...label: unknown[]) => Element} */
    const does = (act, others, ...label) =>
      make("button", { "data-action": act, value: key, ...others }, ...label);
    const small = (/** @type {string} */ label) => ({ class: "quiet", "aria-label": label });
    const words = [make("b", { dir: "auto" }, name), make("span", { class: "note" }, about)];
    return make(
      "li",
      {},
      does("open-saved", { class: "ready", "aria-current": isOpen }, ...words),
      does("copy-saved", small(say("Make a copy of “{name}”", { name })), say("Make a copy")),
      does("delete-saved", small(say("Delete “{name}”", { name })), say("Delete")),
    );
  });
  part("list").replaceChildren(...items);
}

/** Browsers clear their storage, so a lesson is safe only once it has a copy elsewhere. @param {string} own */
function showCopies(own) {
  const [, entry] = savedAs(own) ?? [];
  const box = one("#editor-copies");
  box.className = entry || own === refused ? (entry?.isCopied ? "note" : "caution") : "note";
  if (entry?.isCopied) write(box, say("Saved in this browser, and in your file or link."));
  else if (entry)
    write(
      box,
      say("Saved only in this browser, which may clear it. Download it, or keep its link."),
    );
  else if (own === refused)
    write(box, say("This browser cannot save the lesson. Download it, or keep its link."));
  else write(box, say("It is saved in this browser once you edit it."));
}
