// What Dash's renderer needs, if the server sends it: see delivery/prerendered_dash.py.
import { all, make } from "../base/dom.js";
import { say } from "../words/language.js";
import { current, onAnswer, onState } from "../state/index.js";

// Each change of a Dash property costs a React pass and a callback, too much for a drag.
const REST = 150;
const RETRY = 2000;

const failed = new WeakSet();

export function offerIslands() {
  const stores = { view: () => `${current()}`, answer: () => null };
  // Dash has its layout before it can take a change, which it can once an island is drawn.
  const unsent = new Set();
  let publish = (id) => unsent.add(id);
  let timer;
  window.addEventListener("error", ({ target }) => failed.add(target), { capture: true });
  onState(() => {
    clearTimeout(timer);
    timer = setTimeout(() => publish("view"), REST);
  });
  onAnswer((answer) => {
    stores.answer = () => answer;
    publish("answer");
  });

  window.best_estimates = {
    Island({ place, children }) {
      window.React.useEffect(catchUp, []);
      const element = document.getElementById(place);
      return element ? window.ReactDOM.createPortal(children, element) : children;
    },
    Input: ({ attributes }) => window.React.createElement("input", attributes),
    async startRenderer() {
      await loadFailedScripts();
      new window.DashRenderer({ layout_post: fillStores });
    },
  };

  // Before the first callbacks run, so that they never see an empty store.
  function fillStores(islands) {
    for (const { props } of islands.map((island) => island.props.children)) {
      if (Object.hasOwn(stores, props.id)) props.data = stores[props.id]();
    }
    unsent.clear();
  }

  function catchUp() {
    publish = (id) => window.dash_clientside.set_props(id, { data: stores[id]() });
    for (const id of unsent) publish(id);
    unsent.clear();
  }
}

/** Each of Dash's scripts needs those before it, so all from the first failure are run again. */
async function loadFailedScripts() {
  const scripts = all('script[src*="_dash-component-suites"]');
  const first = scripts.findIndex((script) => failed.has(script));
  if (first < 0) return;
  const apology = say("This part did not load. Trying again…");
  for (const island of all("dash-island")) island.append(apology);
  for (const { src } of scripts.slice(first)) {
    while (!(await loads(src))) await new Promise((resolve) => setTimeout(resolve, RETRY));
  }
  for (const island of all("dash-island")) island.replaceChildren();
}

function loads(src) {
  return new Promise((resolve) => {
    const script = document.head.appendChild(make("script", { src }));
    script.onload = () => resolve(true);
    script.onerror = () => resolve(false);
  });
}
