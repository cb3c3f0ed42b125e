// What the page can change in a table's answer without asking.
// @ts-check
import { hidesAll } from "../state/link.js";

/** @type {import("../state/types.js").Previewer} */
export const tablePreviewer = {
  free: ["hide"],
  form: hidesAll,
  preview: (answer) => ({ answer, whole: true }),
};
