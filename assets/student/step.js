// One step: its question, and the only two ways to spend a try.
// @ts-check
/** @import { Question, Step } from "../lessons/types.js" */
/** @import { State } from "../state/types.js" */
/** @import { BrowserKeeper } from "./keeper.js" */
import { all, make, one, write } from "../base/dom.js";
import { answerInWords, readAnswer, verdictOn, whyUnread } from "../lessons/answers.js";
import { change, endGesture, onDragWords, state } from "../state/index.js";
import { signature, tabOf } from "../state/link.js";
import { plain, typed } from "../words/digits.js";
import { plural, say } from "../words/language.js";
import { askFirst, fill, onEnter, onPress, part, show } from "./parts.js";
import { guess, spanOf } from "./picture.js";
import { asStored, standingOf } from "./record.js";
import { sliders } from "./sliders.js";
import { showTable } from "./table.js";
import { versionFor } from "../lessons/versions.js";

/** What the step is showing. `draft` names what is being typed for the next try. @type {(keeper: BrowserKeeper, step: Step) => any} */
export function stageOf({ paper, storage, isClosed }, step) {
  const { tries, drafts } = storage.read();
  const standing = standingOf(paper, step, tries);
  const [last, draft] = [standing?.tries.at(-1), `${step.key} ${standing?.tries.length}`];
  // On new counts, the last answer is shown until the student asks to try again.
  const isVaried = step.versions.length > 1;
  const isOpen = Boolean(standing?.left) && (!last || !isVaried || draft in drafts);
  const version =
    (isOpen ? standing?.next : last?.version) ?? versionFor(step, paper.student, 0, paper.attempt);
  return {
    standing,
    version,
    isOpen,
    canCheck: isOpen && !isClosed,
    /** The try that the page is telling of. */
    told: isOpen && isVaried ? undefined : last,
    draft,
    text: drafts[draft] ?? "",
  };
}

export class StepPage {
  /** @type {{ keeper: BrowserKeeper, step: Step } | null} */
  #at = null;
  /** What the student has opened on this visit to the step. */
  #opened = { hint: false, note: false, thousands: 0 };
  #shown = "";
  /** The guess that the box agrees with. @type {string | null} */
  #guess = null;
  #openView;

