// The exported page: the engine runs in the browser.
// @ts-check
import { start } from "./start.js";
import { WorkerTransport } from "./transport/worker-transport.js";

start(new WorkerTransport());
