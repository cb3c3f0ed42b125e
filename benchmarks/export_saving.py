"""How long "Save a copy" takes once the engine is there. The target is 5 s."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.export import NEEDS_ENGINE, new_context
from benchmarks.lessons import LONGEST
from benchmarks.requests import cells, link
from components.page import layout
from core.state.limits import MAX_ROWS
from delivery.export import export
from scripts import chromium
from scripts.static import StaticHost

VIEWS = {
    "a coin with its own prior and words": "h=14&t=6&prior=2,5&success=Made",
    "a table of 20 rows": link(cells(20)),
    f"a table of {MAX_ROWS} rows": link(cells(MAX_ROWS)),
    "the homework": "tab=coin&lesson=homework&step=0",
    "a lesson of 50 steps": LONGEST,
}
FORMS = ("One file", "Course package")


def main() -> None:
    print(f"| from the press to the file | {' | '.join(FORMS)} |\n|---|---|---|")
    with (
        TemporaryDirectory() as folder,
        StaticHost(export(Path(folder), "", layout()).parent) as host,
        sync_playwright() as playwright,
    ):
        page = new_context(chromium.launch(playwright)).new_page()
        page.goto(host.url + NEEDS_ENGINE)
        page.evaluate("firstView")
        for name in ("Share", "Save a copy"):
            page.get_by_role("button", name=name, exact=True).click()
        for name, query in VIEWS.items():
            page.evaluate("(query) => openLink(query)", query)
            found = []
            for form in FORMS:
                with page.expect_download() as download:
                    page.get_by_role("button", name=form).click()
                    start = time.perf_counter()
                size = download.value.path().stat().st_size
                found.append(f"{time.perf_counter() - start:.1f} s, {size / 1e6:.1f} MB")
            print(f"| {name} | {' | '.join(found)} |", flush=True)


if __name__ == "__main__":
    main()
