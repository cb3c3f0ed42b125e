// Bundled by test_preview.py, to reach the preview from outside the page's own script.
import { coinPreviewer } from "../../assets/coin/preview.js";
import { withFrame } from "../../assets/state/cache.js";

window.previewed = (given) => {
  const [answer, cases] = JSON.parse(given);
  const previews = cases.map(({ query, frames = {}, frame = {} }) => {
    const situation = { framesFor: (name) => frames[name], beforeDrag: null, withWords: true };
    return coinPreviewer.preview(withFrame(answer, frame), new URLSearchParams(query), situation);
  });
  return JSON.stringify(previews);
};
