// An estimate's picture, and the coins that the game has drawn, as in core/figures/coin_picture.py.
// @ts-check
/** @import { Coin, Game, Mark, Moves, Rules, Span } from "./types.js" */
import { bothSides, estimate, percent, plain } from "../words/digits.js";
import { guessStep, remembered } from "./scale.js";
import { modeOf } from "./view.js";
import { phrase } from "./words.js";

const ON_THE_BEAM = ["posterior", "beam", "coins", "range", "pinned", "prior", "likelihood"];

/**
 * Gives the place and the words of its caption. `stretch` adds the curve between two points.
 * @type {(moves: Moves, coin: Coin, span: Span, top: number, stretch: (name: string, ends: Span) => Mark) => [number, string] | null}
 */
export function addPicture(moves, coin, span, top, stretch) {
  const { facts, belief, guess, pictured } = coin;
  if (guess === null && !pictured) return null;
  const at = guess ?? (pictured === "mode" ? modeOf(belief) : coin.estimates[pictured][0]);
  if (at === undefined) return [0.5, phrase(coin, "no-mode")];
  const kind = pictured || facts.winners[coin.penalty];
  const fillcolor = facts.colours[pictured || "guess"];
  const marker = pictured
    ? phrase(coin, pictured)
    : phrase(coin, "guess", { value: estimate(at, Math.max(3, plain(at).length - 2)) });

  if (kind === "mean") {
    const isLevel = Math.abs(belief.mean - at) <= 0.5001 * guessStep(span, facts.rules);
    const offset = isLevel ? 0 : belief.mean - at;
    balance(moves, at, Math.tanh(offset / belief.sd), span, facts.rules.lift * top);
    moves.data.fulcrum.fillcolor = fillcolor;
    const key = ["tips-left", "level", "tips-right"][Math.sign(offset) + 1];
    return [at, phrase(coin, key, { marker })];
  }
  if (!pictured) moves.shapes.guess = { x0: at, x1: at };
  if (kind === "mode") {
    const reach = pictured ? Math.min(facts.rules.hit, belief.sd / 2) : facts.rules.hit;
    moves.shapes.window = { x0: at - reach, x1: at + reach };
    stretch("shaded", [at - reach, at + reach]).fillcolor = fillcolor;
    const area = percent(belief.cdf(at + reach) - belief.cdf(at - reach));
    return [at, phrase(coin, "window", { marker, area })];
  }
  stretch("shaded", [0, at]).fillcolor = stretch("rest", [at, 1]).fillcolor = fillcolor;
  const [left, right] = bothSides(pictured === "median" ? 0.5 : belief.cdf(at), at % 1 === 0);
  return [at, `${left} ← ${marker} → ${right}`];
}

/** @type {(moves: Moves, coin: Coin, game: Game, pile?: Mark) => void} */
export function addOutcome(moves, { facts, penalty }, { guess, drawn, players }, pile) {
  const { hit, fewCoins } = facts.rules;
  if (penalty === "miss" && "mode" in players)
    moves.shapes["mode-window"] = { x0: players.mode - hit, x1: players.mode + hit };
  const truth = drawn.at(-1) ?? facts.truth;
  if (pile) {
    moves.data.coins = { ...pile, meta: undefined };
    moves.shapes.drawn = { x0: truth, x1: truth };
  }
  if (truth === null || penalty === "miss") return;
  moves.shapes.distance = { x0: Math.min(truth, guess), x1: Math.max(truth, guess) };
  if (penalty === "square" && drawn.length <= fewCoins) moves.shapes.square = moves.shapes.distance;
}

/** With the room that it needs. @type {(drawn: number[], span: Span, rules: Rules) => { mark: Mark, top: number }} */
export const piled = (drawn, [low, high], { piles, manyCoins }) =>
  remembered("pile", [drawn, low, high], () => {
    const [width, counts] = [(high - low) / piles, Array(piles).fill(0)];
    for (const value of drawn) {
      if (value >= low && value <= high)
        counts[Math.min(Math.floor((value - low) / width), piles - 1)] += 1;
    }
    const x = counts.map((_, place) => low + width * (place + 0.5));
    const y = counts.map((count) => count / (drawn.length * width));
    return {
      mark: { x, y, customdata: counts },
      top: drawn.length < manyCoins ? 0 : Math.max(...y),
    };
  });

/** @type {(moves: Moves, at: number, lean: number, span: Span, height: number) => void} */
function balance({ data }, at, lean, [low, high], height) {
  data.beam = { x: [low, high], y: [0, 0] };
  const tilt = [at, (-lean * height) / Math.max(at - low, high - at)];
  for (const name of ON_THE_BEAM) if (name in data) data[name].meta = { tilt };
  const foot = (high - low) / 50;
  data.fulcrum = { x: [at - foot, at, at + foot], y: [-height, 0, -height] };
}
