// How a person's choices follow a further choice, or an edit of the text.
// @ts-check
/** @import { Plan } from "../protocol.js" */

const SAMPLE = 100;

/** @type {(plan: Plan, choice: Plan) => Plan} */
export function withChoice(plan, choice) {
  // These make another grid, whose columns and lines the earlier choices would not fit.
  if ("swapped" in choice) return choice;
  if ("headed" in choice) return { swapped: plan.swapped, ...choice };
  return { ...plan, ...choice, ticks: { ...plan.ticks, ...choice.ticks } };
}

/**
 * Mending a table keeps the choices, and each tick stays with its line. Another table has none.
 * @type {(plan: Plan, before: string, after: string) => Plan}
 */
export function carried(plan, before, after) {
  if (!Object.keys(plan).length) return plan;
  const [old, lines] = [before, after].map((text) => text.trimEnd().split("\n"));
  const [known, first] = [new Set(old.slice(0, SAMPLE)), lines.slice(0, SAMPLE)];
  if (2 * first.filter((line) => known.has(line)).length < first.length) return {};
  const shifts = plan.swapped ? [] : [0, lines.length - old.length];
  const ticks = Object.entries(plan.ticks ?? {}).flatMap(([key, tick]) => {
    const number = Number(key);
    const shift = shifts.find((by) => lines[number - 1 + by] === old[number - 1]);
    return shift === undefined ? [] : [[number + shift, tick]];
  });
  return { ...plan, ticks: Object.fromEntries(ticks) };
}
