"""Bytes, and time to a curve that can be dragged, on a first visit at 10 Mbit/s and 100 ms."""

import json
import statistics
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from benchmarks.network import conditions
from benchmarks.pages import Target, read_options
from components.page import layout
from delivery.export import export
from scripts import chromium
from scripts.server import Server
from scripts.static import StaticHost

WATCH = Path(__file__).with_name("watch_load.js").read_text(encoding="utf-8")
ROWS = '[data-figure="densities"] path[data-mark]'


class Visit(NamedTuple):
    kilobytes: float
    curve: float
    draggable: float | None
    shift: float


def visit(browser: Browser, target: Target) -> Visit:
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        page = context.new_page()
        page.add_init_script(f"({WATCH.strip().rstrip(';')})({json.dumps(target._asdict())})")
        devtools = context.new_cdp_session(page)
        sizes: dict[str, float] = {}
        urls: dict[str, str] = {}
        devtools.on(
            "Network.responseReceived",
            lambda came: urls.update({came["requestId"]: came["response"]["url"]}),
        )
        devtools.on(
            "Network.loadingFinished",
            lambda done: sizes.update({urls[done["requestId"]]: done["encodedDataLength"]}),
        )
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", conditions(megabits=10))
        # Let the browser finish opening this tab, and closing the last one.
        page.wait_for_timeout(1000)
        page.goto(target.url)
        page.evaluate("window.watched")
        page.wait_for_timeout(1000)
        # Python may follow in the background.
        size = sum(each for url, each in sizes.items() if "/engine/" not in url)
        return Visit(size / 1000, **page.evaluate("window.load"))


def main() -> None:
    runs, peers = read_options(__doc__)
    with TemporaryDirectory() as folder, Server() as server, sync_playwright() as playwright:
        site = export(Path(folder), "", layout()).parent
        with StaticHost(site, compresses=True) as good, StaticHost(site) as plain:
            targets = [
                Target("the coin, served", f"{server.url}?h=14&t=6&level=95"),
                Target("the coin, exported", f"{good.url}?h=14&t=6"),
                Target("the same, on a host that does not compress", f"{plain.url}?h=14&t=6"),
                Target("the lawyers, served", f"{server.url}?tab=lawyers", "", ROWS),
                Target("the lawyers, from the coin's copy", f"{good.url}?tab=lawyers", "", ROWS),
                *peers,
            ]
            browser = chromium.launch(playwright)
            rounds = [[visit(browser, target) for target in targets] for _ in range(runs)]
    last = statistics.median(each[-1].curve for each in rounds)
    print("The curve's target is 0.25 of the other page's time.\n")
    print("| page | kB | curve, s: median (range) | of the other's | draggable, s | layout shift |")
    print("|---|---|---|---|---|---|")
    for target, visits in zip(targets, zip(*rounds, strict=True), strict=True):
        size, curve, draggable, shift = zip(*visits, strict=True)
        print(
            f"| {target.name} | {max(size):.0f} "
            f"| {statistics.median(curve):.2f} ({min(curve):.2f} to {max(curve):.2f}) "
            f"| {f'{statistics.median(curve) / last:.2f}' if peers else '–'} "
            f"| {f'{statistics.median(draggable):.2f}' if target.slider else '–'} "
            f"| {max(shift):.3f} |"
        )


if __name__ == "__main__":
    main()
