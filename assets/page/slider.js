// The one slider. Its native input takes the keys and speaks, but no pointer can reach it: a
// browser would move its thumb at the first touch, even of a scroll.
// @ts-check
/** @import { Link, State } from "../state/types.js" */
import { one, set } from "../base/dom.js";
import { stopAt } from "../state/cache.js";
import * as session from "../state/index.js";
import { NAMES, setText, signature, tabOf } from "../state/link.js";
import { typed } from "../words/digits.js";
import { followPointer } from "./pointer.js";

/** In pixels: a press this near the thumb's middle only takes hold of it. */
const GRIP = 8;

/**
 * A key moves by `step`, and a pointer by `stride` if there is one.
 * @typedef {{ min: number, max: number, step: number, value: number, stride?: number }} Scale
 */

/**
 * What a slider stands for.
 * @typedef {object} Handle
 * @property {(state: State) => Scale | null} scale Null while there is nothing to drag, or not yet.
 * @property {(link: Link, value: number) => void} move
 * @property {(state: State) => string} spoken
 */

/**
 * A stop for each of core's frames of this name, evenly spaced.
 * @type {(name: string, spoken?: Handle["spoken"]) => Handle}
 */
export function overFrames(name, spoken) {
  const stops = () => session.framesFor(name)?.stops ?? [];
  /** @param {Link} link */
  const stopOf = (link) => {
    const frames = session.framesFor(name);
    return frames && stopAt(frames, link);
  };
  return {
    scale({ link }) {
      const stop = stopOf(link);
      return stop
        ? { min: 0, max: stops().length - 1, step: 1, value: stops().indexOf(stop) }
        : null;
    },
    move(link, value) {
      const { parameter = "", place } = session.framesFor(name) ?? {};
      setText(link, parameter, stops()[value].text, place);
    },
    spoken: spoken ?? (({ link }) => typed(stopOf(link)?.value ?? 0)),
  };
}

export class Slider {
  #name;
  #handle;
  #input;
  #carriage;
  /** It holds still through the slider's own drag. @type {Scale | null} */
  #scale = null;
  #thumb = NaN;
  /** Where the thumb was put, from 0 to 1, before it had a scale. @type {{ share: number, link: string } | null} */
  #early = null;

  /** Its drag, and any frames that it looks up, have its `name`. @param {string} name */
  constructor(name, handle = overFrames(name)) {
    this.#name = name;
    this.#handle = handle;
    this.#input = /** @type {HTMLInputElement} */ (one(`#${name}-slider`));
    const control = /** @type {HTMLElement} */ (this.#input.parentElement);
    this.#carriage = /** @type {HTMLElement} */ (one(".carriage", control));
    this.#hearKeys();
    this.#hearPointer(control);
    const tab = control.closest(".when-coin, .when-lawyers");
    session.onState((now) => {
      if (!tab || tab.matches(`.when-${tabOf(now.link)}`)) this.#settle(now);
    });
    session.onDragFrame((now, withWords) => {
      if (!this.#isDragged) return;
      this.#place();
      if (withWords) this.#speak(now);
    });
  }

  /** For a slider that another's drag moves. @param {State} now */
  show(now) {
    if (this.#isDragged) return;
    const scale = (this.#scale = this.#handle.scale(now));
    this.#input.disabled = !scale && !now.isStale && !now.answer?.handles.includes(this.#name);
    if (!scale) return this.#place(this.#early?.share ?? now.answer?.thumbs?.[this.#name] ?? NaN);
    for (const each of /** @type {const} */ (["min", "max", "step"]))
      set(this.#input, each, `${scale[each]}`);
    this.#thumb = scale.value;
    this.#place();
    this.#speak(now);
  }

  /** For a pointer on the slider's plot. @type {(value: number, isFirst: boolean) => void} */
  dragTo(value, isFirst) {
    if (isFirst) this.#focus();
    if (this.#scale) this.#moveTo(this.nearest(value));
  }

  /** The nearest value that a pointer can reach. @param {number} value */
  nearest(value) {
    const { min = 0, max = 1, step = 0.01, stride = step } = this.#scale ?? {};
    const multiple = Number((Math.round(value / stride) * stride).toPrecision(14));
    return Math.min(Math.max(multiple, min), max);
  }

  get #isDragged() {
    const gesture = session.gesture();
    return gesture?.isDrag === true && gesture.name === this.#name;
  }

  get #share() {
    const { min = 0, max = 1 } = this.#scale ?? {};
    return Math.min(Math.max((this.#thumb - min) / (max - min), 0), 1);
  }

  /** @param {HTMLElement} control */
  #hearPointer(control) {
    /** Where a press took hold of the thumb, until the pointer leaves that place. */
    let held = NaN;
    followPointer(control, {
      ruler: control.lastElementChild ?? control,
      moveTo: (offset, width, isFirst) => {
        if (this.#input.disabled) return;
        if (isFirst) this.#focus();
        if (isFirst && this.#scale && Math.abs(offset - this.#share * width) < GRIP) held = offset;
        if (Math.abs(offset - held) < 2) return;
        held = NaN;
        this.#moveAlong(Math.min(Math.max(offset / width, 0), 1));
      },
      hover: (offset) => offset === null || this.#needFrames(),
      cancel: () => {
        this.#early = null;
        this.show(session.state());
      },
    });
  }

  #hearKeys() {
    const input = this.#input;
    let isKeyDown = false;
    const end = () => this.#isDragged && session.endGesture();
    input.addEventListener("focus", () => this.#needFrames());
    input.addEventListener("keydown", () => (isKeyDown = true));
    input.addEventListener("input", () => {
      if (this.#scale) this.#moveTo(input.valueAsNumber);
      else input.value = `${this.#thumb}`;
    });
    // A held key sends "change" at each step, and is one drag.
    input.addEventListener("change", () => isKeyDown || end());
    for (const type of ["keyup", "blur"]) {
      input.addEventListener(type, () => {
        if (isKeyDown) end();
        isKeyDown = false;
      });
    }
  }

  #focus() {
    this.#input.focus({ preventScroll: true, focusVisible: false });
  }

  #needFrames() {
    const isOffered = session.state().answer?.handles.includes(this.#name);
    if (isOffered && !session.gesture()?.isDrag) session.needFrames(this.#name);
  }

  /** @param {number} share */
  #moveAlong(share) {
    const scale = this.#scale;
    this.#early = scale ? null : { share, link: signature(session.current(), NAMES) };
    if (scale) this.#moveTo(this.nearest(scale.min + share * (scale.max - scale.min)));
    else this.#place(share);
  }

  /** @param {number} value */
  #moveTo(value) {
    if (value === this.#thumb && this.#isDragged) return;
    session.change((link) => this.#handle.move(link, value), { name: this.#name, isDrag: true });
    this.#thumb = value;
  }

  /** @param {State} now */
  #settle(now) {
    if (this.#early && this.#early.link !== signature(now.link, NAMES)) this.#early = null;
    this.show(now);
    if (!this.#early || !this.#scale) return;
    this.#moveAlong(this.#early.share);
    session.endGesture();
  }

  /** With no share, the thumb stays where it was. */
  #place(share = this.#share) {
    if (share >= 0) this.#carriage.style.translate = `${100 * share}%`;
  }

  /** Laying out the native input costs a tenth of a frame, so it follows with the words. @param {State} now */
  #speak(now) {
    if (this.#input.valueAsNumber !== this.#thumb) this.#input.valueAsNumber = this.#thumb;
    set(this.#input, "aria-valuetext", this.#handle.spoken(now));
  }
}
