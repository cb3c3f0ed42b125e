// The two sliders, each with its flips laid along it as coins.
// @ts-check
/** @import { State } from "../state/types.js" */
import { roundUp } from "../drawing/axes.js";
import { make, one, write } from "../base/dom.js";
import { Slider } from "../page/slider.js";
import { grouped } from "../words/language.js";
import { onDragWords, onState } from "../state/index.js";
import { MAX_COUNT } from "../state/link.js";
import { coinAnswer, coinOf, countsOf } from "./view.js";

/** The shortest slider gives each coin room to be seen, and a finger room to land on it. */
const [SHORTEST, MOST_COINS, SHARED_BELOW] = [30, 50, 100];

const rows = ["h", "t"].map((name) => {
  const row = one(`#${name}-slider`).closest(".count");
  const part = (/** @type {string} */ selector) => one(selector, row);
  return {
    name,
    row,
    box: part('[type="text"]'),
    coins: part(".coins"),
    imaginary: part(".imaginary"),
    end: part(".end"),
  };
});

export function setUpSliders() {
  rows.forEach(({ name, box }, place) => {
    new Slider(name, {
      scale: (state) => fitted(state, place),
      move(link, count) {
        link.set(name, `${count}`);
        // They were drawn from another curve.
        link.delete("coins");
      },
      spoken: (state) => spoken(state, name),
    });
    onDragWords(({ gesture, link }) => gesture?.name === name && (box.value = link.get(name)));
  });
  onState(showWords);
  onDragWords(showWords);
}

/**
 * Small counts share a scale, so that their two rows of coins can be compared.
 * @type {(state: State, place: number) => import("../page/slider.js").Scale}
 */
function fitted(state, place) {
  const [counts, { row, coins, end }] = [countsOf(coinAnswer(state), state.link), rows[place]];
  const longest = Math.max(...counts) < SHARED_BELOW ? Math.max(...counts) : counts[place];
  const max = longest < SHORTEST ? SHORTEST : Math.min(roundUp(longest + 1), MAX_COUNT);
  row.style.setProperty("--end", max);
  row.style.setProperty("--digits", `${max}`.length);
  fillWithCoins(coins, max > MOST_COINS ? 0 : max);
  write(end, grouped(max));
  // A prediction has frames for no more counts than this: see core/tabs/coin_next.py.
  const stride = coinAnswer(state)?.predicted ? Math.ceil(max / SHARED_BELOW) : 1;
  return { min: 0, max, step: 1, stride, value: counts[place] };
}

/** The count, and the estimate that is being followed. @type {(state: State, name: string) => string} */
function spoken(state, name) {
  const answer = coinAnswer(state);
  if (!answer) return "";
  const { facts, pictured, hidden, guess, penalty } = coinOf(answer, state.link);
  const followed = pictured || (guess === null ? "median" : facts.winners[penalty]);
  const [count, value] = [answer.texts[`${name}-count`], answer.texts[`${followed}-value`]];
  return hidden.includes(followed) ? count : `${count}; ${facts.phrases[followed]} ${value}`;
}

/** @param {State} state */
function showWords(state) {
  const answer = coinAnswer(state);
  if (!answer) return;
  const { texts } = answer;
  const { facts, counts, pictured } = coinOf(answer, state.link);
  const extra = { mean: facts.prior, rule: [2, 2] }[pictured] ?? [0, 0];
  rows.forEach(({ name, row, imaginary }, place) => {
    row.classList.toggle("none", !counts[place]);
    const letter = JSON.stringify(texts[`${name}-letter`]);
    if (row.style.getPropertyValue("--letter") !== letter)
      row.style.setProperty("--letter", letter);
    imaginary.style.setProperty("--count", extra[place]);
    imaginary.style.color = facts.colours[pictured] ?? "";
    fillWithCoins(imaginary, Math.min(Math.ceil(extra[place]), MOST_COINS));
  });
}

/** @type {(holder: Element, count: number) => void} */
function fillWithCoins(holder, count) {
  if (holder.children.length !== count)
    holder.replaceChildren(...Array.from({ length: count }, () => make("i")));
}
