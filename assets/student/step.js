// One step: its question, and the only two ways to spend a try.
// @ts-check
/** @import { Question, Step } from "../lessons/types.js" */
/** @import { State } from "../state/types.js" */
/** @import { BrowserKeeper } from "./keeper.js" */
/** @import { Stage } from "./stage.js" */
import { AnswerBox } from "../lessons/answer-box.js";
import { readAnswer } from "../lessons/answers.js";
import { change, endGesture, onDragWords, state } from "../state/index.js";
import { signature, tabOf } from "../state/link.js";
import { plain } from "../words/digits.js";
import { plural, say } from "../words/language.js";
import { markChoices, showMeter } from "./feedback.js";
import { askFirst, fill, onPress, part, show } from "./parts.js";
import { spanOf } from "./picture.js";
import { asStored } from "./record.js";
import { shown, stageOf } from "./stage.js";
import { showTable } from "./table.js";

const ESTIMATES = ["mode", "median", "mean", "rule", "best"];
const DATA = ["h", "t", "prior", "row"];

/** @typedef {{ keeper: BrowserKeeper, step: Step }} Place */

/** Null on the results. @type {Place | null} */
let at = null;
/** What the student has opened on this visit to the step. */
let opened = { hint: false, note: false };
/** The try, and the side of its answer, that the view was opened for. */
let begun = "";
/** @type {AnswerBox} */
let entry;
/** @type {(query: string) => void} */
let openView;

const stageNow = (place = /** @type {Place} */ (at)) => stageOf(place.keeper, place.step);

/** @param {typeof openView} opener */
export function setUpStep(opener) {
  [openView, entry] = [opener, new AnswerBox(part, check, keepDraft)];
  /** @type {(act: () => unknown, focused?: string) => () => void} */
  const then = (act, focused) => () => {
    act();
    showStep(state());
    if (focused) part(part(focused).hidden ? "question" : focused).focus();
  };
  onPress("check", check);
  onPress("give-up", () => {
    const doubt = say(
      "Give up this question? It will count as wrong, and you cannot try it again.",
    );
    askFirst(doubt, say("Give up"), () => spend(null));
  });
  onPress("again", then(() => keepDraft(""), "question")); // prettier-ignore
  onPress("restore", then(() => (begun = ""), "question")); // prettier-ignore
  onPress("reveal", then(() => (opened.note = true), "feedback")); // prettier-ignore
  part("worlds").onclick = then(() => (shown.thousands += 1));
  part("hint").onclick = () => {
    then(() => (opened.hint = !opened.hint))();
    if (opened.hint) part("advice").scrollIntoView({ block: "nearest" });
  };
  part("answer").addEventListener("input", pointAtTyped);
  onDragWords(follow);
}

/** @param {Place | null} place */
export function enterStep(place) {
  [at, opened, begun] = [place, { hint: false, note: false }, ""];
}

/** @param {State} now */
export function showStep(now) {
  if (!at) return;
  const [{ keeper, step }, stage] = [at, stageNow()];
  const { version, left, isOpen, canCheck, told } = stage;
  const { question } = version;
  const isTold = question ? !isOpen : opened.note;
  // The new view comes back here as a state.
  if (begun !== `${stage.draft} ${isTold}`) return begin(at, stage, isTold);

  // A prompt that is a question is the heading, and ours says exactly what is marked.
  const exactly = version.prompt.endsWith("?") && question?.text;
  const asked = [version.prompt, !exactly && question?.text].filter(Boolean).join(" ");
  fill("question", asked || now.answer?.texts.question || version.given);
  // Sliders show the counts, but not the prior. A table's figure needs its title.
  const isOnSliders = version.sliders.includes("h") && !now.link.has("prior");
  const title = now.answer?.figures.densities?.[1];
  const [data, between] =
    tabOf(now.link) === "coin" ? [!isOnSliders && version.given, " "] : [title, "\n"];
  fill("given", [exactly, data].filter(Boolean).join(between));
  const isMoved = signature(now.link, DATA) !== signature(shown.view, DATA);
  show("restore", version.sliders.length && isMoved);

  markChoices(entry.list(question?.choices), stage);
  show("answer", canCheck && !question?.choices);
  // Another tab may have typed since.
  if (!question?.choices && entry.box.value !== stage.text) entry.box.value = stage.text;
  for (const name of ["check", "give-up"]) show(name, canCheck);
  show("hint", version.hint && !isTold);
  part("hint").ariaExpanded = `${opened.hint}`;
  fill("advice", opened.hint && !isTold ? version.hint : "");
  const hasAnother = !isOpen && left > 0 && !keeper.isClosed;
  const tries = plural("You have {count} try.", "You have {count} tries.", left);
  const closed = left ? keeper.whereKept : "";
  const another = hasAnother ? say("Your next try has new counts.") : closed;
  fill("terms", canCheck ? `${question?.margin} ${tries}` : another);
  show("again", hasAnother);
  show("reveal", !question && !isTold && (version.note || version.asks !== version.tells));

  const solution = isTold && !(question?.choices && told?.isRight) ? question?.solution : "";
  // The editor's account of the mistake may quote the answer.
  const fault = step.problem && say("This step has a mistake, so it asks nothing.");
  entry.tell(told, fault || solution, isTold ? version.note : "");
  show("feedback", entry.feedback.textContent);
  showMeter(stage, isTold);
  return follow(now);
}

