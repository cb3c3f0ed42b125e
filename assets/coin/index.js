// The coin tab's controls.
// @ts-check
/** @import { State } from "../state/types.js" */
import { action, showPressed } from "../page/controls.js";
import { all, one } from "../base/dom.js";
import { change, onDragWords, onState } from "../state/index.js";
import { setText, textOf } from "../state/link.js";
import { setUpCounts } from "./counts.js";
import { setUpGame } from "./game.js";
import { setUpPlot } from "./plot.js";
import { revealNext } from "./reveal.js";
import { setUpSliders } from "./sliders.js";
import { coinAnswer, coinOf } from "./view.js";

export function setUpCoin() {
  setUpCounts();
  setUpGame();
  setUpPlot();
  setUpSliders();
  action("reveal", () => change(revealNext));
  action(
    "picture",
    ({ value, ariaDisabled }) =>
      ariaDisabled === "true" ||
      change((link) => setText(link, "show", textOf(link, "show") === value ? "" : value)),
  );
  onState(showEstimates);
  onDragWords((now) => {
    if (!now.gesture?.name.startsWith("prior")) return;
    // The rule, and the button's light, come and go with the uniform prior.
    showEstimates(now);
    showPressed(now.link);
  });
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
  one("#reveal").toggleAttribute("hidden", !hidden.length);
  one("#plot").style.setProperty("--below", answer.figures.coin[0].layout.margin.b);
}
