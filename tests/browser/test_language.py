"""No text escapes the catalogue: not the layout's, the scripts' or core's."""

import sys

import pytest
from playwright.sync_api import expect

from scripts.server import Server
from tests import pseudo
from tests.browser.driving import drag, wait_for_answer

WITH_CATALOGUES = (
    "import sys, pathlib; from core import language; "
    "language._CATALOGUES = pathlib.Path(sys.argv.pop(1)); import app; app.main()"
)
VIEWS = [
    "",
    "show=mean&level=99.5&from=0.2&to=0.35&pin=3,9",
    "prior=2.5,3&show=mode&level=95&interval=hdi&zoom=1&h=1200&t=3400",
    "h=0&t=0&show=median",
    "next=10&openprior=1&sd=1",
    "h=0&t=0&prior=jeffreys&success=Ü&trials=Ö",
    "guess=0.4&hide=all&penalty=miss",
    "guess=0.4&penalty=square&coins=1011",
    "guess=0.4&mystery=12&flips=10&truth=1",
    "tab=lawyers&open=all&at=0.9&worlds=1011",
    "tab=lawyers&open=all&hide=all&method=normal&at=0.95",
    "row=Ä:30/1000&row=Ö:0/1&row=:0/0&open=all&method=confidence&at=0.1&worlds=1",
    "row=Ä:30/1000&row=Ö:3/2&best=lowest&success=Ü&level=200",
    "lesson=tour&step=2",
    "lesson=homework&step=2&student=7",
]
EVERY_TEXT = """() => {
  const page = document.getElementById("page"), found = [];
  const walker = document.createTreeWalker(page, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: holder, data } = walker.currentNode;
    if (!holder.closest("[translate=no], code, kbd, textarea")) found.push(data.trim());
  }
  for (const name of ["aria-label", "aria-valuetext", "title", "placeholder"])
    for (const each of page.querySelectorAll(`[${name}]`)) found.push(each.getAttribute(name));
  for (const box of page.querySelectorAll("[type=text]:read-write")) found.push(box.value);
  return found;
}"""


@pytest.fixture(scope="module")
def disguised(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locale")
    (folder / "xx.mo").write_bytes(pseudo.catalogue())
    command = [
        sys.executable,
        "-c",
        WITH_CATALOGUES,
        str(folder),
        "--no-browser",
        "--port",
        "{port}",
    ]
    with Server(command) as server:
        yield server


def escaped(page):
    return pseudo.escaped(page.evaluate(EVERY_TEXT))


@pytest.mark.parametrize("query", VIEWS)
def test_every_text_of_a_view_is_translated(served, disguised, query):
    page = served(f"{query}&lang=xx", at=disguised)
    assert page.locator("html").get_attribute("lang") == "xx"
    assert escaped(page) == []


def test_so_is_every_text_of_a_drag_a_drawer_and_a_paste(served, disguised):
    page = served("level=95&lang=xx", at=disguised)
    drag(page, 0.1, 0.5, name=pseudo.disguised("Heads"))
    page.wait_for_timeout(300)
    assert escaped(page) == []
    page.mouse.up()
    for name in ("Lessons", "Share", "More"):
        page.get_by_role("button", name=pseudo.disguised(name), exact=True).click()
        assert escaped(page) == []
    page.keyboard.press("Escape")
    page.get_by_role("tab").last.click()
    for name in ("Your own table", "Paste a table"):
        page.get_by_role("button", name=pseudo.disguised(name)).click()
    page.locator("#pasted").fill("Ä;10;6\nÖ;12;4\nÜ")
    page.locator("#paste table").wait_for()
    wait_for_answer(page)
    assert escaped(page) == []


def test_the_menu_changes_every_number_on_the_figure(visit):
    page = visit()
    page.get_by_label("Language").select_option("de")
    figure = page.locator('[data-figure="coin"]')
    expect(figure).to_contain_text("Modus 0,250")
    expect(figure).not_to_contain_text("0.")
