// What the coin's scripts pass to each other.
// @ts-check
/** @import { Answer } from "../state/types.js" */
/** @import { CoinFacts } from "../protocol.js" */
/** @import { Beta } from "../numbers/beta.js" */

/** @typedef {number[]} Span From and to. */
/** @typedef {[Span[], string]} Lane A bar under the axis, in one piece or two, and its label. */
/** @typedef {Record<string, any>} Mark */
/** @typedef {Record<"data" | "shapes" | "annotations", Record<string, Mark>>} Moves */

/**
 * @typedef {Record<"zoomSds" | "steps" | "heights" | "gameHeights", number[]> &
 *   Record<"narrowSd" | "lowestTop" | "headroom" | "faintRatio" | "guessSteps" | "piles" |
 *   "curveSds" | "curvePoints" | "line" | "caption" | "firstLane" | "lane" | "lift" | "hit" |
 *   "fewCoins" | "manyCoins" | "longestBar" | "smallestDecimal" | "hardlyEver",
 *   number>} Rules
 */

/** @typedef {Omit<CoinFacts, "rules"> & { rules: Rules }} Facts */
/** @typedef {Record<string, number>} Losses */
/** @typedef {Answer & { preview: Facts }} CoinAnswer */

/**
 * All that one link comes to, as in core/numbers/coin.py.
 * @typedef {object} Coin
 * @property {Facts} facts
 * @property {number[]} counts
 * @property {Beta} belief
 * @property {Record<string, number[]>} estimates
 * @property {string[]} hidden
 * @property {boolean} hidesCurve
 * @property {string} pictured
 * @property {number | null} guess
 * @property {string} penalty
 * @property {number} coins
 */

/**
 * What has yet to come from core is left out of it.
 * @typedef {object} Game
 * @property {number} guess
 * @property {boolean} isLocked
 * @property {Record<string, number>} players
 * @property {number[]} drawn
 * @property {Losses} longRun
 * @property {string} why
 * @property {boolean} isWhole
 */

export {};
