// The student's page. It takes the explorer's place, and none of the explorer's controls is set up.
// @ts-check
/** @import { Outline } from "../lessons/types.js" */
/** @import { Link, State, Transport } from "../state/types.js" */
import { make, one, root, write } from "../base/dom.js";
import { given } from "../base/given.js";
import { onEnter } from "../lessons/answer-box.js";
import { folded, zerosWarning } from "../lessons/versions.js";
import { setUpNotices } from "../page/notices.js";
import { fitFigures } from "../page/slots.js";
import { studentsAddress } from "../state/task.js";
import { connect, foresee, framesFor, onState } from "../state/index.js";
import { readQuery, tabOf } from "../state/link.js";
import { plural, say, setUpLanguage } from "../words/language.js";
import { BrowserKeeper, CourseKeeper } from "./keeper.js";
import { askFirst, fill, onPress, part, show } from "./parts.js";
import { previewers, setUpPicture } from "./picture.js";
import { download, resultsOf, showResults } from "./results.js";
import { Scorm, playerNear } from "./scorm.js";
import { setUpSections } from "./sections.js";
import { setUpSliders } from "./sliders.js";
import { stageOf } from "./stage.js";
import { enterStep, setUpStep, showStep } from "./step.js";
import { knownStudents } from "./storage.js";

/** What the address asks for: the lesson, the language and the student. @type {Link} */
let task;
/** @type {import("../state/session.js").Session} */
let session;
/** @type {Outline | undefined} */
let outline;
/** Null while the student is unknown, or the course site cannot be read. @type {BrowserKeeper | null} */
let keeper = null;
/** From 1. One past the last step is the results. */
let number = 0;
let [isInCourse, isFinished] = [false, false];

/** @type {(transport: Transport, link: Link) => void} */
export function startStudent(transport, link) {
  task = link;
  const credit = make("div", { role: "contentinfo" }, one("#page > footer > p"));
  const kept = [one("#messages"), credit];
  one("#page").replaceChildren(one("#student-page").content, ...kept);
  one("#page").classList.add("student");
  root.dataset.tab = "student";
  if (given.parts?.length === 0) transport.send = withoutEngine;
  session = connect(transport, previewers, given.answers);
  // They must be in the page when its texts are gathered.
  setUpSections();
  setUpLanguage(() => session.store.link.get("lang"));
  setUpStep((view) => session.open(withLesson(view)));
  onState(showPage);
  for (const setUp of [setUpNotices, setUpPicture, setUpSliders, setUpMoves]) setUp();
  addEventListener("hashchange", () => location.reload());
  // A language comes with an answer, so there is a view from the start.
  session.open(withLesson(given.answers[0]?.answer?.link ?? "tab=coin"));
  fitFigures();
}

/** A package with no Python has every view ready, so it asks only if one has failed to come. */
async function withoutEngine() {
  throw Object.assign(new Error(say("The figure did not load.")), {
    final: true,
    offersReload: true,
  });
}

/** @param {string} view */
function withLesson(view) {
  const link = new URLSearchParams(view);
  for (const name of ["lang", "lesson"]) link.set(name, task.get(name) ?? "");
  if (!task.get("lang")) link.delete("lang");
  link.set("tab", tabOf(link));
  return `${link}`;
}

function setUpMoves() {
  const results = () => (outline?.steps.length ?? 0) + 1;
  part("back").onclick = () => goTo(number - 1);
  part("next").onclick = () => goTo(number + 1);
  onPress("results", () => goTo(results()));
  part("list").onclick = (/** @type {any} */ { target }) =>
    target.closest("button") && goTo(Number(target.closest("button").value));
  onPress("finish", finish);
  onPress("download", () => keeper && download(keeper));
  onPress("print", () => print());
  onPress("resend", () => (keeper ? (keeper.save(), redraw()) : location.reload()));
  onPress("change", () => signIn(""));
  const start = () => (part("id").value.trim() ? signIn(part("id").value) : part("id").focus());
  onPress("start", start);
  onEnter(part("id"), start);
  part("id").oninput = () => fill("zeros", zerosWarning(part("id").value, knownStudents()));
}

/** Another student's work must share nothing with this one's, so the page starts afresh. @param {string} student */
function signIn(student) {
  task.set("student", student.trim());
  if (!keeper) {
    begin();
    return part("question").focus();
  }
  task.delete("step");
  writeAddress();
  return location.reload();
}

const redraw = () => session.refresh();

