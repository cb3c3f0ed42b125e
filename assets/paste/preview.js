// Draws core's reading of a paste, and hands each change to its controls on as a choice.
// @ts-check
/** @import { Choice, ShownGrid as Grid, Plan, Preview } from "../protocol.js" */
import { all, make, one, root, write } from "../base/dom.js";
import { say } from "../words/language.js";

/** @typedef {(choice: Plan | ((plan: Plan) => Plan)) => void} Choose */

/** What each element was last built from. @type {WeakMap<Element, string>} */
const built = new WeakMap();

/** @type {(preview: Preview | undefined, choose: Choose) => void} */
export function showPreview(preview, choose) {
  const { questions = {}, rows = [], grid } = preview ?? {};
  const lists = Object.entries(questions);
  const words = lists.map(([text, choices]) => [text, choices.map((it) => [it.text, it.detail])]);
  rebuild("#paste-questions", words, () => lists.map(asked));
  const [choices, roles] = [
    Object.values(questions).flat(),
    grid?.columns.map((it) => it[1]) ?? [],
  ];
  all("#paste-questions input").forEach((box, n) => {
    const { is_chosen: isChosen, plan, toggles } = choices[n];
    box.checked = isChosen;
    box.onchange = () =>
      choose(
        toggles === undefined ? plan : (now) => toggled(now.roles ?? roles, toggles, box.checked),
      );
  });
  rebuild("#paste-rows", rows, () => rows.map((row) => make("li", { dir: "auto" }, row)));
  one("#paste-rows").hidden = !rows.length;
  one("#paste-columns").hidden = !grid;
  if (grid) showGrid(grid, choose);
}

/** From the latest roles, since an earlier tick may not have come back yet. @type {(roles: string[], place: number, isOn: boolean) => Plan} */
const toggled = (roles, place, isOn) => ({
  roles: roles
    .map((it) => (it === "trials" ? "unused" : it))
    .with(place, isOn ? "failures" : "unused"),
});

/** @type {(question: [string, Choice[]], place: number) => Element} */
function asked([text, choices], place) {
  const labels = choices.map((choice) => {
    const type = choice.toggles === undefined ? "radio" : "checkbox";
    const radio = make("input", { type, name: `paste-question-${place}` });
    const words = [make("b", { dir: "auto" }, choice.text), " ", make("small", {}, choice.detail)];
    return make("label", {}, radio, make("span", {}, ...words));
  });
  return make("fieldset", { class: "choices" }, make("legend", {}, text), ...labels);
}

/** @type {(grid: Grid, choose: Choose) => void} */
function showGrid(grid, choose) {
  const { columns, lines, outcomes } = grid;
  const [headings, roles] = [0, 1].map((part) => columns.map((column) => column[part]));
  rebuild("#paste thead tr", headings, () => [
    make("th", { scope: "col" }, say("Line")),
    ...headings.map(newHeading),
  ]);
  all("#paste thead select").forEach((menu, place) => {
    menu.value = roles[place];
    // An earlier change may not have come back yet.
    menu.onchange = () =>
      choose((plan) => ({
        roles: (plan.roles?.length === roles.length ? plan.roles : roles).with(place, menu.value),
      }));
  });
  const texts = lines.map(([number, cells, ticked]) => [number, cells, ticked === null]);
  rebuild("#paste tbody", texts, () => lines.map((line) => newLine(line, roles.length, choose)));
  all("#paste tbody tr").forEach((row, place) => {
    const [number, , ticked] = lines[place];
    row.className = number === grid.faulty ? "faulty" : ticked ? "" : "left-out";
    if (ticked !== null) one("input", row).checked = ticked;
  });
  for (const tick of all("[data-switch]")) {
    tick.checked = grid.switches[tick.dataset.switch];
    tick.parentElement.hidden = !(tick.dataset.switch in grid.switches);
  }
  rebuild("#paste-counted", outcomes, () => outcomes.map((each) => new Option(each, each)));
  one("#paste-counted").value = grid.counted;
  one("#paste-counted").parentElement.hidden = !outcomes.length;
  showPages(grid, choose);
}

/** @type {(heading: string, place: number) => Element} */
function newHeading(heading, place) {
  const roles = {
    name: say("name"),
    successes: say("successes"),
    failures: say("failures"),
    trials: say("trials"),
    outcome: say("outcome"),
    frequency: say("frequency"),
    unused: say("not used"),
  };
  const options = Object.entries(roles).map(([role, title]) => new Option(title, role));
  const named = say("Use “{heading}” as", { heading });
  const numbered = say("Use column {number} as", { number: place + 1 });
  const menu = make("select", { "aria-label": heading ? named : numbered }, ...options);
  return make("th", { scope: "col" }, menu, make("bdi", {}, heading));
}

/** @type {(line: Grid["lines"][0], width: number, choose: Choose) => Element} */
function newLine([number, cells, ticked], width, choose) {
  const texts = cells.map((cell) => make("bdi", {}, cell));
  if (ticked === null) {
    const text = make("td", { colspan: width }, say("Left out:"), " ", ...texts);
    return make("tr", {}, make("th", { scope: "row" }, `${number}`), text);
  }
  const label = say("Use line {number}: {text}", { number: `${number}`, text: cells.join(" ") });
  const tick = make("input", { type: "checkbox", "aria-label": label });
  tick.addEventListener("change", () => choose({ ticks: { [number]: tick.checked } }));
  const first = make("th", { scope: "row" }, make("label", { class: "field" }, tick, `${number}`));
  return make("tr", {}, first, ...texts.map((text) => make("td", {}, text)));
}

/** @type {(grid: Grid, choose: Choose) => void} */
function showPages({ pages }, choose) {
  const [page, last] = pages ?? [0, 0];
  one("#paste-pages").hidden = !pages;
  write(one("#paste-page"), say("Page {page} of {pages}", { page: page + 1, pages: last + 1 }));
  all("#paste-pages button").forEach((button, place) => {
    const next = place ? page + 1 : page - 1;
    const exists = next >= 0 && next <= last;
    button.setAttribute("aria-disabled", !exists);
    button.onclick = () => exists && choose({ page: next });
  });
}

/**
 * Only when its content changes, so that the focus and an open menu are not lost.
 * @type {(selector: string, content: unknown, children: () => Element[]) => void}
 */
function rebuild(selector, content, children) {
  const [element, key] = [one(selector), JSON.stringify([content, root.lang])];
  if (built.get(element) === key) return;
  built.set(element, key);
  // An answer can bring up a further question, and the focus stays with that answer.
  const focused = all("input", element).indexOf(document.activeElement);
  element.replaceChildren(...children());
  all("input", element)[focused]?.focus({ preventScroll: true });
}
