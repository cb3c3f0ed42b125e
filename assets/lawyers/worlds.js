// The buttons that draw worlds, what is said of the last one, and the simulation's next run.
// @ts-check
import { announce } from "../page/announce.js";
import { action } from "../page/controls.js";
import { all, one, set, write } from "../base/dom.js";
import { change, changeOnceRead, current, framesFor, onState } from "../state/index.js";
import { everydayCount, isInLesson, isPlain, textOf } from "../state/link.js";
import { clear } from "../table/sections.js";
import { ofTable } from "../table/types.js";
import { carriedWorlds } from "./preview.js";

const most = Number(one("#worlds").dataset.limit);
const FRESH_SEEDS = 100_000;
/** That of the last round. */
let lastSeed = "1";

/** One that a copy carries if it can, so that no Python has to start. @param {URLSearchParams} link */
function freshSeed(link) {
  const seeds = Object.keys(carriedWorlds(link, framesFor) ?? {}).filter(
    (seed) => seed !== lastSeed,
  );
  const pick = Math.floor(Math.random() * (seeds.length || FRESH_SEEDS));
  return seeds[pick] ?? `${(pick + Number(lastSeed) + 1) % (FRESH_SEEDS + 1)}`;
}

export function setUpWorlds() {
  /** The number of the world that was last asked for, until it has been spoken. */
  let unspoken = 0;
  action("draw-worlds", ({ value }) => {
    /** @param {URLSearchParams} link */
    const edit = (link) => {
      const drawn = Number(textOf(link, "worlds")) || 0;
      if (!drawn && !link.has("seed") && !isInLesson(link)) link.set("seed", freshSeed(link));
      unspoken = Math.min(drawn + Number(value), most);
      link.set("worlds", `${unspoken}`);
    };
    if (isPlain(current(), "worlds")) change(edit);
    else changeOnceRead(["worlds"], edit);
    // The dots are on the densities, which a phone may have turned away.
    if (one(".plots.turned")) one('[data-action="turn-plot"]').click();
  });
  action("forget-worlds", () =>
    change((link) => {
      clear(link, "worlds");
      if (!link.get("open")) link.set("open", "worlds");
    }),
  );
  action("run-again", ({ dataset }) =>
    changeOnceRead(["seed"], (link) => {
      const seed = everydayCount(textOf(link, "seed")) ?? 0;
      link.set("seed", `${seed < Number(dataset.limit) ? seed + 1 : 0}`);
    }),
  );
  onState(({ link, answer, isWhole }) => {
    const [world, number] = [ofTable(answer)?.world, Number(textOf(link, "worlds"))];
    one("#lawyers").classList.toggle("with-worlds", number > 0);
    if (world) lastSeed = `${world.seed}`;
    write(one("#world"), world?.outcome ?? "");
    for (const button of all('[data-action="draw-worlds"]'))
      set(button, "aria-disabled", number >= most && "true");
    if (!isWhole || world?.number !== unspoken) return;
    unspoken = 0;
    announce(world.spoken);
  });
}
