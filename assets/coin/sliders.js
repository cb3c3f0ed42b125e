// The two sliders, each with its flips laid along it as coins, and the prior's two.
// @ts-check
/** @import { State } from "../state/types.js" */
import { roundUp } from "../drawing/axes.js";
import { all, make, one, write } from "../base/dom.js";
import { bindSlider, drag } from "../page/drag.js";
import { grouped } from "../words/language.js";
import { followPointer } from "../page/pointer.js";
import { field, onDragFrame, onDragWords, onState } from "../state/index.js";
import { MAX_COUNT, tabOf } from "../state/link.js";
import { typed } from "../words/digits.js";
import { clamped } from "./scale.js";
import { coinAnswer, coinOf, countsOf } from "./view.js";

/** The shortest slider gives each coin room to be seen, and a finger room to land on it. */
const [SHORTEST, MOST_COINS, SHARED_BELOW] = [30, 50, 100];

const rows = ["h", "t"].map((name) => {
  const row = one(`#${name}-slider`).closest(".count");
  const part = (/** @type {string} */ selector) => one(selector, row);
  return {
    name,
    row,
    /** @type {HTMLInputElement} */
    slider: part('[type="range"]'),
    box: part('[type="text"]'),
    coins: part(".coins"),
    carriage: part(".carriage"),
    imaginary: part(".imaginary"),
    end: part(".end"),
  };
});

export function setUpSliders() {
  for (const { name, slider, coins } of rows) {
    /** @param {number} count */
    const moveTo = (count) =>
      drag(name, (link) => {
        link.set(name, `${count}`);
        // They were drawn from another curve.
        link.delete("coins");
      });
    slider.addEventListener("input", () => moveTo(slider.valueAsNumber));
    // The native thumb is never seen, and laying it out would cost a tenth of each frame.
    let rail = 0;
    slider.addEventListener("pointerdown", () => (rail = coins.clientWidth));
    followPointer(slider, {
      moveTo(offset, width) {
        const share = clamped(0.5 + (offset - width / 2) / rail, [0, 1]);
        const count = Math.round(share * Number(slider.max));
        if (`${count}` !== field(name)) moveTo(count);
      },
      control: () => slider,
    });
  }
  for (const each of all("#prior-shapes input"))
    bindSlider(each, each.id, ({ value }) => typed(value));
  onState((state) => {
    if (!state.gesture && tabOf(state.link) === "coin") fitSliders(state);
    showWords(state);
  });
  onDragFrame(({ gesture, link }, withWords) => {
    const moving = rows.find(({ name }) => name === gesture?.name);
    if (!moving) return;
    const count = link.get(moving.name);
    placeThumb(moving, Number(count));
    if (withWords) moving.box.value = moving.slider.value = `${count}`;
  });
  onDragWords(showWords);
}

/** @type {(row: (typeof rows)[0], count: number) => void} */
function placeThumb({ slider, carriage }, count) {
  carriage.style.translate = `${(100 * count) / Number(slider.max)}%`;
}

/** Small counts share a scale, so that their two rows of coins can be compared. @param {State} state */
function fitSliders(state) {
  const [counts, isMystery] = [countsOf(coinAnswer(state), state.link), state.link.has("mystery")];
  rows.forEach((each, place) => {
    const longest = Math.max(...counts) < SHARED_BELOW ? Math.max(...counts) : counts[place];
    const end = longest < SHORTEST ? SHORTEST : Math.min(roundUp(longest + 1), MAX_COUNT);
    if (!isMystery) Object.assign(each.slider, { max: end, value: counts[place] });
    each.row.style.setProperty("--end", end);
    each.row.style.setProperty("--digits", `${end}`.length);
    fillWithCoins(each.coins, end > MOST_COINS ? 0 : end);
    write(each.end, grouped(end));
    placeThumb(each, each.slider.valueAsNumber);
  });
}

/** @param {State} state */
function showWords(state) {
  const answer = coinAnswer(state);
  if (!answer) return;
  const { texts } = answer;
  const { facts, counts, pictured, hidden, guess, penalty } = coinOf(answer, state.link);
  const extra = { mean: facts.prior, rule: [2, 2] }[pictured] ?? [0, 0];
  const followed = pictured || (guess === null ? "median" : facts.winners[penalty]);
  const result = `${facts.phrases[followed]} ${texts[`${followed}-value`]}`;
  rows.forEach(({ name, row, slider, imaginary }, place) => {
    row.classList.toggle("none", !counts[place]);
    const count = texts[`${name}-count`];
    const spoken = hidden.includes(followed) ? count : `${count}; ${result}`;
    if (slider.ariaValueText !== spoken) slider.ariaValueText = spoken;
    const letter = JSON.stringify(texts[`${name}-letter`]);
    if (row.style.getPropertyValue("--letter") !== letter)
      row.style.setProperty("--letter", letter);
    imaginary.style.setProperty("--count", extra[place]);
    imaginary.style.color = facts.colours[pictured] ?? "";
    fillWithCoins(imaginary, Math.min(Math.ceil(extra[place]), MOST_COINS));
  });
  all("#prior-shapes span").forEach((each, place) => write(each, typed(facts.prior[place])));
}

/** @type {(holder: Element, count: number) => void} */
function fillWithCoins(holder, count) {
  if (holder.children.length !== count)
    holder.replaceChildren(...Array.from({ length: count }, () => make("i")));
}
