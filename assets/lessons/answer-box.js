// Where an answer is entered, in a lecture and on the student's page: a box, or a list of choices.
// @ts-check
/** @import { Question } from "./types.js" */
import { all, make, one, write } from "../base/dom.js";
import { say } from "../words/language.js";
import { readAnswer, whyUnread } from "./answers.js";

/** A sandboxed frame submits no form, so Enter is heard directly. @type {(element: HTMLElement, act: () => unknown) => void} */
export const onEnter = (element, act) =>
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    // The focus may be about to move to a button, which this key must not press.
    event.preventDefault();
    if (!event.repeat) act();
  });

export class AnswerBox {
  /** @param {(name: string) => any} part Finds its "answer", "choices" and "complaint". */
  constructor(part) {
    this.box = part("answer");
    this.choices = part("choices");
    this.complaint = part("complaint");
  }

  /** @param {() => unknown} check */
  onEnter(check) {
    for (const each of [this.box, this.choices]) onEnter(each, check);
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
}
