// The page in a notebook's frame. It starts once the widget has told it its link.
// @ts-check
import { given } from "./base/given.js";
import { onMessage, tell } from "./notebook/host.js";
import { setUpNotebook } from "./notebook/index.js";
import { kernel } from "./notebook/kernel.js";
import { start } from "./start.js";

let hasStarted = false;
onMessage(({ link, answers }) => {
  if (hasStarted || link === undefined) return;
  hasStarted = true;
  Object.assign(given, { home: link, answers });
  start(kernel, async () => (await import("./publish/command.js")).offerCommand);
  setUpNotebook();
});
tell({ hasLoaded: true });
