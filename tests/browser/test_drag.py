from playwright.sync_api import expect

from benchmarks.network import conditions
from tests.browser.driving import (
    PHONE,
    address,
    button,
    drag,
    hold_answers,
    labels,
    measure,
    point,
    settle,
    slider,
)


def preview_shows(page, heads):
    expect(page.locator('[data-text="mean-formula"]')).to_have_text(
        f"({heads}+1)/({heads + 9}+2) = "
    )
    expect(page.get_by_label("Number of heads")).to_have_value(str(heads))
    drawn = [box["text"] for box in measure(page, "textBoxes", "coin")]
    assert f"mean {(heads + 1) / (heads + 11) + 1e-9:.3f}" in drawn


def test_the_mouse_moves_everything_without_the_server(visit):
    page = visit()
    hold_answers(page)
    shapes = set()
    for fraction in (0.3, 0.5, 0.8):
        preview_shows(page, drag(page, fraction - 0.1, fraction))
        shapes.add(page.locator('[data-mark="posterior"]').get_attribute("d"))
        page.mouse.up()
    assert len(shapes) == 3
    expect(page.locator(".sentences")).to_have_css("opacity", "0.4")


def test_arrow_keys(visit):
    page = visit()
    hold_answers(page)
    for _ in range(4):
        slider(page).press("ArrowRight")
    preview_shows(page, 7)


def test_touch(visit):
    page = visit(size=PHONE)
    hold_answers(page)
    devtools = page.context.new_cdp_session(page)
    for kind, fraction in [
        ("touchStart", 0.1),
        *(("touchMove", step / 10) for step in range(2, 7)),
    ]:
        x, y = point(page, fraction)
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    page.wait_for_timeout(100)
    heads = int(slider(page).input_value())
    assert 55 < heads < 70
    preview_shows(page, heads)


def test_the_last_position_wins_on_a_slow_network(visit):
    page = visit()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", conditions() | {"latency": 500})
    for fraction in (0.9, 0.2, 0.7, 0.41):
        heads = drag(page, 0.5, fraction)
        page.mouse.up()
        page.wait_for_timeout(300)
    assert address(page)["h"] == [str(heads)]
    preview_shows(page, heads)


def test_an_answer_that_arrives_after_the_thumb_moved_on_is_dropped(visit):
    page = visit()
    held = hold_answers(page)
    with page.expect_request("**/_dash-update-component*"):
        drag(page, 0.1, 0.9)
    # While the thumb keeps moving no newer callback starts, so Dash would show the old answer.
    page.evaluate(
        """() => {
          const slider = document.getElementById("h-slider");
          slider.value = 40;
          const keepMoving = () => slider.dispatchEvent(new Event("input", { bubbles: true }));
          keepMoving();
          setInterval(keepMoving, 30);
        }"""
    )
    with page.expect_response("**/_dash-update-component*"):
        held[0].continue_()
    page.wait_for_timeout(500)
    preview_shows(page, 40)
    assert "mean 0.286" in labels(page)


def test_the_result_is_announced_once_the_drag_ends(visit):
    page = visit()
    held = hold_answers(page)
    heads = drag(page, 0.1, 0.5)
    page.mouse.up()
    page.wait_for_timeout(400)
    assert page.locator("#status").text_content() == ""
    held[-1].continue_()
    expect(page.locator("#status")).to_contain_text(f"{heads} heads, 9 tails")
    expect(page.get_by_role("img").first).to_have_accessible_name(
        page.locator("#status").text_content()
    )


def test_the_address_follows_without_filling_the_history(visit):
    page = visit()
    before = page.evaluate("history.length")
    button(page, "+1 head").click()
    assert address(page) == {"tab": ["coin"], "h": ["4"], "t": ["9"]}
    page.get_by_role("tab", name="Lawyers").click()
    assert address(page) == {"tab": ["lawyers"], "h": ["4"]}
    assert page.evaluate("history.length") == before


def test_a_swipe_over_a_plot_scrolls_the_page(visit):
    page = visit("tab=lawyers", PHONE)
    box = page.locator('[data-figure="cdfs"]').bounding_box()
    devtools = page.context.new_cdp_session(page)
    for step in range(10):
        touch = {"x": 200, "y": box["y"] + 150 - 20 * step}
        devtools.send(
            "Input.dispatchTouchEvent",
            {"type": "touchMove" if step else "touchStart", "touchPoints": [touch]},
        )
    settle(page)
    assert page.evaluate("scrollY") > 100
