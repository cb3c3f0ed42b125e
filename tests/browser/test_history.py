"""Nothing that was typed is lost: not to Undo, to a hasty tap, or to a reload."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    PHONE,
    address,
    button,
    column,
    drag,
    enter,
    labels,
    open_more,
    text,
    textbox,
    wait_for_answer,
    with_tools,
)


def data(page):
    return {
        name: texts
        for name, texts in address(page).items()
        if [name, *texts] not in (["h", "3"], ["t", "9"]) and name != "tab"
    }


def test_undo_and_redo_step_through_every_change_on_both_tabs(visit):
    page = visit()
    expect(button(page, "Undo")).to_be_disabled()
    name = page.locator("#records .name input").nth(1)
    changes = [
        lambda: (drag(page, 0.1, 0.3, 0.5), page.mouse.up()),
        lambda: (
            textbox(page, "Number of tails").press_sequentially("12"),
            page.keyboard.press("Escape"),
        ),
        lambda: page.keyboard.press("r"),
        lambda: (
            page.get_by_role("tab", name="Lawyers").click(),
            button(page, "Won +1").click(),
        ),
        lambda: name.press_sequentially("athan"),
        lambda: button(with_tools(page), "Remove Gary").click(),
        lambda: button(page, "Remove athanJon").click(),
        lambda: button(page, "Reset").click(click_count=2),
    ]
    states = [data(page)]
    for change in changes:
        change()
        states.append(data(page))
        assert states[-1] != states[-2]
    for state in states[-2::-1]:
        button(page, "Undo").click()
        assert data(page) == state
    expect(page.get_by_role("tab", name="Coin", selected=True)).to_be_visible()
    expect(button(page, "Undo")).to_be_focused()
    for state in states[1:]:
        page.keyboard.press("Control+Shift+Z")
        assert data(page) == state
    page.keyboard.press("Control+z")
    assert column(page, "name") == ["Frank"]


@pytest.mark.parametrize(("typed", "count"), [("1,000", "1,001"), ("1e3", "1,001"), ("１２", "13")])
def test_one_more_sees_what_was_just_typed(visit, typed, count):
    page = visit()
    textbox(page, "Number of heads").fill(typed)
    # With no change of focus, as on an iPhone.
    button(page, "+1 head").dispatch_event("click")
    expect(page.locator('[data-text="counts"]')).to_have_text(f"{count} heads, 9 tails")


def test_a_count_of_0_is_typed_over(served):
    page = served("h=0&t=0")
    textbox(page, "Number of heads").click(position={"x": 3, "y": 10})
    page.keyboard.type("50")
    assert address(page)["h"] == ["50"]


def test_a_tap_on_a_count_selects_it_and_a_second_places_the_caret(served):
    page = served(size=PHONE)
    textbox(page, "Number of heads").tap()
    page.keyboard.type("6")
    assert address(page)["h"] == ["6"]
    textbox(page, "Number of tails").click()
    textbox(page, "Number of tails").click(position={"x": 3, "y": 10})
    page.keyboard.type("1")
    assert address(page)["t"] == ["19"]


def test_a_pin_takes_the_prior_that_was_just_typed(visit):
    page = visit()
    open_more(page)
    textbox(page, "Prior: Beta(a, b)").fill("2, 5")
    button(page, "Pin curve").dispatch_event("click")
    assert address(page)["pinprior"] == ["2,5"]
    assert "pinned: Beta(5, 14)" in labels(page)


@pytest.mark.parametrize(("typed", "heads"), [("41", "41 heads"), ("4l", "3 heads")])
def test_a_reload_straight_after_typing_keeps_it(visit, typed, heads):
    page = visit()
    textbox(page, "Number of heads").fill(typed)
    page.reload()
    wait_for_answer(page)
    expect(textbox(page, "Number of heads")).to_have_value(typed)
    assert text(page, "counts").startswith(heads)


def test_what_is_written_while_a_reload_is_on_its_way_is_kept(served, server):
    page = served("h=5&t=5")
    with page.expect_navigation():
        page.evaluate(
            """() => {
              location.reload();
              document.querySelector('[aria-label="+1 head"]').click();
            }"""
        )
    assert address(page)["h"] == ["6"]
    button(page, "Undo").click()
    assert address(page)["h"] == ["5"]
    page.goto(f"{server.url}?h=1&t=1")
    page.go_back()
    assert address(page)["h"] == ["5"]


def test_undo_survives_a_reload(visit):
    page = visit()
    enter(page, "Number of heads", "41")
    button(page, "No data").click()
    page.reload()
    wait_for_answer(page)
    button(page, "Undo").click()
    expect(textbox(page, "Number of heads")).to_have_value("41")


def test_a_held_key_stays_within_safari_s_limit_and_the_address_catches_up(served):
    page = served()
    writes = page.evaluate(
        """() => {
          let writes = 0;
          const write = history.replaceState.bind(history);
          history.replaceState = (...given) => (writes++, write(...given));
          for (let n = 0; n < 200; n++) document.body.dispatchEvent(
            new KeyboardEvent("keydown", { key: "h", bubbles: true }));
          return writes;
        }"""
    )
    assert writes < 100
    page.wait_for_url("**h=203*")


def test_a_new_address_wins_over_a_change_in_the_same_moment(served):
    page = served()
    button(page, "Balanced").click()
    button(page, "+1 head").evaluate("(it) => { location.hash = 'h=40&t=2'; it.click(); }")
    expect(page.get_by_label("Number of heads")).to_have_value("40")
