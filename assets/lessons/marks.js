// The answers so far. They stay in this browser, unless a course site keeps them.
// @ts-check
/** @import { Marks, Outline, Place } from "./types.js" */
import { keep, kept } from "../state/address.js";
import { current } from "../state/index.js";
import { isRight } from "./answers.js";
import { courseSite, folded, versionFor } from "./place.js";
import { isWritten } from "./text.js";

/** @type {{ step: number, marks: Marks } | undefined} */
let inCourse;

/** What the course site had saved. Students share computers, so nothing else counts there. */
function courseProgress() {
  try {
    inCourse ??= JSON.parse(courseSite()?.saved ?? "");
  } catch {
    // This is the student's first visit.
  }
  if (!inCourse?.marks) inCourse = { step: 0, marks: {} };
  return inCourse;
}

export const resumedStep = () => (courseSite() ? courseProgress().step : 0);

/** Not the whole text, so that mending one step loses no answer to another. @param {Place} place */
function keyOf({ outline, student }) {
  const lesson = current().get("lesson");
  const name = isWritten(lesson) ? `“${outline.name}”` : lesson;
  return `best-estimates: answers to ${name} by ${folded(student)}`;
}

/** @param {Place} place @returns {Marks} */
export function marksOf(place) {
  if (courseSite()) return courseProgress().marks;
  let stored = {};
  try {
    if (place.student) stored = JSON.parse(localStorage.getItem(keyOf(place)) ?? "{}");
  } catch {
    // Storage is blocked.
  }
  return { ...kept("marks")?.[keyOf(place)], ...stored };
}

/** Only a student's outlast the visit, so a rehearsal does not spoil the lecture. @type {(place: Place, marks: Marks) => void} */
export function setMarks(place, marks) {
  if (courseSite()) {
    courseProgress().marks = marks;
    return tellCourse(place);
  }
  keep("marks", { ...kept("marks"), [keyOf(place)]: marks });
  try {
    if (place.student) localStorage.setItem(keyOf(place), JSON.stringify(marks));
  } catch {
    // Storage is blocked, or full. They still survive a reload.
  }
}

/** @type {(outline: Outline, student: string, marks: Marks) => { right: number, outOf: number, isComplete: boolean }} */
export function scoreOf({ steps }, student, marks) {
  const results = steps.flatMap((step) => {
    const { question } = versionFor(step, student);
    return question
      ? [{ isDone: step.id in marks, isRight: isRight(marks[step.id], question) }]
      : [];
  });
  return {
    right: results.filter((each) => each.isRight).length,
    outOf: results.length,
    isComplete: results.every((each) => each.isDone),
  };
}

/** An entry takes under 32 characters, so 50 are well within SCORM's 4,096. @param {Place} place */
export function tellCourse({ outline, student, number }) {
  if (!courseSite()) return;
  const { marks } = courseProgress();
  const score = scoreOf(outline, student, marks);
  if (score.outOf)
    courseSite()?.save({ progress: JSON.stringify({ step: number, marks }), ...score });
}
