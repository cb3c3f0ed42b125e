// The coin's controls, and the preview that stands in for core's figure until the thumb rests.
import { estimates } from "./beta.js";
import { redrawn } from "./coin-marks.js";
import { arrangeReadouts, readouts } from "./coin-readouts.js";
import { roundUp } from "./coin-scale.js";
import { actions, shortcuts, showValue } from "./controls.js";
import { Redraws } from "./pacing.js";
import { Preview } from "./preview.js";
import * as session from "./session.js";
import { fillTexts } from "./slots.js";

const REST = 200;

/** A slider and its box, which show one count. */
class Count {
  constructor(slider) {
    this.slider = slider;
    this.box = slider.nextElementSibling;
    this.name = slider.dataset.count;
    this.limit = Number(slider.dataset.limit);
  }

  /** Put the thumb at `count`, on a slider that is long enough for it. */
  place(count) {
    if (count === this.value) return;
    this.value = count;
    const longest = roundUp(Math.max(count, this.slider.dataset.usual), [1, 2, 5]);
    this.slider.max = Math.min(longest, this.limit);
    this.slider.value = count;
  }

  showInBox() {
    if (this.box.value === "" || Number(this.box.value) !== this.value) {
      showValue(this.box, `${this.value}`, { force: true });
    }
  }

  set(count) {
    if (count <= this.limit) return session.set({ [this.name]: count }, REST);
    // Past the limit it goes to core like any typed text, and comes back with core's message.
    this.box.value = count;
    return session.type(this.name, `${count}`);
  }
}

export function wireCoin() {
  const slot = document.querySelector('[data-figure="coin"]');
  const counts = [...document.querySelectorAll("[data-count]")].map((slider) => new Count(slider));
  const [heads, tails] = counts;
  const moved = new Set();
  let [figure, preview] = [null, null];

  const redraws = new Redraws((digits) => {
    const { meta } = figure.layout;
    const numbers = estimates(heads.value, tails.value, meta);
    preview ??= new Preview(slot, figure.layout);
    preview.draw(redrawn(figure, numbers), { digits });
    if (!digits) return;
    const texts = readouts(heads.value, tails.value, meta, numbers);
    fillTexts(texts);
    slot.ariaLabel = `${texts.flips}: ${texts.posterior}`;
    for (const count of moved) count.showInBox();
    moved.clear();
  });

  // Taken at the window, so that React does not walk its tree for each step of a drag.
  for (const type of ["input", "pointermove", "mousemove", "touchmove"]) {
    const intercept = (event) => {
      const count = counts.find(({ slider }) => slider === event.target);
      if (!count) return;
      event.stopPropagation();
      if (type === "input") count.set((count.value = count.slider.valueAsNumber));
    };
    window.addEventListener(type, intercept, { capture: true, passive: true });
  }
  for (const count of counts) {
    shortcuts[count.name] = (text) => {
      const isPlain = /^\d+$/.test(text) && Number(text) <= count.limit;
      if (isPlain) count.set(Number(text));
      return isPlain;
    };
  }

  session.on("change", (changes) => {
    for (const count of counts.filter(({ name }) => name in changes)) {
      count.place(Number(changes[count.name]));
      moved.add(count);
      if (figure) redraws.request();
    }
  });
  session.on("answer", (answer) => {
    if (answer.panel !== "page") return;
    for (const count of counts) count.place(Number(answer.fields[count.name]));
    if (!answer.figures.coin) return;
    [figure] = answer.figures.coin;
    redraws.cancel();
    moved.clear();
    // Plotly draws in this same task, so no frame is painted between the two.
    preview?.remove();
    preview = null;
    arrangeReadouts(Number(heads.slider.max), Number(tails.slider.max), figure.layout.meta);
  });

  Object.assign(actions, {
    head: () => heads.set(heads.value + 1),
    tail: () => tails.set(tails.value + 1),
    reset: () => session.set({ h: 0, t: 0 }),
    hide: () => session.set({ hide: "all" }),
    reveal() {
      const hide = session.link.get("hide") ?? "";
      const markers = Object.keys(figure.layout.meta.markers);
      const hidden = markers.filter((marker) => hide === "all" || hide.includes(marker));
      session.set({ hide: hidden.slice(1).join(",") });
    },
    pin: () =>
      session.set({
        pin: `${heads.value},${tails.value}`,
        pinprior: session.link.get("prior") ?? "",
      }),
    unpin: () => session.set({ pin: "", pinprior: "" }),
  });
}