  /** @param {(query: string) => void} openView */
  constructor(openView) {
    this.#openView = openView;

    onPress("check", () => this.#check());
    onEnter("answer", () => this.#check());
    onEnter("choices", () => this.#check());
    onPress("give-up", () =>
      askFirst(
        say("Give up this question? It will count as wrong, and you cannot try it again."),
        say("Give up"),
        () => this.#spend(null),
      ),
    );
    onPress("again", () => {
      this.#keepDraft("");
      this.show(state());
      part("question").focus();
    });
    onPress("restore", () => {
      this.#shown = "";
      this.show(state());
      part("question").focus();
    });
    onPress("reveal", () => {
      this.#opened.note = true;
      this.show(state());
      part(part("feedback").hidden ? "question" : "feedback").focus();
    });
    part("hint").onclick = () => {
      this.#opened.hint = !this.#opened.hint;
      this.show(state());
      if (this.#opened.hint) part("advice").scrollIntoView({ block: "nearest" });
    };
    part("worlds").onclick = () => {
      this.#opened.thousands += 1;
      this.show(state());
    };
    part("answer").addEventListener("input", () => this.#typed());
    part("choices").addEventListener("change", () => this.#keepDraft(`${this.#chosen()}`));
    onDragWords((now) => this.#follow(now));
  }

  /** @param {BrowserKeeper} keeper @param {Step} step */
  enter(keeper, step) {
    this.#at = { keeper, step };
    this.#opened = { hint: false, note: false, thousands: 0 };
    this.#shown = "";
  }

  leave() {
    this.#at = null;
  }

  /** @param {State} now */
  show(now) {
    if (!this.#at) return;
    const stage = this.#stage;
    const { standing, version, isOpen, canCheck, told } = stage;
    const { question } = version;
    const isTold = standing ? !isOpen : this.#opened.note;
    const key = `${stage.draft} ${isTold}`;
    // The new view comes back here as a state.
    if (key !== this.#shown) return this.#begin(key, stage, isTold);

    const asked = [version.prompt, question?.text].filter(Boolean).join(" ");
    fill("question", asked || now.answer?.texts.question || version.given);
    fill("given", tabOf(now.link) === "coin" && !version.sliders.length ? version.given : "");
    const own = new URLSearchParams(isTold ? version.tells : version.asks);
    const data = ["h", "t", "prior", "row"];
    show("restore", version.sliders.length && signature(now.link, data) !== signature(own, data));
    this.#showChoices(stage);
    show("answer", canCheck && !question.choices);
    for (const name of ["check", "give-up"]) show(name, canCheck);
    show("hint", version.hint && !isTold);
    part("hint").ariaExpanded = `${this.#opened.hint}`;
    fill("advice", this.#opened.hint && !isTold ? version.hint : "");
    const left =
      canCheck && plural("You have {count} try.", "You have {count} tries.", standing.left);
    const hasAnother = !isOpen && standing?.left && !this.#at.keeper.isClosed;
    const another = hasAnother ? say("Your next try has new counts.") : "";
    fill("terms", left ? `${question.margin} ${left}` : another);
    show("again", hasAnother);
    show("reveal", !standing && !isTold && (version.note || version.asks !== version.tells));
    const [verdict, rest] = part("feedback").children;
    write(verdict, told ? `${verdictOf(told)} ` : "");
    const said = [
      told && told.given !== null && !question.choices && youAnswered(told),
      isTold && !(question?.choices && told?.isRight) && question?.solution,
      isTold && version.note,
      this.#at.step.problem,
    ];
    write(rest, said.filter(Boolean).join(" "));
    show("feedback", told || rest.textContent);
    showMeter(question?.is_percent ? told : undefined, isTold);
    this.#follow(now);
  }

  get #stage() {
    const { keeper, step } = /** @type {{ keeper: BrowserKeeper, step: Step }} */ (this.#at);
    return stageOf(keeper, step);
  }

  /** @type {(key: string, stage: any, isTold: boolean) => void} */
  #begin(key, { version, told, text, canCheck }, isTold) {
    const view = new URLSearchParams(isTold ? version.tells : version.asks);
    const { question } = version;
    const isOnAxis = question?.is_percent === false && view.has("guess");
    const pointed = isOnAxis ? (readAnswer(text, question) ?? told?.given) : undefined;
    // With no answer to point at, the guess stands on the right one.
    const place = pointed ?? (isOnAxis && isTold ? question.right[0] : undefined);
    if (place !== undefined) view.set("guess", asGuess(place, question));
    Object.assign(guess, {
      question,
      isAnswer: isOnAxis && told?.given === place && place !== undefined,
      canMove: canCheck || !question?.text,
    });
    Object.assign(sliders, { names: version.sliders, view });
    [this.#shown, this.#guess] = [key, view.get("guess")];
    this.#opened.thousands = 0;
    part("answer").value = question?.choices ? "" : text;
    part("choices").replaceChildren();
    complain("");
    this.#openView(`${view}`);
  }

  /** @param {any} stage */
  #showChoices({ version: { question }, standing, told, canCheck, text }) {
    const choices = /** @type {string[]} */ (question?.choices ?? []);
    show("choices", choices.length);
    if (!part("choices").children.length) {
      const radio = (/** @type {number} */ value) =>
        make("input", { type: "radio", name: "choice", value });
      part("choices").append(
        ...choices.map((_, at) => make("label", {}, radio(at), make("span", { dir: "auto" }))),
      );
    }
    all("label", part("choices")).forEach((label, place) => {
      const tried = standing.tries.find(
        (/** @type {any} */ each) => each.question === question && each.given === place,
      );
      write(label.lastChild, choices[place]);
      label.className = tried ? (tried.isRight ? "right" : "wrong") : "";
      label.firstChild.disabled = !canCheck || Boolean(tried);
      label.firstChild.checked = canCheck ? text === `${place}` : told?.given === place;
    });
  }

  /** A guess that has been moved is an answer. @param {State} now */
  #follow(now) {
    if (!this.#at) return;
    const moved = now.link.get("guess");
    showTable(now, guess.question, this.#opened.thousands);
    if (moved === this.#guess || !moved || guess.question?.is_percent !== false) return;
    [this.#guess, guess.isAnswer] = [moved, false];
    this.#keepDraft((part("answer").value = typed(Number(moved))));
  }

  #typed() {
    const { value } = part("answer");
    this.#keepDraft(value);
    const [{ question }, [low, high] = []] = [guess, spanOf(state())];
    const given = question?.is_percent === false ? readAnswer(value, question) : null;
    if (!question || given === null || !(given >= low && given <= high) || !this.#guess) return;
    const place = (this.#guess = asGuess(given, question));
    guess.isAnswer = false;
    change((link) => link.set("guess", place));
  }

  /** @param {string} text */
  #keepDraft(text) {
    const storage = this.#at?.keeper.storage;
    const hadFailed = storage?.hasFailed;
    complain("");
    storage?.add({ drafts: { [this.#stage.draft]: text } });
    if (storage?.hasFailed !== hadFailed) change(() => {});
  }

  #chosen() {
    const chosen = one(":checked", part("choices"));
    return chosen && Number(chosen.value);
  }

  /** What cannot be read, or has been tried already, uses no try. */
  #check() {
    endGesture();
    const { version, standing, canCheck } = this.#stage;
    if (!canCheck) return this.show(state());
    const [{ question }, { value }] = [version, part("answer")];
    const given = question.choices ? this.#chosen() : readAnswer(value, question);
    if (given === null)
      return complain(question.choices ? say("Choose one.") : whyUnread(value, question));
    const isRepeated = standing.tries.some(
      (/** @type {any} */ each) => each.question === question && each.given === given,
    );
    return isRepeated ? complain(say("You have tried that already.")) : this.#spend(given);
  }

  /** @param {number | null} given */
  #spend(given) {
    if (!this.#at) return;
    const [{ keeper, step }, before] = [this.#at, this.#shown];
    keeper.save();
    const { draft, version, canCheck } = this.#stage;
    // Another tab may have used this try, and the next is on other counts.
    if (canCheck && before === `${draft} false`) {
      const tries = keeper.storage.read().tries[step.key] ?? [];
      keeper.save({ [step.key]: [...tries, asStored(given, version.question)] });
    }
    this.show(state());
    part("feedback").focus();
  }
}

/** A fraction's endless digits would fill the guess's label. @type {(value: number, question: Question) => string} */
const asGuess = (value, { within }) =>
  plain(Number(value.toFixed(Math.min(Math.max(4, Math.ceil(-Math.log10(within)) + 1), 15))));

/** @param {string} text */
function complain(text) {
  fill("complaint", text);
  part("answer").ariaInvalid = `${text !== ""}`;
}

/** @param {import("./record.js").Try} tried */
function verdictOf({ given, isRight, question }) {
  if (given === null) return say("Shown without an answer.");
  return isRight ? say("Right.") : verdictOn(given, question);
}

/** @param {{ given: number, question: Question }} tried */
const youAnswered = ({ given, question }) =>
  say("You answered {answer}.", { answer: answerInWords(given, question) });

/** A missed probability has no place on the axis, so it gets a bar. @type {(told: import("./record.js").Try | undefined, isTold: boolean) => void} */
function showMeter(told, isTold) {
  const isMissed = told && told.given !== null && !told.isRight;
  show("meter", isMissed);
  /** @type {(label: string, share: number) => Element[]} */
  const bar = (label, share) => [
    make("span", {}, label),
    make("i", { style: `--share: ${100 * share}%` }),
  ];
  part("meter").replaceChildren(
    ...(isMissed ? bar(say("Your answer"), told.given ?? 0) : []),
    ...(isMissed && isTold ? bar(say("The answer"), told.question.right[0]) : []),
  );
}
