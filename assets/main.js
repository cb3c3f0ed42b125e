// Starts Dash, and wires the page once Dash has laid it out.
import { keepAddress } from "./address.js";
import { wireCoin } from "./coin.js";
import { wireControls } from "./controls.js";
import { wireDownloads } from "./download.js";
import { wireModes } from "./modes.js";
import * as session from "./session.js";
import { wireShare } from "./share.js";
import { wireSimulation } from "./simulation.js";
import { wireTable } from "./table.js";

function start() {
  wireControls();
  wireModes();
  wireCoin();
  wireTable();
  wireSimulation();
  wireShare();
  wireDownloads();
  keepAddress();
}

// React draws the input once and then leaves it alone: see Input in components/controls.py.
window.best_estimates = { Input: ({ attributes }) => React.createElement("input", attributes) };
window.dash_clientside = {
  ...window.dash_clientside,
  session: { start, receive: (answer) => void session.receive(answer) },
};
new DashRenderer();
