import pytest
from playwright.sync_api import expect

from benchmarks.first_load import visit as measured_visit
from scripts.server import Server, gunicorn
from tests.browser.driving import PHONE, address, button, column, hold_answers, settle


@pytest.mark.parametrize("tab", ["coin", "lawyers"])
def test_bytes_on_the_wire_and_no_shift(new_page, server, tab):
    context = new_page().context
    cold, repeat = (measured_visit(context, f"{server.url}?tab={tab}") for _ in range(2))
    assert 400 < cold.kilobytes <= 800
    assert repeat.kilobytes < 50
    assert cold.shift == 0


def test_a_link_shows_no_other_state_first(new_page, server):
    page = new_page(PHONE)
    held = hold_answers(page)
    with page.expect_request("**/_dash-update-component*"):
        page.goto(server.url + "#h=40&t=2")
    assert page.inner_text("body").split() == ["Best", "Estimates", "Drawing", "the", "figure…"]
    page.wait_for_timeout(100)
    held[0].continue_()
    expect(page.locator('[data-text="flips"]')).to_have_text("40 heads, 2 tails")


def test_gunicorn_with_several_workers_under_a_path(new_page):
    with Server(gunicorn(workers=3), settings={"DASH_URL_BASE_PATHNAME": "/stats101/"}) as server:
        page = new_page()
        page.goto(server.url + "stats101?tab=lawyers")
        settle(page)
        for _ in range(4):
            button(page, "+win: Frank").click()
            settle(page)
        assert column(page, "chance") == ["33.2%", "31.1%", "35.7%"]
        address(page)
        assert page.url.startswith(server.url + "stats101/?tab=lawyers&row=")
