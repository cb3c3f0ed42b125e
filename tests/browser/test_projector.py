from urllib.parse import parse_qs, urlsplit

import numpy as np
import pytest
import zxingcpp
from playwright.sync_api import expect

from tests.browser.driving import (
    LAPTOP,
    PHONE,
    address,
    button,
    enter,
    labels,
    measure,
    open_more,
    switch,
    wait_for_answer,
)

# With the least share of the screen that the figure takes. The formulas need their width.
HALLS = [(LAPTOP, 0.5), ((1024, 768), 0.43), ((1920, 1080), 0.5)]
FIGURE = '[data-figure="coin"]'


@pytest.mark.parametrize(("size", "share"), HALLS, ids=str)
def test_the_figure_and_all_text_are_large(served, size, share):
    page = served("projector=1", size)
    (figure,), (curve,) = (
        measure(page, "boxesOf", each) for each in (FIGURE, '[data-mark="posterior"]')
    )
    assert figure["width"] * figure["height"] > share * size[0] * size[1]
    assert curve["height"] > 0.4 * size[1]
    expect(page.get_by_text("(3+1)/(12+2)")).to_be_in_viewport()
    open_more(page)
    enter(page, "Credible interval, %", "95")
    assert measure(page, "boxesOf", FIGURE) == [figure]
    assert measure(page, "smallestText") >= size[1] / 36 - 0.01
    button(page, "Close").click()
    for query in ("level=95&from=0.2&pin=1,2&prior=2,5", "guess=0.4&penalty=miss", "tab=lawyers"):
        switch(page, f"{query}&projector=1")
        assert measure(page, "smallestText") >= size[1] / 36 - 0.01
        assert (measure(page, "scrolling"), measure(page, "crowding")) == ([], [])


def test_close_markers_stay_distinct_and_the_title_stays_with_its_axis(served):
    page = served("h=30&t=90&pin=3,9&level=95&projector=1")
    lines = [
        page.locator(f'[data-mark="{name}-line"]') for name in ("mode", "median", "mean", "rule")
    ]
    places = [float(line.get_attribute("d")[1:].split(",")[0]) for line in lines]
    widths = [float(line.get_attribute("stroke-width")) for line in lines]
    for left in range(3):
        assert places[left + 1] - places[left] >= (widths[left] + widths[left + 1]) / 2
    title = page.locator(FIGURE).get_by_text("θ, the coin’s chance").bounding_box()
    (bar,) = measure(page, "boxesOf", '[data-mark="interval-0-line"]')
    assert title["y"] < bar["top"]
    assert "pinned, 95% interval: 0.091 to 0.538" in labels(page)


def test_a_lecture_by_keyboard_alone(served):
    page = served()
    for key in "frhhtpHm":
        page.keyboard.press(key)
    assert address(page) == parse_qs(
        "tab=coin&h=3&t=1&pin=2,1&projector=1&hide=mode,median,mean,rule"
    )
    assert labels(page) == ["posterior", "pinned: 2 of 3"]
    for revealed in (["mode"], ["median", "mode"], ["mean", "median", "mode"]):
        page.keyboard.press("n")
        wait_for_answer(page)
        assert sorted(label.split()[0] for label in labels(page) if label[0] == "m") == revealed


def test_keys_wait_while_one_types_and_escape_brings_them_back(served):
    page = served()
    open_more(page)
    page.get_by_label("Shade from").press_sequentially("hrt")
    page.keyboard.press("Escape")
    page.keyboard.press("h")
    assert address(page)["h"] == ["4"]
    expect(page.locator("kbd").first).to_be_visible()
    page.get_by_label("Use single keys").uncheck()
    page.keyboard.press("h")
    assert address(page)["h"] == ["4"]
    expect(page.locator("kbd:visible, [aria-keyshortcuts]")).to_have_count(0)


def test_one_key_shows_a_code_that_a_phone_can_read(served, server):
    page = served("h=14&t=6&projector=1")
    page.keyboard.press("q")
    expect(page.get_by_role("dialog").get_by_role("img")).to_be_in_viewport(ratio=1)
    size, pixels = page.locator("#qr canvas").evaluate(
        "c => [c.width, [...c.getContext('2d').getImageData(0, 0, c.width, c.height).data]]"
    )
    dark = np.array(pixels[3::4], dtype=np.uint8).reshape(size, size)
    (code,) = zxingcpp.read_barcodes(np.kron(255 - dark, np.ones((4, 4), dtype=np.uint8)))
    assert code.text.startswith(server.url)
    assert parse_qs(urlsplit(code.text).query) == parse_qs("tab=coin&h=14&t=6")
    page.keyboard.press("q")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_projector_link_opens_the_ordinary_page_on_a_phone(served):
    page = served("projector=1", PHONE)
    assert measure(page, "overflow") == [0, 0]
    expect(button(page, "Textbook")).to_be_in_viewport()
    open_more(page)
    expect(page.locator("kbd:visible")).to_have_count(0)
