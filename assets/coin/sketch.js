// As much of a link's coin as the page can draw from a plainer link's answer, while it has no Python.
// @ts-check
/** @import { Link, Sketch } from "../state/types.js" */
/** @import { CoinAnswer } from "./types.js" */
import { hasOwnWords, ownText } from "../page/header.js";
import { isPlain, plainPrior, textOf } from "../state/link.js";

/** Each only adds to the figure, or moves its axis. */
const ADDED = ["interval", "from", "to", "pin", "pinprior", "zoom", "sd"];
/** The figure is the same without these, but the rest of the page is not. */
const BESIDE = "next count event rule title question success failure trials rows".split(" ");
const WORDLESS = { heads: "{count}", tails: "{count}", question: "…", axis: "θ", zoomed: "θ" };

/** @type {(link: Link, isRough?: boolean) => Sketch | undefined} */
export function sketch(link, isRough) {
  const prior = plainPrior(link);
  // Core decides what keeps a prediction back.
  const isBarred = link.has("next") && (!isRough || link.has("hide"));
  if (isBarred || !isPlain(link, "level") || !prior) return undefined;
  const isUniform = `${prior}` === "1,1";
  const level = link.has("interval") ? null : Number(textOf(link, "level")) || null;
  return {
    without: ["level", "prior", ...ADDED, ...(isRough ? BESIDE : [])],
    whole: isUniform && !ADDED.some((name) => link.has(name)),
    adjusted(/** @type {CoinAnswer} */ plain) {
      const answer = isRough ? reworded(plain, link) : plain;
      const preview = { ...answer.preview, level };
      if (isUniform) return { ...answer, preview };
      // What core says of the prior has to wait.
      const texts = { ...answer.texts, "prior-name": "…", "prior-about": "" };
      const facts = { ...preview, prior, priorName: "…", markers: withoutRule(answer) };
      return { ...answer, texts, thumbs: {}, preview: facts };
    },
  };
}

/** @param {CoinAnswer} answer */
const withoutRule = ({ preview }) => preview.markers.filter((name) => name !== "rule");

/** With the link's own words, and no sentence that they belong in. @type {(answer: CoinAnswer, link: Link) => CoinAnswer} */
function reworded(answer, link) {
  const [question, isOwn] = [ownText(link, "question"), hasOwnWords(link)];
  const markers = isOwn || link.has("rule") ? withoutRule(answer) : answer.preview.markers;
  const preview = { ...answer.preview, question, markers };
  if (!isOwn) return { ...answer, preview };
  const names = { "h-name": ownText(link, "success"), "t-name": ownText(link, "failure") };
  const texts = { ...answer.texts, ...names, "h-letter": "", "t-letter": "" };
  const phrases = { ...preview.phrases, ...WORDLESS };
  return { ...answer, texts, preview: { ...preview, phrases } };
}
