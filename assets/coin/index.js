// The coin tab's controls.
// @ts-check
import { setUpCounts } from "./counts.js";
import { setUpGame } from "./game.js";
import { setUpSliders } from "./sliders.js";

export function setUpCoin() {
  setUpCounts();
  setUpGame();
  setUpSliders();
}
