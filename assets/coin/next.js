// "Next flips": its two sliders, and the pointer on its bars.
// @ts-check
/** @import { State } from "../state/types.js" */
/** @import { CoinAnswer } from "./types.js" */
import { all, one, write } from "../base/dom.js";
import { followPointer } from "../page/pointer.js";
import { Slider, overFrames } from "../page/slider.js";
import { drawingIn } from "../page/slots.js";
import { withFrame } from "../state/cache.js";
import { framesFor, gesture, onDragWords, onState, state } from "../state/index.js";
import { textOf } from "../state/link.js";
import { shareEdges } from "./plot.js";
import { choosing } from "./prediction.js";
import { coinAnswer } from "./view.js";

const [plot, figure] = [one("#next-plot"), one('[data-figure="next"]')];
const texts = all("#next .of-count [data-text]");

/** @param {CoinAnswer} answer */
const flipsOf = ({ figures }) => figures.next[0].layout.xaxis.range[1] - 0.5;

/** @param {State} now */
function spoken(now) {
  const said = coinAnswer(now)?.texts ?? {};
  const events = ["exactly", "atmost", "atleast"];
  return events.map((it) => `${said[`next-${it}`]}: ${said[`next-${it}-chance`]}`).join("; ");
}

export function setUpNext() {
  shareEdges(figure, plot);
  new Slider(
    "next",
    overFrames("next", (now) => {
      const said = coinAnswer(now)?.texts ?? {};
      return `${said["next-flips"]}; ${said["next-event"]} ${said["next-chance"]}`;
    }),
  );
  const slider = new Slider("count", {
    scale(now) {
      const answer = coinAnswer(now);
      if (!answer?.predicted) return null;
      const max = flipsOf(answer);
      const [count] = [textOf(now.link, "count"), answer.fields.count].filter((it) =>
        /^\d+$/.test(it),
      );
      plot.lastElementChild.style.setProperty("--bars", max + 1);
      return { min: 0, max, step: 1, value: Math.min(Number(count), max) };
    },
    move: (link, count) => link.set("count", `${count}`),
    spoken,
  });
  onDragWords((now) => now.gesture?.name === "next" && slider.show(now));

  /** The count that the panel shows in place of the link's, while a mouse rests on its bar. */
  let pointed = -1;
  /** @param {number} count */
  const pointAt = (count) => {
    if (count === pointed) return;
    pointed = count;
    const answer = coinAnswer(state());
    const frame = framesFor("count")?.stops?.[count]?.frame ?? {};
    if (answer?.predicted) show(/** @type {CoinAnswer} */ (withFrame(answer, frame)));
  };
  const valueAt = (/** @type {number} */ offset) => drawingIn(figure).valueAt(offset);
  followPointer(figure, {
    moveTo(offset, _, isFirst) {
      pointAt(-1);
      slider.dragTo(valueAt(offset), isFirst);
    },
    hover: (offset) =>
      gesture()?.isDrag ||
      pointAt(offset === null || !state().isWhole ? -1 : slider.nearest(valueAt(offset))),
  });
  onState(() => pointAt(-1));
}

/** On a phone they open below the screen. Unlike `scrollIntoView`, this leaves an embed's host alone. */
export function bringToBars() {
  const { top, bottom } = one("#next").getBoundingClientRect();
  const short = bottom - innerHeight;
  // The row of activities stays whole, or goes whole.
  if (short > 0) scrollBy(0, short > one("#side").getBoundingClientRect().top ? top : short);
}

/** @param {CoinAnswer} answer */
function show({ texts: said, figures, predicted }) {
  for (const slot of texts) write(slot, said[slot.dataset.text]);
  drawingIn(figure).draw(choosing(figures.next[0], predicted?.chosen ?? []), { measure: false });
}
