// The Lawyers tab's table, drags and draws.
// @ts-check
import { setUpPaste } from "../paste/index.js";
import { setUpRecords } from "../table/records.js";
import { setUpPlots } from "./plots.js";
import { setUpRecord } from "./record.js";
import { setUpWorlds } from "./worlds.js";

export function setUpLawyers() {
  setUpRecords();
  setUpPaste();
  setUpPlots();
  setUpRecord();
  setUpWorlds();
}
