// The Lawyers tab's table, drags and draws.
// @ts-check
import { all } from "../base/dom.js";
import { Slider } from "../page/slider.js";
import { setUpPaste } from "../paste/index.js";
import { setUpRecords } from "../table/records.js";
import { setUpPlots } from "./plots.js";
import { setUpRecord } from "./record.js";
import { setUpStrip } from "./strip.js";
import { setUpWorlds } from "./worlds.js";

export function setUpLawyers() {
  setUpStrip();
  setUpRecords();
  setUpPaste();
  setUpPlots();
  setUpRecord();
  setUpWorlds();
  for (const { dataset } of all(".sections [data-slider]")) new Slider(dataset.slider);
}
