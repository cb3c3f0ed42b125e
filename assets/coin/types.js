// The coin's parts of an answer. core/tabs/coin.py is their source.
// @ts-check
/** @import { Answer } from "../state/types.js" */
/** @import { Beta } from "../numbers/beta.js" */

/** @typedef {number[]} Span From and to. */
/** @typedef {[Span[], string]} Lane A bar under the axis, in one piece or two, and its label. */
/** @typedef {Record<string, any>} Mark */
/** @typedef {Record<"data" | "shapes" | "annotations", Record<string, Mark>>} Moves */

/**
 * @typedef {Record<"zoomSds" | "steps" | "heights" | "gameHeights", number[]> &
 *   Record<"narrowSd" | "lowestTop" | "headroom" | "faintRatio" | "guessSteps" | "piles" |
 *   "curveSds" | "curvePoints" | "line" | "caption" | "firstLane" | "lane" | "lift" | "hit",
 *   number>} Rules
 */

/**
 * @typedef {object} Facts
 * @property {number[]} prior
 * @property {string} priorName
 * @property {string[]} markers
 * @property {number[]} counts
 * @property {number[] | null} pinned
 * @property {Lane | null} pinnedLane
 * @property {number | null} level
 * @property {string} interval
 * @property {Span | null} shaded
 * @property {boolean} zoom
 * @property {number | null} truth
 * @property {string} question
 * @property {Rules} rules
 * @property {Record<string, string>} winners
 * @property {Record<string, string>} colours
 * @property {Record<string, string>} phrases
 * @property {Record<string, string>} given
 */

/** @typedef {Record<string, number>} Losses */
/**
 * @typedef {{ shapes: number[], places: Record<string, Record<string, number>>,
 *   longRun: Record<string, Losses>, why: Record<string, string> }} Rivals
 */
/** @typedef {{ value: number, longRun: Losses }} Guess */
/** @typedef {{ losses: string[], leads: boolean[], bar: number }} Standing */

/**
 * @typedef {Answer & { preview: Facts, rivals?: Rivals, guess?: Guess,
 *   scoreboard?: Record<string, Standing> }} CoinAnswer
 */

/**
 * All that one link comes to, as in core/numbers/coin.py.
 * @typedef {object} Coin
 * @property {Facts} facts
 * @property {number[]} counts
 * @property {Beta} belief
 * @property {Record<string, number[]>} estimates
 * @property {string[]} hidden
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
