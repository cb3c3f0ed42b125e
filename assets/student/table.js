// What stands beside a step's figure: a table's rows, the tally of worlds, and the verdict.
// @ts-check
/** @import { Question } from "../lessons/types.js" */
/** @import { State } from "../state/types.js" */
import { make } from "../base/dom.js";
import { hidesAll, textsOf } from "../state/link.js";
import { splitCells } from "../table/cells.js";
import { ofTable } from "../table/types.js";
import { plural, say } from "../words/language.js";
import { fill, part, show } from "./parts.js";

let drawn = "";

/** `thousands` of worlds have been drawn. @type {(now: State, question: Question | null, thousands: number) => void} */
export function showTable({ answer, link }, question, thousands) {
  const table = ofTable(answer);
  const tally = question?.tallies?.[thousands - 1];
  show("table", table);
  show("worlds", table && question?.tallies?.[thousands] && hidesAll(link));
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
  if (!isHidden) columns.push([texts["heading-expected"], ...ofRows("expected")]);
  if (!isHidden) columns.push([texts["heading-chance"], ...ofRows("chance")]);
  else if (tally) columns.push([say("Times first"), ...tally]);
  const isUsual = !link.has("prior") && !link.has("method");
  const worlds = isHidden && tally && plural("{count} world.", "{count} worlds.", 1000 * thousands);
  const verdict = !isHidden && !question && texts.headline;
  fill("reading", [verdict, !isUsual && texts.assumption, worlds].filter(Boolean).join(" "));
  if (drawn === (drawn = JSON.stringify(columns))) return;
  const [head, ...body] = columns[0].map((_, row) => {
    const cells = columns.map((column, place) =>
      row && place
        ? make("td", {}, column[row] ?? "")
        : make("th", { scope: row ? "row" : "col", dir: "auto" }, column[row] ?? ""),
    );
    return make("tr", {}, ...cells);
  });
  part("table").replaceChildren(
    make("table", {}, make("thead", {}, head), make("tbody", {}, ...body)),
  );
}
