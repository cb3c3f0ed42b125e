// The paste box. Core reads the text, and either uses it or sends back a question to show.
import { action } from "../page/controls.js";
import { isShown, one, root, write } from "../page/dom.js";
import { keep, kept } from "../state/address.js";
import { ask, change, current, onState } from "../state/index.js";
import { readQuery, setAll } from "../state/link.js";
import { setUpQuestion, showQuestion } from "./paste-question.js";

/** `plan` holds the person's changes to the question, which `isBehind` if core has not had them. */
const FRESH = { plan: {}, question: null, problem: "", isBehind: false };
let draft = { open: false, ...FRESH };
/** The request whose answer is still wanted, and the paste that made the present table. */
let [pending, used] = [null, null];
let cameFrom, keeping;

export function setUpPaste() {
  const { text = "", ...before } = kept("paste") ?? {};
  one("#pasted").value = text;
  draft = { ...draft, ...before };
  show();
  if (draft.open && draft.isBehind) send(draft.plan);

  action("paste", () => (draft.open ? cancel() : open()));
  action("cancel-paste", cancel);
  action("use-table", use);
  action("reread", () => openPaste(used.text, used.plan));
  setUpQuestion(amend);
  one("#pasted").addEventListener("input", () => {
    pending = null;
    const wasAsking = draft.question;
    update(FRESH);
    // The results have come back above the box.
    if (wasAsking) bringTo("#pasted");
  });
  one("#paste").addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.repeat) use();
    if (event.key === "Escape" && !event.target.matches("select")) cancel();
  });
  onState(() => used && used.rows !== rows() && showReading(null));
  ignoreDoubleClicks(one('[data-action="use-table"]'));
}

export function openPaste(text, plan = null) {
  one("#pasted").value = text;
  draft = { ...draft, ...FRESH, plan: plan ?? {} };
  open();
  send(plan);
}

async function paste(table, isWanted) {
  const { paste: reply } = await ask({ paste: table });
  if (reply.link !== undefined && isWanted()) {
    const pasted = readQuery(reply.link);
    change((link) => reply.replaced.forEach((name) => setAll(link, name, pasted.getAll(name))));
  }
  return reply;
}

const rows = () => JSON.stringify(current().getAll("row"));
/** One character past the limit is enough for core to refuse it. */
const boxText = () => one("#pasted").value.slice(0, Number(one("#pasted").dataset.most) + 1);

function open() {
  cameFrom = document.activeElement;
  update({ open: true });
  bringTo(draft.question ? "#paste-said" : "#pasted");
}

function cancel() {
  pending = null;
  update({ open: false });
  // An embed has no button to go back to, only the cell that was pasted into.
  [one('[data-action="paste"]'), cameFrom].find((each) => each && isShown(each))?.focus();
}

function use() {
  if (pending?.isUse) return;
  if (!draft.question) send(null, true);
  // After a failed request, the question on show is not the one that would be accepted.
  else send({ ...draft.plan, accepted: Boolean(pending) || !draft.isBehind }, true);
}

function amend(changes) {
  const entries = Object.entries({ ...draft.plan, ...changes(draft.plan) });
  const plan = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  draft = { ...draft, plan, isBehind: true };
  send(draft.plan);
}

async function send(plan, isUse = false) {
  const [text, mine] = [boxText(), { isUse }];
  pending = mine;
  update({});
  const reply = await paste({ text, plan }, () => pending === mine).catch((error) => ({ error }));
  if (pending !== mine) return;
  pending = null;
  if (reply.error) return update({ problem: `${reply.error.message} Your text is kept.` });
  if (reply.reading) return finish(reply.reading, { text, plan: draft.plan });
  const isNew = !draft.question;
  const { question = null, problem } = reply;
  update({ question, problem, isBehind: false, plan: question ? draft.plan : {} });
  if (!question) bringTo("#pasted");
  else if (isNew) {
    one("#pasted").scrollTo(0, 0);
    bringTo("#paste-said");
  }
}

function finish(reading, how) {
  update({ open: false, ...FRESH });
  // The table is in the link now, and the address is rewritten too often to carry both.
  keepSoon(() => undefined);
  showReading({ ...how, reading, rows: rows() });
  const verdict = one("#verdict");
  verdict.tabIndex = -1;
  verdict.focus({ preventScroll: true });
  window.scrollTo(0, 0);
}

function showReading(latest) {
  used = latest;
  write(one("#reading"), used?.reading ?? "");
  one('[data-action="reread"]').hidden = !used;
}

function update(changes) {
  draft = { ...draft, ...changes };
  keepSoon(() => ({ ...draft, text: boxText() }));
  show();
}

/** Once for a burst of changes: browsers limit how often the address may be rewritten. */
function keepSoon(value) {
  clearTimeout(keeping);
  keeping = setTimeout(() => keep("paste", value()));
}

function show() {
  one("#paste").hidden = !draft.open;
  one('[data-action="paste"]').setAttribute("aria-expanded", draft.open);
  root.toggleAttribute("data-asking", draft.open && Boolean(draft.question));
  write(one("#paste-problem"), draft.problem);
  write(one("#paste-progress"), pending ? "Reading…" : "");
  showQuestion(draft);
}

/** Focus a part of the panel, with the button that follows it in view. */
function bringTo(selector) {
  one("#paste").scrollIntoView({ block: "nearest" });
  one('[data-action="use-table"]').scrollIntoView({ block: "nearest" });
  one(selector).focus();
}

/** The page changes under the first click, so the second would land on something unseen. */
function ignoreDoubleClicks(button) {
  let began = false;
  for (const type of ["mousedown", "click"]) {
    const guard = (event) => {
      if (event.detail < 2) began = button.contains(event.target);
      else if (began) {
        event.preventDefault();
        event.stopPropagation();
      }
    };
    document.addEventListener(type, guard, { capture: true });
  }
}
