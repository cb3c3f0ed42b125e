import csv
import struct
from urllib.parse import parse_qs, urlsplit
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.browser.driving import ENGINE, button, hold_answers, open_more, textbox, wait_for_answer

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def test_the_copied_link_has_what_was_just_typed_and_no_projector_or_student(visit, site):
    page = visit("t=20&projector=1&student=7", permissions=CLIPBOARD)
    button(page, "Share").click()
    expect(page.locator("#share")).to_contain_text(
        "Students cannot open this address", use_inner_text=True
    )
    textbox(page, "Number of heads").fill("1,000")
    button(page, "Copy link").dispatch_event("click")
    expect(page.locator(".copied").first).to_have_text("Copied.")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith(site.url)
    assert parse_qs(urlsplit(copied).query) == parse_qs("tab=coin&h=1000&t=20")
    page.keyboard.press("Escape")
    page.keyboard.press("h")
    expect(page.locator(".copied").first).to_be_empty()


def test_copied_is_seen_on_a_phone_too(served):
    page = served(size=(390, 844), permissions=CLIPBOARD)
    button(page, "Share").click()
    button(page, "Copy snippet").click()
    expect(page.get_by_text("Copied.")).to_be_in_viewport(ratio=1)


def test_a_blocked_clipboard_leaves_the_text_selected(served):
    page = served('title=A "B" <C>')
    page.evaluate("void (navigator.clipboard.writeText = () => Promise.reject(new Error()))")
    button(page, "Share").click()
    button(page, "Copy snippet").click()
    expect(page.locator(".copied").last).to_contain_text("selected")
    (frame,) = ElementTree.fromstring(page.evaluate("getSelection().toString()"))
    assert frame.get("title") == 'A "B" <C>: Coin'


def download(page, kind):
    with page.expect_download() as saved:
        button(page, kind).click()
    assert saved.value.suggested_filename.endswith(kind.lower())
    return saved.value.path()


def words_in(path):
    return list(ElementTree.parse(path).getroot().itertext())


def test_downloading_the_coin(visit):
    page = visit()
    open_more(page)
    png = download(page, "PNG").read_bytes()
    assert (png[1:4], struct.unpack(">II", png[16:24])) == (b"PNG", (2560, 1440))
    assert len(png) > 50_000
    assert "median 0.275" in words_in(download(page, "SVG"))


def test_each_download_is_of_the_view_at_its_click_and_none_is_dropped(served):
    page, saved = served(), []
    page.on("download", lambda file: saved.append(file))
    open_more(page)
    held = hold_answers(page)
    for count, kind in (("5", "CSV"), ("7", "SVG")):
        textbox(page, "Number of heads").fill(count)
        with page.expect_request(lambda request: "download" in (request.post_data or "")):
            button(page, kind).click()
    button(page, "No data").click()
    for route in [each for each in held if "download" in each.request.post_data][::-1]:
        with page.expect_download():
            route.continue_()
    page.unroute(ENGINE)
    slide, table = (file.path() for file in saved)
    assert "7 heads" in " ".join(words_in(slide))
    assert '"heads",5' in table.read_text(encoding="utf-8")


def test_downloading_every_figure_and_the_numbers_of_a_table(visit):
    page = visit("row=%3D1%2B1:48/53&row=<i>李</i>:251/285")
    open_more(page)
    figures, titles = page.get_by_role("combobox", name="Figure"), set()
    for place in range(figures.locator("option").count()):
        figures.select_option(index=place)
        title, data, *_ = words_in(download(page, "SVG"))
        assert "=1+1 48/53 and <i>李</i> 251/285" in data
        titles.add(title)
    assert len(titles) >= 4
    with download(page, "CSV").open(encoding="utf-8-sig", newline="") as file:
        first, second = csv.DictReader(file)
    assert second["name"] == "<i>李</i>"
    assert first["name"] != "=1+1"
    assert float(first["probability highest"]) == pytest.approx(0.639, abs=5e-4)


def test_a_figure_that_the_view_no_longer_has_is_refused_and_not_swapped(served):
    page, saved = served("tab=lawyers"), []
    page.on("download", lambda file: saved.append(file))
    open_more(page)
    page.get_by_role("combobox", name="Figure").select_option(label="Simulation")
    button(page, "Hide answers").click()
    wait_for_answer(page)
    button(page, "SVG").click()
    expect(page.locator("#notice")).to_contain_text("Nothing was downloaded. This would give")
    assert saved == []
    button(page, "Undo").click()
    expect(page.locator("#notice").get_by_role("status")).to_be_empty()
    with page.expect_download() as file:
        button(page, "SVG").click()
    assert file.value.suggested_filename == "best-estimates-convergence.svg"
