// Starts Python in a worker, and calls the modules of delivery/export/inside/ there.
// @ts-check
/** @import { Files } from "./worker-files.js" */
/** @import { Order, Outcome } from "./worker.js" */
import { given } from "../base/given.js";
import { say } from "../words/language.js";
import { addressOf } from "./worker-address.js";
import { engineFiles } from "./worker-files.js";

const LONGEST_CAUSE = 160;

export class Python {
  /** @type {Worker | null} */
  #worker = null;
  /** The codes of the languages whose catalogues it has. */
  #languages = new Set();

  get isRunning() {
    return this.#worker !== null;
  }

  /** @param {(share: number) => void} progress */
  async start(progress) {
    if (!self.WebAssembly) throw final(say("The calculator needs WebAssembly, which is off here."));
    progress(0);
    const files = await engineFiles(given.parts, progress);
    const source = /** @type {Uint8Array} */ (files.get("worker.js"));
    let worker;
    try {
      worker = new Worker(addressOf(source), { type: "module" });
      const { failure } = await exchange(worker, { files }, [source.buffer]);
      if (failure !== undefined) throw new Error(failure);
    } catch (error) {
      worker?.terminate();
      const cause = brief(/** @type {Error} */ (error).message);
      throw final(
        say("The calculator cannot start. The site’s security policy may forbid it. ({cause})", {
          cause,
        }),
      );
    }
    this.#worker = worker;
    this.#languages.clear();
  }

  /**
   * A language's catalogue is fetched when it is first wanted.
   * @type {(order: Order, isWanted: (code: string) => boolean, progress?: (share: number) => void) => Promise<any>}
   */
  async call(order, isWanted, progress) {
    const worker = /** @type {Worker} */ (this.#worker);
    const codes = Object.keys(given.catalogues).filter(
      (code) => isWanted(code) && !this.#languages.has(code),
    );
    const files = await engineFiles(codes.map((code) => given.catalogues[code]));
    for (const code of codes) this.#languages.add(code);
    const { result, failure, isFatal } = await exchange(worker, { ...order, files }, [], progress);
    if (failure === undefined) return result;
    if (isFatal) {
      worker.terminate();
      this.#worker = null;
    }
    throw final(say("This could not be computed. ({cause})", { cause: brief(failure) }));
  }
}

/** @type {(worker: Worker, order: Order, transfer: any[], progress?: (share: number) => void) => Promise<Outcome>} */
function exchange(worker, order, transfer, progress) {
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => ("share" in data ? progress?.(data.share) : resolve(data));
    worker.onerror = (event) => {
      event.preventDefault();
      resolve({ failure: event.message ?? "worker-src", isFatal: true });
    };
    worker.postMessage(order, transfer);
  });
}

/** A browser may quote a whole script, as its data: address. @param {string} cause */
const brief = (cause) => cause.replace(/data:text\S+/g, "data:…").slice(0, LONGEST_CAUSE);

const final = (/** @type {string} */ message) => Object.assign(new Error(message), { final: true });
