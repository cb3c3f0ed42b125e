// Saves what core makes on request: a figure as a slide, or the numbers as CSV.
import { slideAsPng, slideAsSvg } from "../drawing/slide.js";
import { ask } from "../state/index.js";
import { action } from "./controls.js";
import { make, one, root } from "./dom.js";
import { showMessage } from "./notices.js";

const MAKERS = {
  csv: ({ text }) => new Blob([text], { type: "text/csv" }),
  svg: slideAsSvg,
  png: slideAsPng,
};

export function setUpDownloads() {
  action("download", async ({ value: format, parentElement: { dataset } }) => {
    const figure = root.dataset.tab === "coin" ? "coin" : one("#download-figure").value;
    showMessage(null);
    try {
      const { file } = await ask({ download: format === "csv" ? "numbers" : figure });
      const href = URL.createObjectURL(await MAKERS[format](file));
      make("a", { href, download: `${file.name}.${format}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch (error) {
      showMessage(`${dataset.failed} ${error.message}`);
    }
  });
}
