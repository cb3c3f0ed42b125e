"""The exported copy in Chromium: its size, its start, and each feature beside the served page."""

import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from benchmarks.paste import tables
from benchmarks.requests import cells, link
from components.page import layout
from core.state.limits import MAX_ROWS
from core.state.view import SECTIONS
from delivery.export import export
from scripts import chromium
from scripts.server import Server
from scripts.static import StaticHost

RUNS = 5
NEEDS_ENGINE = "?tab=lawyers&level=90"
TABLES = {"3 rows": ("tab=lawyers", 9), f"{MAX_ROWS} rows": (link(cells(MAX_ROWS, fewest=200)), 3)}
"""Each with the number of edits to time."""
_WINS, _HEADS = "#records [data-cell=wins]", "[data-field=h]"
_LAST_PART = (
    """Math.max(...performance.getEntriesByType("resource").map((each) => each.responseEnd))"""
)


def new_context(browser: Browser) -> BrowserContext:
    context = browser.new_context(viewport={"width": 1280, "height": 720})
    context.add_init_script(path=Path(__file__).with_suffix(".js"))
    return context


def first_view(browser: Browser, address: str, since: str = "0") -> str:
    """For a new visitor, from the moment that the expression `since` gives."""
    times = []
    for _ in range(RUNS):
        with new_context(browser) as context:
            page = context.new_page()
            page.goto(address, wait_until="commit")
            times.append(page.evaluate(f"firstView.then((shown) => shown - {since})"))
    return f"{statistics.median(times) / 1000:.2f} s"


def edits(browser: Browser, address: str) -> dict[str, dict[str, float]]:
    """Milliseconds for each feature, at each size of table, with the engine already running."""
    found: dict[str, dict[str, float]] = {}
    with new_context(browser) as context:
        page = context.new_page()
        page.goto(address + NEEDS_ENGINE)
        page.evaluate("firstView")

        def timed(query: str, box: str, count: int) -> float:
            page.evaluate("(query) => openLink(query)", query)
            edit = f"timeEdit({box!r})"
            return statistics.median(float(page.evaluate(edit)) for _ in range(count))

        for size, (rows, count) in TABLES.items():
            for section in ("", *SECTIONS):
                name = f"an edit with `open={section}`" if section else "an edit"
                found.setdefault(name, {})[size] = timed(f"{rows}&open={section}", _WINS, count)
            game = timed(f"{rows}&tab=coin&guess=0.4", _HEADS, count)
            found.setdefault("other heads in the game", {})[size] = game
    return found


def long_paste(browser: Browser, address: str) -> str:
    """From the paste to its preview, for the heaviest form of 50,000 lines."""
    text, times = max(tables().values(), key=len), []
    for _ in range(3):
        with new_context(browser) as context:
            page = context.new_page()
            page.goto(address + NEEDS_ENGINE)
            page.evaluate("firstView")
            times.append(page.evaluate("(text) => timePaste(text)", text))
    return f"{statistics.median(times) / 1000:.2f} s"


def main() -> None:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright, Server() as server:
        file = export(Path(scratch, "lesson.html"), "", layout())
        start = time.perf_counter()
        index = export(Path(scratch, "site"), "", layout())
        again = time.perf_counter() - start
        engine, packs = (
            sum(part.stat().st_size for part in index.parent.glob(f"{name}/*.bin"))
            for name in ("engine", "answers")
        )
        browser = chromium.launch(playwright)
        with StaticHost(index.parent) as host:
            rows = {
                "the page, uncompressed": f"{index.stat().st_size / 1e3:.0f} kB",
                "the engine over the wire (target 8 MB)": f"{engine / 1e6:.2f} MB",
                "all the ready answers": f"{packs / 1e6:.2f} MB",
                "the single file (13 MB)": f"{file.stat().st_size / 1e6:.2f} MB",
                "a repeat export": f"{again:.1f} s",
                "the first view, served": first_view(browser, server.url),
                "the first view, from the folder": first_view(browser, host.url),
                "the first view, from the file": first_view(browser, file.as_uri()),
                "from downloaded to the engine's first answer (2.5 s)": first_view(
                    browser, host.url + NEEDS_ENGINE, _LAST_PART
                ),
                "from opening the file to that answer": first_view(
                    browser, file.as_uri() + NEEDS_ENGINE
                ),
                "a paste of 50,000 lines, served (1 s)": long_paste(browser, server.url),
                "the same, exported": long_paste(browser, host.url),
            }
            print("| | measured |\n|---|---|")
            print(*(f"| {name} | {value} |" for name, value in rows.items()), sep="\n", flush=True)
            ways = {"served": edits(browser, server.url), "exported": edits(browser, host.url)}
    columns = [(size, way) for size in TABLES for way in ways]
    print("\nThe targets for an exported edit are 50 ms, and 1,000 ms at the most rows.\n")
    print(f"| ms, until painted | {' | '.join(map(', '.join, columns))} |\n|---|---|---|---|---|")
    for name in ways["served"]:
        times = (f"{ways[way][name][size]:.0f}" for size, way in columns)
        print(f"| {name} | {' | '.join(times)} |")


if __name__ == "__main__":
    main()
