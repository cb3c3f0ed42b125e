// Everything that surrounds the two tabs.
// @ts-check
import { setUpLessons } from "../lessons/index.js";
import { setUpAnnouncements } from "./announce.js";
import { setUpControls } from "./controls.js";
import { setUpDownloads } from "./download.js";
import { setUpDrawers } from "./drawers.js";
import { setUpHeader } from "./header.js";
import { setUpKeys } from "./keys.js";
import { setUpModes } from "./modes.js";
import { setUpNotices } from "./notices.js";
import { setUpPaper } from "./paper.js";
import { setUpShare } from "./share.js";
import { setUpTerms } from "./terms.js";

export function setUpFrame() {
  setUpAnnouncements();
  setUpControls();
  setUpDownloads();
  setUpDrawers();
  setUpHeader();
  setUpKeys();
  setUpLessons();
  setUpModes();
  setUpNotices();
  setUpPaper();
  setUpShare();
  setUpTerms();
}
