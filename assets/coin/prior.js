// The line that gives the update, and the prior's sliders under it.
// @ts-check
/** @import { State } from "../state/types.js" */
import { all, one, set } from "../base/dom.js";
import { action, goodTexts } from "../page/controls.js";
import { showMessage } from "../page/notices.js";
import { Slider } from "../page/slider.js";
import {
  change,
  changeOnceRead,
  current,
  gesture,
  onDragWords,
  onState,
  state,
} from "../state/index.js";
import { isOn, setAll, setText } from "../state/link.js";
import { plain, typed } from "../words/digits.js";
import { grouped, say } from "../words/language.js";
import { coinAnswer, coinOf } from "./view.js";

const NAMES = ["prior-a", "prior-b"];
const [opener, again] = [one('[data-action="open-prior"]'), one('[data-action="next-prior"]')];
const boxes = all('#prior-shapes [type="text"]');
const TYPING = { name: "typing a shape", pause: 600 };

/** After a semicolon, core reads them in the page's language. */
const typedPair = () => boxes.map((box) => box.value).join("; ");

export function setUpPrior() {
  /** @type {string[]} */
  let before = [];
  one("#prior-shapes").addEventListener("input", (/** @type {Event} */ { target }) => {
    if (!boxes.includes(target)) return;
    if (gesture()?.name !== TYPING.name) before = goodTexts(current(), "prior");
    change((link) => setAll(link, "prior", [...before, typedPair()]), TYPING);
  });
  for (const name of NAMES) new Slider(name);
  action("open-prior", () =>
    change((link) => setText(link, "openprior", isOn(link, "openprior") ? "" : "1")),
  );
  action("next-prior", () => changeOnceRead(["h", "t", "prior", "mystery", "flips"], usePosterior));
  onState((now) => {
    const isOpen = isOn(now.link, "openprior");
    set(opener, "aria-expanded", `${isOpen}`);
    one("#prior-settings").hidden = !isOpen;
    showShapes(now);
  });
  onDragWords((now) => now.gesture?.name.startsWith("prior") && showShapes(now));
}

/** @param {URLSearchParams} link */
function usePosterior(link) {
  const answer = coinAnswer(state());
  if (!answer) return;
  const [{ a, b }, most] = [coinOf(answer, link).belief, Number(again.dataset.most)];
  if (Math.max(a, b) > most) {
    showMessage(say("A prior’s two numbers can be at most {most}.", { most: grouped(most) }));
    return;
  }
  link.set("prior", `${plain(a)},${plain(b)}`);
  for (const name of ["h", "t"]) link.set(name, "0");
  for (const name of ["mystery", "flips", "truth", "coins", "backto", "backprior"])
    link.delete(name);
}

/** @param {State} now */
function showShapes(now) {
  const answer = coinAnswer(now);
  if (!answer) return;
  const { facts, hidesCurve } = coinOf(answer, now.link);
  again.hidden = hidesCurve || !isOn(now.link, "openprior");
  // What is being typed, or is yet to be read or mended, stays in its box.
  const isRefused = goodTexts(now.link, "prior").length < now.link.getAll("prior").length;
  const isKept = (now.isStale || isRefused) && now.link.getAll("prior").at(-1) === typedPair();
  boxes.forEach((box, place) => {
    set(box, "aria-invalid", `${isRefused}`);
    if (!isKept && now.gesture?.name !== TYPING.name) box.value = typed(facts.prior[place]);
  });
}
