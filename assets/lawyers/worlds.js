// The buttons that draw worlds, and what is said of the last one.
// @ts-check
import { announce } from "../page/announce.js";
import { action } from "../page/controls.js";
import { all, one, set, write } from "../base/dom.js";
import { change, changeOnceRead, current, onState } from "../state/index.js";
import { isPlain, textOf } from "../state/link.js";
import { ofTable } from "../table/types.js";

const most = Number(one("#worlds").dataset.limit);

export function setUpWorlds() {
  /** The number of the world that was last asked for, until it has been spoken. */
  let unspoken = 0;
  action("draw-worlds", ({ value }) => {
    /** @param {URLSearchParams} link */
    const edit = (link) => {
      unspoken = Math.min((Number(textOf(link, "worlds")) || 0) + Number(value), most);
      link.set("worlds", `${unspoken}`);
    };
    if (isPlain(current(), "worlds")) change(edit);
    else changeOnceRead(["worlds"], edit);
    // The dots are on the densities, which a phone may have turned away.
    if (one(".plots.turned")) one('[data-action="turn-plot"]').click();
  });
  onState(({ link, answer, isWhole }) => {
    const [world, number] = [ofTable(answer)?.world, Number(textOf(link, "worlds"))];
    one("#lawyers").classList.toggle("with-worlds", number > 0);
    write(one("#world"), world?.outcome ?? "");
    for (const button of all('[data-action="draw-worlds"]'))
      set(button, "aria-disabled", number >= most && "true");
    if (!isWhole || world?.number !== unspoken) return;
    unspoken = 0;
    announce(world.spoken);
  });
}
