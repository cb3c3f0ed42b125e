// "Which is best?": its buttons and its scoreboard.
// @ts-check
/** @import { Link, State } from "../state/types.js" */
import { action, goodTexts } from "../page/controls.js";
import { all, one, write } from "../base/dom.js";
import { change, changeOnceRead, current, onDragWords, onState, state } from "../state/index.js";
import { isOn, isPlain, setAll, setText, textOf } from "../state/link.js";
import { plain } from "../words/digits.js";
import { revealNext } from "./reveal.js";
import { clamped, guessStep, tidied, xSpan } from "./scale.js";
import { coinAnswer, coinOf, countsOf, readOf } from "./view.js";

export const PREDICTION = ["next", "count", "event"];
const [tab, board, draws] = [one("#coin"), one("#scoreboard"), one("#draws")];
const rows = all("[data-player]", board).map((row) => ({
  row,
  bar: one(".bar", row),
  cells: all(".loss", row),
}));

export function setUpGame() {
  action("game", () => (current().has("guess") ? closeGame() : openGame()));
  action("lock-in", () =>
    change((link) => {
      revealNext(link);
      link.set("locked", "1");
    }),
  );
  action("again", () => {
    change(newRound);
    one("#guess-slider").focus();
  });
  action("clearest", () =>
    change((link) => {
      if (!link.has("backto")) {
        link.set("backto", `${countsOf(coinAnswer(state()), link)}`);
        setAll(link, "backprior", goodTexts(link, "prior"));
      }
      // Another prior could take away the skew that parts the three.
      link.delete("prior");
      link.set("h", "1");
      link.set("t", "20");
      startRound(link, { prior: [1, 1] });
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

export function openGame() {
  changeOnceRead(["h", "t", "prior", "mystery", "flips"], (link) => {
    setText(link, "backhide", readOf(coinAnswer(state()), link, "hide"));
    for (const name of PREDICTION) link.delete(name);
    startRound(link);
    queueMicrotask(() => {
      // The question comes first. Unlike `scrollIntoView`, this leaves an embed's host alone.
      one(".headline", tab).focus({ preventScroll: true });
      if (tab.getBoundingClientRect().top < 0) scrollBy(0, tab.getBoundingClientRect().top);
    });
  });
}

function closeGame() {
  change(leaveGame);
  one('#activities [value="game"]').focus();
}

/** Back to the counts, and to what was hidden, before it. @param {Link} link */
export function leaveGame(link) {
  if (!link.has("guess")) return;
  if (link.has("backto") && isPlain(link, "backto"))
    textOf(link, "backto")
      .split(",")
      .forEach((count, place) => link.set("ht"[place], count));
  if (link.has("backto")) setAll(link, "prior", link.getAll("backprior"));
  setText(link, "hide", textOf(link, "backhide"));
  for (const name of ["guess", "coins", "penalty", "locked", "backto", "backprior", "backhide"])
    link.delete(name);
}

/** With other coins to draw. @param {Link} link */
export function newRound(link) {
  const seed = Number(readOf(coinAnswer(state()), link, "seed"));
  link.set("seed", `${seed < Number(draws.dataset.seeds) ? seed + 1 : 0}`);
  link.set("hide", "all");
  for (const name of ["coins", "locked"]) link.delete(name);
}

/**
 * A new round, with the guess out in the long tail, where no penalty would want it.
 * `facts` are those that this link has changed since its answer.
 * @type {(link: Link, facts?: Partial<import("./types.js").Facts>) => void}
 */
export function startRound(link, facts) {
  const answer = coinAnswer(state());
  if (!answer) return;
  newRound(link);
  const coin = coinOf({ ...answer, preview: { ...answer.preview, ...facts } }, link);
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
  tab.classList.toggle("locked", isLocked && isOn(now.link, "locked"));
  for (const each of all("[data-stage]", tab))
    each.hidden = isLocked !== (each.dataset.stage === "locked");
  one(".luck", tab).classList.toggle("drawn", coins > 0);
  one("#clearest").hidden = isMystery || `${counts};${facts.prior}` === "1,20;1,1";
  for (const button of draws.children) button.ariaDisabled = `${coins >= draws.dataset.most}`;
}

/** @param {State} now */
function showScores(now) {
  const scores = coinAnswer(now)?.scoreboard;
  if (!scores) return;
  board.classList.toggle("alone", Object.keys(scores).length === 1);
  board.classList.toggle("unscored", !scores.you.losses[0]);
  for (const { row, bar, cells } of rows) {
    const standing = scores[row.dataset.player];
    if (row.hidden !== !standing) row.hidden = !standing;
    if (!standing) continue;
    bar.style.scale = `${standing.bar} 1`;
    bar.classList.toggle("cut", standing.bar === 1);
    cells.forEach((cell, place) => {
      write(cell, standing.losses[place]);
      cell.classList.toggle("least", standing.leads[place]);
    });
  }
}
