// For tests and benchmarks: a way to put requests straight to an exported page's engine.
// @ts-check
/** @import { Request } from "../assets/state/types.js" */
import { WorkerTransport } from "../assets/transport/worker-transport.js";

const transport = new WorkerTransport();
const askEngine = (/** @type {Request} */ request) => transport.send(request, () => {});
Object.assign(window, { askEngine });
