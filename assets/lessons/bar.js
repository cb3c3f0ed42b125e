// The step above the figure: its prompt, its question, and what is said once it is revealed.
// @ts-check
/** @import { Link } from "../state/types.js" */
/** @import { Place, Question } from "./types.js" */
import { announceInstead } from "../page/announce.js";
import { one, root, write } from "../base/dom.js";
import { plural, say } from "../words/language.js";
import { keep, kept } from "../state/address.js";
import { current } from "../state/index.js";
import { isInLesson, tabOf } from "../state/link.js";
import { AnswerBox } from "./answer-box.js";
import { isRight } from "./answers.js";
import { reveal, revealsFirst, visit } from "./moves.js";
import { hasOwnCounts, isPointing, outlineOf, placeOf } from "./place.js";

const KEEPING_PAUSE = 300;

/** @type {HTMLElement} */
const bar = one("#lesson");
const part = (/** @type {string} */ name) => one(`#lesson-${name}`);
/** What was last on show, so that only a change of it moves the focus or is spoken. */
let last = { step: /** @type {string | undefined} */ (undefined), isRevealed: false };
/** The id of the step that the answer box is for. */
let asking = "";
const entry = new AnswerBox(part, check, (text) =>
  keep("typed", { [asking]: text }, KEEPING_PAUSE),
);

export function check() {
  const place = placeOf(current());
  if (!place?.version.question) return;
  const given = entry.read(place.version.question);
  if (given === null) entry.box.focus();
  else if (!visit.isRevealed) reveal(place, given);
}

/** @param {Link} link */
export function showBar(link) {
  const [outline, place] = [outlineOf(link), placeOf(link)];
  const hadFocus = bar.contains(document.activeElement);
  bar.hidden = !link.get("lesson");
  root.toggleAttribute("data-lesson", isInLesson(link) && outline?.steps.length !== 0);
  bar.dataset.stage = place ? stageOf(place) : isInLesson(link) && !outline ? "loading" : "idle";
  showTabAs(link, place);
  const problems = [...(outline?.problems ?? []), place?.step.problem];
  write(part("problems"), problems.filter(Boolean).join(" "));
  const name = outline?.name || say("A lesson");
  part("start").hidden = outline?.steps.length === 0;
  if (!place) {
    if (!isInLesson(link)) last = { step: "", isRevealed: false };
    // While an edit is being read, the line stays as it was.
    if (!outline && !isInLesson(link)) return;
    const count = outline?.steps.length ?? 0;
    const listed = `${name} · ${plural("{count} step", "{count} steps", count)}`;
    write(part("prompt"), outline ? listed : say("Opening the lesson…"));
    return;
  }
  if (place.needsStudent) write(part("prompt"), name);
  else showStep(link, place);
  const now = { step: `${place.needsStudent} ${place.step.id}`, isRevealed: visit.isRevealed };
  // A page that has just loaded leaves the focus alone, since it may be in someone's course page.
  if (now.step !== last.step && last.step !== undefined) {
    if (document.hasFocus() && !one("#qr").open) part("prompt").focus();
  } else if (now.step === last.step && now.isRevealed && !last.isRevealed) {
    const said = part("feedback").textContent.trim();
    if (said) announceInstead(said);
    if (hadFocus) part("next").focus();
  }
  last = now;
}

/** In a drag only these can change, and neither moves anything. @param {Link} link */
export function followDrag(link) {
  const place = isInLesson(link) && placeOf(link);
  if (!place) return;
  const { question, note } = place.version;
  const speaks = question ? !place.needsStudent : visit.isRevealed && note !== "";
  bar.toggleAttribute("data-moved", speaks && !hasOwnCounts(link, place));
  if (question) entry.follow(link.get("guess"), question);
}

/** The tab's own task would compete with the step's. @type {(link: Link, place: Place | undefined) => void} */
function showTabAs(link, place) {
  const flags = {
    asking: place !== undefined && ["asking", "student"].includes(stageOf(place)),
    prompted: place !== undefined && !link.has("question"),
    pointing: place !== undefined && isPointing(place.step, place.version),
  };
  for (const [name, isSet] of Object.entries(flags)) root.toggleAttribute(`data-${name}`, isSet);
}

/** @param {Place} place */
function stageOf(place) {
  if (place.needsStudent) return "student";
  if (visit.isRevealed) return "revealed";
  return place.version.question ? "asking" : "prompting";
}

/** @type {(link: Link, place: Place) => void} */
function showStep(link, place) {
  const { outline, number, version } = place;
  const { question, prompt, note } = version;
  const count = outline.steps.length;
  write(part("prompt"), prompt || question?.text || say("Step {number}", { number }));
  write(part("count"), say("{number} of {count}", { number, count }));
  part("back").ariaDisabled = `${number === 1 && !visit.isRevealed}`;
  part("next").ariaDisabled = `${number === count && !revealsFirst(place, false)}`;
  bar.toggleAttribute("data-speaks", Boolean(question || note));
  bar.toggleAttribute("data-asks", question !== null);
  // The table is on the screen, but a listener would have to go looking for the coin's counts.
  const isOnCoin = tabOf(new URLSearchParams(version.opens)) === "coin";
  write(part("given"), question?.text && isOnCoin ? `${version.given} · ` : "");
  write(part("question"), [prompt && question?.text, question?.margin].filter(Boolean).join(" "));
  if (question) showEntry(link, place.step.id, question);
  const { isRevealed, given } = visit;
  const marked = question &&
    given !== null && { question, given, isRight: isRight(given, question) };
  entry.tell(marked || undefined, ...(isRevealed ? [question?.solution, note] : []));
  followDrag(link);
}

/** @type {(link: Link, id: string, question: Question) => void} */
function showEntry(link, id, { choices }) {
  if (id !== asking) {
    [asking, entry.guess] = [id, link.get("guess")];
    entry.box.value = kept("typed")?.[id] ?? "";
    entry.list([]);
    entry.complain("");
  }
  entry.list(choices);
  entry.box.hidden = Boolean(choices);
}
