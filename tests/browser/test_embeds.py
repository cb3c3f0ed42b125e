import re

import pytest
from playwright.sync_api import expect

from core.state.view import SECTIONS
from core.words.examples import EXAMPLES
from scripts.static import StaticHost
from tests.browser.driving import (
    ENGINE,
    button,
    column,
    hold_answers,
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
QUESTION = "question=" + "Does the new drug work better than usual care in older people? " * 4
GAME = "guess=0.3&coins=100"
# What the instructor shares, and the tallest view that a student then reaches without typing.
JOURNEYS = {
    "hide=all": GAME,
    "level=95&pin=1,2&prior=2,5": f"level=95&pin=1,2&prior=2,5&{GAME}&penalty=miss",
    "level=95": "next=10&openprior=1&level=95",
    "mystery=3": f"mystery=3&flips=10&truth=1&{GAME}",
    f"{EXAMPLES['Rare defects']}&{QUESTION}": f"{EXAMPLES['Rare defects']}&{QUESTION}&{GAME}",
    **{
        f"{table}&hide=all": f"{table}&worlds=100&at=0.9&edit=1"
        for table in (
            "tab=lawyers",
            EIGHT,
            rows("A:30/1000", "B:0/1", "C:0/1", "D:0/0"),
            f"tab=lawyers&{EXAMPLES['Drug trial']}&{QUESTION}",
            *(f"tab=lawyers&open={section}" for section in (*SECTIONS[3:], "all")),
            f"{EIGHT}&open=simulation",
        )
    },
    "lesson=tour": "lesson=tour&step=11",
}


def snippet(page):
    return page.get_by_label("For a course page").input_value()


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
    slider(lawyers, "Lost").press("ArrowRight")
    wait_for_answer(lawyers)
    assert column(lawyers, "share")[2] == "88.9%"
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
        page.frames[1].locator("noscript summary").click()
        shown = page.frames[1].evaluate("document.body.innerText")
        assert "0.275" in shown
        assert "Open the full page" in shown


def test_a_lesson_s_snippet_frames_the_student_s_page(served, course_page):
    page = served("step=0&lesson=v1|h:3;t:9;ask:mean;note:Secret")
    button(page, "Share").click()
    expect(page.get_by_text("That link has the lesson’s answers.")).to_be_visible()
    assert "Secret" not in snippet(page)
    frame = course_page(snippet(page)).frames[1]
    expect(button(frame, "Check")).to_be_visible()
    assert "0.286" not in frame.locator("body").inner_text()


def test_a_snippet_s_height_holds_after_reveal_at_any_width(served, new_page):
    full, faults = served(), {}
    button(full, "Share").click()
    host, embed = new_page(), served("embed=1", has_touch=True)
    for shared, reached in JOURNEYS.items():
        switch(full, shared)
        host.set_content(re.sub('src="[^"]*"', "", snippet(full)))
        switch(embed, f"{reached}&embed=1")
        for width in (344, 660):
            host.locator("body").evaluate(f"column => column.style.width = '{width}px'")
            height = host.locator("iframe").evaluate("frame => frame.clientHeight")
            embed.set_viewport_size({"width": width, "height": height})
            wait_for_answer(embed)
            found = measure(embed, "crowding"), measure(embed, "overflow")
            if found != ([], [0, 0]):
                faults[reached[-50:], width, height] = found
    assert not faults, "\n".join(f"{where}: {found}" for where, found in faults.items())


def test_a_snippet_s_height_is_known_before_its_answer_has_come(served):
    page = served("open=integral")
    button(page, "Share").click()
    held = hold_answers(page)
    with page.expect_request(ENGINE):
        page.get_by_role("tab", name="Lawyers").click()
    early = snippet(page)
    for route in held:
        route.continue_()
    page.unroute(ENGINE)
    wait_for_answer(page)
    assert "tab=lawyers" in early
    assert snippet(page).partition(" height=")[2] == early.partition(" height=")[2]
