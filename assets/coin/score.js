// Keeps the game's score as core/words/coin_game.py does. The coins, the long-run losses and the
// reasons are looked up in core's frames, and are left blank while the counts have none.
// @ts-check
/** @import { Link, Situation } from "../state/types.js" */
/** @import { Guess, Rivals, Standing } from "../protocol.js" */
/** @import { Coin, CoinAnswer, Game, Losses } from "./types.js" */
import { decimal } from "../words/language.js";
import { stopAt } from "../state/cache.js";
import { bounded, estimate, fixed } from "../words/digits.js";
import { remembered } from "./scale.js";
import { modeOf } from "./view.js";
import { phrase, rate } from "./words.js";

const AWAITED = "…";

/** @type {(coin: Coin, answer: CoinAnswer, link: Link, framesFor: Situation["framesFor"]) => Game | null} */
export function gameOf(coin, answer, link, framesFor) {
  const { facts, belief, guess, penalty, coins } = coin;
  if (guess === null) return null;
  const frames = framesFor("guess");
  const own = `${answer.rivals?.shapes}` === `${[belief.a, belief.b]}` ? answer : undefined;
  /** @type {Rivals | undefined} */
  const rivals = frames?.shared ?? own?.rivals;
  /** @type {Guess | undefined} */
  const yours = (frames && stopAt(frames, link)?.frame.guess) ?? own?.guess;
  /** @type {number[] | undefined} */
  const every = coins ? framesFor("coins")?.shared : undefined;
  const drawn = remembered("drawn", [every, coins], () => every?.slice(0, coins) ?? []);
  const isLocked = !coin.hidden.includes(facts.winners[penalty]);
  const [mode, [median]] = [modeOf(belief), coin.estimates.median];
  const others = rivals?.places[penalty] ?? {
    ...(mode === undefined ? {} : { mode }),
    median,
    mean: belief.mean,
  };
  const longRun =
    yours?.value === guess
      ? { you: yours.longRun[penalty], ...(isLocked ? rivals?.longRun[penalty] : {}) }
      : {};
  return {
    guess,
    isLocked,
    players: { you: guess, ...(isLocked ? others : {}) },
    drawn,
    longRun,
    why: rivals?.why[penalty] ?? "",
    isWhole: "you" in longRun && drawn.length === coins,
  };
}

/** @type {(coin: Coin, game: Game) => Record<string, Standing>} */
export function scoreboard(coin, { players, drawn, longRun }) {
  const { truth } = coin.facts;
  const truths = coin.coins || truth === null ? drawn : [truth];
  /** @type {Losses} */
  const averages = {};
  for (const player of truths.length ? Object.keys(players) : [])
    averages[player] = averageLoss(coin, players[player], truths);
  const { longestBar, hardlyEver } = coin.facts.rules;
  const columns = [averages, longRun];
  const excesses = columns.map((losses) => {
    const least = Math.max(
      Math.min(...Object.values(losses)),
      coin.penalty === "miss" ? hardlyEver : 0,
    );
    return (/** @type {string} */ player) =>
      losses[player] > least * (1 + 1e-9) ? losses[player] - least : 0;
  });
  const excess = excesses[truths.length ? 0 : 1];
  const names = Object.keys(players);
  const longest = Math.max(0, ...names.slice(1).map(excess));
  const rows = names.map((player) => {
    const losses = columns.map((each, place) =>
      player in each ? lossText(each[player], coin, !place) : place ? AWAITED : "",
    );
    const leads = columns.map((each, at) => Object.keys(each).length > 1 && !excesses[at](player));
    const bar = Math.min((longestBar * excess(player)) / longest || 0, 1);
    return [player, { losses, leads, bar }];
  });
  return Object.fromEntries(rows);
}

/** @type {(coin: Coin, game: Game, board: Record<string, Standing>) => Record<string, string>} */
export function gameTexts(coin, game, board) {
  const leaders = Object.values(board).filter(({ leads }) => leads[0]);
  const isLucky = game.isWhole && leaders.length && !leaders.some(({ leads }) => leads[1]);
  const [average, longRun] = board.you.losses;
  const scored = phrase(coin, coin.coins ? "average-of" : "true-value", { count: coin.coins });
  return {
    rule: phrase(coin, `${coin.penalty}-rule`),
    advice: game.isLocked ? game.why : phrase(coin, "task"),
    scored: average && scored,
    luck: isLucky ? phrase(coin, "luck") : "",
    "your-long-run": phrase(coin, "your-long-run", { loss: longRun }),
    "your-average": coin.coins ? phrase(coin, "your-average", { loss: average }) : "",
  };
}

/** The captions of a mystery's truth and of the last coin drawn. @type {(coin: Coin, game: Game | null) => Record<string, [number, string]>} */
export function outcomeCaptions(coin, game) {
  /** @type {(key: string, truth: number) => [number, string]} */
  const caption = (key, truth) => {
    const loss = game ? lossText(averageLoss(coin, game.guess, [truth]), coin, true) : "";
    return [truth, phrase(coin, key, { value: rate(truth, coin), loss })];
  };
  const [{ truth }, last] = [coin.facts, game?.drawn.at(-1)];
  return {
    ...(truth === null ? {} : { truth: caption(game ? "truth-scored" : "truth", truth) }),
    ...(last === undefined ? {} : { drawn: caption("drawn", last) }),
  };
}

/** @type {(coin: Coin, guess: number, truths: number[]) => number} */
function averageLoss({ facts, penalty }, guess, truths) {
  const [hit, isMiss, isSquare] = [
    facts.rules.hit + 1e-12,
    penalty === "miss",
    penalty === "square",
  ];
  let total = 0;
  for (const truth of truths) {
    const distance = Math.abs(truth - guess);
    total += isMiss ? Number(distance > hit) : isSquare ? distance * distance : distance;
  }
  return total / truths.length;
}

/** @type {(loss: number, coin: Coin, isExact: boolean) => string} */
function lossText(loss, { penalty, belief: { sd }, facts }, isExact) {
  if (isExact && loss % 1 === 0) return `${loss}`;
  if (penalty === "miss") return bounded(loss, 3);
  const power = Math.floor(Math.log10(loss * 1.0005));
  if (power >= 0 || (penalty === "square" ? sd ** 2 : sd) >= facts.rules.smallestDecimal)
    return estimate(loss, 2 - power);
  return `${decimal(fixed(loss / 10 ** power, 2))}e−${-power}`;
}
