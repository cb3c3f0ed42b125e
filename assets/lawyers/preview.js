// What the page can change in a table's answer without asking. assets/lawyers/ draws the threshold.
// @ts-check
/** @import { Previewer } from "../state/types.js" */
/** @import { TableAnswer } from "../table/types.js" */
import { hidesAll, isPlain, signature, textOf, textsOf } from "../state/link.js";
import { namedSections } from "../table/sections.js";

/** The last of a record's sliders that was moved, and the table that it left. */
export const moved = { name: "", table: "" };

/** A copy's ready worlds for this table, by seed and then by number. @type {(link: URLSearchParams, framesFor: (name: string) => any) => any} */
export const carriedWorlds = (link, framesFor) =>
  framesFor("worlds")?.shared ??
  framesFor("worlds-after-drag")?.shared[textsOf(link, "row").join("\n")];

/** @param {URLSearchParams} link */
const computedIn = (link) =>
  namedSections(link)
    .filter((it) => it.isComputed)
    .map((it) => it.name);

/** @type {Previewer} */
export const tablePreviewer = {
  free: ["hide", "at", "worlds", "seed", "open"],
  form(link) {
    const names = computedIn(link);
    return `${hidesAll(link)} ${names} ${names.length && textOf(link, "seed")}`;
  },
  // After a drag, the other sliders' frames wait until a hand comes near them. Few are ever used,
  // and a class that fetched them all would cost a server three times as much.
  wants: (name, link) =>
    !name.startsWith("worlds") && (name === moved.name || moved.table !== signature(link, ["row"])),
  // The table's intervals have this level anyway.
  sketch: (link) =>
    `${link.getAll("level")}` === "95"
      ? { without: ["level"], whole: true, adjusted: (answer) => answer }
      : undefined,
  preview(/** @type {TableAnswer} */ answer, link, { framesFor }) {
    const [number, seed] = ["worlds", "seed"].map((name) =>
      Number(isPlain(link, name) ? textOf(link, name) : answer.fields[name]),
    );
    const texts = textsOf(link, "row");
    const isSameTable = answer.named.every(({ place, text }) => text === texts[place]);
    // Sections do not follow a record's drag.
    const isFollowed = isSameTable || !computedIn(link).length;
    const isDrawn = number ? isSameTable && answer.world?.seed === seed : true;
    if (number === (answer.world?.number ?? 0) && isDrawn) return { answer, whole: isFollowed };
    const found = number ? carriedWorlds(link, framesFor)?.[seed]?.[number] : undefined;
    // Until core has drawn them anew, the old tally stays, but another table's dots do not.
    const old = answer.world && { ...answer.world, rates: isSameTable ? answer.world.rates : [] };
    const world = number ? (found ?? old) : undefined;
    const whole = (!number || Boolean(found)) && isFollowed && !answer.figures.scores;
    return { answer: /** @type {TableAnswer} */ ({ ...answer, world }), whole };
  },
};
