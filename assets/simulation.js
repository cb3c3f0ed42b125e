// The simulation's choice of row, and "Run again".
import { actions } from "./controls.js";
import * as session from "./session.js";

export function wireSimulation() {
  const choice = document.querySelector('[data-field="simulate"]');
  let seed;

  session.on("answer", ({ rows, fields }) => {
    if (!rows) return;
    const options = rows.map((row, place) => new Option(row.label, place + 1));
    choice.replaceChildren(choice.firstChild, ...options);
    choice.value = fields.simulate;
    seed = Number(fields.seed);
  });
  actions.again = (button) => {
    // A seed that was only just typed is the new run.
    if ("seed" in session.drafts.typed) return;
    seed = seed < button.dataset.limit ? seed + 1 : 0;
    session.set({ seed });
  };
}
