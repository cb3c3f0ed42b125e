// Brings out what a link keeps back, one estimate at a time.
// @ts-check
/** @import { Link } from "../state/types.js" */
import { state } from "../state/index.js";
import { setText } from "../state/link.js";
import { coinAnswer, coinOf } from "./view.js";

/** In the game, the penalty's winner comes first. The other tab has only its verdict. @param {Link} link */
export function revealNext(link) {
  const answer = coinAnswer(state());
  if (!answer) return link.delete("hide");
  const { hidden, guess, penalty, facts } = coinOf(answer, link);
  const winner = facts.winners[penalty];
  const next = guess !== null && hidden.includes(winner) ? winner : hidden[0];
  return setText(link, "hide", hidden.filter((marker) => marker !== next).join());
}
