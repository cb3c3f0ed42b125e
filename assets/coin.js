// The coin's controls, and the preview that stands in for core's figure until the thumb rests.
import { redrawn } from "./coin-marks.js";
import { readouts } from "./coin-readouts.js";
import { roundUp } from "./coin-scale.js";
import { actions, shortcuts, showValue } from "./controls.js";
import { drawPreview, removePreview } from "./preview.js";
import * as session from "./session.js";
import { fillTexts } from "./slots.js";

const REST = 160;

export function wireCoin() {
  const slot = document.querySelector('[data-figure="coin"]');
  const [heads, tails] = document.querySelectorAll("[data-count]");
  const boxOf = (slider) => slider.nextElementSibling;
  let figure = null;
  let frame = null;

  function draw() {
    frame = null;
    const counts = [heads.valueAsNumber, tails.valueAsNumber];
    const texts = readouts(...counts, figure.layout.meta);
    drawPreview(slot, redrawn(figure, ...counts));
    fillTexts(texts);
    slot.ariaLabel = `${texts.flips}: ${texts.posterior}`;
  }

  function place(slider, count) {
    if (slider.valueAsNumber === count && slider.dataset.placed) return;
    const { usual, limit } = slider.dataset;
    slider.max = Math.min(roundUp(Math.max(count, usual), [1, 2, 5]), limit);
    slider.value = count;
    slider.dataset.placed = "1";
  }

  function setCount(slider, count) {
    // Past the limit it goes to core like any typed text, and comes back with core's message.
    const name = slider.dataset.count;
    if (count <= slider.dataset.limit) return session.set({ [name]: count }, REST);
    boxOf(slider).value = count;
    return session.type(name, `${count}`);
  }

  for (const slider of [heads, tails]) {
    slider.addEventListener("input", () => setCount(slider, slider.valueAsNumber));
    shortcuts[slider.dataset.count] = (text) => {
      if (!/^\d{1,15}$/.test(text) || Number(text) > slider.dataset.limit) return false;
      setCount(slider, Number(text));
      return true;
    };
  }

  session.on("change", (names) => {
    for (const slider of [heads, tails].filter(({ dataset }) => names.includes(dataset.count))) {
      const count = session.link.get(slider.dataset.count);
      place(slider, Number(count));
      if (Number(boxOf(slider).value || NaN) !== Number(count))
        showValue(boxOf(slider), count, { force: true });
      if (figure) frame ??= requestAnimationFrame(draw);
    }
  });
  session.on("answer", (answer) => {
    if (answer.panel !== "page") return;
    for (const slider of [heads, tails]) place(slider, Number(answer.fields[slider.dataset.count]));
    if (!answer.figures.coin) return;
    [figure] = answer.figures.coin;
    cancelAnimationFrame(frame);
    frame = null;
    // Plotly draws in this same task, so no frame is painted between the two.
    removePreview(slot);
  });

  const markers = () => Object.keys(figure.layout.meta.markers);
  Object.assign(actions, {
    head: () => setCount(heads, heads.valueAsNumber + 1),
    tail: () => setCount(tails, tails.valueAsNumber + 1),
    reset: () => session.set({ h: 0, t: 0 }),
    hide: () => session.set({ hide: "all" }),
    reveal() {
      const hide = session.link.get("hide") ?? "";
      const hidden = markers().filter((marker) => hide === "all" || hide.includes(marker));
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
