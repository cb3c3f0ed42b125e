/* exported settled, textBoxes, crowding, drawnLines, smallTargets, smallestText, overflow, previewed */
// What the browser tests measure inside the page.

const shown = (node) =>
  node.checkVisibility({ visibilityProperty: true, contentVisibilityAuto: true });
const all = (selector, root = document) => [...root.querySelectorAll(selector)].filter(shown);
const ownModule = (name) =>
  import(new URL(name, document.querySelector("script[type=module]").src));

async function settled() {
  const misfit = (slot) =>
    !slot.dataset.frame?.startsWith(`${slot.clientWidth},${slot.clientHeight},`);
  const busy = () =>
    all("main[data-stale], details[open][data-stale], .preview").length ||
    all(".figure").some(misfit);
  let quietSince = performance.now();
  for (const start = performance.now(); performance.now() - start < 30_000;) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    if (busy()) quietSince = performance.now();
    if (performance.now() - quietSince > 40) return true;
  }
  return false;
}

/** Every line of text in a figure, whether Plotly or the preview drew it. */
function textBoxes(name) {
  const slot = document.querySelector(`[data-figure="${name}"]`);
  const drawing = slot.querySelector(".preview") ?? slot;
  return [...drawing.querySelectorAll("text")]
    .flatMap((text) =>
      text.querySelector("tspan.line") ? [...text.querySelectorAll("tspan.line")] : [text],
    )
    .filter((text) => text.textContent && !text.closest('[display="none"]'))
    .map((text) => ({ text: text.textContent, ...text.getBoundingClientRect().toJSON() }));
}

/** Labels that overlap each other, leave their figure, or are crossed by a marker. */
function crowding() {
  const found = [];
  for (const slot of all("[data-figure]")) {
    const frame = slot.getBoundingClientRect();
    const boxes = textBoxes(slot.dataset.figure);
    if (boxes.length < 3) found.push(`${slot.dataset.figure} is empty`);
    const meet = (a, b) =>
      a.left < b.right && b.left < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
    const poles = all(".shapelayer path", slot).map((line) => line.getBoundingClientRect());
    boxes.forEach((box, place) => {
      const outside = Math.max(
        frame.left - box.left,
        box.right - frame.right,
        frame.top - box.top,
        box.bottom - frame.bottom,
      );
      if (outside > 0.5) found.push(`“${box.text}” is clipped`);
      for (const other of boxes.slice(0, place))
        if (meet(box, other)) found.push(`“${box.text}” overlaps “${other.text}”`);
      const isFlag = /mode|mean|median|rule/.test(box.text);
      if (isFlag && poles.some((pole) => meet(box, pole)))
        found.push(`a line crosses “${box.text}”`);
    });
  }
  for (const item of all(".estimates li, .estimates h2")) {
    const parts = [...item.querySelectorAll("li > b, [data-text]")].map((part) =>
      part.getBoundingClientRect(),
    );
    const [first, second] = parts;
    const { left, right, bottom } = item.getBoundingClientRect();
    const collide = second.width && second.left < first.right && second.top < first.bottom - 2;
    const spill = parts.some(
      (part) => part.left < left - 1 || part.right > right + 1 || part.bottom > bottom + 1,
    );
    if (collide || spill) found.push(`“${item.textContent}” does not fit`);
  }
  for (const words of all(".sentences")) {
    if (
      words.getBoundingClientRect().bottom >
      words.parentElement.getBoundingClientRect().bottom + 1
    )
      found.push("the sentences spill");
  }
  return found;
}

/** The ends of the coin's markers and bars, and the height of its curve at some places. */
function drawnLines() {
  const slot = document.querySelector('[data-figure="coin"]');
  const preview = slot.querySelector(".preview");
  const lines = [
    ...(preview?.querySelectorAll('[data-mark$="-line"]:not([d=""])') ??
      slot.querySelectorAll(".shapelayer path")),
  ];
  const curve =
    preview?.querySelector('[data-mark="posterior"]') ??
    [...slot.querySelectorAll(".js-fill")].at(-1);
  const toCurve = curve.getScreenCTM().inverse();
  const frame = slot.getBoundingClientRect();
  const heights = [0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8].map((across) => {
    const x = frame.left + across * frame.width;
    let y = frame.top;
    while (y < frame.bottom && !curve.isPointInFill(new DOMPoint(x, y).matrixTransform(toCurve)))
      y += 0.25;
    // A flat tail has no inside to find, so heights stop at the foot of the markers.
    return Math.min(y, Math.min(...lines.map((line) => line.getBoundingClientRect().bottom)));
  });
  const ends = lines
    .map((line) => line.getBoundingClientRect())
    .flatMap((box) => [box.left, box.right, box.top, box.bottom]);
  return [...ends, ...heights];
}

function smallTargets(least) {
  return all("button, input, select, summary, textarea")
    .map((control) => [
      control,
      (control.type === "checkbox" ? control.parentElement : control).getBoundingClientRect(),
    ])
    .filter(([, box]) => Math.min(box.width, box.height) < least - 0.01)
    .map(([control]) => control.outerHTML.slice(0, 90));
}

function smallestText() {
  const hasText = (node) =>
    node.value || [...node.childNodes].some((child) => child.nodeType === 3 && child.data.trim());
  return Math.min(
    ...all("#page *")
      .filter(hasText)
      .map((node) => parseFloat(getComputedStyle(node).fontSize)),
  );
}

/** How far the page, or the table, can be scrolled: sideways, and down. */
function overflow() {
  const root = document.documentElement;
  const sideways = [root, ...all(".records")].map((box) => box.scrollWidth - box.clientWidth);
  return [Math.max(...sideways), root.scrollHeight - root.clientHeight];
}

/** What the preview would show at each of `counts`, starting from core's `figure`. */
async function previewed(figure, counts) {
  const names = ["beta.js", "coin-marks.js", "coin-readouts.js"];
  const [{ estimates }, { redrawn }, { readouts }] = await Promise.all(names.map(ownModule));
  const { meta } = figure.layout;
  return JSON.stringify(
    counts.map(([heads, tails]) => [
      redrawn(figure, estimates(heads, tails, meta)),
      readouts(heads, tails, meta),
    ]),
  );
}
