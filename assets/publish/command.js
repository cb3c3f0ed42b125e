// On a server, "Save a copy" gives the command that makes it.
// @ts-check
import { all, one } from "../base/dom.js";
import { onState } from "../state/index.js";
import { offerForms, savedQuery } from "./offer.js";

/** @type {Record<string, string>} */
const PATHS = { file: "lesson.html", folder: "site/", package: "lesson.zip" };

export function offerCommand() {
  /** @type {HTMLTextAreaElement} */
  const box = one("#share-command");
  let chosen = "file";
  const show = () => {
    // A query is encoded, so it has nothing that a shell reads between double quotes.
    box.value = `${box.dataset.program} export ${PATHS[chosen]} --link "${savedQuery()}"`;
    for (const button of all('[data-action="form"]'))
      button.setAttribute("aria-pressed", button.value === chosen);
  };
  offerForms((form) => {
    chosen = form;
    show();
  });
  one("#by-command").hidden = false;
  one('[data-action="forms"]').addEventListener("click", show);
  box.addEventListener("focus", () => box.select());
  onState(() => one("#forms").hidden || show());
}
