"""Projecting a lesson, and handing it to the hall."""

from urllib.parse import quote, urlsplit

from playwright.sync_api import expect

from components.page import layout
from delivery.export import export
from scripts.static import StaticHost
from tests.browser.driving import (
    PHONE,
    address,
    button,
    drag,
    enter,
    slider,
    switch,
    wait_for_answer,
)


def lesson(*steps):
    return "lesson=" + quote("|".join(("v1", *steps)))


def press(page, key, times=1):
    for _ in range(times):
        page.keyboard.press(key)
        wait_for_answer(page)


def prompt(page):
    return page.locator("#lesson-prompt")


def feedback(page):
    return page.locator("#lesson-feedback")


def scanned(page):
    """The query of the QR code's link."""
    page.keyboard.press("q")
    expect(page.locator("#qr canvas")).to_be_visible()
    return urlsplit(page.locator("#qr p").text_content()).query


def test_a_clicker_works_after_a_slider_and_leaving_restores_the_view(served):
    page = served("h=7&t=2&title=Mine&prior=2,5&projector=1")
    mine = address(page)
    button(page, "Lessons").click()
    page.get_by_role("button", name="A ten-minute tour").click()
    expect(prompt(page)).to_be_focused()
    assert "title" not in address(page)
    heads = drag(page, 0.1, 0.3)
    page.mouse.up()
    press(page, "ArrowRight")
    press(page, "ArrowDown")
    assert address(page)["step"] == ["2"]
    press(page, "ArrowUp")
    assert heads != 3
    expect(slider(page)).to_have_value("3")
    # By keyboard the arrows are the slider's, and Page Down still is not.
    while not slider(page).evaluate("it => it === document.activeElement"):
        page.keyboard.press("Tab")
    press(page, "ArrowRight")
    assert address(page)["h"] == ["4"]
    press(page, "PageDown", 14)
    assert (address(page)["step"], address(page)["tab"]) == (["8"], ["lawyers"])
    sizes = page.evaluate(
        """[...document.querySelectorAll("#page *")].filter((it) => it.checkVisibility())
          .map((it) => [parseFloat(getComputedStyle(it).fontSize), it.id])
          .sort((a, b) => b[0] - a[0])"""
    )
    assert sizes[0][1] == "lesson-prompt"
    assert sizes[0][0] > sizes[1][0]
    button(page, "Undo").click()
    assert (address(page)["step"], address(page)["tab"]) == (["7"], ["coin"])
    page.reload()
    wait_for_answer(page)
    button(page, "Leave the lesson").click()
    assert address(page) == mine


def test_an_answer_is_kept_back_and_belongs_to_its_own_counts(served):
    page = served("h=70&t=30&try=4")
    expect(prompt(page)).to_contain_text("favours tails")
    assert "95.4%" not in page.locator("#page").evaluate("it => it.outerHTML")
    enter(page, "Your answer", "lots")
    expect(page.locator("#lesson-complaint")).to_contain_text("Type a number")
    enter(page, "Your answer", "4,6 %")
    expect(feedback(page)).to_contain_text("That is the rest of the area.")
    expect(page.get_by_role("tabpanel")).to_contain_text("95.4%")
    expect(feedback(page)).to_contain_text("95.4%")
    wait_for_answer(page)
    top = slider(page).bounding_box()["y"]
    drag(page, 0.1, 0.4)
    expect(feedback(page)).to_be_hidden()
    assert slider(page).bounding_box()["y"] == top
    page.mouse.up()
    button(page, "Bring them back").click()
    expect(feedback(page)).to_be_visible()
    assert address(page)["h"] == ["3"]


def test_a_reload_keeps_dragged_counts_that_happen_to_be_another_step_s(served):
    page = served(lesson("h:3;t:9;prompt:First", "h:15;t:9;prompt:Second"))
    assert drag(page, 0.1, 0.5) == 15
    page.mouse.up()
    page.reload()
    expect(prompt(page)).to_contain_text("First")
    assert address(page)["h"] == ["15"]


