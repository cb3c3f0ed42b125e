"""Sweep a slider with a 60 Hz pointer, and count the frames in which the curve changed."""

import argparse
import asyncio
import re
import statistics
import time
from pathlib import Path

from playwright.async_api import Browser, async_playwright

from benchmarks.network import conditions
from benchmarks.pages import Target, our_pages, parse_options
from scripts import chromium

COUNT_FRAMES = Path(__file__).with_name("count_frames.js").read_text(encoding="utf-8")
POINTER_HZ, STEPS_ACROSS = 60, 25
"""Fast enough that every move of the pointer reaches another count."""
EVERYTHING = "prior=2,5&level=95&from=0.2&to=0.35&pin=3,9&interval=hdi"
GUESS = "#guess-slider", '[data-mark="shaded"], [data-mark="fulcrum"]'
BARS = '[data-mark="bars"]'
DRAGS: dict[str, tuple[str, ...]] = {
    "counts": ("",),
    "counts in the thousands": ("h=1500&t=4000",),
    "counts with a picture": ("show=median",),
    "counts with every extra": (EVERYTHING,),
    "counts in the game": ("guess=0.4&penalty=square",),
    "guess, all or nothing": ("guess=0.4&penalty=miss&hide=all", *GUESS),
    "guess, distance": ("guess=0.4&penalty=distance&hide=all", *GUESS),
    "guess, square": ("guess=0.4&penalty=square&hide=all", *GUESS),
    "guess with 10,000 coins": ("guess=0.4&penalty=square&coins=10000", *GUESS),
    "prior": ("openprior=1", "#prior-a-slider"),
    "next flips": ("next=10", "#next-slider", BARS),
    "selected bar": ("next=50", "#count-slider", '[data-mark="chosen"]'),
    "counts with a prediction": ("next=10", "#h-slider", BARS),
    "prior with a prediction": ("next=10&openprior=1", "#prior-a-slider", BARS),
    "read-out": ("", "#plot", "#readout"),
}


async def sweep(
    browser: Browser, target: Target, slowdown: int, seconds: int
) -> tuple[float, float, int]:
    """Idle frames a second, redraws a second, and requests started during the drag."""
    page = await browser.new_page(viewport={"width": 1280, "height": 720})
    await page.goto(target.url)
    if target.opener:
        await page.click(target.opener)
    slider = page.locator(target.slider)
    await slider.wait_for()
    await slider.scroll_into_view_if_needed()
    await page.wait_for_timeout(1000)
    box = await slider.bounding_box()
    assert box is not None
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Network.enable")
    await devtools.send("Network.emulateNetworkConditions", conditions())
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    idle = await page.evaluate(COUNT_FRAMES, {"selector": target.curve, "seconds": 0.5})

    async def pointer(kind: str, step: int) -> None:
        across = 0.05 + 0.9 * (1 - abs(step / STEPS_ACROSS % 2 - 1))
        place = {"x": box["x"] + across * box["width"], "y": box["y"] + box["height"] / 2}
        event = {"type": kind, "button": "left", "buttons": 1, "clickCount": 1, **place}
        await devtools.send("Input.dispatchMouseEvent", event)

    requests = []
    page.on("request", lambda request: requests.append(request.url))
    await pointer("mousePressed", 0)
    counted = asyncio.create_task(
        page.evaluate(COUNT_FRAMES, {"selector": target.curve, "seconds": seconds})
    )
    # Like a real pointer, this one keeps to its own clock and never waits for the page.
    start = time.perf_counter()
    moves: list[asyncio.Task[None]] = []
    while not counted.done():
        step = len(moves) + 1
        moves.append(asyncio.create_task(pointer("mouseMoved", step)))
        await asyncio.sleep(start + step / POINTER_HZ - time.perf_counter())
    during = len(requests)
    redraws = (await counted)["redraws"]
    await asyncio.gather(*moves)
    await page.close()
    return idle["frames"], redraws, during


async def measure(targets: list[Target], runs: int, slowdowns: list[int], seconds: int) -> None:
    print("| page | CPU | idle frames/s | redraws/s, median (range) | requests in the drags |")
    print("|---|---|---|---|---|")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium.installed())
        for slowdown in slowdowns:
            # In turns, so that a busy moment on the machine falls on every page alike.
            rounds = [
                [await sweep(browser, target, slowdown, seconds) for target in targets]
                for _ in range(runs)
            ]
            for target, results in zip(targets, zip(*rounds, strict=True), strict=True):
                idle, redraws, requests = zip(*results, strict=True)
                print(
                    f"| {target.name} | {'normal' if slowdown == 1 else f'{slowdown}× slower'} "
                    f"| {statistics.median(idle):.0f} | {statistics.median(redraws):.0f} "
                    f"({min(redraws):.0f} to {max(redraws):.0f}) | {sum(requests)} |",
                    flush=True,
                )


def drag_options(description: str | None) -> tuple[argparse.Namespace, list[Target]]:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--only", default="", help="a pattern for the names of our pages")
    parser.add_argument("--slowdowns", type=int, nargs="+", default=[1, 8, 16])
    parser.add_argument("--seconds", type=int, default=4, help="the length of each drag")
    return parse_options(parser)


def main() -> None:
    options, peers = drag_options(__doc__)
    with our_pages() as (served, exported):
        targets = [
            Target(f"{host}, {name}", f"{address}?{query}", *selectors)
            for name, (query, *selectors) in DRAGS.items()
            for host, address in (("served", served), ("exported", exported))
            # A copy has no answer ready for the extras, and would be timed while it starts Python.
            if (host, query) != ("exported", EVERYTHING)
        ]
        chosen = [target for target in targets if re.search(options.only, target.name)]
        asyncio.run(measure(chosen + peers, options.runs, options.slowdowns, options.seconds))


if __name__ == "__main__":
    main()
