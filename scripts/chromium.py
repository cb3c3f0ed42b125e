"""Find Chromium for the browser tests and benchmarks. Run as a module, install it if need be."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find(playwright: Playwright) -> str | None:
    """The CHROMIUM setting, else one on the PATH, else Playwright's own."""
    own = playwright.chromium.executable_path
    places = [os.environ.get("CHROMIUM"), *map(shutil.which, _NAMES), own]
    return next((place for place in places if place and Path(place).exists()), None)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=find(playwright))


def main() -> None:
    with sync_playwright() as playwright:
        if find(playwright):
            return
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        packages = ["chromium", "fonts-liberation"]
        subprocess.run(["apt-get", "install", "-qq", "--yes", *packages], check=True)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    main()
