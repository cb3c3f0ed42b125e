// Which parts of the page show: the tab, embed and projector modes, "More", and open sections.
import { actions } from "./controls.js";
import { onResize } from "./frames.js";
import * as session from "./session.js";
import { setText } from "./slots.js";

const RESIZE_REST = 150;
const root = document.documentElement;

export function wireModes() {
  const tabs = [...document.querySelectorAll('[role="tab"]')];
  const sections = [...document.querySelectorAll("details[data-panel]")];
  const more = document.getElementById("more");
  const moreButton = document.querySelector('[data-action="more"]');

  function showModes() {
    const { link } = session;
    const isOn = (name) => (link.get(name) === "1" ? "1" : "0");
    // Core's rule, foreseen so that the first question already has the right figures' sizes.
    const onlyRows = link.has("row") && !["tab", "h", "t"].some((name) => link.has(name));
    const modes = {
      tab: link.get("tab") === "lawyers" || onlyRows ? "lawyers" : "coin",
      embed: isOn("embed"),
      projector: isOn("projector"),
      guessing: link.get("hide") ? "1" : "0",
    };
    Object.assign(root.dataset, modes);
    for (const tab of tabs) {
      const selected = tab.getAttribute("aria-controls") === modes.tab;
      Object.assign(tab, { ariaSelected: selected, tabIndex: selected ? 0 : -1 });
    }
  }

  function showSections(open) {
    for (const each of sections) each.open = open === "all" || open.includes(each.dataset.panel);
  }

  function showMore(open) {
    more.hidden = !open;
    moreButton.ariaExpanded = open;
    if (open) [...more.querySelectorAll("summary")].find((each) => each.clientWidth).focus();
  }

  session.on("change", (changes) => {
    if (["link", "tab", "projector", "hide"].some((name) => name in changes)) showModes();
    if ("link" in changes) showSections(session.link.get("open") ?? "");
  });
  session.on("answer", (answer) => {
    if (answer.panel !== "page") return;
    showModes();
    showSections(answer.fields.open);
    if (session.opened === null) setText(document.getElementById("status"), answer.status);
    document.getElementById(answer.fields.tab).dataset.filled = "";
    root.dataset.ready = "";
  });
  onResize(() => session.refresh(RESIZE_REST));

  actions.more = () => showMore(more.hidden);
  actions.projector = () => {
    showMore(false);
    session.set({ projector: root.dataset.projector === "1" ? "" : "1" });
  };
  more.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    showMore(false);
    moreButton.focus();
  });
  for (const section of sections) {
    // On the click, not on "toggle": that comes later, and an answer in between would undo it.
    section.firstChild.addEventListener("click", () => {
      const open = sections.filter((each) => each.open !== (each === section));
      session.set({ open: open.map((each) => each.dataset.panel).join(",") });
    });
  }
  tabs[0].parentElement.addEventListener("keydown", (event) => {
    const other = tabs.find((tab) => tab !== event.target);
    const byKey = { ArrowLeft: other, ArrowRight: other, Home: tabs[0], End: tabs.at(-1) };
    const next = byKey[event.key];
    if (!next) return;
    event.preventDefault();
    next.focus();
    next.click();
  });
}
