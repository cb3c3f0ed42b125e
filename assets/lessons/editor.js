// Writing a lesson: the list of its steps. Each edit is a change of the link, so Undo covers it.
// @ts-check
/** @import { Gesture, Link } from "../state/types.js" */
/** @import { Draft } from "./text.js" */
import { action } from "../page/controls.js";
import { all, make, one, write } from "../base/dom.js";
import { showDrawer } from "../page/drawers.js";
import { announce } from "../page/announce.js";
import { say } from "../words/language.js";
import { openAsStudent } from "../state/task.js";
import { addressOf, keep, kept } from "../state/address.js";
import { change, current, endGesture, gesture } from "../state/index.js";
import { isInLesson, setText, tabOf } from "../state/link.js";
import { before, ownLesson, start } from "./moves.js";
import { outlineOf, takeView } from "./place.js";
import { saveLesson } from "./saved.js";
import { readForm, showForm } from "./step-form.js";
import { newId, readDraft, viewOf, withView, writeDraft } from "./text.js";

/** Core reads the whole lesson again after an edit, so in a long one typing waits for a pause. */
const [LONG_LESSON, TYPING_PAUSE] = [2000, 600];

const part = (/** @type {string} */ name) => one(`#editor-${name}`);
const MOST_STEPS = Number(part("add").dataset.most);
const FIRST_TRIES = 2;
/** The id of the step whose form is open, so that the form follows it through Undo. */
let selected = "";
let listed = "";

/** One with no ids takes those that its students' answers are already kept under. @param {Link} link */
function draftOf(link) {
  const lesson = ownLesson(link);
  const draft = readDraft(lesson || `v1;id:${newId()};tries:${FIRST_TRIES}`);
  const outline = outlineOf(link, lesson);
  if (outline && !draft.head.has("id")) draft.head.set("id", outline.keys[0]);
  outline?.steps.forEach(({ id }, place) => draft.steps[place]?.set("id", id));
  return draft;
}

const placeIn = (/** @type {Draft} */ { steps }) =>
  steps.findIndex((step) => step.get("id") === selected);

/**
 * Editing stops the lesson, and leaves the view as it is, unless a table is waiting behind it.
 * @type {(edit: (draft: Draft, at: number, link: Link) => unknown, typing?: Gesture) => void}
 */
function editDraft(edit, typing) {
  const draft = draftOf(current());
  edit(draft, placeIn(draft), current());
  const text = writeDraft(draft);
  saveLesson(text, { replacing: ownLesson() });
  change((link) => {
    if (isInLesson(link) && before().has("row")) takeView(link, before());
    link.set("lesson", text);
    link.set("step", "0");
  }, typing);
}

