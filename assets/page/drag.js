// The one way to drag: every step changes the link, and the page redraws once a frame.
// @ts-check
/** @import { Frames, Link } from "../state/types.js" */
import { stopAt } from "../state/cache.js";
import {
  change,
  current,
  endGesture,
  framesFor,
  gesture,
  needFrames,
  onDragWords,
  onState,
} from "../state/index.js";
import { setText } from "../state/link.js";

let isKeyDown = false;

/** All the changes under one name are one step of the history. @type {(name: string, edit: (link: Link) => unknown) => void} */
export const drag = (name, edit) => change(edit, { name, isDrag: true });

/**
 * Drag to the stop of these frames that is nearest to a value. False if they have not come.
 * @type {(name: string, value: number) => boolean}
 */
function dragToStop(name, value) {
  const frames = framesFor(name);
  if (!frames?.stops || !frames.parameter) {
    needFrames(name);
    return false;
  }
  const { parameter, place, stops } = frames;
  const { text } = stops.reduce((best, stop) =>
    Math.abs(stop.value - value) < Math.abs(best.value - value) ? stop : best,
  );
  drag(name, (link) => setText(link, parameter, text, place));
  return true;
}

/**
 * Make a native slider step through the frames of this name, a stop for each press of a key.
 * `spoken` gives the words for a stop. A thumb that moves before they come takes effect when they do.
 * @param {HTMLInputElement} slider
 * @param {string} name
 * @param {(stop: import("../state/types.js").Stop) => string} [spoken]
 */
export function bindSlider(slider, name, spoken = ({ value }) => `${value}`) {
  /** Where the thumb was put, from 0 to 1, and on which link. @type {{ share: number, link: string } | null} */
  let early = null;
  /** @type {(frames: Frames | undefined, share: number) => void} */
  const moveTo = (frames, share) => {
    const stop = frames?.stops?.[Math.round(share * (frames.stops.length - 1))];
    early = stop ? null : { share, link: `${current()}` };
    dragToStop(name, stop?.value ?? 0);
  };
  const show = () => {
    const [frames, link] = [framesFor(name), current()];
    const stop = frames && stopAt(frames, link);
    if (!frames?.stops) return;
    const last = `${frames.stops.length - 1}`;
    if (slider.max !== last) Object.assign(slider, { min: 0, max: last, step: 1 });
    if (!stop) return;
    const place = frames.stops.indexOf(stop);
    if (slider.valueAsNumber !== place) slider.valueAsNumber = place;
    if (slider.ariaValueText !== spoken(stop)) slider.ariaValueText = spoken(stop);
  };
  for (const type of ["pointerdown", "focus"])
    slider.addEventListener(type, () => needFrames(name));
  slider.addEventListener("input", () =>
    moveTo(framesFor(name), slider.valueAsNumber / Number(slider.max || 100)),
  );
  onState(() => {
    if (early?.link !== `${current()}`) early = null;
    if (!early || !framesFor(name)) return show();
    moveTo(framesFor(name), early.share);
    return endGesture();
  });
  onDragWords(() => gesture()?.name === name && show());
}

export function setUpDrags() {
  const endDrag = () => gesture()?.isDrag && endGesture();
  addEventListener("keydown", () => (isKeyDown = true), { capture: true });
  // A thumb that comes back to where it began sends no "change", and a held key sends one a step.
  for (const type of ["pointerup", "touchend", "touchcancel", "keyup", "blur"]) {
    addEventListener(type, () => {
      isKeyDown = false;
      endDrag();
    });
  }
  addEventListener("change", () => isKeyDown || endDrag());
}
