"""Bytes and time to the first curve, for a cold and a repeat visit at 10 Mbit/s."""

import statistics
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import BrowserContext, sync_playwright

from benchmarks.network import conditions
from scripts import chromium
from scripts.server import Server

RUNS = 5


class Visit(NamedTuple):
    kilobytes: float
    first_paint: float
    first_curve: float
    shift: float


def visit(context: BrowserContext, url: str) -> Visit:
    page = context.new_page()
    page.add_init_script(path=Path(__file__).with_name("watch_load.js"))
    devtools = context.new_cdp_session(page)
    sizes: list[float] = []
    devtools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", conditions(megabits=10))
    page.goto(url)
    page.evaluate("window.curveShown")
    page.wait_for_timeout(1000)
    load = page.evaluate("window.load")
    page.close()
    return Visit(sum(sizes) / 1000, load["paint"] / 1000, load["curve"] / 1000, load["shift"])


def main() -> None:
    print("| tab | visit | kB | first paint, s | curve, s (slowest) | layout shift |")
    print("|---|---|---|---|---|---|")
    with Server() as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for tab in ("coin", "lawyers"):
            runs = []
            for _ in range(RUNS):
                with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
                    runs.append([visit(context, f"{server.url}?tab={tab}") for _ in range(2)])
            for name, visits in zip(("cold", "repeat"), zip(*runs, strict=True), strict=True):
                size, paint, curve, shift = zip(*visits, strict=True)
                print(
                    f"| {tab} | {name} | {max(size):.0f} | {statistics.median(paint):.2f} "
                    f"| {statistics.median(curve):.2f} ({max(curve):.2f}) | {max(shift):.3f} |"
                )


if __name__ == "__main__":
    main()
