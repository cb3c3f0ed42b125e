// The page's side of the relay in widget.js.
// @ts-check

export const tell = (/** @type {object} */ message) => parent.postMessage(message, "*");

/** @param {(message: any) => unknown} listener */
export const onMessage = (listener) =>
  addEventListener("message", ({ source, data }) => source === parent && listener(data));
