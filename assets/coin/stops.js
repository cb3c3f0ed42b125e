// Puts a thumb in its place while its frames have yet to come, as on a busy server.
// @ts-check
import { one } from "../base/dom.js";
import { framesFor } from "../state/index.js";

/** @type {(name: string, value: number) => void} */
export function placeEarly(name, value) {
  if (framesFor(name)) return;
  const input = one(`#${name}-slider`);
  const stops = [...new Set([...JSON.parse(input.dataset.stops), value])].sort((a, b) => a - b);
  const share = stops.indexOf(value) / (stops.length - 1);
  one(".carriage", input.parentElement).style.translate = `${100 * share}%`;
}
