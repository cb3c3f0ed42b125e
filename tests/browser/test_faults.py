import pytest
from playwright.sync_api import expect

from scripts.server import Server
from tests.browser.driving import (
    ENGINE,
    address,
    button,
    column,
    drag,
    hold_answers,
    labels,
    open_more,
    text,
    textbox,
    wait_for_answer,
    with_tools,
)


def test_with_the_server_down_the_coin_stays_live(served):
    page = served()
    page.route(ENGINE, lambda route: route.abort())
    heads = int(drag(page, 0.1, 0.8))
    page.mouse.up()
    page.get_by_role("tab", name="Lawyers").click()
    expect(page.locator("#notice")).to_contain_text("cannot be reached")
    page.get_by_role("tab", name="Coin").click()
    for key in "fmnnh":
        page.keyboard.press(key)
    wait_for_answer(page)
    assert text(page, "counts") == f"{heads + 1} heads, 9 tails"
    assert sorted(label.split()[0] for label in labels(page)) == ["median", "mode"]
    expect(page.locator("#notice p")).to_have_count(0)
    expect(page.locator('[data-figure="coin"]')).to_have_css("opacity", "1")


def test_what_needs_the_server_is_marked_and_catches_up(served):
    page = served()
    page.route(ENGINE, lambda route: route.abort())
    open_more(page)
    button(page, "Jeffreys").click()
    expect(page.locator("#notice")).to_contain_text("out of date")
    expect(page.locator("#estimates [data-marker]").first).to_have_css(
        "text-decoration-line", "line-through"
    )
    button(page, "CSV").click()
    expect(page.locator("#notice")).to_contain_text("Nothing was downloaded.")
    page.unroute(ENGINE)
    with page.expect_download():
        button(page, "CSV").click()
    wait_for_answer(page)
    assert text(page, "mode-value") == "0.227"
    expect(page.locator("#notice p")).to_have_count(0)


def test_edits_made_while_the_server_is_down_survive_a_reload(served):
    with Server() as server:
        page = served("tab=lawyers&open=record,dominance", at=server)
        server.stop()
        button(page, "Won +1").click(click_count=4)
        page.locator("#records .name input").nth(1).fill("Jonathan")
        button(with_tools(page), "Paste a table").click()
        textbox(page, "Table").fill("half a tab")
        expect(page.locator("#notice")).to_contain_text("out of date")
        page.route(ENGINE, lambda route: route.abort())
        server.start()
        page.reload()
        assert address(page)["row"] == ["Gary:215/230", "Jonathan:32/34", "Frank:20/21"]
        assert column(page, "chance") == ["33.2%", "31.1%", "35.7%"]
        expect(textbox(page, "Table")).to_have_value("half a tab")


@pytest.mark.parametrize(("status", "message"), [(429, "busy"), (500, "failed")])
def test_a_refusal_is_told_at_once_and_asked_again(served, status, message):
    page = with_tools(served("tab=lawyers"))
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 1)
    page.route(ENGINE, lambda route: route.fulfill(status=status), times=1)
    button(page, "Remove Gary").dispatch_event("click")
    expect(page.locator("#notice")).to_contain_text(message)
    with page.expect_request(ENGINE):
        page.clock.run_for(2000)
    page.clock.resume()
    wait_for_answer(page)
    assert column(page, "chance") == ["58.1%", "41.9%"]


def test_a_long_link_shows_no_other_view_while_its_own_answer_comes(new_page, server):
    page = new_page()
    held = hold_answers(page)
    with page.expect_request(ENGINE):
        page.goto(server.url + "#h=40&t=2&prior=jeffreys")
    assert labels(page) == []
    expect(page.locator('[data-text="mode-value"]')).to_have_text("")
    held[0].continue_()
    expect(page.locator('[data-text="mode-value"]')).to_have_text("0.963")


@pytest.mark.parametrize(
    ("presses", "counts"),
    [
        (["+1 head", "+1 head", "10× data"], "10,020 heads, 50 tails"),
        (["+1 head", "10× data", "Balanced"], "6 heads, 6 tails"),
        (["+1 head", "Undo"], "5 heads, 5 tails"),
    ],
)
def test_a_press_that_must_wait_acts_only_on_the_counts_that_it_was_meant_for(
    served, presses, counts
):
    page = served("h=5&t=5")
    page.route(ENGINE, lambda route: route.abort())
    textbox(page, "Number of heads").fill("1e3")
    for name in presses:
        button(page, name).click()
    page.unroute(ENGINE)
    wait_for_answer(page)
    wait_for_answer(page)
    assert text(page, "counts") == counts
