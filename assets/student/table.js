// What stands beside a step's figure: a table's rows, the tally of worlds, and the verdict.
// @ts-check
/** @import { State } from "../state/types.js" */
import { fillGrid } from "../page/slots.js";
import { hidesAll, textsOf } from "../state/link.js";
import { splitCells } from "../table/cells.js";
import { ofTable } from "../table/types.js";
import { plural, say } from "../words/language.js";
import { fill, part, show } from "./parts.js";
import { shown } from "./stage.js";

let drawn = "";

/** @param {State} now */
export function showTable({ answer, link }) {
  const { question, tallies, thousands } = shown;
  const table = ofTable(answer);
  const tally = tallies[thousands - 1] ?? table?.world?.tally;
  show("table", table);
  show("worlds", table && tallies[thousands] && (hidesAll(link) || !question?.text));
  const texts = answer?.texts ?? {};
  if (!table) {
    const told = [texts["next-event"], texts["next-chance"], texts.sd];
    return fill("reading", told.filter(Boolean).join(" "));
  }
  const [isHidden, rows] = [hidesAll(link), textsOf(link, "row").map(splitCells)];
  const ofRows = (/** @type {"label" | "share" | "expected" | "chance"} */ name) =>
    table.table.rows.map((row) => row[name]);
  const columns = [
    [texts["heading-name"], ...ofRows("label")],
    [texts["heading-wins"], ...rows.map(({ wins, trials }) => `${wins}/${trials}`)],
    [texts["heading-share"], ...ofRows("share")],
  ];
  if (!isHidden && !tally) columns.push([texts["heading-expected"], ...ofRows("expected")]);
  if (!isHidden) columns.push([texts["heading-chance"], ...ofRows("chance")]);
  if (tally) columns.push([say("Times first"), ...tally]);
  const isUsual = !link.has("prior") && !link.has("method");
  const count = 1000 * thousands || table.world?.number;
  const worlds = count && plural("{count} world.", "{count} worlds.", count);
  const verdict = !isHidden && !question && texts.headline;
  fill("reading", [verdict, !isUsual && texts.assumption, worlds].filter(Boolean).join(" "));
  if (drawn === (drawn = JSON.stringify(columns))) return;
  const [head, ...body] = columns[0].map((_, row) => columns.map((column) => column[row] ?? ""));
  fillGrid(part("table"), { head, rows: body });
}
