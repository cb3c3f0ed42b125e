// Draws a Plotly figure as plain SVG, in its place. Plotly's own redraw is too slow for a drag on
// a phone. This knows only the few attributes that the coin's figure uses.
import { frameOf, setText } from "./slots.js";

const SVG = "http://www.w3.org/2000/svg";
const ANCHORS = { left: "start", center: "middle", right: "end" };
/** From the middle of a line of text down to its baseline, in ems. */
const BASELINE = 0.35;

let preview = null;

export function removePreview(slot) {
  preview?.svg.remove();
  preview = null;
  slot.classList.remove("previewing");
}

export function drawPreview(slot, { data, layout }) {
  preview ??= open(slot);
  const { margin, xaxis, yaxis, font } = layout;
  const [left, bottom] = [margin.l, preview.height - margin.b];
  const [width, height] = [preview.width - margin.l - margin.r, bottom - margin.t];
  const along = (axis, value) => (value - axis.range[0]) / (axis.range[1] - axis.range[0]);
  const across = (fraction) => left + fraction * width;
  const down = (fraction) => bottom - fraction * height;
  const stroke = (line) => ({
    stroke: line.color ?? "none",
    "stroke-width": line.width,
    "stroke-dasharray": line.dash === "solid" ? "none" : (line.dash ?? "none"),
  });
  const text = (key, words, x, y, anchor, { color, size, shadow }, extra = {}) => {
    const style = `font: ${size}px ${font.family}; text-shadow: ${shadow ?? "none"}`;
    const place = { x: x.toFixed(1), y: y.toFixed(1), "text-anchor": anchor };
    setText(put("text", key, { ...place, fill: color, style, ...extra }), words);
  };

  const unused = new Set(preview.nodes.keys());
  /** Elements are kept from frame to frame, and only what differs is written. */
  function put(tag, key, attributes, parent = preview.svg) {
    if (!preview.nodes.has(key)) {
      const node = parent.appendChild(document.createElementNS(SVG, tag));
      node.dataset.mark = key;
      preview.nodes.set(key, { node, written: {} });
    }
    unused.delete(key);
    const { node, written } = preview.nodes.get(key);
    for (const [name, value] of Object.entries({ display: "inline", ...attributes })) {
      if (written[name] !== value) node.setAttribute(name, (written[name] = value));
    }
    return node;
  }

  const rule = (key, y, colour) =>
    put("path", key, {
      d: `M${left},${y}h${width}`,
      stroke: colour,
      "shape-rendering": "crispEdges",
    });
  yaxis.tickvals.forEach((value, tick) => {
    const y = down(along(yaxis, value));
    // Plotly draws no grid line along an edge of the plot.
    if (!yaxis.range.includes(value)) rule(`grid-${tick}`, y, yaxis.gridcolor);
    const x = left - yaxis.ticklabelstandoff - 1;
    text(`y-${tick}`, yaxis.ticktext[tick], x, y + BASELINE * font.size, "end", font);
  });
  xaxis.tickvals.forEach((value, tick) => {
    const y = bottom + xaxis.ticklabelstandoff + 1.4 + font.size;
    text(`x-${tick}`, xaxis.ticktext[tick], across(along(xaxis, value)), y, "middle", font);
  });

  // An inner <svg> clips the curves to the plot, as Plotly does.
  const plot = put("svg", "plot", { x: left, y: margin.t, width, height });
  for (const { name, x, y, line, fillcolor } of data) {
    const xs = x.map((value) => (along(xaxis, value) * width).toFixed(2));
    const d = `M${xs.map((each, point) => `${each},${((1 - along(yaxis, y[point])) * height).toFixed(2)}`).join("L")}`;
    if (fillcolor)
      put("path", `${name}-fill`, { d: `${d}V${height}H${xs[0]}Z`, fill: fillcolor }, plot);
    if (line.width)
      put("path", name, { d, fill: "none", "stroke-miterlimit": 2, ...stroke(line) }, plot);
  }
  rule("axis", bottom + 0.5, xaxis.linecolor);

  for (const { name, x0, y0, x1, y1, line, visible } of layout.shapes) {
    const d = `M${across(x0)},${down(y0)}L${across(x1)},${down(y1)}`;
    put("path", `${name}-line`, { d, display: visible ? "inline" : "none", ...stroke(line) });
  }
  for (const label of layout.annotations.filter(({ visible }) => visible !== false)) {
    const lines = label.text.replaceAll("&lt;", "<").split("<br>");
    const [x, y] = [across(label.x), down(label.y)];
    const turn = label.textangle ? { transform: `rotate(${label.textangle} ${x} ${y})` } : {};
    lines.forEach((words, line) => {
      const ems = BASELINE + layout.meta.rules.lineHeight * (line - (lines.length - 1) / 2);
      const key = `${label.name}-label-${line}`;
      text(key, words, x, y + ems * label.font.size, ANCHORS[label.xanchor], label.font, turn);
    });
  }
  for (const key of [...unused]) put(null, key, { display: "none" });
}

function open(slot) {
  const [width, height] = frameOf(slot);
  const svg = slot.appendChild(document.createElementNS(SVG, "svg"));
  svg.setAttribute("class", "preview");
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  slot.classList.add("previewing");
  return { svg, width, height, nodes: new Map() };
}
