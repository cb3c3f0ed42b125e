// Saves what core makes on request: a figure as a slide, or the numbers as CSV.
// @ts-check
/** @import { State } from "../state/types.js" */
import { slideAsPng, slideAsSvg } from "../drawing/slide.js";
import { ask, onState, state } from "../state/index.js";
import { tabOf } from "../state/link.js";
import { action } from "./controls.js";
import { make, one } from "../base/dom.js";
import { say } from "../words/language.js";
import { showMessage } from "./notices.js";

/** @type {Record<string, (file: any) => Blob | Promise<any>>} */
const MAKERS = {
  csv: ({ text }) => new Blob([text], { type: "text/csv" }),
  svg: slideAsSvg,
  png: slideAsPng,
};

/** @type {HTMLSelectElement} */
const menu = one("#download-figure");
/** The name and title of the figure that was picked on each tab. @type {Record<string, [string, string]>} */
const picked = {};

/** @type {(content: Blob, name: string) => void} */
export function save(content, name) {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function setUpDownloads() {
  let listed = "";
  onState((now) => {
    const { offered, chosen } = figuresOf(now);
    if (listed !== `${offered}`)
      menu.replaceChildren(...offered.map(([value, title]) => make("option", { value }, title)));
    listed = `${offered}`;
    menu.value = chosen;
    one("#download-choice").hidden = offered.length < 2;
  });
  menu.addEventListener("input", () => {
    picked[tabOf(state().link)] = [menu.value, menu.selectedOptions[0].text];
  });
  action("download", async ({ value: format }) => {
    showMessage(null);
    try {
      const name = format === "csv" ? "numbers" : figuresOf(state()).chosen;
      if (!name) throw new Error(say("The figure has not come yet."));
      const { file } = await ask({ download: name });
      save(await MAKERS[format](file), `${file.name}.${format}`);
    } catch (error) {
      const reason = /** @type {Error} */ (error).message;
      showMessage(say("Nothing was downloaded. {reason}", { reason }));
    }
  });
}

/**
 * A figure that was picked stays picked when the view can no longer give it. Core then says why,
 * where a quiet change of the menu would download another.
 * @param {State} now
 */
function figuresOf({ answer, link }) {
  const [offered, mine] = [Object.entries(answer?.slides ?? {}), picked[tabOf(link)]];
  if (mine && !offered.some(([name]) => name === mine[0])) offered.push(mine);
  return { offered, chosen: (mine ?? offered[0])?.[0] };
}
