// The buttons that change the coin's counts.
// @ts-check
/** @import { Link } from "../state/types.js" */
import { action, goodTexts } from "../page/controls.js";
import { MAX_COUNT, isPlain, setAll } from "../state/link.js";
import { change, changeOnceRead, current, state } from "../state/index.js";
import { startRound } from "./game.js";
import { coinAnswer, countsOf } from "./view.js";

const NAMES = ["h", "t"];
const MYSTERY = ["mystery", "flips", "truth"];

export function setUpCounts() {
  action("add", ({ dataset: { count = "", step } }) => {
    const place = NAMES.indexOf(count);
    if (current().has("mystery")) return;
    withCounts((link, counts) =>
      setCount(link, counts, place, Math.max(counts[place] + Number(step), 0)),
    );
  });
  action("tenfold", () =>
    withCounts((link, counts) => {
      const over = counts.findIndex((count) => count * 10 > MAX_COUNT);
      for (const place of over < 0 ? [0, 1] : [over])
        setCount(link, counts, place, counts[place] * 10);
    }),
  );
  action("pin", () =>
    withCounts((link, counts) => {
      link.set("pin", counts.join());
      setAll(link, "pinprior", goodTexts(link, "prior"));
    }),
  );
  action("mystery", ({ dataset: { limit } }) =>
    change((link) => {
      for (const name of [...NAMES, ...MYSTERY, "coins", "backto", "backprior"]) link.delete(name);
      link.set("mystery", `${Math.floor(Math.random() * Number(limit))}`);
      if (link.has("guess")) startRound(link, { counts: [0, 0], truth: null });
    }),
  );
  action("flip", ({ dataset: { step } }) =>
    change((link) => {
      link.delete("coins");
      const flips = goodTexts(link, "flips").slice(-1);
      setAll(link, "flips", [...flips, Number(flips[0] ?? 0) + Number(step)]);
    }),
  );
  action("keep-counts", () =>
    withCounts((link, counts) => {
      counts.forEach((count, place) => link.set(NAMES[place], `${count}`));
      for (const name of MYSTERY) link.delete(name);
    }),
  );
}

/**
 * Act on the counts as they were just typed, waiting for core only if it must read them.
 * @param {(link: Link, counts: number[]) => void} edit
 */
function withCounts(edit) {
  const isKnown = (/** @type {Link} */ link) =>
    !link.has("mystery") && NAMES.every((name) => isPlain(link, name));
  const onCounts = (/** @type {Link} */ link) => edit(link, countsOf(coinAnswer(state()), link));
  if (isKnown(current())) change(onCounts);
  else changeOnceRead([...NAMES, "mystery", "flips"], onCounts);
}

/**
 * Past the limit it stands behind the last good count, and comes back with core's message.
 * @type {(link: Link, counts: number[], place: number, count: number) => void}
 */
function setCount(link, counts, place, count) {
  // They were drawn from another curve.
  link.delete("coins");
  setAll(link, NAMES[place], count > MAX_COUNT ? [counts[place], count] : [count]);
}
