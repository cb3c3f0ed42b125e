// A lesson with its figures, as a worksheet with room for answers or as its key, for any ID.
// @ts-check
/** @import { Outline, Step, Version } from "./types.js" */
import { make, one, root, write } from "../base/dom.js";
import { Drawing } from "../drawing/drawing.js";
import { action } from "../page/controls.js";
import { studentsAddress } from "../state/task.js";
import { paintCode } from "../page/share.js";
import { ask, current } from "../state/index.js";
import { lessonQuery } from "../state/link.js";
import { say } from "../words/language.js";
import { ownLesson } from "./moves.js";
import { pointAt } from "./phones.js";
import { isPointing, outlineOf } from "./place.js";
import { versionFor, zerosWarning } from "./versions.js";

/** @typedef {{ step: Step, version: Version }} Exercise */
/** @typedef {{ holder: any, query: URLSearchParams, isFull: boolean }} Blank */

/** What a formula answers, or the choices beside the figure. */
const BY_HAND = ["mode", "mean", "rule", "a", "b", "sd", "leader"];
/** What prints a result on a figure, beside the markers. */
const RESULTS = "level from to guess coins sd truth show next worlds at".split(" ");
const USUAL = ["coin", "densities", "cdfs"];
/** In millimetres, and in characters. A phone reads squares of this size from an office printer. */
const [SQUARE, LONGEST_CODE] = [0.45, 1800];

/** @type {HTMLDialogElement} */
const dialog = one("#sheet");
const [paper, status, which] = ["paper", "status", "lesson"].map((name) => one(`#sheet-${name}`));
let opening = new AbortController();
/** @type {Promise<unknown> | undefined} */
let finishing;
let offered = "";

export function setUpWorksheets() {
  const box = one("#sheet-student");
  box.addEventListener("input", () => write(one("#sheet-zeros"), zerosWarning(box.value.trim())));
  action("sheet", ({ value }) => {
    opening = new AbortController();
    dialog.showModal();
    finishing = fill(value === "key", opening.signal);
  });
  action("print-sheet", async () => {
    await finishing;
    if (dialog.open) print();
  });
  action("close-sheet", () => dialog.close());
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    opening.abort();
    // The key must not linger in the page's text.
    paper.replaceChildren();
  });
}

/** The menu follows the lesson that is open. */
export function offerSheets() {
  const lesson = current().get("lesson") ?? "";
  const [own] = which.options;
  const open = ["tour", "homework"].includes(lesson) ? lesson : lesson ? "own" : "none";
  own.hidden = own.disabled = open !== "own" && !ownLesson();
  if (offered !== open) which.value = { own: "", none: "homework" }[open] ?? open;
  offered = open;
}

/** One figure at a time, which is fair to a server. @type {(isKey: boolean, closed: AbortSignal) => Promise<void>} */
async function fill(isKey, closed) {
  const lesson = which.value || (offered === "own" ? current().get("lesson") : ownLesson());
  const link = new URLSearchParams({ lang: root.lang, lesson });
  link.set("student", one("#sheet-student").value.trim());
  write(status, say("Drawing the figures…"));
  try {
    const outline =
      (current().get("lesson") === lesson && outlineOf(current())) ||
      (await ask({ link: lessonQuery(link), frames: ["lesson"] }, closed)).frames.lesson.shared;
    for (const { holder, query, isFull } of writeSheet(outline, link, isKey)) {
      const { figures } = await ask({ link: `${query}&lang=${root.lang}` }, closed);
      // The instructor's own words may be about the plot of an open section, or of a prediction.
      const opened = Object.keys(figures).filter((name) => isFull && !USUAL.includes(name));
      [figures.coin ? "coin" : "densities", ...opened].forEach((name, place) => {
        const [picture, description] = figures[name];
        const slot = place ? holder.appendChild(blankFigure()) : holder.lastChild;
        Object.assign(slot, { role: "img", ariaLabel: description });
        new Drawing(slot).draw(picture, { measure: true });
      });
    }
    write(status, "");
  } catch {
    if (!closed.aborted)
      write(status, say("Some figures could not be drawn. The rest will print."));
  }
}

