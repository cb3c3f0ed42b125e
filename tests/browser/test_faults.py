from playwright.sync_api import expect

from scripts.server import Server
from tests.browser.driving import address, button, column, drag, labels, measure, settle


def test_dragging_goes_on_without_the_server_and_the_page_recovers(visit):
    with Server() as server:
        page = visit(at=server)
        server.stop()
        drag(page, 0.1, 0.3)
        page.mouse.up()
        expect(page.locator("#offline")).to_contain_text("cannot be reached")
        expect(page.locator(".sentences")).to_have_css("text-decoration-line", "line-through")
        expect(page.locator(".estimates ul")).to_have_css("text-decoration-line", "none")
        heads = drag(page, 0.3, 0.8)
        page.mouse.up()
        expect(page.locator('[data-text="flips"]')).to_have_text(f"{heads} heads, 9 tails")
        mode = f"mode {heads / (heads + 9):.3f}"
        assert mode in [box["text"] for box in measure(page, "textBoxes", "coin")]

        page.get_by_label("Number of tails").fill("9.0")
        expect(page.locator(".estimates ul")).to_have_css("text-decoration-line", "line-through")
        server.start()
        settle(page)
        expect(page.locator("#offline")).to_be_empty()
        expect(page.locator(".sentences")).to_contain_text("skewed left")
        assert mode in labels(page)


def test_table_edits_made_while_the_server_is_down_are_kept(visit):
    with Server() as server:
        page = visit("tab=lawyers&open=dominance", at=server)
        server.stop()
        button(page, "+win: Frank").click(click_count=4)
        page.get_by_label("Lawyer: Jon").fill("Jonathan")
        button(page, "Paste a table").click()
        page.locator("#pasted").fill("half a tab")
        expect(page.locator("#offline")).to_contain_text("out of date")
        expect(page.locator("#records .chance").first).to_have_css(
            "text-decoration-line", "line-through"
        )
        server.start()
        assert address(page)["row"] == ["Gary:215/230", "Jonathan:32/34", "Frank:20/21"]
        assert column(page, "chance") == ["33.2%", "31.1%", "35.7%"]
        assert page.locator("#pasted").input_value() == "half a tab"
        expect(page.locator('[data-grid="dominance"]')).to_contain_text("Jonathan")


def test_a_refused_request_is_asked_again(visit):
    page = visit("tab=lawyers")
    page.route(
        "**/_dash-update-component*",
        lambda route: route.fulfill(status=429, body="Failed to fetch"),
        times=1,
    )
    button(page, "+win: Frank").click()
    settle(page)
    assert column(page, "share")[2] == "94.4%"
