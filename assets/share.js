// The link to this view, the iframe snippet, and an embed's way back to the full page.
import { addressOf } from "./address.js";
import { actions } from "./controls.js";
import * as session from "./session.js";
import { setText } from "./slots.js";

const SANDBOX = "allow-scripts allow-same-origin allow-popups allow-downloads";
const HEIGHT = { base: 600, row: 32, rowsIncluded: 3, mostRows: 10, section: 420 };
const TITLES = {
  coin: "the best estimate of a coin’s probability",
  lawyers: "who has the best rate",
};

export function wireShare() {
  const box = (name) => document.getElementById(`share-${name}`);
  const fullPage = document.getElementById("full-page");

  function write() {
    box("link").value = addressOf();
    box("snippet").value = snippet();
    fullPage.href = addressOf({ embed: "" });
  }

  session.on("answer", write);
  // With the server gone no answer comes, so these are also written when they are reached for.
  for (const target of [document.getElementById("more"), fullPage]) {
    for (const event of ["pointerenter", "focusin"]) target.addEventListener(event, write);
  }
  actions.copy = async ({ value }) => {
    write();
    let note = "Copied.";
    try {
      await navigator.clipboard.writeText(box(value).value);
    } catch {
      box(value).focus();
      box(value).select();
      note = "The clipboard is blocked here. The text is selected for you to copy.";
    }
    setText(document.getElementById("copied"), note);
  };
}

function snippet() {
  const { link } = session;
  const { tab } = document.documentElement.dataset;
  let height = HEIGHT.base;
  if (tab === "lawyers") {
    const rows = Math.min(link.getAll("row").length, HEIGHT.mostRows);
    height += HEIGHT.row * Math.max(rows - HEIGHT.rowsIncluded, 0);
    height += HEIGHT.section * (link.get("open")?.split(",").length ?? 0);
  }
  const source = addressOf({ embed: "1", projector: "" }).replaceAll("&", "&amp;");
  return (
    `<iframe src="${source}" title="Best Estimates: ${TITLES[tab]}" width="100%" ` +
    `height="${height}" style="border: 0" sandbox="${SANDBOX}"></iframe>`
  );
}
