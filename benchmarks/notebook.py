"""In JupyterLab: how soon a cell's figure shows, and how fast it drags beside the served page."""

import argparse
import asyncio
import statistics
import tempfile
import time
from pathlib import Path

from playwright.async_api import Browser, Frame, Page, async_playwright

from benchmarks.drag import COUNT_FRAMES, POINTER_HZ, STEPS_ACROSS
from scripts import chromium
from scripts.jupyter import NEW_NOTEBOOK, RUN, JupyterLab
from scripts.server import Server

COIN, TABLE = '[data-mark="posterior"]', '[data-mark^="row-"]'
CELLS = {
    "a kernel's first figure": "posterior(3, 9)",
    "a later coin": "posterior(437, trials=543)",
    "a table": "compare({'Ann': (48, 53), 'Bo': (16, 17), 'Cy': (215, 230)})",
}
DRAGS = {
    "counts": ("h=3&t=9", "#h-slider", COIN),
    "a record": ("tab=lawyers", "#won-slider", TABLE),
}
UNTIL_SHOWN = """async (selector) => {
  const page = () => document.querySelector(selector)?.contentDocument;
  while (!page()?.querySelector("html[data-ready] [data-figure] path"))
    await new Promise(requestAnimationFrame);
  await new Promise((painted) => setTimeout(painted));
  return (performance.timeOrigin + performance.now() - ranAt) / 1000;
}"""


async def shown(page: Page, source: str) -> tuple[Frame, float]:
    """The cell's figure, and the seconds from running the cell to painting the curve."""
    selector = f'[data-number="{await page.evaluate(RUN, source)}"] iframe'
    seconds = await asyncio.wait_for(page.evaluate(UNTIL_SHOWN, selector), 30)
    frame = await (await page.locator(selector).element_handle()).content_frame()
    assert frame
    return frame, seconds


async def redraws(frame: Frame, slider: str, curve: str, slowdown: int) -> float:
    """A second, under the pointer of benchmarks/drag.py."""
    await frame.locator(slider).scroll_into_view_if_needed()
    await frame.wait_for_timeout(1000)
    box = await frame.locator(slider).bounding_box()
    assert box
    devtools = await frame.page.context.new_cdp_session(frame.page)

    async def pointer(kind: str, step: int) -> None:
        across = 0.05 + 0.9 * (1 - abs(step / STEPS_ACROSS % 2 - 1))
        place = {"x": box["x"] + across * box["width"], "y": box["y"] + box["height"] / 2}
        event = {"type": kind, "button": "left", "buttons": 1, "clickCount": 1, **place}
        await devtools.send("Input.dispatchMouseEvent", event)

    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    await pointer("mousePressed", 0)
    counted = asyncio.create_task(frame.evaluate(COUNT_FRAMES, {"selector": curve, "seconds": 3}))
    start, moves = time.perf_counter(), list[asyncio.Task[None]]()
    while not counted.done():
        moves.append(asyncio.create_task(pointer("mouseMoved", len(moves) + 1)))
        await asyncio.sleep(start + len(moves) / POINTER_HZ - time.perf_counter())
    await asyncio.gather(*moves)
    await pointer("mouseReleased", len(moves))
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return float((await counted)["redraws"])


async def one_run(browser: Browser, lab: JupyterLab, server: Server) -> dict[str, float]:
    page = await browser.new_page(viewport={"width": 1280, "height": 900})
    await page.goto(lab.address)
    await page.wait_for_function("window.jupyterapp")
    await page.evaluate(NEW_NOTEBOOK)
    start = time.perf_counter()
    await page.evaluate(RUN, "from best_estimates import compare, explore, posterior")
    found = {"seconds to import": time.perf_counter() - start}
    for name, source in CELLS.items():
        await page.wait_for_timeout(1000)
        found[f"seconds to {name}"] = (await shown(page, source))[1]
    for name, (link, slider, curve) in DRAGS.items():
        for slowdown in (1, 8):
            frame, _ = await shown(page, f"explore({link!r})")
            title = f"redraws/s, {name}, CPU {slowdown}× slower".removesuffix(", CPU 1× slower")
            found[f"{title}: notebook"] = await redraws(frame, slider, curve, slowdown)
            size = await frame.evaluate("({ width: innerWidth, height: innerHeight })")
            served = await browser.new_page(viewport=size)
            await served.goto(f"{server.url}?{link}")
            found[f"{title}: served"] = await redraws(served.main_frame, slider, curve, slowdown)
            await served.close()
    await page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    await page.close()
    return found


async def measure(runs: int, lab: JupyterLab, server: Server) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium.installed())
        rounds = [await one_run(browser, lab, server) for _ in range(runs)]
    print("| | median (range) |\n|---|---|")
    for name in rounds[0]:
        each = [found[name] for found in rounds]
        print(f"| {name} | {statistics.median(each):.2g} ({min(each):.2g} to {max(each):.2g}) |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as home, JupyterLab(Path(home)) as lab, Server() as server:
        asyncio.run(measure(runs, lab, server))


if __name__ == "__main__":
    main()
