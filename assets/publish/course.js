// Inside a course site's SCORM 1.2 player: who the student is, and a place for their marks.
// @ts-check
import { make, one, write } from "../base/dom.js";
import { given } from "../base/given.js";
import { say } from "../words/language.js";
import { onState } from "../state/index.js";
import { Scorm, playerNear } from "./scorm.js";

/** @typedef {{ student: string, saved: string, save: (report: import("./scorm.js").Report) => void }} Course */

const PATIENCE = 10_000;

/** @type {Course | null | undefined} */
let connected;

/** Null, unless this is a course package with questions, and a course site is running it. */
export function course() {
  if (connected === undefined) connected = given.hasMarks ? connect() : null;
  return connected;
}

/** @returns {Course | null} */
function connect() {
  const player = playerNear(window);
  if (!player) return null;
  const scorm = new Scorm(player);
  if (!scorm.begin()) {
    warning(() => location.reload())(true);
    return null;
  }
  // Moodle reports success when the network is down. It hosts this page, so see if that can be had.
  const confirm = async (/** @type {boolean} */ isSent) => {
    const asking = { method: "HEAD", signal: AbortSignal.timeout(PATIENCE) };
    if (isSent)
      await fetch(location.pathname, { ...asking, cache: "no-store" }).catch(() => scorm.doubt());
    warn(scorm.hasFailed);
  };
  const warn = warning(() => confirm(scorm.send()));
  addEventListener("online", () => confirm(scorm.send()));
  addEventListener("pagehide", ({ persisted }) => persisted || scorm.finish());
  return {
    student: scorm.student,
    get saved() {
      return scorm.progress;
    },
    save: (report) => confirm(scorm.report(report)),
  };
}

/** It stays up until a save succeeds. @type {(retry: () => void) => (hasFailed: boolean) => void} */
function warning(retry) {
  const [text, button] = [make("p", { role: "alert" }), make("button", { type: "button" })];
  const notice = make("div", { id: "unsaved", class: "problems", hidden: "" }, text, button);
  const show = () => {
    if (notice.hidden) return write(text, "");
    write(button, say("Try again"));
    return write(
      text,
      say("The course site has not saved your work. Download your results before you leave."),
    );
  };
  one("#messages").prepend(notice);
  button.addEventListener("click", retry);
  onState(show);
  return (hasFailed) => {
    notice.hidden = !hasFailed;
    show();
  };
}
