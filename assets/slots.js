// Fills the places that components/slots.py leaves. Text only ever goes in as text.
import { frameOf } from "./frames.js";

const PLOTLY_CONFIG = { staticPlot: true, displayModeBar: false, showSendToCloud: false };

// Fetched only now, so that Dash has the network to itself first, and then lays out the page and
// asks its first question while Plotly arrives.
export const plotlyLoaded = new Promise((onload) => {
  const src = new URL("vendor/plotly-basic.min.js", import.meta.url);
  const load = () =>
    document.head.append(element("script", { src, onload, onerror: () => setTimeout(load, 2000) }));
  load();
});

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Editing a text node in place costs the browser less than replacing it. */
export function setText(target, text) {
  const node = target.firstChild ?? target.appendChild(new Text());
  if (node.data !== text) node.data = text;
}

let textSlots;

export function fillTexts(texts) {
  textSlots ??= [...document.querySelectorAll("[data-text]")].map((slot) => [
    slot.dataset.text,
    slot,
  ]);
  for (const [name, slot] of textSlots) if (name in texts) setText(slot, texts[name]);
}

const FILLERS = {
  paragraphs: (slot, texts = []) =>
    slot.replaceChildren(...texts.map((text) => element("p", {}, `${text} `))),
  formula: (slot, parts = []) =>
    slot.replaceChildren(...parts.flatMap(([text, index]) => [text, element("sub", {}, index)])),
  grid(slot, grid) {
    slot.hidden = !grid;
    if (!grid) return;
    const head = element(
      "tr",
      {},
      ...grid.head.map((text) => element("th", { scope: "col" }, text)),
    );
    const rows = grid.rows.map(([title, ...cells]) =>
      element(
        "tr",
        {},
        element("th", { scope: "row" }, title),
        ...cells.map((text) => element("td", {}, text)),
      ),
    );
    slot.replaceChildren(
      element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows)),
    );
  },
  figure(slot, [figure, description] = []) {
    slot.hidden = !figure;
    if (!figure) return;
    slot.setAttribute("aria-label", description);
    // Plotly writes into what it is given, and the preview needs core's figure untouched.
    const { data, layout } = structuredClone(figure);
    const [width, height] = frameOf(slot);
    Plotly.react(slot.firstElementChild, data, { ...layout, width, height }, PLOTLY_CONFIG);
  },
};
const ANSWER_KEYS = {
  paragraphs: "paragraphs",
  formula: "formulas",
  grid: "grids",
  figure: "figures",
};

/** Within `section`, a slot that the answer does not mention is emptied. */
export function fillSlots(answer, section) {
  fillTexts(answer.texts ?? {});
  for (const [kind, fill] of Object.entries(FILLERS)) {
    for (const slot of (section ?? document).querySelectorAll(`[data-${kind}]`)) {
      const content = answer[ANSWER_KEYS[kind]]?.[slot.dataset[kind]];
      if (content || section) fill(slot, content);
    }
  }
}
