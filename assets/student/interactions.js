// Each try as a SCORM interaction: a teacher's report then shows the counts, and both answers.
// @ts-check
/** @import { Paper, Tries, Try } from "./record.js" */
import { tabOf, textOf, textsOf } from "../state/link.js";
import { plain } from "../words/digits.js";
import { standingOf } from "./record.js";

const LONGEST = 255;

/** @type {(paper: Paper, all: Tries) => Record<string, string>[]} */
export const interactionsOf = (paper, all) =>
  paper.outline.steps.flatMap((step, index) =>
    (standingOf(paper, step, all)?.tries ?? []).map((each, tried) => {
      const { question, given } = each;
      const words = (/** @type {number} */ value) =>
        question.choices?.[value].slice(0, LONGEST) ??
        `${value < 0 ? "-" : ""}${plain(Number(Math.abs(value).toPrecision(9)))}`;
      return {
        id: `Q${index + 1}_try${tried + 1}_${countsOf(each)}`.slice(0, LONGEST),
        // A "choice" could only be reported as a letter.
        type: question.choices || given === null ? "fill-in" : "numeric",
        "correct_responses.0.pattern": words(question.right[0]),
        student_response: given === null ? "-" : words(given),
        result: each.isRight ? "correct" : "wrong",
      };
    }),
  );

/** Such as h3_t9, or 87of100_26of30. @param {Try} tried */
function countsOf({ version }) {
  const view = new URLSearchParams(version.asks);
  if (tabOf(view) === "lawyers")
    return textsOf(view, "row")
      .map((row) => row.replace(/^.*:(\d+)\/(\d+)$/s, "$1of$2"))
      .join("_");
  const names = view.has("mystery") ? ["mystery", "flips"] : ["h", "t"];
  return names.map((name) => name + textOf(view, name)).join("_");
}