export function setUpEditor() {
  // Back from the student's page, the editor is as it was left.
  if (kept("previewed")) {
    ({ selected } = kept("previewed"));
    keep("previewed", undefined);
    showDrawer("lessons");
  }
  action("add-step", () => {
    if (draftOf(current()).steps.length >= MOST_STEPS)
      return tell(say("A lesson has up to {most} steps.", { most: MOST_STEPS }));
    selected = newId();
    editDraft(({ steps }, _, link) =>
      steps.push(withView(new URLSearchParams({ id: selected }), link)),
    );
    return part("prompt").focus();
  });
  action("select-step", ({ value }) => {
    selected = selected === value ? "" : value;
    showEditor(current());
    focusStep(value);
  });
  action("move-step", (button) =>
    editDraft(({ steps }, at) => {
      const to = at + Number(button.value);
      if (!steps[to]) return;
      [steps[at], steps[to]] = [steps[to], steps[at]];
      announce(say("{number} of {count}", { number: to + 1, count: steps.length }));
    }),
  );
  action("remove-step", () => {
    editDraft(({ steps }, at) => steps.splice(at, 1));
    part("add").focus();
    tell(say("The step is removed. Undo brings it back."));
  });
  action("replace-step", () => {
    editDraft(({ steps }, at, link) => (steps[at] = withView(steps[at], link)));
    tell(say("The step now has this view."));
  });
  action("open-step", () =>
    change((link) => {
      const [draft, lesson] = [draftOf(link), ownLesson(link)];
      takeView(link, viewOf(draft.steps[placeIn(draft)]));
      link.set("tab", tabOf(link));
      link.set("lesson", lesson);
      link.set("step", "0");
    }),
  );
  action("try-step", () => {
    showDrawer(null);
    start(ownLesson(), placeIn(draftOf(current())) + 1);
  });
  action("view-as-student", () => {
    const link = current();
    link.set("step", `${placeIn(draftOf(link)) + 1}`);
    link.set("lesson", ownLesson());
    keep("previewed", { selected });
    openAsStudent(link, { isTrial: true });
  });
  part("own").addEventListener("input", (/** @type {Event} */ event) => {
    const control = /** @type {HTMLInputElement} */ (event.target);
    const isTyped = control.matches('textarea, [type="text"]');
    const pause = ownLesson().length > LONG_LESSON ? TYPING_PAUSE : undefined;
    editDraft(
      ({ head, steps }, at) =>
        part("head").contains(control)
          ? setText(head, control.name, control.value)
          : readForm(control, steps[at]),
      isTyped ? { name: control.id, pause } : undefined,
    );
  });
  part("own").addEventListener(
    "focusout",
    () => gesture()?.name.startsWith("editor") && endGesture(),
  );
}

const tell = (/** @type {string} */ text) => write(part("status"), text);

/** @param {string} id */
const focusStep = (id) =>
  all('[data-action="select-step"]', part("own"))
    .find(({ value }) => value === id)
    ?.focus();

/** @param {Link} link */
export function showEditor(link) {
  const [lesson, draft] = [ownLesson(link), draftOf(link)];
  const { head, steps } = draft;
  const [outlined, at] = [outlineOf(link, lesson)?.steps, placeIn(draft)];
  part("own").hidden = part("share").hidden = !lesson;
  // An edit before the ids have come would part a lesson from its students' answers.
  part("own").inert = ![head, ...steps].every((parts) => parts.has("id")) && !outlined;
  part("form").hidden = at < 0;
  if (gesture()?.name !== "editor-name") part("name").value = head.get("name") ?? "";
  part("tries").value = head.get("tries") ?? "1";
  const handedOut = new URLSearchParams([...link].filter(([name]) => name === "lang"));
  handedOut.set("lesson", lesson);
  if (part("link").value !== addressOf(handedOut)) {
    part("link").value = addressOf(handedOut);
    tell("");
  }
  if (at >= 0) showForm(steps[at], outlined?.[at]);
  const titles = steps.map((step, place) => {
    const { problem, versions } = outlined?.[place] ?? {};
    const title = versions?.[0].prompt || step.get("prompt") || versions?.[0].question?.text;
    return { id: step.get("id") ?? "", title: title || versions?.[0].given || "…", problem };
  });
  // The form never moves, so that it keeps the focus. The steps are listed on either side of it.
  if (listed === (listed = JSON.stringify([titles, at]))) return;
  const items = titles.map(({ id, title, problem }, place) => {
    const state = { "aria-expanded": place === at, "data-action": "select-step", value: id };
    const words = [make("b", {}, `${place + 1}`), make("span", { dir: "auto" }, title)];
    const fault = problem && place !== at ? [make("p", { class: "problems" }, problem)] : [];
    return make("div", {}, make("button", { type: "button", ...state }, ...words), ...fault);
  });
  const focused = one('#editor-own [data-action="select-step"]:focus')?.value;
  part("before").replaceChildren(...items.slice(0, at + 1));
  part("after").replaceChildren(...items.slice(at + 1));
  if (focused) focusStep(focused);
}
