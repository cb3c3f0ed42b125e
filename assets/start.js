// The page, whichever way it reaches the engine. Its parts may be set up in any order.
// What is imported on demand comes later in the document, behind the coin's first curve.
// @ts-check
import { given } from "./base/given.js";
import { setUpCoin } from "./coin/index.js";
import { coinPreviewer } from "./coin/preview.js";
import { tablePreviewer } from "./lawyers/preview.js";
import { setUpControls } from "./page/controls.js";
import { setUpHeader } from "./page/header.js";
import { setUpKeys } from "./page/keys.js";
import { setUpModes } from "./page/modes.js";
import { setUpNotices } from "./page/notices.js";
import { fitFigures, setUpSlots } from "./page/slots.js";
import { askedQuery, followState, openAddress } from "./state/address.js";
import { connect } from "./state/index.js";
import { tabOf } from "./state/link.js";
import { taskIn } from "./state/task.js";
import { setUpLanguage } from "./words/language.js";

/** @typedef {() => Promise<() => void>} Part It gives the function that sets it up. */

const FRAME = [setUpControls, setUpHeader, setUpKeys, setUpModes, setUpNotices, setUpSlots];
/** @type {Record<string, Part>} */
const PARTS = {
  coin: async () => setUpCoin,
  lawyers: async () => (await import("./lawyers/index.js")).setUpLawyers,
  extras: async () => (await import("./extras.js")).setUpExtras,
};

/**
 * `more` is the part that only this way of delivering the explorer has.
 * @type {(transport: import("./state/types.js").Transport, more?: Part) => Promise<void>}
 */
export async function start(transport, more) {
  const task = taskIn(askedQuery());
  if (task) return (await import("./student/index.js")).startStudent(transport, task);
  const previewers = { coin: coinPreviewer, lawyers: tablePreviewer };
  const session = connect(transport, previewers, given.answers);
  session.isStarting = true;
  openAddress(session, (query) => taskIn(query) !== null);
  setUpLanguage(() => session.store.link.get("lang"));
  const { link } = session.store;
  /** @type {(parts: Part[], beside?: (() => void)[]) => Promise<void>} */
  const setUp = async (parts, beside = []) => {
    for (const each of [...beside, ...(await Promise.all(parts.map((part) => part())))]) each();
    session.refresh();
  };
  const all = [...Object.values(PARTS), ...(more ? [more] : [])];
  const first = link.has("lesson") ? all : [PARTS[tabOf(link)]];
  await setUp(first, FRAME);
  fitFigures();
  await painted();
  session.isStarting = false;
  followState();
  return setUp(all.filter((part) => !first.includes(part)));
}

/** A frame that is out of view is never painted, so it waits only a little. */
const painted = () =>
  new Promise((done) => {
    requestAnimationFrame(() => setTimeout(done, 20));
    setTimeout(done, 300);
  });
