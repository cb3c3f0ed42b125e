"""How long a visitor on a copy waits, at 10 Mbit/s and 100 ms. The target is 300 ms."""

import statistics
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.network import conditions
from components.page import layout
from delivery.export import export
from scripts import chromium
from scripts.static import StaticHost

PRESSABLE = '[role="tab"]:visible, main :is(button, summary):visible'
LOOKING, THINKING = 1_000, 10_000
"""In ms: before the first press, and between opening the Lawyers tab and the later moves."""
LATER_MOVES = (
    "tab=lawyers&row=Ann:48/53&row=Bo:251/285",
    "tab=lawyers&prior=2,5&open=dominance",
    "tab=lawyers&row=Ann:48/53&row=Bo:51/85&open=difference",
    "tab=lawyers&row=Ann:48/53&row=Bo:51/85&worlds=1000",
    "h=17&t=4&guess=0.4&coins=1000",
    "h=6&t=3&prior=8,4&next=25",
    "mystery=77&flips=100&level=90&interval=hdi",
)
TIMED = """async (move) => {
  const [start, { dataset }] = [performance.now(), document.documentElement];
  if (move.click) move.click();
  else await new Promise((opened) => {
    addEventListener("hashchange", opened, { once: true });
    history.replaceState(null, "", location.pathname);
    location.hash = move;
  });
  do await new Promise(requestAnimationFrame);
  while ("partial" in dataset);
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}"""


def arrive(browser: Browser, address: str) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", conditions(megabits=10))
    page.goto(address)
    page.wait_for_selector("html[data-ready]", state="attached")
    page.wait_for_timeout(LOOKING)
    return page


def presses(browser: Browser, address: str) -> dict[str, float]:
    """Each on a first visit of its own."""
    times, place, count = {}, 0, 1
    while place < count:
        with arrive(browser, address) as page:
            count, control = page.locator(PRESSABLE).count(), page.locator(PRESSABLE).nth(place)
            name = control.get_attribute("aria-label") or control.inner_text().split("\n")[0]
            times[name] = control.evaluate(TIMED)
        place += 1
    return times


def report(title: str, times: dict[str, float]) -> None:
    slowest, middle = max(times, key=times.__getitem__), statistics.median(times.values())
    print(
        f"| {title} | {len(times)} | {middle:.0f} | {times[slowest]:.0f}: {slowest} |", flush=True
    )


def main() -> None:
    print("| ms | moves | median | slowest |\n|---|---|---|---|")
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, browser = export(Path(folder), "", layout()).parent, chromium.launch(playwright)
        with StaticHost(site, compresses=True) as host:
            for tab in ("coin", "lawyers"):
                report(f"one press, on the {tab}", presses(browser, f"{host.url}?tab={tab}"))
            page = arrive(browser, host.url)
            page.get_by_role("tab", name="Lawyers").click()
            page.wait_for_timeout(THINKING)
            report("10 s later", {link: page.evaluate(TIMED, link) for link in LATER_MOVES})


if __name__ == "__main__":
    main()
