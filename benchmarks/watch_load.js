// Notes when the curve is first painted, when it first follows its slider, and any layout shift.
({ curve, slider }) => {
  window.load = { shift: 0, draggable: null };
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) window.load.shift += entry.value;
  }).observe({ type: "layout-shift", buffered: true });
  const shape = () =>
    [...document.querySelectorAll(curve)].map((path) => path.getAttribute("d") ?? "").join("");
  const frame = () => new Promise(requestAnimationFrame);
  // A timer set during a frame runs once that frame has been painted.
  const painted = () => new Promise((done) => setTimeout(() => done(performance.now() / 1000)));
  window.watched = (async () => {
    while (!shape()) await frame();
    window.load.curve = await painted();
    const [first, thumb] = [shape(), slider && document.querySelector(slider)];
    while (thumb && shape() === first) {
      thumb.stepUp(10);
      thumb.dispatchEvent(new Event("input", { bubbles: true }));
      await frame();
    }
    if (thumb) window.load.draggable = await painted();
    // A drag that is left open holds back what the page fetches next, which counts in its bytes.
    if (thumb) thumb.dispatchEvent(new Event("change", { bubbles: true }));
  })();
};
