"""Chromium, Firefox and WebKit, through WebDriver. Run as a module, install what is missing.

Playwright drives only its own builds of the last two, so Selenium drives the system's.
"""

import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from scripts import chromium

NAMES = ("chromium", "firefox", "webkit")
_GECKODRIVER = Path(sys.prefix, "geckodriver")
_DEBIAN = {
    "chromedriver": "chromium-driver",
    "chromium-headless-shell": "chromium-headless-shell",
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
}


@contextmanager
def launch(name: str, downloads: Path) -> Iterator[WebDriver]:
    """A browser that can reach loopback and nothing else, and saves files without asking."""
    with ExitStack() as stack:
        # Bound but not listening, so as a proxy it refuses everything.
        dead_end = stack.enter_context(socket.socket())
        dead_end.bind(("127.0.0.1", 0))
        port = dead_end.getsockname()[1]
        if name == "webkit":
            driver = _webkit(port, downloads, stack.enter_context(_screen()))
        else:
            driver = {"chromium": _chromium, "firefox": _firefox}[name](port, downloads)
        stack.callback(driver.quit)
        driver.set_window_size(1280, 900)
        yield driver


def _chromium(proxy: int, downloads: Path) -> WebDriver:
    options = webdriver.ChromeOptions()
    options.binary_location = chromium.installed() or ""
    for flag in ("headless", "disable-background-networking", f"proxy-server=127.0.0.1:{proxy}"):
        options.add_argument(f"--{flag}")
    if _is_root():
        options.add_argument("--no-sandbox")
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


def _firefox(proxy: int, downloads: Path) -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or ""
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("network.proxy.type", 1)
    options.set_preference("network.proxy.failover_direct", False)
    for scheme in ("http", "ssl"):
        options.set_preference(f"network.proxy.{scheme}", "127.0.0.1")
        options.set_preference(f"network.proxy.{scheme}_port", proxy)
    # Given no driver, Selenium fetches one.
    return webdriver.Firefox(options, webdriver.FirefoxService(_geckodriver()))


def _webkit(proxy: int, downloads: Path, display: str) -> WebDriver:
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    settings = {
        "DISPLAY": display,
        "HOME": str(downloads),
        "http_proxy": f"http://127.0.0.1:{proxy}",
        "https_proxy": f"http://127.0.0.1:{proxy}",
        "no_proxy": "127.0.0.1",
    }
    service = webdriver.WebKitGTKService(_needed("WebKitWebDriver"), env={**os.environ, **settings})
    return webdriver.WebKitGTK(options, service)


@contextmanager
def _screen() -> Iterator[str]:
    """WebKitGTK has no headless mode."""
    command = [_needed("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        assert screen.stdout
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


def _needed(program: str) -> str:
    if not (path := shutil.which(program)):
        raise RuntimeError(f"{program} is missing. On Debian it is in {_DEBIAN[program]}.")
    return path


def _geckodriver() -> str | None:
    return shutil.which("geckodriver") or shutil.which("geckodriver", path=_GECKODRIVER / "bin")


def _is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def main() -> None:
    missing = [package for program, package in _DEBIAN.items() if not shutil.which(program)]
    # The layout tests assume Arial's widths.
    if sys.platform == "linux" and not any(Path("/usr/share/fonts").rglob("LiberationSans*")):
        missing.append("fonts-liberation")
    if missing and shutil.which("apt-get") and _is_root():
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        install = ["apt-get", "install", "-qq", "--yes", "--no-install-recommends"]
        subprocess.run([*install, *missing], check=True)
    elif missing:
        print(f"The browser tests also need these, by Debian's names: {' '.join(missing)}")
    chromium.install()
    # Debian has no geckodriver.
    if not _geckodriver() and shutil.which("micromamba"):
        where = ["--prefix", str(_GECKODRIVER), "--channel", "conda-forge"]
        subprocess.run(["micromamba", "create", "-qy", *where, "geckodriver"], check=True)


if __name__ == "__main__":
    main()
