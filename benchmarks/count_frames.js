// Counts animation frames for `seconds`, and those in which the curve's markup differs from before.
({ selector, seconds }) =>
  new Promise((resolve) => {
    const shape = () =>
      [...document.querySelectorAll(selector)].map((path) => path.outerHTML).join();
    const start = performance.now();
    let [frames, redraws, last] = [0, 0, shape()];
    function count() {
      const now = shape();
      frames += 1;
      if (now !== last) redraws += 1;
      last = now;
      const elapsed = (performance.now() - start) / 1000;
      if (elapsed < seconds) requestAnimationFrame(count);
      else resolve({ frames: frames / elapsed, redraws: redraws / elapsed });
    }
    requestAnimationFrame(count);
  });
