// The room that each figure has. Core lays out labels for it, so a change means asking again.

const visibleSlots = () =>
  [...document.querySelectorAll("[data-figure]")].filter((slot) => slot.clientWidth);

/** Width, height and font size. */
export function frameOf(slot) {
  const font = Math.round(parseFloat(getComputedStyle(slot).fontSize));
  return [Math.max(slot.clientWidth, 50), Math.max(slot.clientHeight, 50), font];
}

export function frames() {
  return Object.fromEntries(visibleSlots().map((slot) => [slot.dataset.figure, frameOf(slot)]));
}

/** Note the frames that these figures were made for, and tell whether they still have them. */
export function fitTheirFrames(figures, asked) {
  for (const name in figures) {
    document.querySelector(`[data-figure="${name}"]`).dataset.frame = asked[name] ?? "";
  }
  return visibleSlots().every((slot) => !(slot.dataset.figure in figures) || fits(slot));
}

export function onResize(listener) {
  const observer = new ResizeObserver(() => {
    const drawn = visibleSlots().filter((slot) => "frame" in slot.dataset);
    for (const slot of drawn) {
      // Stretch what is there at once: core's figure for the new size may be slow, or never come.
      const [width, height] = frameOf(slot);
      const plot = slot.firstElementChild;
      if (plot.layout.width !== width || plot.layout.height !== height) {
        Plotly.relayout(plot, { width, height });
      }
    }
    if (!drawn.every(fits)) listener();
  });
  for (const slot of document.querySelectorAll("[data-figure]")) observer.observe(slot);
}

function fits(slot) {
  return slot.dataset.frame === `${frameOf(slot)}`;
}