const blankFigure = () => make("div", { class: "figure" });

/** A paragraph, or none. */
const line = (/** @type {string} */ text, className = "") =>
  text ? [make("p", { dir: "auto", class: className }, text)] : [];

/** @type {(outline: Outline, link: URLSearchParams, isKey: boolean) => Blank[]} */
function writeSheet(outline, link, isKey) {
  const student = link.get("student") ?? "";
  const exercises = outline.steps.map((step) => ({ step, version: versionFor(step, student) }));
  const items = exercises.map((exercise, place) => {
    const { step, version } = exercise;
    const { question } = version;
    const choices = (question?.choices ?? []).flatMap((text, at) =>
      line(`${isKey && question?.right.includes(at) ? "☒" : "☐"} ${text}`),
    );
    const answer = isKey
      ? [...line(question?.solution ?? "", "solution"), ...line(version.note)]
      : [make("div", { class: question?.choices ? "" : "room" })];
    const words = make(
      "div",
      {},
      ...(isKey || BY_HAND.includes(step.ask) ? [] : codeFor(link, place + 1, step.id)),
      ...line(version.prompt),
      ...line(version.given, "note"),
      ...line([question?.text, question?.margin].filter(Boolean).join(" ")),
      ...choices,
      ...line(
        step.problem &&
          (isKey ? step.problem : say("This step has a mistake, so it asks nothing.")),
      ),
      ...answer,
    );
    const query = isKey ? new URLSearchParams(version.shows) : unanswered(exercise, exercises);
    if (isPointing(step, version)) query.delete("guess");
    const holder = make("div", { class: "exercise" }, words, blankFigure());
    return { holder, query, isFull: isKey || !question?.text };
  });
  const name = outline.name || say("A lesson");
  const title = isKey ? say("{name}: key", { name }) : name;
  const heading = make("h2", { id: "sheet-title", dir: "auto", tabindex: -1 }, title);
  const whose = student
    ? line(say("Student ID: {student}", { student }))
    : line(isKey ? "" : say("Name:"), "blank");
  const problems = line(outline.problems.join(" "), "problems");
  paper.replaceChildren(
    heading,
    ...whose,
    ...problems,
    ...line(
      items.some(({ holder }) => one(".code", holder))
        ? say("Scan a step’s code to work with its figure.")
        : "",
      "note",
    ),
    make("ol", {}, ...items.map(({ holder }) => make("li", {}, holder))),
  );
  heading.focus();
  return items;
}

/**
 * On paper all steps show at once, so a figure is bare if another step is about the same counts.
 * @type {(exercise: Exercise, exercises: Exercise[]) => URLSearchParams}
 */
function unanswered({ step, version }, exercises) {
  const query = new URLSearchParams(version.opens);
  const others = exercises.flatMap((other) => (other.step === step ? [] : other.version));
  // A pinned curve has its interval printed too.
  if (others.some(({ data }) => data[0] === query.get("pin"))) query.delete("level");
  const kin = others.filter(({ data }) => data.includes(version.data[0]));
  if (!kin.length) return query;
  const hidden = [version, ...kin].map(({ opens }) => new URLSearchParams(opens).get("hide"));
  for (const name of RESULTS) query.delete(name);
  query.set("hide", ["all", ...hidden].filter(Boolean).join());
  return query;
}

/** It opens that step on the student's page, with the sheet's counts. @type {(link: URLSearchParams, number: number, id: string) => Element[]} */
function codeFor(link, number, id) {
  const to = new URLSearchParams(link);
  pointAt(to, number, id);
  if (!link.get("student")) to.set("trial", "1");
  const address = studentsAddress(to, ["lang", "step", "student", "trial"]);
  if (address.length > LONGEST_CODE) return line(say("Open this step on the page."), "note");
  const code = make("canvas", { class: "code", role: "img", "aria-label": say("QR code") });
  paintCode(code, address);
  code.style.setProperty("--side", `${Math.max(code.width * SQUARE, 22)}mm`);
  return [code];
}
