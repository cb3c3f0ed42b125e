"""A script that only a test or a benchmark puts in a page."""

import subprocess
from pathlib import Path

from scripts.server import ROOT


def script(entry: Path) -> str:
    command = ["npx", "esbuild", "--bundle", "--log-level=warning", str(entry)]
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")
