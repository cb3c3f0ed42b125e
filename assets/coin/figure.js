// Core's coin figure with its named marks moved, as core/figures/coin.py moves them.
// @ts-check
/** @import { Figure, Situation } from "../state/types.js" */
/** @import { Coin, Game, Mark, Moves, Span } from "./types.js" */
import { Beta } from "../numbers/beta.js";
import { addBelow, addFlags } from "./labels.js";
import { escaped } from "../drawing/text.js";
import { addOutcome, addPicture, piled } from "./picture.js";
import { clamped, curve, heldSpan, heldTop, remembered, xSpan, yTop } from "./scale.js";
import { outcomeCaptions } from "./score.js";
import { lanesOf, phrase } from "./words.js";

/**
 * With the texts under its axis.
 * @type {(figure: Figure, coin: Coin, game: Game | null, situation: Situation) => [Figure, Record<string, string>]}
 */
export function movedFigure({ data, layout }, coin, game, { beforeDrag, withWords }) {
  const { facts, belief } = coin;
  const { rules } = facts;
  const spanBeforeDrag = beforeDrag?.figures.coin?.[0].layout.xaxis.range;
  const faint = faintCurves(coin);
  const toFit = coin.hidesCurve ? { ...coin, belief: faint.prior } : coin;
  const span = spanBeforeDrag ? heldSpan(spanBeforeDrag, toFit.belief) : xSpan(toFit);
  const pile = game?.drawn.length ? piled(game.drawn, span, rules) : null;
  const fitted = yTop(
    toFit,
    [faint.pinned, faint.likelihood].filter(Boolean),
    span,
    pile?.top ?? 0,
  );
  const top = beforeDrag ? heldTop(beforeDrag, fitted) : fitted;

  /** @type {Moves} */
  const moves = { data: {}, shapes: {}, annotations: {} };
  /** @type {(name: string, ends: Span, of?: Beta) => Mark} */
  const stretch = (name, ends, of = belief) => {
    const within = ends.map((end) => clamped(end, span));
    const points = remembered(name, [of.a, of.b, top, ...within], () =>
      curve(of, within, top, rules),
    );
    return (moves.data[name] = { ...points, meta: undefined });
  };
  if (!coin.hidesCurve) stretch("posterior", span);
  const side = toFit.belief.a <= toFit.belief.b ? 1 : -1;
  for (const [name, other] of Object.entries(faint)) {
    const flank = other.mean - (Math.min(other.a, other.b) >= 1 ? side * 1.5 * other.sd : 0);
    const x = name === "prior" ? clamped(flank, span) : other.mean;
    stretch(name, span, other);
    moves.annotations[name] = {
      x,
      y: Math.min(other.density(x), top),
      ...(beforeDrag && { isMoving: true }),
    };
  }
  if (facts.shaded && !coin.hidesCurve) stretch("range", facts.shaded);
  if (facts.truth !== null) moves.shapes.truth = { x0: facts.truth, x1: facts.truth };
  if (game) addOutcome(moves, coin, game, pile?.mark);
  else if (!coin.hidesCurve) {
    const x = belief.mean + side * Math.min(1.5 * belief.sd, (span[1] - span[0]) / 8);
    const y = Math.min(belief.density(x), top);
    const showarrow = Object.keys(faint).length > 0;
    moves.annotations.posterior = {
      x,
      y,
      xanchor: side > 0 ? "left" : "right",
      text: escaped(facts.phrases[showarrow ? "posterior" : "named"]),
      showarrow,
      ...(beforeDrag && { isMoving: true }),
    };
  }

  const picture = addPicture(moves, coin, span, top, stretch);
  const captions = { ...(picture && { picture }), ...outcomeCaptions(coin, game) };
  const lanes = lanesOf(coin);
  const margin = {
    t: addFlags(moves, coin, withWords),
    b: addBelow(moves, captions, lanes, rules),
  };
  const text = escaped(phrase(coin, span[1] - span[0] === 1 ? "axis" : "zoomed"));
  const title = { text, standoff: rules.line * Object.keys(captions).length };
  const placed = {
    ...layout,
    xaxis: { ...layout.xaxis, range: span, title },
    yaxis: { ...layout.yaxis, range: [moves.data.beam ? -rules.lift * top : 0, top] },
    margin: { ...layout.margin, ...margin },
    shapes: moved(layout.shapes, moves.shapes),
    annotations: moved(layout.annotations, moves.annotations),
  };
  const below = Object.entries({ ...captions, ...lanes }).map(([name, each]) => [name, each[1]]);
  return [{ data: moved(data, moves.data), layout: placed }, Object.fromEntries(below)];
}

/** @param {Coin} coin */
function faintCurves({ facts: { pinned, prior }, counts, hidesCurve, guess }) {
  /** @type {Record<string, Beta>} */
  const found = pinned ? { pinned: new Beta(pinned[0], pinned[1]) } : {};
  if (guess !== null || (prior[0] === 1 && prior[1] === 1))
    return hidesCurve ? { ...found, prior: new Beta(1, 1) } : found;
  const likelihood = new Beta(counts[0] + 1, counts[1] + 1);
  return { ...found, prior: new Beta(prior[0], prior[1]), likelihood };
}

/** @type {(marks: Mark[], moves: Record<string, Mark>) => Mark[]} */
const moved = (marks, moves) =>
  marks.map((mark) => {
    const move = moves[mark.name];
    return move || mark.visible ? { ...mark, ...move, visible: Boolean(move) } : mark;
  });
