// An answer, in a lecture and on the student's page: its box or choices, and what is said of it.
// @ts-check
/** @import { Question } from "./types.js" */
import { all, make, one, write } from "../base/dom.js";
import { asTyped, say } from "../words/language.js";
import { answerInWords, readAnswer, verdictOn, whyUnread } from "./answers.js";

/** With nothing `given`, it was given up. @typedef {{ question: Question, given: number | null, isRight: boolean }} Marked */

/** A sandboxed frame submits no form, so Enter is heard directly. @type {(element: HTMLElement, act: () => unknown) => void} */
export const onEnter = (element, act) =>
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    // The focus may be about to move to a button, which this key must not press.
    event.preventDefault();
    if (!event.repeat) act();
  });

export class AnswerBox {
  /** The guess that the box agrees with. @type {string | null} */
  guess = null;

  /**
   * @param {(name: string) => any} part Finds what `answer_parts` has laid out.
   * @param {() => unknown} check
   * @param {(text: string) => unknown} keep Hears what is typed or pointed at, or a choice's place.
   */
  constructor(part, check, keep) {
    this.box = part("answer");
    this.choices = part("choices");
    this.complaint = part("complaint");
    this.feedback = part("feedback");
    this.entered = (/** @type {string} */ text) => (this.complain(""), keep(text));
    for (const each of [this.box, this.choices]) {
      onEnter(each, check);
      each.oninput = (/** @type {any} */ { target }) => this.entered(target.value);
    }
  }

  /** Gives their labels. These are kept where they can be, so that the focus stays. @param {string[]} texts */
  list(texts = []) {
    this.choices.hidden = !texts.length;
    const label = (/** @type {number} */ value) =>
      make(
        "label",
        {},
        make("input", { type: "radio", name: "choice", value }),
        make("span", { dir: "auto" }),
      );
    if (this.choices.children.length !== texts.length)
      this.choices.replaceChildren(...texts.map((_, place) => label(place)));
    const labels = all("label", this.choices);
    labels.forEach((each, place) => write(each.lastChild, texts[place]));
    return labels;
  }

  /** A guess that has been moved is an answer. One that has only appeared is nobody's. @type {(guess: string | null, question: Question | null) => void} */
  follow(guess, question) {
    const isMoved = guess && this.guess && Number(guess) !== Number(this.guess);
    this.guess = guess;
    if (isMoved && question?.is_percent === false) this.entered((this.box.value = asTyped(guess)));
  }

  /** Null, with a complaint, if there is no answer in it. @param {Question} question */
  read(question) {
    const radio = one(":checked", this.choices);
    const given = question.choices
      ? radio && Number(radio.value)
      : readAnswer(this.box.value, question);
    if (given === null)
      this.complain(question.choices ? say("Choose one.") : whyUnread(this.box.value, question));
    return given;
  }

  /** @param {string} text */
  complain(text) {
    write(this.complaint, text);
    this.box.ariaInvalid = `${text !== ""}`;
  }

  /** Nothing of an answer is in the document until it is told. @type {(marked: Marked | undefined, solution?: string, note?: string) => void} */
  tell(marked, solution = "", note = "") {
    const { question, given = null, isRight = false } = marked ?? {};
    const verdict = question && (isRight ? say("Right.") : verdictOn(given, question));
    // A choice is on show anyway.
    const answer =
      question && !question.choices && given !== null && answerInWords(given, question);
    const said = [answer && say("You answered {answer}.", { answer }), solution];
    [verdict, said.filter(Boolean).join(" "), note].forEach((text, place) =>
      write(this.feedback.children[place], text ? `${text} ` : ""),
    );
    this.feedback.firstChild.className = isRight ? "right" : "wrong";
  }
}
