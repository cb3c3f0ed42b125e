// The notebook's side of a live figure: a frame for the page, and a relay between it and the kernel.
// anywidget loads this module as it stands, so it imports nothing.
// @ts-check

/** @param {{ model: any, el: HTMLElement }} widget */
function render({ model, el }) {
  const frame = document.createElement("iframe");
  frame.title = "Best Estimates";
  frame.style.cssText = "display: block; width: 100%; height: 600px; border: 0; contain: strict";
  frame.srcdoc = model.get("_page");
  /** The link that the page has. @type {string | undefined} */
  let shown;

  const tell = (/** @type {object} */ message) => frame.contentWindow?.postMessage(message, "*");
  function follow() {
    if (shown === model.get("link")) return;
    shown = model.get("link");
    tell({ link: shown, answers: model.get("_answers") });
  }

  /** @param {MessageEvent} event */
  function hear({ source, data }) {
    if (source !== frame.contentWindow) return;
    // A frame loads again whenever it is moved, as it is with its cell.
    if (data.hasLoaded) {
      shown = undefined;
      follow();
    } else if (data.request) model.send(data);
    else if (data.startsAfresh) el.prepend(frame);
    else if (data.height) frame.style.height = `${data.height}px`;
    else if (data.press) frame.dispatchEvent(new KeyboardEvent("keydown", data.press));
    else if (data.link && data.link !== shown) {
      shown = data.link;
      model.set("link", shown);
      model.save_changes();
    }
  }

  addEventListener("message", hear);
  model.on("change:link", follow);
  model.on("msg:custom", tell);
  const style = document.createElement("style");
  style.textContent = `.${model.get("_still")} { display: none; }`;
  el.append(frame, style);
  return () => {
    removeEventListener("message", hear);
    model.off("change:link", follow);
    model.off("msg:custom", tell);
  };
}

export default { render };
