/* exported answered, rested, twoFrames, crowding, smallTargets, smallestText, overflow, scrolling, boxesOf */
// What the browser tests measure inside the page.

const shown = (node) => node.checkVisibility({ visibilityProperty: true });
const all = (selector, root = document) => [...root.querySelectorAll(selector)].filter(shown);
const boxOf = (node) => node.getBoundingClientRect();

/** Two frames, so that whatever waited for the next one has been drawn. */
const twoFrames = () =>
  new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));

/** A drag's words have caught up with a thumb that has been still for this long. */
async function rested() {
  await twoFrames();
  await new Promise((done) => setTimeout(done, 110));
  await twoFrames();
}

async function answered() {
  const { dataset } = document.documentElement;
  for (const start = performance.now(); performance.now() - start < 60_000; await twoFrames()) {
    if ("busy" in dataset || "stale" in dataset) continue;
    await twoFrames();
    if (!("busy" in dataset)) return true;
  }
  return false;
}

const boxesOf = (selector) => all(selector).map((node) => boxOf(node).toJSON());

/** Labels that overlap each other, leave their figure, or are crossed by a marker. */
function crowding() {
  const found = [];
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
  for (const slot of all("[data-figure]")) {
    const frame = boxOf(slot);
    const boxes = all("text", slot).map((text) => ({
      text: text.textContent,
      ...boxOf(text).toJSON(),
    }));
    if (!boxes.length) found.push(`${slot.dataset.figure} is empty`);
    const poles = all('[data-mark$="-line"]:not([d=""])', slot).map(boxOf);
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
  for (const box of all("#coin :is(.steady, [data-marker], .presets), .stepper input")) {
    if (box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 1)
      found.push(`“${box.value ?? box.textContent}” is cut off`);
  }
  return found;
}

function smallTargets(least) {
  return all("button, input, select, summary, textarea")
    .map((control) => [
      control,
      boxOf(control.type === "checkbox" ? control.parentElement : control),
    ])
    .filter(([, box]) => Math.min(box.width, box.height) < least - 0.01)
    .map(([control]) => control.outerHTML.slice(0, 90));
}

function smallestText() {
  const hasText = (node) =>
    node.value || [...node.childNodes].some((child) => child.nodeType === 3 && child.data.trim());
  return Math.min(
    ...all("#page *:not(sub)")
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

/** Everything that scrolls, the page included. */
function scrolling() {
  const scrolls = (box) => /auto|scroll/.test(getComputedStyle(box).overflow);
  return [document.documentElement, ...all("#page *").filter(scrolls)]
    .filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)
    .map((box) => `${box.className || box.tagName} scrolls`);
}
