// A figure's place in its box, and its two axes.
import { decimal } from "../words/language.js";
import { shortened, textMark, textWithin, unescaped, widthOf } from "./text.js";

const STEPS = [1, 2, 5];
const SUFFIXES = { G: 1e9, M: 1e6, k: 1e3 };

/**
 * The smallest rung, times a power of ten, that is at least `value`.
 * @returns {number}
 */
export function roundUp(value, ladder = STEPS) {
  const power = Math.floor(Math.log10(value));
  const scaled = (rung, each) => Number(`${rung}e${each}`);
  // Only those that are near need working out exactly.
  const near = (value / 10 ** power) * 0.999;
  const rung = ladder.find((each) => each > near && scaled(each, power) >= value);
  return rung ? scaled(rung, power) : scaled(ladder[0], power + 1);
}

/** Everything in a figure is in pixels at its own font size, and scales with the page's. */
export function frameOf(layout, { width, height, font }) {
  const { margin, xaxis, yaxis } = layout;
  const unit = font / layout.font.size;
  const top = margin.t * unit;
  const bottom = Math.max(height - margin.b * unit, top + font);
  const yTicks = ticks(yaxis, Math.min(4, (bottom - top) / (2.2 * font)), compact);
  const widest = Math.max(0, ...yTicks.map(([, text]) => widthOf(text, font)));
  const needed = widest + 1.6 * font;
  const left = Math.max(margin.l * unit, margin.autoexpand === false ? 0 : needed);
  const right = width - margin.r * unit;
  const scale = ([low, high], from, to) => {
    const slope = (to - from) / (high - low);
    return (value) => from + (value - low) * slope;
  };
  const [x, y] = [scale(xaxis.range, left, right), scale(yaxis.range, bottom, top)];
  return {
    width,
    height,
    font,
    unit,
    left,
    right,
    top,
    bottom,
    x,
    y,
    yTicks,
    hasRoomForTitle: left >= needed,
  };
}

export function axisMarks({ xaxis, yaxis, font: { color: colour } }, frame) {
  const { width, height, font: size, unit, left, right, top, bottom, x, y, yTicks } = frame;
  const rule = (key, d, stroke) => ({ key, tag: "path", attributes: { d, stroke, fill: "none" } });
  const across = (level) => `M${left},${Math.round(level) + 0.5}H${right}`;
  const style = { size, colour };
  const xTicks = [];
  for (const [value, text] of ticksAcross(xaxis, frame)) {
    const place = { ...style, x: x(value), y: bottom + 17 * unit };
    const mark = textWithin(width, `x-${xTicks.length}`, text, place);
    const isClear = mark.box.left > (xTicks.at(-1)?.box.right ?? -Infinity) + size / 3;
    if (isClear) xTicks.push({ ...mark, tick: `M${x(value).toFixed(1)},${bottom}v${4 * unit}` });
  }
  const yTitle = shortened(unescaped(yaxis.title.text), size, height - 2);
  const half = widthOf(yTitle, size) / 2 + 1;
  const middle = Math.min(Math.max((top + bottom) / 2, half), height - half);
  const turned = textMark("y-title", yTitle, { ...style, x: 0, y: 0 });
  turned.attributes.transform = `translate(${0.95 * size},${middle}) rotate(-90)`;
  const xTitle = shortened(unescaped(xaxis.title.text), size, width - 2);
  const inside = yTicks.filter(([value]) => y(value) < bottom - 1);
  return [
    rule("grid", inside.map(([value]) => across(y(value))).join(""), yaxis.gridcolor),
    rule("axis", across(bottom) + xTicks.map(({ tick }) => tick).join(""), xaxis.linecolor),
    ...xTicks,
    ...yTicks.map(([value, text], place) => {
      const level = Math.max(y(value), 0.6 * size);
      return textMark(`y-${place}`, text, {
        ...style,
        x: left - 5 * unit,
        y: level,
        anchor: "end",
      });
    }),
    textWithin(width, "x-title", xTitle, {
      ...style,
      x: (left + right) / 2,
      y: bottom + (34 + (xaxis.title.standoff ?? 0)) * unit,
    }),
    ...(frame.hasRoomForTitle ? [turned] : []),
  ].filter(({ text }) => text !== "");
}

/** As many round numbers as there is room for. */
function ticksAcross(axis, { left, right, font }) {
  const longest = Math.max(...ticks(axis, 8).map(([, text]) => widthOf(text, font)), 0);
  return ticks(axis, Math.min(8, (right - left) / (longest + font)));
}

function ticks({ range: [low, high], tickvals, ticktext }, most, format = digits) {
  const isInside = ([value]) => value >= low && value <= high;
  if (tickvals)
    return tickvals.map((value, at) => [value, unescaped(ticktext[at])]).filter(isInside);
  const step = roundUp(((high - low) / Math.max(most, 1)) * 0.999);
  const found = [];
  for (let n = Math.ceil(low / step - 1e-4); n <= high / step + 1e-4; n += 1) {
    found.push([n * step, format(n * step, step)]);
  }
  return found;
}

function digits(value, step) {
  const text = value.toFixed(Math.min(20, Math.max(0, Math.ceil(-Math.log10(step) - 1e-9))));
  return decimal(text.includes(".") ? text.replace(/\.?0+$/, "") : text);
}

function compact(value, step) {
  const [suffix, size] = Object.entries(SUFFIXES).find((each) => value >= each[1]) ?? ["", 1];
  return digits(value / size, step / size) + suffix;
}
