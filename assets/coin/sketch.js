// As much of a link's coin as the page can draw from a plainer link's answer, while it has no Python.
// @ts-check
/** @import { Sketch } from "../state/types.js" */
/** @import { CoinAnswer } from "./types.js" */
import { isPlain, plainPrior, textOf } from "../state/link.js";

/** Each only adds to the figure, or moves its axis. */
const ADDED = ["interval", "from", "to", "pin", "pinprior", "zoom", "sd"];

/** @type {(link: URLSearchParams) => Sketch | undefined} */
export function sketch(link) {
  const prior = plainPrior(link);
  if (link.has("next") || !isPlain(link, "level") || !prior) return undefined;
  const isUniform = `${prior}` === "1,1";
  const level = link.has("interval") ? null : Number(textOf(link, "level")) || null;
  return {
    without: ["level", "prior", ...ADDED],
    whole: isUniform && !ADDED.some((name) => link.has(name)),
    adjusted(/** @type {CoinAnswer} */ answer) {
      const preview = { ...answer.preview, level };
      if (isUniform) return { ...answer, preview };
      // What core says of the prior has to wait.
      const markers = preview.markers.filter((name) => name !== "rule");
      const texts = { ...answer.texts, "prior-name": "…", "prior-about": "" };
      return { ...answer, texts, preview: { ...preview, prior, priorName: "…", markers } };
    },
  };
}
