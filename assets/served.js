// The page as a server delivers it.
import { offerCommand } from "./publish/command.js";
import { start } from "./start.js";
import { offerIslands } from "./transport/dash.js";
import { server } from "./transport/server.js";

offerIslands();
start(server, offerCommand);
