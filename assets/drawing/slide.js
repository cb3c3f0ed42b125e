// A figure as a titled 16:9 slide.
import { svgElement } from "../base/dom.js";
import { Drawing } from "./drawing.js";
import { FAMILY, textMark } from "./text.js";

const [WIDTH, HEIGHT, BORDER, TITLE_ROOM, PNG_SCALE] = [1280, 720, 32, 112, 2];

export function slideAsSvg({ figure, title, subtitle }) {
  const drawing = new Drawing();
  const room = WIDTH - 2 * BORDER;
  drawing.size = { width: room, height: HEIGHT - TITLE_ROOM - BORDER / 2, font: 22 };
  drawing.draw(figure, { measure: false });
  const line = (text, y, size, colour) => {
    const { attributes } = textMark("", text, {
      x: BORDER,
      y,
      size,
      colour,
      anchor: "start",
      room,
    });
    return svgElement("text", attributes, text);
  };
  const size = { width: WIDTH, height: HEIGHT };
  const slide = svgElement(
    "svg",
    { ...size, viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "font-family": FAMILY },
    svgElement("rect", { ...size, fill: figure.layout.paper_bgcolor }),
    line(title, 44, 32, getComputedStyle(document.body).color),
    line(subtitle, 82, 20, figure.layout.font.color),
    svgElement("g", { transform: `translate(${BORDER},${TITLE_ROOM})` }, ...drawing.svg.children),
  );
  return new Blob([new XMLSerializer().serializeToString(slide)], { type: "image/svg+xml" });
}

export async function slideAsPng(file) {
  // From a data: address, which leaves the canvas readable in a sandbox and on disk too.
  const src = `data:image/svg+xml,${encodeURIComponent(await slideAsSvg(file).text())}`;
  const image = Object.assign(new Image(), { src });
  await image.decode();
  const [width, height] = [WIDTH * PNG_SCALE, HEIGHT * PNG_SCALE];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d").drawImage(image, 0, 0, width, height);
  return new Promise((done) => canvas.toBlob(done));
}
