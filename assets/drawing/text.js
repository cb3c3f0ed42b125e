// The size of text, known without laying anything out.
export const FAMILY = "Arial, Helvetica, sans-serif";
const [MEASURED_AT, MOST_REMEMBERED] = [100, 2000];
const ENTITIES = { "&lt;": "<", "&gt;": ">", "&amp;": "&" };

const ruler = document.createElement("canvas").getContext("2d");
ruler.font = `${MEASURED_AT}px ${FAMILY}`;
const widths = new Map();

/** Core escapes its labels, because Plotly would read tags in them. */
export const unescaped = (text) =>
  text.includes("&") ? text.replace(/&(lt|gt|amp);/g, (entity) => ENTITIES[entity]) : text;

export const escaped = (text) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** With an arrow to the left or the right, if `beyond` is −1 or 1. */
export const pointing = (text, beyond) => [`← ${text}`, text, `${text} →`][beyond + 1];

export const tenths = (value) => Math.round(value * 10) / 10;

export function widthOf(text, size) {
  if (!widths.has(text)) {
    // All digits are equally wide, so a drag keeps meeting the same few shapes.
    const shape = text.replace(/\d/g, "0");
    if (widths.size > MOST_REMEMBERED) widths.clear();
    if (!widths.has(shape)) widths.set(shape, ruler.measureText(shape).width / MEASURED_AT);
    widths.set(text, widths.get(shape));
  }
  return widths.get(text) * size;
}

/** With its middle cut out if need be, since names often differ only at the end. */
export function shortened(text, size, room) {
  if (widthOf(text, size) <= room) return text;
  const letters = [...text];
  let short = text;
  for (let kept = letters.length - 1; kept > 2 && widthOf(short, size) > room; kept -= 1) {
    const end = Math.ceil(kept / 3);
    short = `${letters.slice(0, kept - end).join("")}…${letters.slice(-end).join("")}`;
  }
  return short;
}

/** One line as a mark, centred on `y`. Numbers must not be cut, so it shrinks to fit its `room`. */
export function textMark(key, text, { x, y, size, colour, anchor = "middle", room = Infinity }) {
  const ems = widthOf(text, 1);
  const fitted = Math.min(size, Math.floor((10 * room) / ems) / 10);
  const [width, half] = [ems * fitted, 0.6 * fitted];
  const left = x - width * { start: 0, middle: 0.5, end: 1 }[anchor];
  const attributes = {
    transform: `translate(${tenths(x)},${tenths(y + 0.35 * fitted)})`,
    "font-size": fitted,
    "text-anchor": anchor,
    fill: colour,
  };
  const box = { left, right: left + width, top: y - half, bottom: y + half };
  return { key, tag: "text", attributes, text, box };
}

/** The same, moved sideways as far as it takes to stay between 0 and `edge`. */
export function textWithin(edge, key, text, place) {
  const fitting = { ...place, room: edge - 2 };
  const { box } = textMark(key, text, fitting);
  const shift = Math.max(1 - box.left, 0) + Math.min(edge - 1 - box.right, 0);
  return textMark(key, text, { ...fitting, x: place.x + shift });
}
