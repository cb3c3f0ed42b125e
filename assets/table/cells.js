// Between a row's three boxes and its `row` parameter, which holds bad text as well as good.
// @ts-check
import { textOf, textsOf } from "../state/link.js";

/** @typedef {{ name: string, wins: string, trials: string }} Cells */

export const CELLS = /** @type {const} */ (["name", "wins", "trials"]);
export const BLANK_ROW = ":0/0";

// In a count, ":" and "/" would move the cuts between the cells, so their wide forms stand in.
const widened = (/** @type {string} */ text) => text.replaceAll(":", "：").replaceAll("/", "／");
const narrowed = (/** @type {string} */ text) => text.replaceAll("：", ":").replaceAll("／", "/");

/** @param {Cells} cells */
export const joinCells = ({ name, wins, trials }) => `${name}:${widened(wins)}/${widened(trials)}`;

/** @type {(text: string) => Cells} */
export function splitCells(text) {
  const colon = text.lastIndexOf(":");
  const [wins, ...rest] = text.slice(colon + 1).split("/");
  return {
    name: text.slice(0, Math.max(colon, 0)),
    wins: narrowed(wins),
    trials: narrowed(rest.join("/")),
  };
}

/** Of the row whose sliders are open, or −1. @param {URLSearchParams} link */
export function selectedPlace(link) {
  const [count, text] = [textsOf(link, "row").length, textOf(link, "edit")];
  return (/^\d+$/.test(text) && Number(text) <= count ? Number(text) : count) - 1;
}
