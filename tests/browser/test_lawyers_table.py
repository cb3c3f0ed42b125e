"""Editing the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    ENGINE,
    LAPTOP,
    PHONE,
    address,
    button,
    column,
    measure,
    switch,
    text,
    textbox,
    wait_for_answer,
    with_tools,
)
from tests.examples import rows


def test_every_edit_is_one_step_of_history(served):
    page = served("tab=lawyers")
    button(page, "Won +1").click(click_count=4)
    wait_for_answer(page)
    assert column(page, "chance") == ["33.2%", "31.1%", "35.7%"]
    button(with_tools(page), "Add a row").click()
    page.keyboard.type("Ann Lee")
    button(page, "Lost +1").click()
    button(page, "Remove Jon").click()
    expect(button(page, "Remove Frank")).to_be_focused()
    assert address(page)["row"] == ["Gary:215/230", "Frank:20/21", "Ann Lee:0/1"]
    for expected in (
        ["Jon:32/34", "Frank:20/21", "Ann Lee:0/1"],
        ["Jon:32/34", "Frank:20/21", "Ann Lee:0/0"],
        ["Jon:32/34", "Frank:20/21", ":0/0"],
        ["Jon:32/34", "Frank:20/21"],
        ["Jon:32/34", "Frank:19/20"],
    ):
        button(page, "Undo").click()
        assert address(page)["row"][1:] == expected
    assert column(page, "wins") == ["215", "32", "19"]


@pytest.mark.parametrize("typed", ["1,000", "1e3"])
def test_a_button_sees_what_was_just_typed(served, typed):
    page = served("tab=lawyers")
    textbox(page, "Trials: Frank").fill(typed)
    button(page, "Won +1").click()
    expect(textbox(page, "Trials: Frank")).to_have_value("1001")
    assert address(page)["row"][2] == "Frank:17/1001"


def test_a_waiting_step_belongs_to_the_table_that_it_was_made_in(served):
    table = ["Ann:5/10", "Bo:6/10", "Cy:7/10"]
    page = served(f"edit=2&{rows(*table)}")
    page.route(ENGINE, lambda route: route.abort())
    button(page, "Remove Ann").click()
    textbox(page, "Trials: Bo").fill("2e3")
    button(page, "Won +1").click()
    button(page, "Undo").click(click_count=2)
    page.unroute(ENGINE)
    assert address(page)["row"] == table


def test_a_new_row_s_counts_are_typed_over_and_a_double_click_removes_one_row(served):
    page = served("tab=lawyers")
    button(with_tools(page), "Add a row").click()
    for name, typed in (("Trials: Row 4", "50"), ("Won: Row 4", "48")):
        textbox(page, name).click(position={"x": 5, "y": 10})
        page.keyboard.type(typed)
    assert address(page)["row"][3] == ":48/50"
    button(page, "Remove Gary").dblclick()
    assert address(page)["row"] == ["Jon:32/34", "Frank:16/17", ":48/50"]


def test_an_answer_never_overwrites_typing(served):
    page = served("tab=lawyers")
    box = textbox(page, "Trials: Jon")
    box.fill("1,000")
    wait_for_answer(page)
    page.keyboard.type(",000")
    wait_for_answer(page)
    expect(box).to_have_value("1,000,000")


def test_editing_goes_on_with_the_server_down(served):
    page = with_tools(served("tab=lawyers"))
    page.route(ENGINE, lambda route: route.abort())
    textbox(page, "Trials: Frank").fill("1,000")
    button(page, "Lost +1").click()
    button(page, "Remove Gary").click()
    expect(page.locator("html")).to_have_attribute("data-stale", "")
    page.unroute(ENGINE)
    page.reload()
    assert address(page)["row"] == ["Jon:32/34", "Frank:16/1001"]


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_a_bad_cell_is_marked_moves_nothing_and_survives_a_reload(served, size):
    page = served("tab=lawyers", size)
    # A phone makes room for the message under the row.
    controls = ".records input, .strip button" if size == LAPTOP else '[data-place="1"] input'
    before = [box["top"] for box in measure(page, "boxesOf", controls)]
    textbox(page, "Won: Jon").fill("3/4:")
    wait_for_answer(page)
    assert [box["top"] for box in measure(page, "boxesOf", controls)] == before
    page.reload()
    wait_for_answer(page)
    box = textbox(page, "Won: Jon")
    expect(box).to_have_value("3/4:")
    expect(box).to_have_attribute("aria-invalid", "true")
    message = page.locator("#records .problem:visible")
    expect(message).to_contain_text("Row 2 (“Jon”): the count")
    assert abs(message.bounding_box()["y"] - box.bounding_box()["y"]) < 50
    assert text(page, "headline").startswith("No verdict")
    assert column(page, "expected") == ["93.1%", "–", "89.5%"]
    box.fill("32")
    expect(page.locator("#verdict")).to_contain_text("Hire Gary.")
    expect(page.locator("#records [aria-invalid]")).to_have_count(0)


def test_a_longer_verdict_leaves_the_buttons_under_the_pointer(served):
    page = served(rows("Gary:215/230", "Jon:32/34", "Frank:19/20"), PHONE)
    before = measure(page, "boxesOf", "#record button")
    button(page, "Won +1").click()
    expect(page.locator("#verdict")).to_contain_text("Frank is likelier")
    assert measure(page, "boxesOf", "#record button") == before


def test_a_sorted_row_holds_still_while_it_is_edited(served):
    page = with_tools(served("tab=lawyers"))
    button(page, "Share won").click()
    wait_for_answer(page)
    assert column(page, "name") == ["Jon", "Frank", "Gary"]
    textbox(page, "Won: Gary").fill("230")
    wait_for_answer(page)
    assert column(page, "name") == ["Jon", "Frank", "Gary"]
    expect(textbox(page, "Won: Gary")).to_be_focused()
    button(page, "Add a row").focus()
    assert column(page, "name") == ["Gary", "Jon", "Frank"]
    button(page, "Remove Jon").click()
    assert address(page)["row"] == ["Gary:230/230", "Frank:16/17"]
    for order in (["Gary", "Jon", "Frank"], ["Jon", "Frank", "Gary"]):
        page.keyboard.press("ControlOrMeta+z")
        wait_for_answer(page)
        assert column(page, "name") == order


def test_removing_a_row_keeps_the_choices_of_row(served):
    page = served("against=3&simulate=2&" + rows("A:9/10", "B:5/10", "C:3/10", "D:1/10"))
    button(page, "Remove B").click()
    assert (address(page)["against"], "simulate" in address(page)) == (["2"], False)
    for name in "ACD":
        button(page, f"Remove {name}").click()
    assert address(page)["row"] == [":0/0"]
    expect(button(page, "Remove Row 1")).to_be_focused()


def test_the_leader_of_the_largest_table_is_never_hidden(served):
    page = served("tab=lawyers")
    switch(page, rows(*(f"Ward {n}:{900 if n == 250 else n}/1000" for n in range(500))))
    for top in (0, 99_999):
        page.locator(".records").evaluate("(box, top) => box.scrollTo(0, top)", top)
        expect(textbox(page, "Name: Ward 250")).to_be_in_viewport(ratio=1)
    button(with_tools(page), "Add a row").click()
    expect(page.locator("#problems")).to_contain_text("501 rows")
    button(page, "Undo").click()
    assert len(address(page)["row"]) == 500
