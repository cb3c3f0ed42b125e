// The page, whichever way it reaches the engine. Its parts may be set up in any order.
// @ts-check
import { setUpCoin } from "./coin/index.js";
import { coinPreviewer } from "./coin/preview.js";
import { setUpLessons } from "./lessons/index.js";
import { setUpAnnouncements } from "./page/announce.js";
import { setUpControls } from "./page/controls.js";
import { setUpDownloads } from "./page/download.js";
import { setUpDrawers } from "./page/drawers.js";
import { given } from "./base/given.js";
import { setUpHeader } from "./page/header.js";
import { setUpKeys } from "./page/keys.js";
import { setUpLanguage } from "./words/language.js";
import { setUpModes } from "./page/modes.js";
import { setUpNotices } from "./page/notices.js";
import { firstPaint } from "./base/paint.js";
import { setUpShare } from "./page/share.js";
import { fitFigures, setUpSlots } from "./page/slots.js";
import { setUpSteadyBoxes } from "./page/steady.js";
import { setUpTerms } from "./page/terms.js";
import { taskIn } from "./state/task.js";
import { startStudent } from "./student/index.js";
import { askedQuery, followAddress } from "./state/address.js";
import { connect } from "./state/index.js";
import { tabOf } from "./state/link.js";
import { tablePreviewer } from "./lawyers/preview.js";
import { setUpLawyers } from "./lawyers/index.js";

const FRAME = [setUpControls, setUpHeader, setUpKeys, setUpModes, setUpNotices, setUpSlots];
/** @type {Record<string, (() => void)[]>} */
const TABS = { coin: [setUpCoin], lawyers: [setUpLawyers] };
const UNSEEN = [
  setUpAnnouncements,
  setUpDownloads,
  setUpDrawers,
  setUpShare,
  setUpSteadyBoxes,
  setUpTerms,
];

/**
 * `offerMore` sets up the parts that only this way of delivering the explorer has.
 * @type {(transport: import("./state/types.js").Transport, offerMore?: () => void) => void}
 */
export function start(transport, offerMore) {
  const task = taskIn(askedQuery());
  if (task) return startStudent(transport, task);
  offerMore?.();
  const previewers = { coin: coinPreviewer, lawyers: tablePreviewer };
  const session = connect(transport, previewers, given.answers);
  followAddress(session, (query) => taskIn(query) !== null);
  setUpLanguage(() => session.store.link.get("lang"));
  const { link } = session.store;
  const all = [...Object.values(TABS).flat(), setUpLessons, ...UNSEEN];
  const first = link.has("lesson") ? all : TABS[tabOf(link)];
  /** @param {(() => void)[]} parts */
  const setUp = (parts) => {
    for (const part of parts) part();
    session.refresh();
  };
  setUp([...FRAME, ...first]);
  fitFigures();
  firstPaint.then(() => setUp(all.filter((part) => !first.includes(part))));
}
