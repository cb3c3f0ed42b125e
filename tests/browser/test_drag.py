import pytest
from playwright.sync_api import expect

from benchmarks.network import conditions
from tests.browser.driving import (
    ENGINE,
    LAPTOP,
    PHONE,
    address,
    button,
    drag,
    hold_answers,
    labels,
    measure,
    point,
    slider,
    wait_for_answer,
)


def preview_shows(page, heads):
    heads = int(heads)
    expect(page.locator('[data-text="mean-formula"]')).to_have_text(
        f"({heads}+1)/({heads + 9}+2) = "
    )
    expect(page.get_by_label("Number of heads")).to_have_value(str(heads))
    assert f"mean {(heads + 1) / (heads + 11) + 1e-9:.3f}" in labels(page)


def test_the_mouse_moves_the_curve_the_numbers_and_the_picture_with_no_request(visit):
    page, asked, shapes = visit("show=mean"), [], set()
    page.wait_for_load_state("networkidle")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 8})
    page.on("request", lambda request: asked.append(request.url))
    fixed = measure(page, "boxesOf", ".figure, .count, [data-marker], #activities")
    page.mouse.move(*point(page, 0.04))
    page.mouse.down()
    for fraction in (0.5, 0.06, 0.8):
        page.mouse.move(*point(page, fraction), steps=5)
        measure(page, "rested")
        preview_shows(page, slider(page).input_value())
        fulcrum, pole = measure(page, "boxesOf", '[data-mark="fulcrum"], [data-mark="mean-line"]')
        assert fulcrum["left"] < pole["left"] < fulcrum["right"]
        shapes.add(page.locator('[data-mark="posterior"]').get_attribute("d"))
        assert measure(page, "boxesOf", ".figure, .count, [data-marker], #activities") == fixed
    assert (len(shapes), asked) == (3, [])


def test_arrow_keys(served):
    page = served()
    for _ in range(4):
        slider(page).press("ArrowRight")
    preview_shows(page, 7)


@pytest.mark.parametrize("size", [PHONE, (844, 390)], ids=str)
def test_a_finger_can_land_on_every_small_count(served, size):
    page = served(size=size, has_touch=True, is_mobile=True)
    box, devtools = slider(page).bounding_box(), page.context.new_cdp_session(page)
    pixels, carriage = {}, page.locator("#h-slider + * .carriage")
    for step, x in enumerate(range(int(box["x"]) + 2, int(box["x"] + box["width"]), 4)):
        touch = {"x": x, "y": box["y"] + box["height"] / 2}
        devtools.send(
            "Input.dispatchTouchEvent",
            {"type": "touchMove" if step else "touchStart", "touchPoints": [touch]},
        )
        measure(page, "twoFrames")
        count = round(0.3 * carriage.evaluate("it => parseFloat(it.style.translate)"))
        pixels[count] = pixels.get(count, 0) + 4
    assert min(pixels.get(count, 0) for count in range(3, 21)) >= 8
    assert {0, 1, 2} & pixels.keys()
    preview_shows(page, 30)


def test_a_tap_on_the_track_sets_the_count_and_the_keys_go_on_from_there(served):
    page = served(size=PHONE, has_touch=True, is_mobile=True)
    page.touchscreen.tap(*point(page, 0.5))
    preview_shows(page, 15)
    page.keyboard.press("ArrowRight")
    preview_shows(page, 16)
    for heads in (15, 3):
        button(page, "Undo").tap()
        preview_shows(page, heads)


def test_a_zoomed_axis_holds_still_but_never_loses_the_curve(served):
    page = served("h=2&t=198&zoom=1", LAPTOP)
    ticks = page.locator('[data-figure="coin"] text[text-anchor="middle"]')
    before = ticks.all_text_contents()
    assert drag(page, 0.08, 0.2) == 6
    assert ticks.all_text_contents() == before
    page.mouse.move(*point(page, 1), steps=3)
    expect(page.locator('[data-mark="mode-label"]')).to_have_text("mode 0.132")  # 30/228
    assert measure(page, "boxesOf", '[data-mark="posterior"]')[0]["height"] > 150
    assert measure(page, "crowding") == []


def test_the_density_axis_does_not_flip_back_and_forth_in_a_drag(served):
    page = served()
    ticks = page.locator('[data-figure="coin"] svg > g:first-of-type [text-anchor="end"]')
    at_rest = ticks.all_text_contents()
    assert drag(page, 0.11, 1) == 30
    raised = ticks.all_text_contents()
    page.mouse.move(*point(page, 0.11), steps=3)
    preview_shows(page, 3)
    assert ticks.all_text_contents() == raised != at_rest
    page.mouse.up()
    expect(ticks).to_have_text(at_rest)


def test_the_last_position_wins_on_a_slow_network(served):
    page = served()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", conditions() | {"latency": 500})
    for fraction in (0.9, 0.2, 0.7, 0.41):
        heads = drag(page, 0.5, fraction)
        page.mouse.up()
        page.wait_for_timeout(300)
    assert address(page)["h"] == [str(int(heads))]
    preview_shows(page, heads)


def test_an_answer_that_arrives_after_the_thumb_moved_on_changes_nothing(served):
    page = served()
    page.wait_for_load_state("networkidle")
    held = hold_answers(page)
    drag(page, 0.1, 0.9)
    with page.expect_request(ENGINE):
        page.mouse.up()
    heads = drag(page, 0.9, 0.4)
    with page.expect_response(ENGINE):
        held[0].continue_()
    page.wait_for_timeout(200)
    preview_shows(page, heads)
    assert len(held) == 1


def test_the_address_follows_without_filling_the_history(served):
    page = served()
    before = page.evaluate("history.length")
    button(page, "+1 head").click()
    assert address(page) == {"tab": ["coin"], "h": ["4"], "t": ["9"]}
    page.get_by_role("tab", name="Lawyers").click()
    assert address(page)["h"] == ["4"]
    assert page.evaluate("history.length") == before


def test_a_resize_redraws_and_asks_nothing(served):
    page = served("tab=lawyers")
    page.wait_for_load_state("networkidle")
    held = hold_answers(page)
    before = measure(page, "boxesOf", '[data-figure="cdfs"] path')
    page.set_viewport_size({"width": 900, "height": 700})
    wait_for_answer(page)
    assert measure(page, "boxesOf", '[data-figure="cdfs"] path') != before
    assert (measure(page, "crowding"), held) == ([], [])
