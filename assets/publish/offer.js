// "Save a copy", as far as it is the same on a server and in a copy.
// @ts-check
import { action, apply } from "../page/controls.js";
import { one } from "../base/dom.js";
import { current } from "../state/index.js";
import { writeQuery } from "../state/link.js";

/** @param {(offer: string) => unknown} choose Hears "file", "folder", "package" or "homework". */
export function offerForms(choose) {
  action("forms", (button) => {
    const forms = one("#forms");
    forms.hidden = !forms.hidden;
    button.setAttribute("aria-expanded", `${!forms.hidden}`);
    forms.scrollIntoView({ block: "nearest" });
  });
  action("form", ({ value }) => choose(value));
}

/** The view as students should meet it: on the whole page, and a lesson from its start. @param {string} offer */
export function savedQuery(offer) {
  const link = current();
  if (offer === "homework")
    return `lesson=homework&${writeQuery(link, ["lang"])}`.replace(/&$/, "");
  apply(link, "embed=&projector=&step=&student=");
  return writeQuery(link);
}
