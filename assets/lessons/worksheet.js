// A lesson with its figures, as a worksheet with room for answers or as its key, for any ID.
// @ts-check
/** @import { Outline } from "./types.js" */
import { Drawing } from "../drawing/drawing.js";
import { action } from "../page/controls.js";
import { make, one, root, write } from "../base/dom.js";
import { say } from "../words/language.js";
import { ask, current } from "../state/index.js";
import { isPointing, outlineOf, versionFor } from "./place.js";
import { asked, line, openSheet } from "./sheet.js";

const status = one("#sheet-status");

export function setUpWorksheets() {
  action("sheet", ({ value }) => {
    const outline = outlineOf(current());
    if (outline) showWorksheet(outline, one("#sheet-student").value.trim(), value === "key");
  });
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
  const list = make("ol", {}, ...items.map(({ item }) => item));
  openSheet({ kind: "worksheet", title, student }, [...blank, list], (closed) =>
    draw(items, closed),
  );
}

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
    const failure = say("Some figures could not be drawn. The rest will print.");
    write(status, signal.aborted ? "" : failure);
  }
}
