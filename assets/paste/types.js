// The shapes of a paste's request and reply. core/paste/preview.py is their source.
// @ts-check

/**
 * @typedef {object} Plan
 * @property {boolean} [headed]
 * @property {boolean} [swapped]
 * @property {boolean} [merged]
 * @property {string[]} [roles]
 * @property {string} [counted]
 * @property {Record<string, boolean>} [ticks]
 * @property {string} [find]
 * @property {number} [page]
 */

/** @typedef {{ text: string, detail: string, plan: Plan, is_chosen: boolean }} Choice */
/** @typedef {[number: number, cells: string[], ticked: boolean | null]} Line */

/**
 * @typedef {object} Grid
 * @property {[heading: string, role: string][]} columns
 * @property {Line[]} lines
 * @property {number | null} faulty
 * @property {[page: number, last: number] | null} pages
 * @property {Record<string, boolean>} switches
 * @property {string[]} outcomes
 * @property {string} counted
 */

/**
 * @typedef {object} Preview
 * @property {string} said
 * @property {boolean} [is_refused]
 * @property {Grid} [grid]
 * @property {Record<string, Choice[]>} [questions]
 * @property {string[]} [rows]
 * @property {Record<string, string[]>} [parameters]
 */

export {};