function begin() {
  if (!outline?.steps.length) return;
  const player = given.hasMarks ? playerNear(window) : undefined;
  isInCourse = Boolean(player);
  if (player) keeper = CourseKeeper.join(outline, new Scorm(player), redraw);
  else if (!outline.needs_id || task.has("trial") || folded(task.get("student") ?? ""))
    keeper = BrowserKeeper.open(outline, task, redraw);
  if (!keeper) return;
  // A student who comes back finds their place or, in another browser, the first open question.
  const results = resultsOf(keeper);
  const open = results.find(({ kind }) => kind === "open")?.number ?? outline.steps.length + 1;
  const left = Number(keeper.storage.read().drafts.place);
  const resumed = left || (results.some(({ lines }) => lines.length) ? open : 1);
  const wanted = Math.min(Math.floor(Number(task.get("step"))), outline.steps.length);
  goTo(history.state?.number ?? (wanted > 1 ? wanted : resumed), false);
}

/** @type {(wanted: number, takesFocus?: boolean) => void} */
function goTo(wanted, takesFocus = true) {
  if (!outline || !keeper) return;
  number = Math.min(Math.max(wanted, 1), outline.steps.length + 1);
  const [step, next] = [outline.steps[number - 1], outline.steps[number]];
  enterStep(step ? { keeper, step } : null);
  task.set("step", `${Math.min(number, outline.steps.length)}`);
  writeAddress(number);
  keeper.storage.add({ drafts: { place: `${number}` } });
  redraw();
  if (takesFocus) {
    scrollTo(0, 0);
    part(step ? "question" : "score").focus();
  }
  const ahead = [step, next].flatMap((each) =>
    each && keeper ? stageOf(keeper, each).version : [],
  );
  foresee(ahead.flatMap(({ asks, tells }) => [asks, tells]).map((it) => readQuery(withLesson(it))));
}

/** @param {number} [shown] */
function writeAddress(shown) {
  try {
    const address = studentsAddress(task, ["trial", "lang", "student", "step"]);
    history.replaceState({ ...history.state, number: shown }, "", address);
  } catch {
    // A frame made from srcdoc or a blob has no address, and Safari limits how often it changes.
  }
}

function finish() {
  if (!keeper) return;
  const open = resultsOf(keeper).filter(({ kind }) => kind === "open");
  const end = () => {
    isFinished = keeper?.finish() ?? false;
    redraw();
    part("score").focus();
  };
  if (!open.length || keeper.isClosed) return end();
  const numbers = open.map((each) => each.number).join(", ");
  const doubt = plural(
    "Step {numbers} is still open. An answer counts only once it is checked.",
    "Steps {numbers} are still open. An answer counts only once it is checked.",
    open.length,
    { numbers },
  );
  askFirst(doubt, say("Finish anyway"), end);
}

/** @param {State} now */
function showPage(now) {
  if (!outline) {
    outline = framesFor("lesson")?.shared;
    if (!outline) return;
    begin();
  }
  const count = outline.steps.length;
  const isResults = keeper !== null && number > count;
  write(part("name"), (document.title = outline.name || say("A lesson")));
  const student = isInCourse ? "" : (keeper?.paper.student ?? "");
  fill("student", student);
  fill("trial", task.has("trial") && !isInCourse ? say("A preview: nothing is kept.") : "");
  fill("count", keeper && !isResults ? say("{number} of {count}", { number, count }) : "");
  const hasQuestions = outline.steps.some(({ versions }) => versions[0].question);
  show("results", keeper && !isResults && hasQuestions);
  show("who", !keeper && !isInCourse && count);
  show("step", keeper && !isResults);
  show("summary", isResults);
  show("moves", keeper);
  show("back", number > 1);
  show("next", number < count + Number(hasQuestions));
  show("finish", isResults && !isFinished);
  show("change", student);
  showWarning(outline, student);
  if (keeper && isResults) {
    showResults(keeper);
    const handIn =
      isFinished && !isInCourse && say("Download or print your results to hand them in.");
    fill("kept", [keeper.whereKept, handIn].filter(Boolean).join(" "));
  }
  showStep(now);
}

/** @type {(shown: Outline, student: string) => void} */
function showWarning({ problems }, student) {
  const unread = say(
    "The course site could not be read, so nothing has been changed. Open this again.",
  );
  const texts = [
    ...problems,
    keeper ? keeper.warning : isInCourse && unread,
    student && zerosWarning(student, knownStudents(), false),
  ].filter(Boolean);
  show("warning", texts.length);
  write(part("warning").firstChild, texts.join(" "));
  show("resend", keeper ? keeper.warning : isInCourse);
  fill("resend", keeper ? say("Save again") : say("Reload"));
}
