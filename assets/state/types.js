// The state's own words:
//   stale  The answer on show is for an earlier link.
//   whole  Every part of it is up to date. One that the page has previewed may be neither.
//   busy   More is to come: the rest of the page, a better answer, or core's word for a preview.
//   warm   Asking costs little: there is a server, or a copy's Python is running.
//   ahead  Asked for before it is wanted, which only a warm transport does.
// @ts-check

/** @typedef {URLSearchParams} Link */

/** @import * as core from "../protocol.js" */
/** @typedef {core.Request} Request */
/** @typedef {core.Refusal} Refusal */
/** @typedef {core.Grid} Grid */
/** @typedef {core.Frames} Frames */
/** @typedef {core.Stop} Stop */
/** @typedef {Record<string, any>} Figure A Plotly figure. */
/** @typedef {core.Answer & Required<Pick<core.Answer, "texts" | "figures" | "handles" | "summary">>} Answer */
/** @typedef {{ link: string, answer?: Answer, frames?: Record<string, Frames> }} Shipment */
/** @typedef {{ name: string, links: string[] }} Pack Shipments in a file beside the page. */
/** @typedef {{ message: string, fraction?: number }} Progress */
/** @typedef {Error & { final?: boolean, retryAfter?: number, offersReload?: boolean }} Failure */

/**
 * @typedef {object} Transport
 * @property {boolean} warm
 * @property {(request: Request, report: (progress: Progress | null) => void,
 *   signal?: AbortSignal) => Promise<any>} send
 * @property {Pack[]} [packs]
 * @property {(name: string) => Promise<Shipment[]>} [load]
 */

/** @typedef {{ answer: Answer, whole: boolean }} Match */

/**
 * @typedef {object} Situation
 * @property {(name: string) => Frames | undefined} framesFor
 * @property {Answer | null} beforeDrag What was on show when the drag began, if there is one.
 * @property {string} [dragged] The drag's name, which is a free parameter's if it moves only that.
 * @property {boolean} withWords False if only the figure will be redrawn.
 */

/**
 * What a tab can change in an answer without asking.
 * @typedef {object} Previewer
 * @property {string[]} free The parameters that it follows, while their texts are plain.
 * @property {(name: string, link: Link) => boolean} [wants] Whether to fetch these frames before a
 *   control asks for them. By default it does.
 * @property {(link: Link) => unknown} form Whatever else about them needs an answer of its own.
 * @property {(answer: any, link: Link, situation: Situation) => Match} preview
 * @property {(link: Link, isRough?: boolean) => Sketch | undefined} [sketch] For while the transport
 *   is not warm. A rough one leaves out more: it is shown as stale, and only in place of nothing.
 */

/**
 * How to make do with the answer to a link `without` some of this one's parameters.
 * @typedef {{ without: string[], whole: boolean, adjusted: (answer: any) => Answer }} Sketch
 */

/**
 * Changes that merge into one step of the history. Typing waits for its `pause` before it asks.
 * @typedef {{ name: string, isDrag?: boolean, pause?: number }} Gesture
 */

/**
 * All that the page shows. Each listener gets the whole of it, so their order does not matter.
 * @typedef {object} State
 * @property {Link} link
 * @property {Gesture | null} gesture
 * @property {Answer | null} answer The open tab's.
 * @property {boolean} isStale
 * @property {boolean} isWhole
 * @property {boolean} isBusy
 * @property {Failure | null} failure
 * @property {Progress | null} progress
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 */

export {};
