"""A JupyterLab of its own on a free loopback port, for tests and benchmarks."""

import json
import secrets
import sys
from pathlib import Path

from playwright.sync_api import Locator, Page

from scripts.server import ROOT, Server

_OPTIONS = (
    "--no-browser --allow-root --ip 127.0.0.1 --port {port} --ServerApp.port_retries=0 "
    "--log-level ERROR --ServerApp.terminals_enabled=False --expose-app-in-browser "
    "--LabApp.extension_manager=readonly "
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"
)
_FILES = {
    "labconfig/page_config.json": {"buildCheck": False},
    "lab/user-settings/@jupyterlab/apputils-extension/notification.jupyterlab-settings": {
        "fetchNews": "false"
    },
}
NEW_NOTEBOOK = """async () => {
  await jupyterapp.restored;
  const panel = await jupyterapp.commands.execute("notebook:create-new", { kernelName: "python3" });
  await panel.sessionContext.ready;
  await panel.sessionContext.session.kernel.info;
}"""
RUN = """async (source) => {
  const notebook = jupyterapp.shell.currentWidget.content;
  notebook.model.sharedModel.addCell({ cell_type: "code", source, metadata: { trusted: true } });
  notebook.activeCellIndex = notebook.widgets.length - 1;
  const cell = notebook.activeCell;
  await notebook.scrollToCell(cell, "start");
  cell.node.dataset.number = notebook.activeCellIndex;
  window.ranAt = performance.timeOrigin + performance.now();
  await jupyterapp.commands.execute("notebook:run-cell");
  return notebook.activeCellIndex;
}"""


class JupyterLab(Server):
    """It keeps its notebooks and settings in `folder`, and its kernels import the checkout."""

    def __init__(self, folder: Path) -> None:
        token = secrets.token_hex()
        names = "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTERRUNTIME_DIR", "IPYTHONDIR"
        settings = {name: str(folder / f".{name}") for name in names}
        for name, content in _FILES.items():
            path = Path(settings["JUPYTER_CONFIG_DIR"], name)
            path.parent.mkdir(parents=True)
            path.write_text(json.dumps(content), encoding="utf-8")
        settings |= {"JUPYTER_TOKEN": token, "PYTHONPATH": str(ROOT)}
        # If it found Node, it would spend seconds on seeing whether it could rebuild itself.
        settings["PATH"] = str(Path(sys.executable).parent)
        super().__init__([sys.executable, "-m", "jupyterlab", *_OPTIONS.split()], folder, settings)
        self.address = f"{self.url}lab?reset&token={token}"
        # It has no /health to wait for, but /api answers whatever the query.
        self.url += "api?"

    def new_notebook(self, page: Page) -> None:
        page.goto(self.address)
        page.wait_for_function("window.jupyterapp")
        page.evaluate(NEW_NOTEBOOK)


def run(page: Page, source: str) -> Locator:
    """Add a cell to the open notebook, run it, and give its output."""
    number = page.evaluate(RUN, source)
    return page.locator(f'.jp-Cell[data-number="{number}"] .jp-OutputArea')
