"""Lessons at 10 Mbit/s and 100 ms: a step's change, a step that was just scanned, and a Check."""

import statistics
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from benchmarks.network import conditions
from components.page import layout
from core.lessons.homework import HOMEWORK
from core.lessons.tour import TOUR
from core.state.limits import MAX_STEPS
from delivery.export import export
from scripts import chromium
from scripts.server import Server
from scripts.static import StaticHost

RUNS = 3
PAUSE_MS = 500
"""Between presses. A lecturer takes longer."""
STEPS = [
    f"h:{n};t:9;prompt:Where is the middle?;ask:median"
    if n % 2
    else f"row:Ann:{n}/60;row:Bo:20/40;prompt:Who leads?;ask:leader"
    for n in range(1, MAX_STEPS + 1)
]
LONGEST = "lesson=" + quote("|".join(["v1", *STEPS]))
_SHOWN = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const ready = "html[data-ready]:not([data-partial]) #lesson-count:not(:empty)";
  while (!document.querySelector(ready)) await frame();
  await frame();
  await new Promise((painted) => setTimeout(painted));
  return performance.now();
}"""
_PRESS = f"""async () => {{
  const start = performance.now();
  document.body.dispatchEvent(new KeyboardEvent("keydown", {{ key: "PageDown", bubbles: true }}));
  return (await ({_SHOWN})()) - start;
}}"""


_WORK = """async (name) => {
  const frame = () => new Promise(requestAnimationFrame);
  const [box, choice] = ["answer", "choices input"]
    .map((it) => document.querySelector(`#work-${it}`));
  if (name === "check" && choice) choice.click();
  else if (name === "check") box.value = "50%";
  const start = performance.now();
  document.getElementById(`work-${name}`).click();
  do await frame();
  while (document.querySelector("html[data-partial]"));
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}"""


def slow_page(context: BrowserContext, address: str) -> Page:
    page = context.new_page()
    devtools = context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", conditions(megabits=10))
    page.goto(address, wait_until="commit")
    return page


def changes(browser: Browser, address: str) -> str:
    """From each press of the clicker until the whole view is painted."""
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        page = slow_page(context, f"{address}&projector=1")
        page.evaluate(_SHOWN)
        times = []
        for _ in range(2 * len(TOUR.steps) - 1):
            page.wait_for_timeout(PAUSE_MS)
            times.append(page.evaluate(_PRESS))
        python = ", with Python" if page.workers else ""
    return f"{statistics.median(times):.0f} ms, slowest {max(times):.0f}{python}"


def scanned(browser: Browser, address: str) -> str:
    """For a new visitor, until the prompt and the whole view are painted."""
    times, python = [], ""
    for _ in range(RUNS):
        with browser.new_context(viewport={"width": 390, "height": 844}) as context:
            page = slow_page(context, address)
            times.append(page.evaluate(_SHOWN))
            python = ", with Python" if page.workers else python
    return f"{statistics.median(times) / 1000:.2f} s{python}"


def homework(browser: Browser, address: str) -> tuple[str, str]:
    """On a phone's screen, from each Check and each Next until the whole view is painted."""
    times: dict[str, list[float]] = {"next": [], "check": []}
    with browser.new_context(viewport={"width": 390, "height": 844}) as context:
        page = slow_page(context, f"{address}#lesson=homework&student=ada")
        page.wait_for_selector("#work-check")
        for name in ["check", "next"] * len(HOMEWORK.steps):
            page.wait_for_timeout(2 * PAUSE_MS)
            times[name].append(page.evaluate(_WORK, name))
        python = ", with Python" if page.workers else ", no Python"
    step, check = (
        f"{statistics.median(each):.0f} ms, slowest {max(each):.0f}{python}"
        for each in times.values()
    )
    return step, check


def main() -> None:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright, Server() as server:
        export(Path(scratch), LONGEST, layout())
        browser = chromium.launch(playwright)
        with StaticHost(Path(scratch)) as host:
            alone = "lesson=" + quote(f"v1|{STEPS[39]}")
            game = "?lesson=tour&step=2"
            rows = [
                ("a step of the tour (target 100 ms)", changes, "?lesson=tour", "?lesson=tour"),
                (f"a step of {MAX_STEPS} (100 ms)", changes, f"#{LONGEST}", "?step=1"),
                ("the tour's game, scanned (1 s)", scanned, game, game),
                (f"step 40 of {MAX_STEPS}, scanned (1 s)", scanned, f"?{alone}", "?step=40"),
            ]
            print("| median | served | exported, on a host that does not compress |\n|---|---|---|")
            for name, measure, served, exported in rows:
                cells = measure(browser, server.url + served), measure(browser, host.url + exported)
                print(f"| {name} | {' | '.join(cells)} |", flush=True)
            measured = homework(browser, server.url), homework(browser, host.url)
            for name, *found in zip(("a step of the homework", "a Check"), *measured, strict=True):
                print(f"| {name} (100 ms) | {' | '.join(found)} |")
        package = export(Path(scratch, "homework.zip"), "lesson=homework", layout())
        print(f"\nThe homework's package (2 MB): {package.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
