// On a server, "Save a copy" gives the command that makes it.
// @ts-check
import { all, one } from "../base/dom.js";
import { onState } from "../state/index.js";
import { fileNameOf } from "./lesson-name.js";
import { offerForms, savedQuery } from "./offer.js";

/** @type {Record<string, string>} */
const PATHS = {
  file: "lesson.html",
  folder: "site/",
  package: "lesson.zip",
  homework: "homework.zip",
};

export function offerCommand() {
  /** @type {HTMLTextAreaElement} */
  const box = one("#share-command");
  const download = one("#by-command button");
  let chosen = "file";
  const show = () => {
    const query = savedQuery(chosen);
    const { lesson = "", lang } = Object.fromEntries(new URLSearchParams(query));
    // A lesson of one's own can be longer than a system lets a command be.
    download.hidden = !/^\s*v\d/.test(lesson);
    // A query is encoded, so it has nothing that a shell reads between double quotes.
    const options = download.hidden
      ? `--link "${query}"`
      : `--lesson ${fileNameOf(lesson)}${lang ? ` --link "${new URLSearchParams({ lang })}"` : ""}`;
    box.value = `${box.dataset.program} export ${PATHS[chosen]} ${options}`;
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
