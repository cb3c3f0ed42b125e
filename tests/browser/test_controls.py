"""What holds for every control: double clicks, single keys, held keys and messages."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    ENGINE,
    address,
    button,
    enter,
    open_more,
    slider,
    wait_for_answer,
)
from tests.browser.hearing import listen

SWAP = """([first, second]) => {
  const box = document.createElement("div");
  box.style = "position: fixed; inset: 200px auto auto 200px; width: 200px; z-index: 9";
  box.innerHTML = first;
  box.id = "swapping";
  if (second) box.addEventListener("click", () => (box.innerHTML = second), { once: true });
  document.body.append(box);
}"""
ADD = '<button style="width: 100%" data-action="add" data-count="h" data-step="1" {}>+</button>'


@pytest.mark.parametrize(
    ("first", "second", "heads"),
    [
        (ADD.format(""), None, "5"),
        (ADD.format("data-once"), None, "4"),
        (ADD.format(""), ADD.format(""), "4"),
        (ADD.format(""), '<input type="checkbox" data-field="h" style="width: 100%">', "4"),
    ],
    ids=["the same button", "once only", "its twin", "a switch"],
)
def test_a_double_click_leaves_alone_what_has_moved_under_it(served, first, second, heads):
    page = served()
    page.evaluate(SWAP, [first, second])
    page.mouse.dblclick(300, 215)
    assert address(page)["h"] == [heads]


def test_single_keys_are_never_typed_into_a_box_that_nobody_chose(served):
    page = served("tab=lawyers&open=classical")
    before = address(page)
    for _ in range(2):
        page.keyboard.press("q")
        expect(page.locator("#qr")).to_be_visible()
        page.keyboard.press("q")
        expect(page.locator("#qr")).to_be_hidden()
    open_more(page)
    page.keyboard.press("q")
    page.keyboard.press("Escape")
    expect(page.locator("#more")).to_be_visible()
    page.keyboard.press("Escape")
    expect(button(page, "More")).to_be_focused()
    assert address(page) == before


def test_a_held_key_is_one_step_of_the_history(served):
    page = served()
    slider(page).focus()
    for key, heads in (("ArrowRight", "9"), ("h", "4")):
        for _ in range(6):
            page.keyboard.down(key)
        page.keyboard.up(key)
        assert address(page)["h"] == [heads]
        page.keyboard.press("Control+z")
        assert address(page)["h"] == ["3"]
        expect(button(page, "Undo")).to_be_disabled()


def test_a_failure_s_message_goes_when_the_failure_does(served):
    page = served()
    notice = page.locator("#notice")
    open_more(page)
    page.route(ENGINE, lambda route: route.abort())
    page.get_by_label("Credible interval, %").fill("90")
    expect(notice).to_contain_text("Trying again")
    button(page, "CSV").click()
    expect(notice).to_contain_text("Nothing was downloaded. The server cannot be reached.")
    page.unroute(ENGINE)
    expect(notice.get_by_role("status")).to_be_empty()
    assert notice.bounding_box()["height"] == 0


def test_a_refusal_is_spoken_once(served):
    page = served()
    open_more(page)
    page.get_by_label("Credible interval, %").focus()
    heard = listen(page)
    enter(page, "Credible interval, %", "many")
    (refusal,) = heard()
    assert refusal.startswith("assertive: ")
    assert "“many”" in refusal
    page.keyboard.press("Escape")
    page.keyboard.press("h")
    wait_for_answer(page)
    assert not [each for each in heard() if "many" in each]
