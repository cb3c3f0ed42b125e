// The flags above the coin's plot, and the words below it, as in core/figures/coin_labels.py.
// @ts-check
/** @import { Coin, Lane, Moves, Rules } from "./types.js" */
import { escaped } from "../drawing/text.js";
import { phrase, rate } from "./words.js";

/** A frame without words moves the flags as they were last written. @type {Record<string, string>} */
const lastTexts = {};

/** Gives the room that they take. @type {(moves: Moves, coin: Coin, withWords: boolean) => number} */
export function addFlags(moves, coin, withWords) {
  const { facts, belief, hidden, pictured } = coin;
  const rows = facts.markers.filter((name) => coin.guess === null || !hidden.includes(name));
  rows.reverse().forEach((marker, row) => {
    (hidden.includes(marker) ? [] : coin.estimates[marker]).forEach((x, place) => {
      const name = place ? `second-${marker}` : marker;
      if (withWords || !lastTexts[name])
        lastTexts[name] = escaped(`${phrase(coin, marker)} ${rate(x, coin)}`);
      const xanchor = x === 0 || (x !== 1 && belief.a <= belief.b) ? "left" : "right";
      moves.shapes[name] = { x0: x, x1: x, opacity: pictured && pictured !== marker ? 0.35 : 1 };
      moves.annotations[name] = {
        x,
        text: lastTexts[name],
        xanchor,
        yshift: facts.rules.line * row,
      };
    });
  });
  return facts.rules.line * Math.max(rows.length, 1) + 4;
}

/**
 * Gives the room that they take.
 * @type {(moves: Moves, captions: Record<string, [number, string]>, lanes: Record<string, Lane>, rules: Rules) => number}
 */
export function addBelow(moves, captions, lanes, rules) {
  let taken = 0;
  for (const [name, [x, text]] of Object.entries(captions)) {
    moves.annotations[`${name}-label`] = { x, text: escaped(text), yshift: -rules.caption - taken };
    taken += rules.line;
  }
  let depth = rules.firstLane + taken;
  for (const [name, [pieces, text]] of Object.entries(lanes)) {
    pieces.forEach(([x0, x1], place) => {
      moves.shapes[`${name}-${place}`] = { x0, x1, y0: -depth, y1: -depth };
    });
    const x = pieces.length ? (pieces[0][0] + pieces[pieces.length - 1][1]) / 2 : 0.5;
    moves.annotations[`${name}-label`] = { x, text: escaped(text), yshift: -depth - 3 };
    depth += rules.lane;
  }
  return depth - 3;
}
