// Between a row's three boxes and its `row` parameter, which holds bad text as well as good.
// @ts-check
import { FEW_ROWS, textOf, textsOf } from "../state/link.js";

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

/** Of the row whose sliders are open, or −1, as in core/figures/row_axes.py. @param {URLSearchParams} link */
export function selectedPlace(link) {
  const [count, text] = [textsOf(link, "row").length, textOf(link, "edit")];
  if (/^\d+$/.test(text) && Number(text) <= count) return Number(text) - 1;
  return count > FEW_ROWS ? 0 : count - 1;
}

/** The link names it only if it must. @type {(link: URLSearchParams, place: number, isNamed?: boolean) => void} */
export function select(link, place, isNamed = false) {
  link.delete("edit");
  if (isNamed || selectedPlace(link) !== place) link.set("edit", `${place + 1}`);
}
