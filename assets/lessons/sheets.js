// A lesson on paper: a student's results, a worksheet, and the key for any ID.
// @ts-check
/** @import { Outline, Place, Step, Version } from "./types.js" */
import { Drawing } from "../drawing/drawing.js";
import { action } from "../page/controls.js";
import { make, one, root, write } from "../page/dom.js";
import { save } from "../page/download.js";
import { say } from "../page/language.js";
import { ask, current } from "../state/index.js";
import { answerInWords, isRight } from "./answers.js";
import { marksOf, scoreOf, setMarks } from "./marks.js";
import { goTo, setStudent } from "./moves.js";
import { courseSite, isPointing, outlineOf, versionFor, withPlace } from "./place.js";

/** A download must be readable without the page's styles. */
const PLAIN_STYLE =
  "body{font-family:sans-serif;max-width:45em;margin:2em auto}li{margin:1em 0}p{margin:.2em 0}";

/** @type {HTMLDialogElement} */
const dialog = one("#sheet");
const [paper, status] = [one("#sheet-paper"), one("#sheet-status")];
let drawing = { stop: new AbortController(), done: Promise.resolve() };

const line = (/** @type {string} */ text, className = "") =>
  text ? [make("p", { dir: "auto", class: className }, text)] : [];

export function setUpSheets() {
  action("results", () => withPlace(showResults));
  action("sheet", ({ value }) => {
    const outline = outlineOf(current());
    if (outline) showWorksheet(outline, one("#sheet-student").value.trim(), value === "key");
  });
  action("print-sheet", () => drawing.done.then(() => dialog.open && print()));
  action("save-sheet", download);
  action("close-sheet", () => dialog.close());
  action("sheet-step", ({ value }) => closeAnd(() => goTo(Number(value))));
  action("change-student", () => closeAnd(() => setStudent("")));
  action("start-again", () =>
    withPlace((place) => {
      setMarks(place, {});
      closeAnd(() => goTo(1));
    }),
  );
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    drawing.stop.abort();
    // The key must not linger in the page's text.
    paper.replaceChildren();
  });
}

/** @param {() => unknown} act */
function closeAnd(act) {
  dialog.close();
  act();
}

/** @param {Place} place */
export function showResults(place) {
  const { outline, student } = place;
  const marks = marksOf(place);
  const { right, outOf } = scoreOf(outline, student, marks);
  const items = outline.steps.flatMap((step, index) => {
    const version = versionFor(step, student);
    const [{ question }, given] = [version, marks[step.id]];
    if (!question) return [];
    const item = make("li", { value: index + 1 }, ...asked(step, version));
    if (given === undefined) {
      const back = { type: "button", "data-action": "sheet-step", value: index + 1 };
      item.append(...line(say("Not answered."), "open"), make("button", back, say("Answer it")));
    } else if (given === null) item.append(...line(say("Shown without an answer."), "wrong"));
    else {
      const answer = answerInWords(given, question);
      if (isRight(given, question))
        item.append(...line(say("Right: {answer}", { answer }), "right"));
      else item.append(...line(say("Wrong: {answer}", { answer }), "wrong"));
    }
    if (given !== undefined && !(question.choices && isRight(given, question)))
      item.append(...line(question.solution));
    return [item];
  });
  const name = outline.name || say("A lesson");
  const score = line(say("{right} of {count} right", { right, count: outOf }), "score");
  open("results", say("{name}: results", { name }), student, [...score, make("ol", {}, ...items)]);
  one("#sheet-again").hidden = Boolean(student);
  one("#sheet-change").hidden = !student || Boolean(courseSite());
}

/** @type {(outline: Outline, student: string, isKey: boolean) => void} */
function showWorksheet(outline, student, isKey) {
  const items = outline.steps.map((step) => {
    const version = versionFor(step, student);
    const { question } = version;
    const choices = (question?.choices ?? []).flatMap((text, place) =>
      line(`${isKey && question?.right.includes(place) ? "☒" : "☐"} ${text}`),
    );
    const answer = isKey
      ? [...line(question?.solution ?? "", "score"), ...line(step.note)]
      : [make("div", { class: question?.choices ? "" : "room" })];
    const words = make(
      "div",
      {},
      ...asked(step, version),
      ...choices,
      ...line(step.problem),
      ...answer,
    );
    const figure = make("div", { class: "figure" });
    const query = new URLSearchParams(isKey ? version.shows : version.opens);
    if (isPointing(step, version)) query.delete("guess");
    return {
      item: make("li", {}, make("div", { class: "exercise" }, words, figure)),
      figure,
      query,
    };
  });
  const name = outline.name || say("A lesson");
  const title = isKey ? say("{name}: key", { name }) : name;
  const blank = student || isKey ? [] : line(say("Name:"), "blank");
  open("worksheet", title, student, [...blank, make("ol", {}, ...items.map(({ item }) => item))]);
  const stop = new AbortController();
  drawing = { stop, done: draw(items, stop.signal) };
}

/** @type {(step: Step, version: Version) => Element[]} */
const asked = ({ prompt }, { given, question }) => [
  ...line(prompt, "prompt"),
  ...line(given, "note"),
  ...line([question?.text, question?.margin].filter(Boolean).join(" ")),
];

/** One at a time, which is fair to a server. @type {(items: { figure: HTMLElement, query: URLSearchParams }[], signal: AbortSignal) => Promise<void>} */
async function draw(items, signal) {
  write(status, say("Drawing the figures…"));
  try {
    for (const { figure, query } of items) {
      const { figures } = await ask({ link: `${query}&lang=${root.lang}` }, signal);
      const [picture, description] = figures.coin ?? figures.densities;
      Object.assign(figure, { role: "img", ariaLabel: description });
      new Drawing(figure).draw(picture, { measure: true });
    }
    write(status, "");
  } catch {
    if (!signal.aborted)
      write(status, say("Some figures could not be drawn. The rest will print."));
  }
}

/** @type {(kind: string, title: string, student: string, content: Element[]) => void} */
function open(kind, title, student, content) {
  dialog.dataset.kind = kind;
  write(status, "");
  const heading = make("h2", { id: "sheet-title", dir: "auto", tabindex: -1 }, title);
  const whose = line(student && say("Student ID: {student}", { student }));
  paper.replaceChildren(heading, ...whose, ...content);
  dialog.showModal();
  heading.focus();
}

function download() {
  const copy = paper.cloneNode(true);
  for (const button of copy.querySelectorAll("button")) button.remove();
  const title = make("title", {}, one("h2", paper).textContent);
  const head = make(
    "head",
    {},
    make("meta", { charset: "utf-8" }),
    title,
    make("style", {}, PLAIN_STYLE),
  );
  const page = make("html", { lang: root.lang }, head, make("body", {}, copy));
  save(
    new Blob([`<!DOCTYPE html>${page.outerHTML}`], { type: "text/html" }),
    "best-estimates-results.html",
  );
}
