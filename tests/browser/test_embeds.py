import re

import pytest
from playwright.sync_api import expect

from core.state.view import SECTIONS
from core.words.examples import EXAMPLES
from scripts.static import StaticHost
from tests.browser.driving import (
    button,
    column,
    labels,
    measure,
    slider,
    switch,
    wait_for_answer,
)
from tests.examples import rows

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
  Object.defineProperty(window, name, { get() { throw new Error("blocked"); } });"""
EIGHT = rows(*(f"{name}:{20 + n}/{40 + 3 * n}" for n, name in enumerate(
    ["Alexandra Petrova", "Bo", "Cormac", "Delphine", "Eun-ji", "Fatimah", "Gwen", "Hieronymus"]
)))  # fmt: skip
VIEWS = [
    "h=3",
    "guess=0.3&hide=all",
    "guess=0.4&penalty=miss&level=95",
    EXAMPLES["Rare defects"],
    "tab=lawyers",
    EIGHT,
    *(f"{table}&open={section}" for section in SECTIONS for table in ("tab=lawyers", EIGHT)),
]


def snippet(page):
    box = page.get_by_label("For a course page")
    box.focus()
    return box.input_value()


@pytest.fixture
def course_page(new_page, tmp_path):
    """Opens a page of another origin with these frames in it."""

    def open_with(*frames):
        (tmp_path / "index.html").write_text(
            '<!DOCTYPE html><meta charset="utf-8"><input autofocus>' + "".join(frames), "utf-8"
        )
        page = new_page((816, 1400))
        page.add_init_script(BLOCK_STORAGE)
        page.goto(host.url)
        return page

    with StaticHost(tmp_path) as host:
        yield open_with


@pytest.mark.parametrize("sandbox", [None, "allow-scripts"])
def test_two_snippets_in_a_course_page(visit, course_page, sandbox):
    snippets = []
    for query in ("h=1&t=20", "tab=lawyers"):
        page = visit(query)
        button(page, "Share").click()
        written = snippet(page)
        snippets.append(
            re.sub('sandbox="[^"]*"', f'sandbox="{sandbox}"', written) if sandbox else written
        )
    host = course_page(*snippets)
    history, address = host.evaluate("history.length"), host.url
    coin, lawyers = sorted(host.frames[1:], key=lambda frame: frame.url)
    for frame in (coin, lawyers):
        frame.wait_for_selector("html[data-ready]", state="attached")
    assert host.evaluate("[document.activeElement.tagName, scrollY]") == ["INPUT", 0]

    assert "mode 0.048" in labels(coin)
    expect(coin.get_by_role("tab")).to_have_count(0)
    slider(coin).press("ArrowRight")
    button(lawyers, "+loss: Gary").click()
    wait_for_answer(lawyers)
    assert column(lawyers, "share")[0] == "93.1%"
    assert (host.evaluate("history.length"), host.url) == (history, address)
    assert [measure(frame, "overflow") for frame in (coin, lawyers)] == [[0, 0], [0, 0]]
    assert (
        coin.get_by_role("link", name="Open the full page")
        .get_attribute("href")
        .endswith("?tab=coin&h=2&t=20")
    )


def test_with_no_script_allowed_it_shows_the_numbers_and_a_link(browser, site, tmp_path):
    (tmp_path / "index.html").write_text(f'<iframe sandbox src="{site.url}?embed=1"></iframe>')
    with StaticHost(tmp_path) as host, browser.new_page() as page:
        page.goto(host.url)
        shown = page.frames[1].locator("body").aria_snapshot()
        assert "median 0.275" in page.frames[1].evaluate("document.body.innerText") + shown
        assert "Open the full page" in page.frames[1].evaluate("document.body.innerText") + shown


def test_at_the_snippet_s_height_nothing_scrolls_or_is_cut_at_any_width(visit):
    full, faults = visit(), {}
    embed = visit("embed=1")
    button(full, "Share").click()
    for query in VIEWS:
        switch(full, query)
        height = int(re.search(r'height="(\d+)"', snippet(full))[1])
        full.get_by_label("Link to this view").focus()
        # As if loaded afresh, which would cost the exported copy a start of Python each time.
        embed.evaluate(
            "for (const each of document.querySelectorAll('.listed')) each.className = ''"
        )
        switch(embed, f"{query}&embed=1")
        for width in (360, 415, 639, 640, 700, 799, 860, 1100):
            embed.set_viewport_size({"width": width, "height": height})
            wait_for_answer(embed)
            found = measure(embed, "crowding") + measure(embed, "scrolling")
            if found or height > (1250 if EIGHT in query else 1000):
                faults[query[-40:], width, height] = found
    assert not faults, "\n".join(f"{where}: {found}" for where, found in faults.items())


def test_the_game_can_be_opened_and_revealed_in_the_narrowest_frame(served):
    full = served("hide=all")
    button(full, "Share").click()
    height = int(re.search(r'height="(\d+)"', snippet(full))[1])
    embed = served("hide=all&embed=1", (360, height))
    for name in ("Which is best?", "All or nothing", "Reveal one"):
        button(embed, name).click()
        wait_for_answer(embed)
        assert measure(embed, "scrolling") == []
