// The page, whichever way it reaches the engine. Its parts may be set up in any order.
// @ts-check
import { setUpCoin } from "./coin/index.js";
import { coinPreviewer } from "./coin/preview.js";
import { setUpControls } from "./page/controls.js";
import { setUpDownloads } from "./page/download.js";
import { setUpDrags } from "./page/drag.js";
import { given } from "./page/given.js";
import { setUpKeys } from "./page/keys.js";
import { setUpLanguage } from "./page/language.js";
import { setUpModes } from "./page/modes.js";
import { setUpNotices } from "./page/notices.js";
import { setUpShare } from "./page/share.js";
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
  setUpControls();
  setUpDownloads();
  setUpDrags();
  setUpKeys();
  setUpModes();
  setUpNotices();
  setUpRecords();
  setUpShare();
  setUpSlots();
  followAddress(session);
  setUpPaste();
}
