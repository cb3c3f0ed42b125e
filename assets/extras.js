// All of the explorer that its first view does not show.
// @ts-check
import { setUpLessons } from "./lessons/index.js";
import { setUpAnnouncements } from "./page/announce.js";
import { setUpDownloads } from "./page/download.js";
import { setUpDrawers } from "./page/drawers.js";
import { setUpShare } from "./page/share.js";
import { setUpSteadyBoxes } from "./page/steady.js";
import { setUpTerms } from "./page/terms.js";
import { setUpWarming } from "./page/warming.js";

export function setUpExtras() {
  setUpLessons();
  setUpAnnouncements();
  setUpDownloads();
  setUpDrawers();
  setUpShare();
  setUpSteadyBoxes();
  setUpTerms();
  setUpWarming();
}
