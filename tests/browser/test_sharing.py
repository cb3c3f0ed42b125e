import csv
import struct
import threading
from functools import partial
from html import unescape
from http.server import HTTPServer, SimpleHTTPRequestHandler
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.browser.driving import NARROWEST, button, column, labels, measure, settle, slider

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
  Object.defineProperty(window, name, { get() { throw new Error("blocked"); } });"""


def open_share(page):
    button(page, "More").click()
    page.get_by_role("heading", name="Share").click()


@pytest.fixture
def course_site(tmp_path):
    """Serves `tmp_path` from another origin."""
    with HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        yield f"http://localhost:{site.server_port}/"
        site.shutdown()


def test_copying_the_link(visit, server):
    page = visit("t=20", permissions=["clipboard-read", "clipboard-write"])
    open_share(page)
    button(page, "+1 head").click()
    button(page, "Copy link").click()
    expect(page.locator("#copied")).to_have_text("Copied.")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith(server.url)
    assert sorted(copied.split("?")[1].split("&")) == ["h=4", "t=20", "tab=coin"]


def test_a_blocked_clipboard_leaves_the_text_selected(visit):
    page = visit()
    page.evaluate("void (navigator.clipboard.writeText = () => Promise.reject(new Error()))")
    open_share(page)
    button(page, "Copy snippet").click()
    expect(page.locator("#copied")).to_contain_text("selected")
    assert unescape(page.evaluate("getSelection().toString()")).startswith("<iframe src=")


@pytest.mark.parametrize("size", [(816, 600), NARROWEST], ids=str)
def test_two_snippets_in_a_course_page(visit, new_page, course_site, tmp_path, size):
    snippets = []
    for query in ("h=1&t=20", "tab=lawyers"):
        page = visit(query)
        open_share(page)
        snippets.append(page.get_by_label("For a course page").input_value())
    (tmp_path / "index.html").write_text(
        '<!DOCTYPE html><meta name="viewport" content="width=device-width"><meta charset="utf-8">'
        f'<input autofocus><p style="height: 100px"></p>{"".join(snippets)}',
        encoding="utf-8",
    )
    host = new_page(size)
    host.add_init_script(BLOCK_STORAGE)
    host.goto(course_site)
    history = host.evaluate("history.length")
    coin, lawyers = sorted(host.frames[1:], key=lambda frame: frame.url)
    settle(coin)
    lawyers.wait_for_selector("html[data-ready]", state="attached")
    assert host.evaluate("[document.activeElement.tagName, scrollY]") == ["INPUT", 0]

    assert "mode 0.048" in labels(coin)
    expect(coin.get_by_role("tab")).to_have_count(0)
    slider(coin).press("ArrowRight")
    button(lawyers, "+loss: Gary").click()
    settle(lawyers)
    host.wait_for_timeout(500)
    assert column(lawyers, "trials")[0] == "231"
    assert (host.evaluate("history.length"), host.url) == (history, course_site)
    for frame in (coin, lawyers):
        sideways, down = measure(frame, "overflow")
        assert sideways == 0
        assert down == 0 or size == NARROWEST
    with host.context.expect_page() as opened:
        coin.get_by_role("link", name="Open the full page").click()
    assert opened.value.url.endswith("?tab=coin&h=2&t=20")


def download(page, kind):
    with page.expect_download() as saved:
        button(page, kind).click()
    assert saved.value.suggested_filename.endswith(kind.lower())
    return saved.value.path()


def test_downloading_the_coin(visit):
    page = visit()
    button(page, "More").click()
    png = download(page, "PNG").read_bytes()
    assert (png[1:4], struct.unpack(">II", png[16:24])) == (b"PNG", (2560, 1440))
    assert {"3 heads, 9 tails", "median 0.275"} <= set(
        ElementTree.parse(download(page, "SVG")).getroot().itertext()
    )


def test_downloading_every_figure_and_the_numbers_of_a_table(visit):
    page = visit("row=%3D1%2B1:48/53&row=<i>李</i>:251/285")
    button(page, "More").click()
    for figure, title in [
        ("Densities", "Densities"),
        ("CDFs", "CDFs"),
        ("Running area", "Running"),
        ("Simulation", "Simulating"),
    ]:
        page.get_by_role("combobox", name="Figure").select_option(label=figure)
        words = " ".join(ElementTree.parse(download(page, "SVG")).getroot().itertext())
        assert title in words
        assert "=1+1 48/53 and <i>李</i> 251/285" in words
    with download(page, "CSV").open(encoding="utf-8-sig", newline="") as file:
        first, second = csv.DictReader(file)
    assert (first["name"], second["name"]) == ("'=1+1", "<i>李</i>")
    assert float(first["probability best"]) == pytest.approx(0.639, abs=5e-4)
