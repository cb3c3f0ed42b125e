// A lesson as core sends it. core/lessons/outlines.py and question.py explain each part.
// @ts-check

/** @typedef {import("../protocol.js").Question} Question */
/** @typedef {import("../protocol.js").Version} Version */
/** @typedef {import("../protocol.js").StepOutline} Step */
/** @typedef {import("../protocol.js").Outline} Outline */

/**
 * Where a running lesson stands.
 * @typedef {object} Place
 * @property {Outline} outline
 * @property {number} number From 1.
 * @property {Step} step
 * @property {Version} version
 * @property {boolean} needsStudent A varied lesson with no id may have been handed out by its plain link.
 */

export {};
