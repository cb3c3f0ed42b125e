// Brings out what a link keeps back, one thing at a time.
// @ts-check
/** @import { Link } from "../state/types.js" */
import { state } from "../state/index.js";
import { setText } from "../state/link.js";
import { coinAnswer, coinOf, hiddenIn } from "./view.js";

/**
 * The curve comes first, and in the game the penalty's winner. A prediction comes whole, as does
 * the other tab's verdict.
 * @param {Link} link
 */
export function revealNext(link) {
  const answer = coinAnswer(state());
  if (!answer) return link.delete("hide");
  const { guess, penalty, facts, hidesCurve } = coinOf(answer, link);
  if (answer.predicted && !hidesCurve) return link.delete("hide");
  const [hidden, winner] = [hiddenIn(answer, link), facts.winners[penalty]];
  const next = guess !== null && hidden.includes(winner) ? winner : hidden[0];
  return setText(link, "hide", hidden.filter((name) => name !== next).join());
}
