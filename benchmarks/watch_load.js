// Notes when something is first painted, when the first curve is, and how far the layout shifts.
window.load = { shift: 0 };
new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) window.load.shift += entry.value;
}).observe({ type: "layout-shift", buffered: true });
window.curveShown = new Promise(function look(resolve) {
  const curve = document.querySelector(".figure path.js-line");
  if (!curve?.checkVisibility({ visibilityProperty: true })) {
    requestAnimationFrame(() => look(resolve));
    return;
  }
  // A timer set during a frame runs once that frame has been painted.
  setTimeout(() => {
    window.load.paint = performance.getEntriesByName("first-contentful-paint")[0].startTime;
    window.load.curve = performance.now();
    resolve();
  });
});
