// The Lawyers tab's drags and draws.
// @ts-check
import { one } from "../page/dom.js";
import { onDragFrame, onState } from "../state/index.js";
import { setUpPlots } from "./plots.js";
import { setUpRecord } from "./record.js";
import { setUpWorlds } from "./worlds.js";

export function setUpLawyers() {
  setUpPlots();
  setUpRecord();
  setUpWorlds();
  // A verdict that grows or shrinks in a drag must not move the plots, or the slider.
  const verdict = one("#verdict");
  onDragFrame(() => (verdict.style.height ||= `${verdict.getBoundingClientRect().height}px`));
  onState(() => verdict.style.removeProperty("height"));
}
