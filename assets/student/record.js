// A student's tries, and the marks that follow from them. It touches no document.
// @ts-check
/** @import { Outline, Question, Step, Version } from "../lessons/types.js" */
import { isNear, isRight } from "../lessons/answers.js";
import { hashOf, versionFor } from "../lessons/versions.js";

/**
 * A try is stored as text: "0.28" for a number, "1:k3f" for a choice's place and the hash of its
 * words, and "" for giving up. "!" leads one that was made when each question had a single try.
 * @typedef {Record<string, string[]>} Tries By each step's key.
 */
/** @typedef {{ outline: Outline, student: string, attempt: string }} Paper Whose questions these are. */
/** @typedef {{ version: Version, question: Question, given: number | null, isRight: boolean }} Try */
/**
 * `next` is the version for another try, while one is left.
 * @typedef {{ tries: Try[], isRight: boolean, left: number, next: Version }} Standing
 */

const SINGLE = "!";
const tagOf = (/** @type {string} */ words) => (hashOf(words) % 36 ** 4).toString(36);

/** @type {(given: number | null, question: Question) => string} */
export const asStored = (given, { choices }) =>
  given === null ? "" : choices ? `${given}:${tagOf(choices[given])}` : `${given}`;

/** A choice is found by its words if it has been moved, and by its place if they were mended. @type {(text: string, question: Question) => number | null} */
function givenIn(text, { choices }) {
  const [number, tag] = text.replace(SINGLE, "").split(":");
  if (number === "") return null;
  const places = (choices ?? []).flatMap((each, place) => (tagOf(each) === tag ? [place] : []));
  const given = places.length === 1 ? places[0] : Number(number);
  return choices && !(given in choices) ? null : given;
}

/** The version that a single try was made on. @type {(step: Step, student: string) => Version} */
const firstDealt = (step, student) =>
  versionFor({ ...step, versions: [...step.versions, ...step.withdrawn] }, student);

/** Null if the step asks nothing. @type {(paper: Paper, step: Step, all: Tries) => Standing | null} */
export function standingOf({ outline, student, attempt }, step, all) {
  if (!step.versions[0].question) return null;
  const texts = all[step.key] ?? [];
  const tries = texts.map((text, place) => {
    const version = text.startsWith(SINGLE)
      ? firstDealt(step, student)
      : versionFor(step, student, place, attempt);
    const question = /** @type {Question} */ (version.question);
    const given = givenIn(text, question);
    // It keeps the mark that it was given, though the margin is now narrower.
    const wasRight =
      given !== null &&
      text.startsWith(SINGLE) &&
      question.right.some((value) => isNear(given, value, question));
    return { version, question, given, isRight: wasRight || isRight(given, question) };
  });
  const hasRight = tries.some((each) => each.isRight);
  const isOver = hasRight || texts.some((text) => !text || text.startsWith(SINGLE));
  // No version comes round again once its answer has been shown.
  const most = Math.min(outline.tries, step.versions.length > 1 ? step.versions.length : Infinity);
  const left = isOver ? 0 : Math.max(most - tries.length, 0);
  return { tries, isRight: hasRight, left, next: versionFor(step, student, tries.length, attempt) };
}

/** @type {(paper: Paper, all: Tries) => { right: number, outOf: number, open: number }} */
export function scoreOf(paper, all) {
  const standings = paper.outline.steps.flatMap((step) => standingOf(paper, step, all) ?? []);
  return {
    right: standings.filter((each) => each.isRight).length,
    outOf: standings.length,
    open: standings.filter((each) => each.left).length,
  };
}

/** Tries are only ever added, so each step keeps its longest list, and the first among equals. @param {Tries[]} records */
export function merged(...records) {
  /** @type {Tries} */
  const found = {};
  for (const [key, tries] of records.flatMap((each) => Object.entries(each)))
    if (tries.length > (found[key]?.length ?? 0)) found[key] = tries;
  return found;
}

/**
 * Answers as they were stored before there were tries: a number for each step, or null.
 * @type {(marks: Record<string, number | null>, outline: Outline, student: string) => Tries}
 */
export function fromSingleTries(marks, { steps }, student) {
  const kept = steps.flatMap((step) => {
    const [given, version] = [marks[step.first_key], firstDealt(step, student)];
    const isSwapped = step.swapped.includes(step.versions.indexOf(version));
    if (given === undefined || !version.question || isSwapped) return [];
    const isGone = given !== null && version.question.choices && !version.question.choices[given];
    return [[step.key, [SINGLE + asStored(isGone ? null : given, version.question)]]];
  });
  return Object.fromEntries(kept);
}
