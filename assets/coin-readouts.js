// The numbers beside the coin's figure. It mirrors readouts() in core/words/coin.py.
import { estimates } from "./beta.js";
import { decimalsFor, estimate, phrase, plain } from "./digits.js";

const NAME_EMS = 7.25;

export function readouts(heads, tails, meta, { belief, values } = estimates(heads, tails, meta)) {
  const {
    phrases,
    hidden,
    prior: [a, b],
  } = meta;

  function working(marker, found) {
    if (hidden.includes(marker)) return ["", phrases.hidden];
    if (!found.length) return [phrases.flat, phrases.none];
    const value = found.length === 2 ? phrases.both : estimate(found[0], decimalsFor(belief.sd));
    if (marker === "median") return [phrases.median, value];
    if (marker === "mode" && Math.min(belief.a, belief.b) < 1) return [phrases.edge, value];
    const [extraHeads, extraFlips] = { mode: [a - 1, a + b - 2], mean: [a, a + b], rule: [2, 4] }[
      marker
    ];
    return [`${plus(heads, extraHeads)}/${plus(heads + tails, extraFlips)} = `, value];
  }

  const flips = phrase(phrases.flips, grouped(heads), grouped(tails));
  const texts = {
    flips: flips.replace(/(^| )(1 \w+)s/g, "$1$2"),
    posterior: `Beta(${plain(belief.a)}, ${plain(belief.b)})`,
  };
  for (const [marker, found] of Object.entries(values)) {
    [texts[`${marker}-formula`], texts[`${marker}-value`]] = working(marker, found);
  }
  return texts;
}

function plus(count, extra) {
  const size = Number(Math.abs(extra).toFixed(10));
  return size ? `(${count}${extra > 0 ? "+" : "−"}${plain(size)})` : `${count}`;
}

function grouped(count) {
  return `${count}`.replace(/\B(?=(\d{3})+$)/g, ",");
}

/** List only this prior's markers, and give the formulas their own line if a drag could need it. */
export function arrangeReadouts(mostHeads, mostTails, meta) {
  const list = document.querySelector(".estimates");
  const texts = readouts(mostHeads, mostTails, { ...meta, hidden: [] });
  let longest = 0;
  for (const item of list.querySelectorAll("[data-marker]")) {
    const { marker } = item.dataset;
    item.classList.toggle("absent", !(marker in meta.markers));
    longest = Math.max(longest, `${texts[`${marker}-formula`]}${texts[`${marker}-value`]}`.length);
  }
  const room = list.clientWidth / parseFloat(getComputedStyle(list).fontSize);
  const heading = `${texts.flips}${texts.posterior}`.length;
  const { characterEms } = meta.rules;
  const needed = Math.max(NAME_EMS + characterEms * longest, characterEms * heading);
  list.classList.toggle("long", needed > room);
}
