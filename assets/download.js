// Saves what core makes on request: a figure as a slide, or the numbers as CSV.
import { actions } from "./controls.js";
import * as session from "./session.js";
import { element } from "./slots.js";

const PNG_SCALE = 2;

export function wireDownloads() {
  let format;
  actions.download = ({ value }) => {
    format = value;
    const { tab } = document.documentElement.dataset;
    const figure = tab === "coin" ? "coin" : document.getElementById("download-figure").value;
    // The drafts go along, so that a value typed just before the click is in the file.
    session.ask("download", { ...session.drafts, download: format === "csv" ? "numbers" : figure });
  };
  session.on("answer", ({ file }) => {
    if (file?.figure) {
      const { width, height } = file.figure.layout;
      const scale = format === "png" ? PNG_SCALE : 1;
      Plotly.downloadImage(file.figure, { format, width, height, scale, filename: file.name });
    } else if (file) {
      const href = URL.createObjectURL(new Blob([file.text], { type: "text/csv" }));
      element("a", { href, download: `${file.name}.csv` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    }
  });
}
