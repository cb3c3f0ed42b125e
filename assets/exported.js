// The exported page: the engine runs in the browser.
// @ts-check
import { onState } from "./state/index.js";
import { start } from "./start.js";
import { WorkerTransport } from "./transport/worker-transport.js";

const transport = new WorkerTransport();
start(transport, async () => {
  const { offerCopies } = await import("./publish/copies.js");
  return () => offerCopies(transport);
});

// The page would jump as its first answer came from a pack, so it waits a moment for that.
const { style } = document.body;
const show = () => style.removeProperty("visibility");
style.visibility = "hidden";
setTimeout(show, 1000);
onState(({ answer, progress, failure }) => (answer || progress || failure) && show());
