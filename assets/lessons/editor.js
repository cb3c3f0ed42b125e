// Writing a lesson: the list of its steps. Each edit is a change of the link, so Undo covers it.
// @ts-check
/** @import { Gesture, Link } from "../state/types.js" */
/** @import { Draft } from "./text.js" */
import { action } from "../page/controls.js";
import { make, one, write } from "../base/dom.js";
import { showDrawer } from "../page/drawers.js";
import { announce } from "../page/announce.js";
import { say } from "../words/language.js";
import { copy } from "../page/share.js";
import { addressOf } from "../state/address.js";
import { change, current, endGesture, gesture } from "../state/index.js";
import { setText, tabOf } from "../state/link.js";
import { before, start } from "./moves.js";
import { isRunning, outlineOf, takeView } from "./place.js";
import { readForm, showForm } from "./step-form.js";
import { isWritten, readDraft, viewOf, withView, writeDraft } from "./text.js";

/** Core reads the whole lesson again after an edit, so in a long one typing waits for a pause. */
const [LONG_LESSON, TYPING_PAUSE] = [2000, 600];

const part = (/** @type {string} */ name) => one(`#editor-${name}`);
const MOST_STEPS = Number(part("add").dataset.most);
/** The step whose form is open, from 0. */
let selected = -1;
let listed = "";

/** While a built-in lesson runs, one's own waits in the link from before it. @param {Link} link */
const ownLesson = (link) =>
  [link, ...(isRunning(link) ? [before()] : [])]
    .map((each) => each.get("lesson"))
    .find(isWritten) ?? "v1";

/** Editing stops the lesson, and leaves the view as it is. @type {(edit: (draft: Draft, link: Link) => unknown, typing?: Gesture) => void} */
function editDraft(edit, typing) {
  change((link) => {
    const draft = readDraft(ownLesson(link));
    edit(draft, link);
    const text = writeDraft(draft);
    setText(link, "lesson", text === "v1" ? "" : text);
    setText(link, "step", text === "v1" ? "" : "0");
    link.delete("student");
  }, typing);
}

export function setUpEditor() {
  action("add-step", () => {
    if (readDraft(ownLesson(current())).steps.length >= MOST_STEPS)
      return tell(say("A lesson has up to {most} steps.", { most: MOST_STEPS }));
    editDraft(
      ({ steps }, link) => (selected = steps.push(withView(new URLSearchParams(), link)) - 1),
    );
    return part("prompt").focus();
  });
  action("select-step", ({ value }) => {
    selected = selected === Number(value) ? -1 : Number(value);
    showEditor(current());
    one(`#lessons [data-action="select-step"][value="${value}"]`).focus();
  });
  action("move-step", (button) =>
    editDraft(({ steps }) => {
      const to = selected + Number(button.value);
      if (!steps[to]) return;
      [steps[selected], steps[to]] = [steps[to], steps[selected]];
      selected = to;
      announce(say("{number} of {count}", { number: to + 1, count: steps.length }));
    }),
  );
  action("remove-step", () => {
    editDraft(({ steps }) => steps.splice([selected, (selected = -1)][0], 1));
    part("add").focus();
    tell(say("The step is removed. Undo brings it back."));
  });
  action("new-lesson", () => {
    editDraft((draft) => Object.assign(draft, readDraft("v1")));
    part("add").focus();
    tell(say("The last lesson is gone. Undo brings it back."));
  });
  action("replace-step", () => {
    editDraft(({ steps }, link) => (steps[selected] = withView(steps[selected], link)));
    tell(say("The step now has this view."));
  });
  action("open-step", () =>
    editDraft(({ steps }, link) => {
      takeView(link, viewOf(steps[selected]));
      link.set("tab", tabOf(link));
    }),
  );
  action("try-step", () => {
    showDrawer(null);
    start(ownLesson(current()), selected + 1);
  });
  action("copy-lesson", () => copy(part("link"), part("status")));
  part("own").addEventListener("input", (/** @type {Event} */ event) => {
    const control = /** @type {HTMLInputElement} */ (event.target);
    const isTyped = control.matches('textarea, [type="text"]');
    const pause = ownLesson(current()).length > LONG_LESSON ? TYPING_PAUSE : undefined;
    editDraft(
      ({ head, steps }) =>
        control === part("name")
          ? setText(head, "name", control.value)
          : readForm(control, steps[selected]),
      isTyped ? { name: control.id, pause } : undefined,
    );
  });
  part("own").addEventListener(
    "focusout",
    () => gesture()?.name.startsWith("editor") && endGesture(),
  );
}

const tell = (/** @type {string} */ text) => write(part("status"), text);

/** @param {Link} link */
export function showEditor(link) {
  const lesson = ownLesson(link);
  const { head, steps } = readDraft(lesson);
  const outlined = link.get("lesson") === lesson ? outlineOf(link)?.steps : undefined;
  if (!steps[selected]) selected = -1;
  part("own").hidden = part("share").hidden = lesson === "v1";
  part("form").hidden = selected < 0;
  if (gesture()?.name !== "editor-name") part("name").value = head.get("name") ?? "";
  const handedOut = new URLSearchParams([...link].filter(([name]) => name === "lang"));
  handedOut.set("lesson", lesson);
  if (part("link").value !== addressOf(handedOut)) {
    part("link").value = addressOf(handedOut);
    tell("");
  }
  if (selected >= 0) showForm(steps[selected], outlined?.[selected]);
  const titles = steps.map((step, place) => {
    const { problem, versions } = outlined?.[place] ?? {};
    return [
      step.get("prompt") || versions?.[0].question?.text || versions?.[0].given || "…",
      problem,
    ];
  });
  // The form never moves, so that it keeps the focus. The steps are listed on either side of it.
  if (listed === (listed = JSON.stringify([titles, selected]))) return;
  const items = titles.map(([title = "", problem], place) => {
    const state = {
      "aria-expanded": place === selected,
      "data-action": "select-step",
      value: place,
    };
    const words = [make("b", {}, `${place + 1}`), make("span", { dir: "auto" }, title)];
    const fault = problem && place !== selected ? [make("p", { class: "problems" }, problem)] : [];
    return make("div", {}, make("button", { type: "button", ...state }, ...words), ...fault);
  });
  const focused = one('#editor-own [data-action="select-step"]:focus')?.value;
  part("before").replaceChildren(...items.slice(0, selected + 1));
  part("after").replaceChildren(...items.slice(selected + 1));
  if (focused) one("button", items[focused] ?? part("own")).focus();
}
