// Everything that surrounds the two tabs.
// @ts-check
import { setUpControls } from "./controls.js";
import { setUpDownloads } from "./download.js";
import { setUpKeys } from "./keys.js";
import { setUpModes } from "./modes.js";
import { setUpNotices } from "./notices.js";
import { setUpShare } from "./share.js";

export function setUpFrame() {
  setUpControls();
  setUpDownloads();
  setUpKeys();
  setUpModes();
  setUpNotices();
  setUpShare();
}
