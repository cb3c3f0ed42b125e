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
import { plain, typed } from "../words/digits.js";
import { plural, say } from "../words/language.js";
import { markChoices, showFeedback } from "./feedback.js";
import { askFirst, fill, onPress, part, show } from "./parts.js";
import { guess, spanOf } from "./picture.js";
import { asStored } from "./record.js";
import { sliders } from "./sliders.js";
import { stageOf } from "./stage.js";
import { showTable } from "./table.js";

const ESTIMATES = ["mode", "median", "mean", "rule", "best"];
const DATA = ["h", "t", "prior", "row"];

/** @typedef {{ keeper: BrowserKeeper, step: Step }} Place */

export class StepPage {
  /** @type {Place | null} */
  #at = null;
  /** What the student has opened on this visit to the step. */
  #opened = { hint: false, note: false, thousands: 0 };
  /** The try, and the side of its answer, that the view was opened for. */
  #shown = "";
  /** The guess that the box agrees with. @type {string | null} */
  #guess = null;
  /** @type {string[][]} */
  #tallies = [];
  #entry = new AnswerBox(part);
  #openView;

  /** @param {(query: string) => void} openView */
  constructor(openView) {
    this.#openView = openView;
    /** @type {(act: () => unknown, focused?: string) => () => void} */
    const then = (act, focused) => () => {
      act();
      this.show(state());
      if (focused) part(part(focused).hidden ? "question" : focused).focus();
    };
    const check = () => this.#check();
    onPress("check", check);
    this.#entry.onEnter(check);
    onPress("give-up", () => {
      const doubt = say(
        "Give up this question? It will count as wrong, and you cannot try it again.",
      );
      askFirst(doubt, say("Give up"), () => this.#spend(null));
    });
    onPress("again", then(() => this.#keepDraft(""), "question")); // prettier-ignore
    onPress("restore", then(() => (this.#shown = ""), "question")); // prettier-ignore
    onPress("reveal", then(() => (this.#opened.note = true), "feedback")); // prettier-ignore
    part("worlds").onclick = then(() => (this.#opened.thousands += 1));
    part("hint").onclick = () => {
      then(() => (this.#opened.hint = !this.#opened.hint))();
      if (this.#opened.hint) part("advice").scrollIntoView({ block: "nearest" });
    };
    part("answer").addEventListener("input", () => this.#typed());
    part("choices").onchange = (/** @type {any} */ { target }) => this.#keepDraft(target.value);
    onDragWords((now) => this.#follow(now));
  }

  /** @param {Place | null} place */
  enter(place) {
    this.#at = place;
    this.#opened = { hint: false, note: false, thousands: 0 };
    this.#shown = "";
  }

  /** @param {State} now */
  show(now) {
    if (!this.#at) return;
    const stage = this.#stage;
    const { version, left, isOpen, canCheck } = stage;
    const { question } = version;
    const isTold = question ? !isOpen : this.#opened.note;
    // The new view comes back here as a state.
    if (this.#shown !== `${stage.draft} ${isTold}`) return this.#begin(stage, isTold);

    // A prompt that is a question is the heading, and ours says exactly what is marked.
    const exactly = version.prompt.endsWith("?") && question?.text;
    const asked = [version.prompt, !exactly && question?.text].filter(Boolean).join(" ");
    // Sliders show the counts, but not the prior. A table's figure needs its title.
    const isOnSliders = version.sliders.includes("h") && !now.link.has("prior");
    const isCoin = tabOf(now.link) === "coin";
    fill("question", asked || now.answer?.texts.question || version.given);

    const title = now.answer?.figures.densities?.[1] ?? "";
    const data = isCoin ? !isOnSliders && version.given : title;
    fill("given", [exactly, data].filter(Boolean).join(" "));
    const own = new URLSearchParams(isTold ? version.tells : version.asks);
    show("restore", version.sliders.length && signature(now.link, DATA) !== signature(own, DATA));
    markChoices(this.#entry.list(question?.choices), stage);
    show("answer", canCheck && !question?.choices);
    // Another tab may have typed since.
    if (!question?.choices && part("answer").value !== stage.text)
      part("answer").value = stage.text;
    for (const name of ["check", "give-up"]) show(name, canCheck);
    show("hint", version.hint && !isTold);
    part("hint").ariaExpanded = `${this.#opened.hint}`;
    fill("advice", this.#opened.hint && !isTold ? version.hint : "");
    const hasAnother = !isOpen && left > 0 && !this.#at.keeper.isClosed;
    const tries = plural("You have {count} try.", "You have {count} tries.", left);
    const closed = left && !hasAnother ? this.#at.keeper.whereKept : "";
    const another = hasAnother ? say("Your next try has new counts.") : closed;
    fill("terms", canCheck ? `${question?.margin} ${tries}` : another);
    show("again", hasAnother);
    show("reveal", !question && !isTold && (version.note || version.asks !== version.tells));
    showFeedback(stage, isTold, this.#at.step.problem !== "");
    return this.#follow(now);
  }

  get #stage() {
    const { keeper, step } = /** @type {Place} */ (this.#at);
    return stageOf(keeper, step);
  }

  /** @type {(stage: Stage, isTold: boolean) => void} */
  #begin({ version, told, text, canCheck, draft }, isTold) {
    const view = new URLSearchParams(isTold ? version.tells : version.asks);
    const { question } = version;
    Object.assign(guess, { question, isAnswer: false, canMove: canCheck || !question?.text });
    if (question?.is_percent === false) {
      const entered = isTold ? null : readAnswer(text, question);
      // With no answer to point at, the guess stands on the right one.
      const place = entered ?? told?.given ?? (isTold ? question.right[0] : null);
      if (place !== null) view.set("guess", asGuess(place, question));
      guess.isAnswer = place !== null && place === told?.given;
    }
    const isEstimated = this.#at?.keeper.paper.outline.steps.some(({ ask }) =>
      ESTIMATES.includes(ask),
    );
    Object.assign(sliders, {
      names: version.sliders,
      view,
      dropsEstimates: question && isEstimated,
    });
    this.#tallies = version.tallies;
    this.#shown = `${draft} ${isTold}`;
    this.#guess = view.get("guess");
    this.#opened.thousands = 0;
    this.#entry.complain("");
    this.#openView(`${view}`);
  }

  /** A guess that has been moved is an answer. @param {State} now */
  #follow(now) {
    if (!this.#at) return;
    const moved = now.link.get("guess");
    showTable(now, guess.question, this.#tallies, this.#opened.thousands);
    if (!moved || guess.question?.is_percent !== false || Number(moved) === Number(this.#guess))
      return;
    this.#guess = moved;
    guess.isAnswer = false;
    this.#keepDraft((part("answer").value = typed(Number(moved))));
  }

  #typed() {
    const { value } = part("answer");
    this.#keepDraft(value);
    const [{ question }, [low, high] = []] = [guess, spanOf(state())];
    const given = question?.is_percent === false ? readAnswer(value, question) : null;
    if (!question || given === null || !(given >= low && given <= high)) return;
    const place = (this.#guess = asGuess(given, question));
    guess.isAnswer = false;
    change((link) => link.set("guess", place));
  }

  /** @param {string} text */
  #keepDraft(text) {
    const storage = this.#at?.keeper.storage;
    const hadFailed = storage?.hasFailed;
    this.#entry.complain("");
    storage?.add({ drafts: { [this.#stage.draft]: text } });
    // A new state brings the warning.
    if (storage?.hasFailed !== hadFailed) change(() => {});
  }

  /** What cannot be read, or has been tried already, uses no try. */
  #check() {
    endGesture();
    const { version, tries, canCheck } = this.#stage;
    const { question } = version;
    if (!canCheck || !question) return this.show(state());
    const given = this.#entry.read(question);
    if (given === null) return undefined;
    const isRepeated = tries.some((each) => each.question === question && each.given === given);
    return isRepeated
      ? this.#entry.complain(say("You have tried that already."))
      : this.#spend(given);
  }

  /** @param {number | null} given */
  #spend(given) {
    if (!this.#at) return;
    const [{ keeper, step }, before] = [this.#at, this.#shown];
    keeper.catchUp();
    const { draft, version, canCheck } = this.#stage;
    // Another tab may have used this try, and the next is on other counts.
    if (canCheck && version.question && before === `${draft} false`) {
      const tries = keeper.storage.read().tries[step.key] ?? [];
      keeper.save({ [step.key]: [...tries, asStored(given, version.question)] });
    }
    change(() => {});
    part("feedback").focus();
  }
}

/** A fraction's endless digits would fill the guess's label. @type {(value: number, question: Question) => string} */
const asGuess = (value, { within }) =>
  plain(Number(value.toFixed(Math.min(Math.max(4, Math.ceil(-Math.log10(within)) + 1), 15))));
