// How tall an embed must be. It follows from the link alone, so it is known before any answer,
// and is the same before and after whatever a student reveals or opens.
// @ts-check
/** @import { Link } from "../state/types.js" */
import { tabOf, textsOf } from "../state/link.js";

/** @param {Link} link */
export function embedHeight(link) {
  return tabOf(link) === "coin" ? 800 : 700 + 45 * Math.min(textsOf(link, "row").length, 12);
}
