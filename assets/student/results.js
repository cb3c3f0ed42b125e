// A student's results, to look over, print or download. They tell nothing of an open question.
// @ts-check
/** @import { BrowserKeeper } from "./keeper.js" */
import { all, make, root } from "../base/dom.js";
import { answerInWords } from "../lessons/answers.js";
import { save } from "../page/download.js";
import { plural, say } from "../words/language.js";
import { fill, part } from "./parts.js";
import { scoreOf } from "./record.js";
import { stageOf } from "./stage.js";

/** A download must be readable without the page's styles. */
const PLAIN_STYLE =
  "body{font-family:sans-serif;max-width:45em;margin:auto;padding:1em}ol{padding:0}li,span{display:block}p{margin:.2em 0}span:first-child{font-weight:bold;margin-top:1em}";

let listed = "";

/** Each step that asks something. @param {BrowserKeeper} keeper */
export function resultsOf(keeper) {
  const work = keeper.storage.read();
  return keeper.paper.outline.steps.flatMap((step, index) => {
    const { tries, left, version, text, isOpen } = stageOf(keeper, step, work);
    if (!version.question) return [];
    const isRight = tries.some((each) => each.isRight);
    let state =
      tries.length > 1 ? say("Right, on try {count}", { count: tries.length }) : say("Right");
    if (!isRight) state = say("Wrong");
    if (left) state = plural("{count} try left", "{count} tries left", left);
    if (left && !tries.length) state = say("Not answered");
    if (left && text.trim()) state = say("Entered, not checked");
    const lines = tries.map(({ version: { given: counts }, question, given, isRight: was }) => {
      const answer = given === null ? "" : answerInWords(given, question);
      const outcome = was ? say("Right: {answer}", { answer }) : say("Wrong: {answer}", { answer });
      const isKeptBack = isOpen && question === version.question;
      const said = [answer ? `${outcome}.` : say("Given up."), !isKeptBack && question.solution];
      return `${counts}. ${said.filter(Boolean).join(" ")}`;
    }); // prettier-ignore
    const title = step.title || version.prompt || say("A question");
    const kind = left ? "open" : isRight ? "right" : "wrong";
    return [{ number: index + 1, title, state, kind, lines }];
  });
}

/** @param {BrowserKeeper} keeper */
export function showResults(keeper) {
  const results = resultsOf(keeper);
  const { right, outOf: count } = scoreOf(keeper.paper, keeper.storage.read().tries);
  fill("score", say("{right} of {count} right", { right, count }));
  if (listed === (listed = JSON.stringify(results))) return;
  const items = results.map(({ number, title, state, kind, lines }) => {
    const label = [make("span", { dir: "auto" }, `${number}. ${title} `), make("span", {}, state)];
    const button = make("button", { type: "button", value: number, class: kind }, ...label);
    return make("li", {}, button, ...lines.map((line) => make("p", { dir: "auto" }, line)));
  });
  part("list").replaceChildren(...items);
}

/** It is the results as they are on show. @param {BrowserKeeper} keeper */
export function download({ paper: { outline, student } }) {
  const heading = say("{name}: results", { name: outline.name || say("A lesson") });
  const list = part("list").cloneNode(true);
  for (const button of all("button", list)) button.replaceWith(...button.children);
  const page = make(
    "html",
    { lang: root.lang },
    make("meta", { charset: "utf-8" }),
    make("title", {}, heading),
    make("style", {}, PLAIN_STYLE),
    make("h1", {}, heading),
    make("p", { dir: "auto" }, student && say("Student ID: {student}", { student })),
    make("p", {}, part("score").textContent),
    list,
  );
  const file = new Blob([`<!DOCTYPE html>${page.outerHTML}`], { type: "text/html" });
  save(file, "best-estimates-results.html");
}