def test_going_back_or_undo_hides_an_answer_again(served):
    page = served(lesson("ask:median", "prompt:Why?;note:Because."))
    enter(page, "Your answer", "4/14")
    expect(feedback(page)).to_contain_text("That is the mean.")
    button(page, "Undo").click()
    expect(feedback(page)).to_be_hidden()
    press(page, "PageDown", 3)
    expect(feedback(page)).to_have_text("Because.")
    for step in ("2", "1"):
        press(page, "PageUp")
        assert address(page)["step"] == [step]
        expect(feedback(page)).to_be_hidden()
    expect(page.get_by_role("main")).not_to_contain_text("0.275", use_inner_text=True)


def test_a_released_link_that_varies_still_leads_a_student_to_marked_work(served):
    page = served(lesson("h:2;t:7;ask:mode;vary:1"))
    button(page, "Start").click()
    enter(page, "Your student ID", "ada")
    expect(button(page, "Results")).to_be_visible()
    expect(button(page, "Lessons")).to_have_count(0)


def test_bad_steps_are_named_and_the_others_open(served):
    page = served(lesson("h:x;prompt:One", "h:5;prompt:Two"))
    expect(page.locator("#lesson-problems")).to_contain_text("Step 1: The count cannot be “x”")
    button(page, "Next").click()
    expect(button(page, "Next")).to_be_disabled()
    assert address(page)["h"] == ["5"]
    expect(page.locator("#lesson-problems")).to_be_empty()
    # Only the number is typed anew, so the view is still the other step's.
    switch(page, urlsplit(page.url).query.replace("step=2", "step=1"))
    assert address(page)["h"] == ["3"]
    switch(page, "lesson=tour&step=99")
    assert address(page)["step"] == ["12"]
    switch(page, "lesson=tour&step=12")
    assert address(page)["t"] == ["10"]
    switch(page, "lesson=tuor")
    expect(page.locator("#lesson-problems")).to_have_text("There is no lesson called “tuor”.")
    expect(slider(page)).to_be_visible()
    switch(page, lesson(*["row:Name:1/2;" * 500] * 50))
    expect(page.locator("#lesson-problems")).to_contain_text("stops before step 34")


def test_a_question_stays_with_its_tab(served):
    page = served("question=Is+it+fair")
    page.get_by_role("tab", name="Lawyers").click()
    wait_for_answer(page)
    assert "Is it fair" not in page.inner_text("main")
    page.reload()
    page.get_by_role("tab", name="Coin").click()
    expect(page.locator('[data-text="question"]:visible')).to_have_text("Is it fair")


LONG = lesson(*(f"h:{n};t:9;prompt:What of {n} heads, and why?;ask:mean" for n in range(1, 51)))


def test_a_long_lessons_code_is_that_step_alone(served):
    page = served(f"{LONG}&step=41&projector=1")
    query = scanned(page)
    assert len(query) < 150
    press(page, "PageDown", 2)
    expect(page.locator("#qr p")).to_contain_text("h:42")
    phone = served(query, PHONE)
    expect(prompt(phone)).to_have_text("What of 41 heads, and why?")
    enter(phone, "Your answer", "42/52")
    expect(feedback(phone)).to_contain_text("Right.")


def test_an_exported_lesson_is_scanned_and_checked_with_no_python(new_page, tmp_path):
    steps = ["h:2;t:7;ask:high;vary:1", "tab:lawyers;row:A:5/9;row:B:20/30;ask:leader;vary:1"]
    text = lesson(*steps, *["prompt:Filler, to make it long"] * 20).replace("v1", "v1%3Bid:a", 1)
    export(tmp_path, text, layout())
    with StaticHost(tmp_path) as host:
        page, phone = new_page(), new_page(PHONE)
        page.goto(f"{host.url}?projector=1")
        wait_for_answer(page)
        press(page, "PageDown", 2)
        assert scanned(page) == "step=2"
        phone.goto(f"{host.url}?step=2")
        phone.get_by_role("radio", name="B").check()
        button(phone, "Check").click()
        expect(feedback(phone)).to_contain_text("The answer is")
        press(phone, "PageUp", 2)
        enter(phone, "Your answer", "0.99")
        expect(feedback(phone)).to_contain_text("The upper end is")
        assert page.workers == phone.workers == []
