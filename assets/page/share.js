// The link to this view, as text, as an iframe snippet and as a QR code.
// @ts-check
/** @import { Link } from "../state/types.js" */
import { encode } from "uqr";
import { studentsAddress } from "../state/task.js";
import { addressOf } from "../state/address.js";
import { current, framesFor, onState } from "../state/index.js";
import { tabOf } from "../state/link.js";
import { action, apply } from "./controls.js";
import { all, make, one, write } from "../base/dom.js";
import { onDrawer, openDrawer } from "./drawers.js";
import { LEAST_WIDE_FRAME, embedHeight } from "./embed-height.js";
import { tabName, titleOf } from "./header.js";
import { say } from "../words/language.js";

const SANDBOX = "allow-scripts allow-same-origin allow-popups allow-downloads";
const PRIVATE_HOST = /^(|(.*\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
/** Past this, the squares are too fine for a phone at the back of a hall. */
const LONGEST_QR_LINK = 1500;

/** @type {HTMLDialogElement} */
const dialog = one("#qr");
/** @type {(link: Link) => Link} */
let forPhones = (link) => link;

/** Let the QR code open another link than the page's own, such as one step of a long lesson. @param {typeof forPhones} rewrite */
export const shareAs = (rewrite) => (forPhones = rewrite);

/** @type {(settings: string, link?: Link) => string} */
function address(settings, link = current()) {
  // An instructor who has tried a student's ID must not hand it to the class.
  apply(link, `projector=&student=&${settings}`);
  return addressOf(link);
}

/** @type {Record<string, () => string>} */
const TEXTS = {
  link: () => address("embed="),
  task: () => studentsAddress(current(), ["lang"]),
  snippet,
};

export function setUpShare() {
  const isPrivate = location.protocol === "file:" || PRIVATE_HOST.test(location.hostname);
  for (const note of all(".when-private")) note.hidden = !isPrivate;
  let shared = "";
  const show = () => {
    const now = address("embed=");
    if (now !== shared) for (const note of all(".copied")) write(note, "");
    shared = now;
    one("#full-page").href = fullPage();
    if (dialog.open) drawCode();
    if (openDrawer() !== "share") return;
    one("#for-students").hidden = !current().get("lesson");
    /** @type {import("../protocol.js").Outline | undefined} */
    const outline = framesFor("lesson")?.shared;
    const mistake = outline?.problems[0] ?? outline?.steps.find((it) => it.problem)?.problem;
    write(Object.assign(one("#for-students .problems"), { hidden: !mistake }), mistake ?? "");
    for (const [name, text] of Object.entries(TEXTS)) one(`#share-${name}`).value = text();
  };
  onState(show);
  onDrawer(show);
  action("copy", ({ value }) => copy(one(`#share-${value}`), one(`#copied-${value}`)));
  action("qr", () => {
    if (dialog.open) return dialog.close();
    drawCode();
    return dialog.showModal();
  });
}

function fullPage() {
  const link = current();
  apply(link, "projector=&embed=");
  return addressOf(link);
}

/** @type {(box: HTMLInputElement, note: Element) => Promise<void>} */
export async function copy(box, note) {
  try {
    await navigator.clipboard.writeText(box.value);
    write(note, say("Copied."));
  } catch {
    box.focus();
    box.select();
    write(note, say("The clipboard is blocked here, so the text is selected for you to copy."));
  }
}

function snippet() {
  const link = current();
  const names = { title: titleOf(link), tab: tabName(link, tabOf(link)) };
  const [narrow, wide] = [embedHeight(link, "narrow"), embedHeight(link, "wide")];
  // A padding's percentage is of the width, so it steps down to the wide height.
  // A site that strips styles keeps the taller one.
  const height = `clamp(${wide}px, (${LEAST_WIDE_FRAME}px - 100%) * 9999, ${narrow}px)`;
  // Any other lesson may be marked, and its own link has the answers.
  const isLecture = ["", "tour", "questions"].includes(link.get("lesson") ?? "");
  const frame = make("iframe", {
    src: isLecture ? address("embed=1") : TEXTS.task(),
    title: say("{title}: {tab}", names),
    width: "100%",
    height: narrow,
    style: "border: 0; position: absolute; top: 0; left: 0; height: 100%",
    sandbox: SANDBOX,
  });
  const style = `position: relative; padding-top: ${narrow}px; padding-top: ${height}`;
  return make("div", { style }, frame).outerHTML;
}

function drawCode() {
  const link = address("embed=", forPhones(current()));
  const [canvas, fits] = [one("canvas", dialog), link.length <= LONGEST_QR_LINK];
  const tooLong = say("This view’s link is too long for a QR code. Share the link itself.");
  canvas.hidden = !fits;
  write(one("p", dialog), fits ? link : tooLong);
  if (fits) paintCode(canvas, link);
}

/** A pixel for each square. @type {(canvas: HTMLCanvasElement, link: string) => void} */
export function paintCode(canvas, link) {
  const { data, size } = encode(link, { border: 4 });
  const pen = Object.assign(canvas, { width: size, height: size }).getContext("2d");
  data.forEach((row, y) => row.forEach((isDark, x) => isDark && pen?.fillRect(x, y, 1, 1)));
}
