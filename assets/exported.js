// The exported page: the engine runs in the browser.
// @ts-check
import { offerCopies } from "./publish/copies.js";
import { start } from "./start.js";
import { WorkerTransport } from "./transport/worker-transport.js";

const transport = new WorkerTransport();
offerCopies(transport);
start(transport);
