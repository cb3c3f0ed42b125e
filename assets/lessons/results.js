// A student's results, to print or download. It tells nothing of a question that is still open.
// @ts-check
/** @import { Place } from "./types.js" */
import { action } from "../page/controls.js";
import { make, one, root } from "../base/dom.js";
import { save } from "../page/download.js";
import { say } from "../words/language.js";
import { answerInWords, isRight } from "./answers.js";
import { marksOf, scoreOf, setMarks } from "./marks.js";
import { goTo, setStudent } from "./moves.js";
import { courseSite, versionFor, withPlace } from "./place.js";
import { asked, closeSheet, line, openSheet, paper } from "./sheet.js";

/** A download must be readable without the page's styles. */
const PLAIN_STYLE =
  "body{font-family:sans-serif;max-width:45em;margin:2em auto}li{margin:1em 0}p{margin:.2em 0}";

export function setUpResults() {
  action("results", () => withPlace(showResults));
  action("save-sheet", download);
  action("sheet-step", ({ value }) => {
    closeSheet();
    goTo(Number(value));
  });
  action("change-student", () => {
    closeSheet();
    setStudent("");
  });
  action("start-again", () => {
    closeSheet();
    withPlace((place) => setMarks(place, {}));
    goTo(1);
  });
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
  const title = say("{name}: results", { name });
  openSheet({ kind: "results", title, student }, [...score, make("ol", {}, ...items)]);
  one("#sheet-again").hidden = Boolean(student);
  one("#sheet-change").hidden = !student || Boolean(courseSite());
}

function download() {
  const copy = /** @type {HTMLElement} */ (paper.cloneNode(true));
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
