// "Which is best?": its buttons and its scoreboard.
// @ts-check
/** @import { Link, State } from "../state/types.js" */
import { action } from "../page/controls.js";
import { all, one, write } from "../base/dom.js";
import { change, changeOnceRead, current, onDragWords, onState, state } from "../state/index.js";
import { setText, textOf } from "../state/link.js";
import { plain } from "../words/digits.js";
import { revealNext } from "./reveal.js";
import { clamped, guessStep, tidied, xSpan } from "./scale.js";
import { coinAnswer, coinOf, readOf } from "./view.js";

const [tab, board, draws] = [one("#coin"), one("#scoreboard"), one("#draws")];
const rows = all("[data-player]", board).map((row) => ({
  row,
  bar: one(".bar", row),
  cells: all(".loss", row),
}));
/** What was kept back before the game hid everything. */
let hiddenBefore = "";

export function setUpGame() {
  action("game", () => (current().has("guess") ? close() : open()));
  action("lock-in", () => change(revealNext));
  action("again", () => {
    change(newRound);
    one("#guess-slider").focus();
  });
  action("clearest", () =>
    change((link) => {
      link.set("h", "1");
      link.set("t", "20");
      newRound(link);
      placeGuess(link);
    }),
  );
  action("draw", ({ value }) =>
    change((link) => {
      const drawn = Number(readOf(coinAnswer(state()), link, "coins"));
      link.set("coins", `${Math.min(drawn + Number(value), Number(draws.dataset.most))}`);
    }),
  );
  onState(showStage);
  onState(showScores);
  onDragWords(showScores);
}

function open() {
  changeOnceRead(["h", "t", "prior", "mystery", "flips"], (link) => {
    hiddenBefore = textOf(link, "hide");
    newRound(link);
    placeGuess(link);
    // The question comes first, and the guess is the next stop from it.
    queueMicrotask(() => one(".headline", tab).focus({ preventScroll: true }));
  });
}

function close() {
  change((link) => {
    for (const name of ["guess", "coins", "penalty"]) link.delete(name);
    setText(link, "hide", hiddenBefore);
  });
  one("#play").focus();
}

/** @param {Link} link */
function newRound(link) {
  link.set("hide", "all");
  link.delete("coins");
}

/** Out in the long tail, where no penalty would want it. @param {Link} link */
function placeGuess(link) {
  const answer = coinAnswer(state());
  if (!answer) return;
  const coin = coinOf(answer, link);
  const { mean, sd, a, b } = coin.belief;
  const span = xSpan({ ...coin, guess: mean });
  const step = guessStep(span, coin.facts.rules);
  const guess = Math.round((mean + (a <= b ? 1.25 : -1.25) * sd) / step) * step;
  link.set("guess", plain(clamped(tidied(guess), span)));
}

/** @param {State} now */
function showStage(now) {
  const answer = coinAnswer(now);
  if (!answer) return;
  const { facts, counts, hidden, guess, penalty, coins } = coinOf(answer, now.link);
  const isMystery = now.link.has("mystery");
  tab.classList.toggle("playing", guess !== null);
  tab.classList.toggle("mysterious", isMystery);
  const isLocked = !hidden.includes(facts.winners[penalty]);
  for (const each of all("[data-stage]", tab))
    each.hidden = isLocked !== (each.dataset.stage === "locked");
  one(".luck", tab).classList.toggle("drawn", coins > 0);
  one("#clearest").hidden = isMystery || `${counts}` === "1,20";
  for (const button of draws.children) button.ariaDisabled = `${coins >= draws.dataset.most}`;
}

/** @param {State} now */
function showScores(now) {
  const scores = coinAnswer(now)?.scoreboard;
  if (!scores) return;
  board.classList.toggle("unscored", !scores.you.losses[0]);
  for (const { row, bar, cells } of rows) {
    const standing = scores[row.dataset.player];
    if (row.hidden !== !standing) row.hidden = !standing;
    if (!standing) continue;
    bar.style.scale = `${standing.bar} 1`;
    cells.forEach((cell, place) => {
      write(cell, standing.losses[place]);
      cell.classList.toggle("least", standing.leads[place]);
    });
  }
}
