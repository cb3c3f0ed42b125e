// Work that the first figure does not need waits until that is on the screen.
// @ts-check

/** A frame that is out of view is never painted, so it waits only a little. */
export const firstPaint = new Promise((done) => {
  requestAnimationFrame(() => setTimeout(done, 20));
  setTimeout(done, 300);
});
