// Timing inside the page. benchmarks/export.py adds this before the page's own script.
const isAnswered = () => document.documentElement?.matches("[data-ready]:not([data-busy])");

/** The time at which core's answer to the present state has been painted. */
async function shown() {
  await new Promise((done, fail) => {
    const watch = new MutationObserver(look);
    function look() {
      if (isAnswered()) done(watch.disconnect());
    }
    watch.observe(document, { subtree: true, attributeFilter: ["data-busy", "data-ready"] });
    setTimeout(fail, 60_000, new Error("No answer came."));
    look();
  });
  // A timer set during a frame runs once that frame has been painted.
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now();
}

window.firstView = shown();

window.openLink = (query) =>
  new Promise((opened) => {
    addEventListener("hashchange", opened, { once: true });
    history.replaceState(null, "", location.pathname);
    location.hash = query;
  }).then(shown);

let typed = 0;

/** Another number in this box, from Enter to the painted answer. */
window.timeEdit = async (selector) => {
  const box = document.querySelector(selector);
  const start = performance.now();
  box.value = `${(typed += 1)}`;
  for (const type of ["input", "change"]) box.dispatchEvent(new Event(type, { bubbles: true }));
  return (await shown()) - start;
};

window.timePaste = async (text) => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  document.querySelector('[data-action="paste"]').click();
  await frame();
  const start = performance.now();
  const pasted = { data: text, inputType: "insertFromPaste", cancelable: true };
  document.querySelector("#pasted").dispatchEvent(new InputEvent("beforeinput", pasted));
  while (document.querySelector("#paste-columns").hidden) await frame();
  await frame();
  return performance.now() - start;
};
