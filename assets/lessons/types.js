// A lesson as core sends it. core/lessons/outlines.py and question.py explain each part.
// @ts-check

/**
 * @typedef {object} Question
 * @property {string} text
 * @property {number[]} right
 * @property {number} within
 * @property {string} margin
 * @property {string} solution
 * @property {[number, string][]} mixups
 * @property {string[]} [choices]
 * @property {boolean} [is_percent]
 * @property {string[]} [told_by]
 */

/** @typedef {{ opens: string, shows: string, given: string, question: Question | null }} Version */

/**
 * @typedef {object} Step
 * @property {string} id
 * @property {string} prompt
 * @property {string} note
 * @property {string[]} reads
 * @property {Version[]} versions
 * @property {string} problem
 */

/** @typedef {{ name: string, steps: Step[], problems: string[] }} Outline */

/** By step: the answer that was given, or null if it was shown first. @typedef {Record<string, number | null>} Marks */

/**
 * Where a running lesson stands.
 * @typedef {object} Place
 * @property {Outline} outline
 * @property {number} number From 1.
 * @property {Step} step
 * @property {Version} version This student's.
 * @property {string} student
 * @property {boolean} needsStudent
 */

export {};
