// The link to this view, as text, as an iframe snippet and as a QR code.
import { addressOf } from "../state/address.js";
import { answered, current, onAnswer, onState } from "../state/index.js";
import { encode } from "uqr";
import { action, apply } from "./controls.js";
import { all, isShown, make, one, write } from "./dom.js";
import { onDrawer } from "./drawers.js";
import { embedHeight } from "./embed-height.js";

const SANDBOX = "allow-scripts allow-same-origin allow-popups allow-downloads";
const PRIVATE_HOST = /^(|(.*\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
/** Past this, the squares are too fine for a phone at the back of a hall. */
const LONGEST_QR_LINK = 1500;

const box = (name) => one(`#share-${name}`);
const dialog = one("#qr");

function address(settings) {
  const link = current();
  apply(link, `projector=&${settings}`);
  return addressOf(link);
}

export function setUpShare() {
  const isPrivate = location.protocol === "file:" || PRIVATE_HOST.test(location.hostname);
  for (const note of all(".when-private")) note.hidden = !isPrivate;
  let shared;
  onState(() => {
    const now = address("embed=");
    if (now !== shared) for (const note of all(".copied")) write(note, "");
    one("#full-page").href = box("link").value = shared = now;
    if (dialog.open) drawCode();
  });
  onAnswer(() => isShown(one("#share")) && queueMicrotask(writeSnippet));
  onDrawer((name) => name === "share" && writeSnippet());
  box("snippet").addEventListener("focus", writeSnippet);

  action("copy", async ({ value, nextElementSibling: note }) => {
    if (value === "snippet") {
      // Its height is measured from the answer, so a prompt one is worth waiting for.
      await Promise.race([answered(), new Promise((done) => setTimeout(done, 800))]);
      writeSnippet();
    }
    try {
      await navigator.clipboard.writeText(box(value).value);
      write(note, note.dataset.done);
    } catch {
      box(value).focus();
      box(value).select();
      write(note, note.dataset.blocked);
    }
  });
  action("qr", () => {
    if (dialog.open) return dialog.close();
    drawCode();
    return dialog.showModal();
  });
}

function writeSnippet() {
  const title = `${document.title}: ${one('[role="tab"][aria-selected="true"]').textContent}`;
  const frame = { src: address("embed=1&try="), title, width: "100%", height: embedHeight() };
  const quoted = (text) => make("i", {}, `${text}`).innerHTML.replaceAll('"', "&quot;");
  const attributes = Object.entries({ ...frame, style: "border: 0", sandbox: SANDBOX });
  const listed = attributes.map(([name, text]) => `${name}="${quoted(text)}"`).join(" ");
  box("snippet").value = `<iframe ${listed}></iframe>`;
}

function drawCode() {
  const link = address("embed=");
  const [canvas, fits] = [one("canvas", dialog), link.length <= LONGEST_QR_LINK];
  canvas.hidden = !fits;
  write(one("p", dialog), fits ? link : dialog.dataset.tooLong);
  if (!fits) return;
  const { data, size } = encode(link, { border: 4 });
  const pen = Object.assign(canvas, { width: size, height: size }).getContext("2d");
  data.forEach((row, y) => row.forEach((isDark, x) => isDark && pen.fillRect(x, y, 1, 1)));
}
