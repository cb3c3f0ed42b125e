export const root = document.documentElement;
/** @type {(selector: string, within?: ParentNode) => any} */
export const one = (selector, within = document) => within.querySelector(selector);
/** @type {(selector: string, within?: ParentNode) => any[]} */
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const isShown = (element) => element.getClientRects().length > 0;

export const make = (tag, ...content) => filled(document.createElement(tag), ...content);
export const svgElement = (tag, ...content) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), ...content);

function filled(element, attributes = {}, ...children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const written = new WeakMap();

/** Editing our own text node costs least. A page translator swaps it for others, which must go. */
export function write(element, text) {
  const last = written.get(element);
  if (last?.text === text && element.hasChildNodes()) return;
  const intact = last && element.firstChild === last.node && element.lastChild === last.node;
  const node = intact ? last.node : new Text();
  node.data = text;
  if (!intact) element.replaceChildren(node);
  written.set(element, { node, text });
}

/**
 * Writing an unchanged attribute still costs a restyle, which 500 rows cannot afford.
 * @type {(element: Element, name: string, value?: string | false) => void}
 */
export function set(element, name, value) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
