// The page as a server delivers it.
import { start } from "./start.js";
import { offerIslands } from "./transport/dash.js";
import { server } from "./transport/server.js";

offerIslands();
start(server, async () => (await import("./publish/command.js")).offerCommand);
