// In a copy, "Save a copy" hands its own parts to the export command's Python, in the worker.
// @ts-check
/** @import { Progress } from "../state/types.js" */
/** @import { WorkerTransport } from "../transport/worker-transport.js" */
import { all, one, write } from "../base/dom.js";
import { save } from "../page/download.js";
import { given } from "../base/given.js";
import { decimal, say } from "../words/language.js";
import { zippedPart } from "../transport/worker-parts.js";
import { offerForms, savedQuery } from "./offer.js";

/** Each offer's form, name and media type. @type {Record<string, string[]>} */
const FILES = {
  file: ["file", "best-estimates.html", "text/html"],
  folder: ["folder", "best-estimates-folder.zip", "application/zip"],
  package: ["package", "best-estimates-course.zip", "application/zip"],
  homework: ["package", "best-estimates-homework.zip", "application/zip"],
};

/** @param {WorkerTransport} transport */
export function offerCopies(transport) {
  const buttons = all('[data-action="form"]');
  offerForms(async (offer) => {
    if (buttons[0].ariaDisabled) return;
    for (const button of buttons) button.ariaDisabled = "true";
    const [form, name, type] = FILES[offer];
    try {
      const file = new Blob([await made(transport, savedQuery(offer), form)], { type });
      save(file, name);
      const size = decimal((Math.ceil(file.size / 1e5) / 10).toFixed(1));
      show({ message: say("Saved as {name}, {size} MB.", { name, size }) });
    } catch (error) {
      const reason = /** @type {Error} */ (error).message;
      show({ message: say("Nothing was downloaded. {reason}", { reason }) });
    }
    for (const button of buttons) button.ariaDisabled = null;
  });
}

/** @type {(transport: WorkerTransport, query: string, form: string) => Promise<Uint8Array<ArrayBuffer>>} */
async function made(transport, query, form) {
  const making = (/** @type {number} */ fraction) =>
    show({ message: say("Making the copy…"), fraction });
  making(0);
  const result = await transport.withPython(
    async (python) => {
      making(0);
      const { parts, catalogues, blank, packs } = given;
      const listed = JSON.stringify({ parts, catalogues, blank, packs });
      const values = [query, form, listed, await ownParts()];
      return python.call({ call: "save", values }, () => true, making);
    },
    (progress) => progress && show(progress),
  );
  if (typeof result === "string") throw new Error(result);
  return result;
}

async function ownParts() {
  /** @type {Map<string, Uint8Array>} */
  const found = new Map();
  const get = async (/** @type {string} */ name) => found.set(name, await zippedPart(name));
  await Promise.all([
    ...[...given.parts, ...Object.values(given.catalogues), given.blank].map(get),
    // A pack that does not come can be made again.
    Promise.allSettled(given.packs.map((/** @type {{ name: string }} */ { name }) => get(name))),
  ]);
  return found;
}

/** @param {Progress} progress */
function show({ message, fraction }) {
  write(one("#saving p"), message);
  Object.assign(one("#saving progress"), { hidden: fraction === undefined, value: fraction ?? 0 });
}
