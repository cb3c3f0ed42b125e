// The buttons round the table: the verdict's, the simulation's, and the sections' own.
import { action } from "../page/controls.js";
import { all, one } from "../page/dom.js";
import { everydayCount, isOn, setAll } from "../state/link.js";
import { change, field, onAnswer, onState } from "../state/index.js";

export function setUpSections() {
  const verdict = one("#verdict");
  onAnswer(({ table }) => table && verdict.classList.toggle("kept-back", table.hidden));
  action("verdict", () => {
    change((link) => setAll(link, "hide", verdict.matches(".kept-back") ? [] : ["all"]));
  });
  action("run-again", ({ dataset }) => {
    const seed = everydayCount(field("seed")) ?? 0;
    change((link) => link.set("seed", seed < Number(dataset.limit) ? seed + 1 : 0));
  });
  // An embed lists only the sections that its link opened, and keeps them listed once closed.
  onState(({ link }) => {
    const open = isOn(link, "embed") ? field("open").split(",") : [];
    for (const section of all(".sections > details")) {
      if (open.includes("all") || open.includes(section.dataset.section))
        section.classList.add("listed");
    }
  });
}
