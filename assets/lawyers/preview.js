// What the page can change in a table's answer without asking. assets/lawyers/ draws the threshold.
// @ts-check
/** @import { Previewer } from "../state/types.js" */
/** @import { TableAnswer } from "../table/types.js" */
import { wantsFrames } from "./record.js";
import { hidesAll, isPlain, textOf, textsOf } from "../state/link.js";

/** @type {Previewer} */
export const tablePreviewer = {
  free: ["hide", "at", "worlds"],
  form: hidesAll,
  wants: wantsFrames,
  preview(/** @type {TableAnswer} */ answer, link, { framesFor }) {
    const number = Number(isPlain(link, "worlds") ? textOf(link, "worlds") : answer.fields.worlds);
    const texts = textsOf(link, "row");
    const isSameTable = answer.named.every(({ place, text }) => text === texts[place]);
    if (number === (answer.world?.number ?? 0) && (isSameTable || !number))
      return { answer, whole: true };
    const lookUp = () =>
      framesFor("worlds")?.shared[number] ??
      framesFor("worlds-after-drag")?.shared[texts.join("\n")]?.[number];
    const found = number ? lookUp() : undefined;
    // Until core has drawn them anew, the old tally stays, but another table's dots do not.
    const old = answer.world && { ...answer.world, rates: isSameTable ? answer.world.rates : [] };
    const world = number ? (found ?? old) : undefined;
    const whole = (!number || Boolean(found)) && !answer.figures.scores;
    return { answer: /** @type {TableAnswer} */ ({ ...answer, world }), whole };
  },
};
