// The coin tab's controls.
// @ts-check
/** @import { State } from "../state/types.js" */
import { action, showPressed } from "../page/controls.js";
import { hasOwnWords } from "../page/header.js";
import { all, one } from "../base/dom.js";
import { answered, change, onDragWords, onState } from "../state/index.js";
import { setText, textOf } from "../state/link.js";
import { setUpCounts } from "./counts.js";
import { PREDICTION, leaveGame, openGame, setUpGame } from "./game.js";
import { bringToBars, setUpNext } from "./next.js";
import { setUpPlot } from "./plot.js";
import { setUpPrior } from "./prior.js";
import { revealNext } from "./reveal.js";
import { setUpSliders } from "./sliders.js";
import { coinAnswer, coinOf } from "./view.js";

export function setUpCoin() {
  setUpCounts();
  setUpGame();
  setUpPlot();
  setUpSliders();
  setUpPrior();
  setUpNext();
  action("activity", ({ value, ariaPressed, dataset: { flips = "" } }) => {
    if (ariaPressed === "true") return;
    if (value === "game") return openGame();
    if (value === "next") queueMicrotask(() => answered().then(bringToBars));
    return change((link) => {
      leaveGame(link);
      for (const name of PREDICTION) link.delete(name);
      if (value === "next") link.set("next", flips);
    });
  });
  action("reveal", () => change(revealNext));
  action(
    "picture",
    ({ value, ariaDisabled }) =>
      ariaDisabled === "true" ||
      change((link) => setText(link, "show", textOf(link, "show") === value ? "" : value)),
  );
  onState(showEstimates);
  onState(showActivity);
  onDragWords((now) => {
    if (!now.gesture?.name.startsWith("prior")) return;
    // The rule, and the button's light, come and go with the uniform prior.
    showEstimates(now);
    showPressed(now.link);
  });
}

/** @param {State} now */
function showActivity(now) {
  const answer = coinAnswer(now);
  if (!answer) return;
  const { guess, hidden } = coinOf(answer, now.link);
  const isPredicting = now.link.has("next") && (now.isStale || answer.predicted !== undefined);
  const open = guess !== null ? "game" : isPredicting ? "next" : "estimates";
  one("#coin").dataset.activity = open;
  for (const each of all("#activities button")) each.ariaPressed = `${each.value === open}`;
  const isKeptBack = {
    estimates: hidden.length > 0,
    next: answer.texts["next-chance"] === "?",
    game: false,
  };
  one("#reveal").hidden = !isKeptBack[open];
  // Left to itself, the rule is on but for an instructor's own words.
  if (!now.link.has("rule")) one('[data-field="rule"]').checked = !hasOwnWords(now.link);
}

/** @param {State} now */
function showEstimates(now) {
  const answer = coinAnswer(now);
  if (!answer) return;
  const { estimates, hidden, pictured } = coinOf(answer, now.link);
  for (const card of all("#estimates [data-marker]")) {
    card.toggleAttribute("hidden", !(card.value in estimates));
    card.ariaPressed = `${card.value === pictured}`;
    card.ariaDisabled = `${hidden.includes(card.value)}`;
  }
  one("#plot").style.setProperty("--below", answer.figures.coin[0].layout.margin.b);
}