/** @type {(place: Place, stage: Stage, isTold: boolean) => void} */
function begin({ keeper }, { version, told, text, canCheck, draft }, isTold) {
  const view = new URLSearchParams(isTold ? version.tells : version.asks);
  const { question, sliders, tallies } = version;
  Object.assign(shown, { question, sliders, tallies, view, thousands: 0, isAnswer: false });
  shown.canGuess = canCheck || !question?.text;
  shown.dropsEstimates =
    question !== null && keeper.paper.outline.steps.some(({ ask }) => ESTIMATES.includes(ask));
  if (question?.is_percent === false) {
    const entered = isTold ? null : readAnswer(text, question);
    // With no answer to point at, the guess stands on the right one.
    const place = entered ?? told?.given ?? (isTold ? question.right[0] : null);
    if (place !== null) view.set("guess", asGuess(place, question));
    shown.isAnswer = place !== null && place === told?.given;
  }
  begun = `${draft} ${isTold}`;
  entry.guess = view.get("guess");
  entry.complain("");
  openView(`${view}`);
}

/** @param {State} now */
function follow(now) {
  if (!at) return;
  showTable(now);
  if (Number(now.link.get("guess")) !== Number(entry.guess)) shown.isAnswer = false;
  entry.follow(now.link.get("guess"), shown.question);
}

function pointAtTyped() {
  const [{ question }, [low, high] = []] = [shown, spanOf(state())];
  const given = question?.is_percent === false ? readAnswer(entry.box.value, question) : null;
  if (!question || given === null || !(given >= low && given <= high)) return;
  const place = (entry.guess = asGuess(given, question));
  shown.isAnswer = false;
  change((link) => link.set("guess", place));
}

/** @param {string} text */
function keepDraft(text) {
  const storage = at?.keeper.storage;
  const hadFailed = storage?.hasFailed;
  storage?.add({ drafts: { [stageNow().draft]: text } });
  // A new state brings the warning.
  if (storage?.hasFailed !== hadFailed) change(() => {});
}

/** What cannot be read, or has been tried already, uses no try. */
function check() {
  endGesture();
  const { version, tries, canCheck } = stageNow();
  const { question } = version;
  if (!canCheck || !question) return showStep(state());
  const given = entry.read(question);
  if (given === null) return undefined;
  const isRepeated = tries.some((each) => each.question === question && each.given === given);
  return isRepeated ? entry.complain(say("You have tried that already.")) : spend(given);
}

/** @param {number | null} given */
function spend(given) {
  if (!at) return;
  const [{ keeper, step }, before] = [at, begun];
  keeper.catchUp();
  const { draft, version, canCheck } = stageNow();
  // Another tab may have used this try, and the next is on other counts.
  if (canCheck && version.question && before === `${draft} false`) {
    const tries = keeper.storage.read().tries[step.key] ?? [];
    keeper.save({ [step.key]: [...tries, asStored(given, version.question)] });
  }
  change(() => {});
  part("feedback").focus();
}

/** A fraction's endless digits would fill the guess's label. @type {(value: number, question: Question) => string} */
const asGuess = (value, { within }) =>
  plain(Number(value.toFixed(Math.min(Math.max(4, Math.ceil(-Math.log10(within)) + 1), 15))));
