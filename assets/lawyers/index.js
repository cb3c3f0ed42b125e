// The Lawyers tab's drags and draws.
// @ts-check
import { setUpPlots } from "./plots.js";
import { setUpRecord } from "./record.js";
import { setUpWorlds } from "./worlds.js";

export function setUpLawyers() {
  setUpPlots();
  setUpRecord();
  setUpWorlds();
}
