// The page, whichever way it reaches the engine. Its parts may be set up in any order.
// @ts-check
import { setUpCoin } from "./coin/index.js";
import { coinPreviewer } from "./coin/preview.js";
import { setUpFrame } from "./page/frame.js";
import { setUpDrags } from "./page/drag.js";
import { given } from "./page/given.js";
import { setUpLanguage } from "./page/language.js";
import { setUpSlots } from "./page/slots.js";
import { followAddress } from "./state/address.js";
import { connect } from "./state/index.js";
import { setUpPaste } from "./table/paste.js";
import { tablePreviewer } from "./table/preview.js";
import { setUpRecords } from "./table/records.js";

/** @param {import("./state/types.js").Transport} transport */
export function start(transport) {
  const session = connect(
    transport,
    { coin: coinPreviewer, lawyers: tablePreviewer },
    given.answers,
  );
  setUpLanguage(() => session.store.link.get("lang"));
  setUpCoin();
  setUpFrame();
  setUpDrags();
  setUpRecords();
  setUpSlots();
  followAddress(session);
  setUpPaste();
}
