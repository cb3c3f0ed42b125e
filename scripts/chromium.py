"""Chromium for Playwright, which drives most browser tests and the benchmarks."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def installed() -> str | None:
    """The CHROMIUM setting, else one on the PATH. Without either, Playwright uses its own."""
    places = [os.environ.get("CHROMIUM"), *map(shutil.which, _NAMES)]
    return next((place for place in places if place and Path(place).exists()), None)


def launch(playwright: Playwright, bare: bool = False) -> Browser:
    """If it may be `bare` of the browser's own windows, a page opens in a third of the time."""
    shell = bare and "CHROMIUM" not in os.environ and shutil.which("chromium-headless-shell")
    return playwright.chromium.launch(executable_path=shell or installed())


def install() -> None:
    if not installed():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
