// What the three sliders make of a record. core/tabs/lawyers_frames.py has a stop for each step.
// @ts-check
import { roundUp } from "../drawing/axes.js";
import { typedCount } from "../words/language.js";
import { MAX_COUNT } from "../state/link.js";
import { splitCells } from "../table/cells.js";

const [LEAST_END, MOST_STEPS] = [10, 50];

/** @typedef {{ wins: number, losses: number }} Counts */
/**
 * `at` gives the record at another value, from `least` to `most`.
 * @typedef {{ value: number, least: number, most: number, at: (value: number) => Counts }} Handle
 */

/** @type {(a: number, b: number) => number} */
const gcd = (a, b) => (b ? gcd(b, a % b) : a);

/** Null where there is nothing to drag. @type {Record<string, (counts: Counts) => Handle | null>} */
export const HANDLES = {
  won: ({ wins, losses }) => ({
    value: wins,
    least: 0,
    most: MAX_COUNT - losses,
    at: (value) => ({ wins: value, losses }),
  }),
  lost: ({ wins, losses }) => ({
    value: losses,
    least: 0,
    most: MAX_COUNT - wins,
    at: (value) => ({ wins, losses: value }),
  }),
  // In multiples of the shortest record that has the same rate.
  length({ wins, losses }) {
    const value = gcd(wins, losses);
    if (!value) return null;
    const [won, lost] = [wins / value, losses / value];
    const most = Math.floor(MAX_COUNT / (won + lost));
    return { value, least: 1, most, at: (times) => ({ wins: times * won, losses: times * lost }) };
  },
};

/** Where a slider ends, if it opens at this value. @param {number} value */
export const endFor = (value) => Math.max(LEAST_END, roundUp(1.5 * value + 0.25) ?? 0);

/** A pointer moves in even steps. Keys and buttons move in single ones. @param {number} end */
export const strideFor = (end) => Math.max(roundUp(end) / MOST_STEPS, 1);

/** Null if it takes core to read them, or to refuse them. @type {(row: string) => Counts | null} */
export function countsIn(row) {
  const cells = splitCells(row);
  const [wins, trials] = [typedCount(cells.wins), typedCount(cells.trials)];
  return wins === null || trials === null || wins > trials ? null : { wins, losses: trials - wins };
}
