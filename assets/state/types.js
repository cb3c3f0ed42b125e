// The state's own words:
//   stale  The answer on show is for an earlier link.
//   whole  Every part of it is up to date. One that the page has previewed may be neither.
//   busy   A better answer is on its way, if only core's word for what the page has previewed.
//   warm   Asking costs little: there is a server, or a copy's Python is running.
//   ahead  Asked for before it is wanted, which only a warm transport does.
// @ts-check

/** @typedef {URLSearchParams} Link */

/**
 * @typedef {object} Request
 * @property {string} link
 * @property {string[]} [frames]
 * @property {{ text: string, plan?: object }} [paste]
 * @property {string} [download]
 */

/**
 * @typedef {object} Refusal
 * @property {string} field
 * @property {string} message
 * @property {string} text
 * @property {number | null} row
 * @property {string | null} cell
 */

/** @typedef {{ data: any[], layout: any }} Figure A Plotly figure. */
/** @typedef {{ head: string[], rows: string[][], marked?: number[][] }} Grid */

/**
 * A tab's own modules add the types of its own parts.
 * @typedef {object} Answer
 * @property {string} link
 * @property {Record<string, string>} fields
 * @property {Refusal[]} problems
 * @property {string[]} handles
 * @property {string} summary
 * @property {Record<string, string>} [slides]
 * @property {string} [announcement]
 * @property {Record<string, string>} texts
 * @property {Record<string, [Figure, string]>} figures
 * @property {Record<string, string[]>} [paragraphs]
 * @property {Record<string, Grid>} [grids]
 * @property {Record<string, [string, string][]>} [formulas]
 * @property {Record<string, Record<string, string>>} [menus]
 */

/** @typedef {{ value: number, text: string, frame: Record<string, any> }} Stop */

/**
 * core/frames.py explains each part.
 * @typedef {object} Frames
 * @property {string[]} reads
 * @property {any} [shared]
 * @property {string} [parameter]
 * @property {number} [place]
 * @property {Stop[]} [stops]
 * @property {boolean} [whole]
 * @property {boolean} [goes_on]
 */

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
