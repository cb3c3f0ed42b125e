// Finds the prediction for a link among core's answer and frames. It computes none of it.
// @ts-check
/** @import { Figure, Link, Situation } from "../state/types.js" */
/** @import { Coin, CoinAnswer } from "./types.js" */
import { stopAt, withFrame } from "../state/cache.js";

/** @type {(answer: CoinAnswer, coin: Coin) => boolean} */
export const isPredictedFor = ({ predicted }, { belief }) =>
  !predicted || `${predicted.shapes}` === `${[belief.a, belief.b]}`;

/**
 * The answer with these counts' prediction, if there are frames for them.
 * @type {(answer: CoinAnswer, coin: Coin, link: Link, situation: Situation) => CoinAnswer}
 */
export function withPrediction(answer, coin, link, { framesFor }) {
  for (const name of ["next-h", "next-t"]) {
    if (isPredictedFor(answer, coin)) break;
    const frames = framesFor(name);
    const stop = frames && stopAt(frames, link);
    if (stop) answer = /** @type {CoinAnswer} */ (withFrame(answer, stop.frame));
  }
  if (!answer.predicted) return answer;
  const [figure, words] = answer.figures.next;
  const next = /** @type {[Figure, string]} */ ([choosing(figure, answer.predicted.chosen), words]);
  return { ...answer, figures: { ...answer.figures, next } };
}

/** With the bars from one count to another picked out. @type {(figure: Figure, ends: number[]) => Figure} */
export function choosing(figure, [first, last]) {
  const [bars, chosen] = figure.data;
  if (!bars) return figure;
  const ends = [first, last + 1].map((end) => Math.max(end - bars.x[0], 0));
  const points = { x: bars.x.slice(...ends), y: bars.y.slice(...ends) };
  return { ...figure, data: figure.data.with(1, { ...chosen, ...points }) };
}
