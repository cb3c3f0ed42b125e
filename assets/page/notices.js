// What the page says about itself: refused input, a failure, or a wait. None of it moves a control.
import { onState } from "../state/index.js";
import { make, one, root, write } from "./dom.js";

const SHOWN_PROBLEMS = 4;
const notice = one("#notice");
const said = { failure: null, progress: null, passing: null };

export function showProblems(messages) {
  const distinct = [...new Set(messages)];
  const shown = distinct.slice(0, SHOWN_PROBLEMS);
  if (distinct.length > SHOWN_PROBLEMS) shown.push(`And ${distinct.length - SHOWN_PROBLEMS} more.`);
  const alert = one("#problems");
  // Rewriting an alert makes a screen reader repeat it.
  if (alert.textContent === shown.join("")) return;
  alert.replaceChildren(...shown.map((message) => make("p", {}, message)));
}

export function setUpNotices() {
  onState(({ answer, isBusy, isStale, isWhole, failure, progress }) => {
    const flags = { busy: isBusy, stale: isStale, partial: !isWhole, failed: failure !== null };
    for (const [name, isSet] of Object.entries(flags)) root.toggleAttribute(`data-${name}`, isSet);
    if (answer && !isStale) root.toggleAttribute("data-ready", true);
    const { kept, retry } = notice.dataset;
    said.progress = progress;
    said.failure = failure && {
      message: `${failure.message} ${failure.final ? kept : `${kept} ${retry}`}`,
    };
    update();
  });
}

/** Something that went wrong once, such as a download. It stays until it is dismissed, or tried again. */
export function showPassing(message) {
  said.passing = message ? { message } : null;
  update();
}

function update() {
  const { fraction } = said.progress ?? {};
  const messages = [said.passing, said.progress ?? said.failure].filter(Boolean);
  write(one("p", notice), messages.map(({ message }) => message).join(" "));
  Object.assign(one("progress", notice), { hidden: fraction === undefined, value: fraction ?? 0 });
  one("button", notice).hidden = !said.passing;
}
