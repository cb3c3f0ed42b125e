"""Writing a lesson, projecting it, and handing it to the hall."""

from urllib.parse import quote, urlsplit

from playwright.sync_api import expect

from components.page import layout
from delivery.export import export
from scripts.static import StaticHost
from tests.browser.driving import (
    PHONE,
    address,
    axe_violations,
    button,
    drag,
    enter,
    slider,
    switch,
    textbox,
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


def test_a_lesson_is_written_edited_undone_and_run(served):
    page = served("h=7&t=2&title=Mine&prior=2,5")
    tricky = "<b>1;2|3</b> ~1 & 100% #4"
    button(page, "Lessons").click()
    button(page, "Add this view as a step").click()
    page.keyboard.type(tricky)
    page.get_by_label("Ask for").select_option(label="The mean")
    expect(page.locator("#editor-asked")).to_contain_text("The mean is 0.563.")
    page.get_by_role("tab", name="Lawyers").click()
    button(page, "Add this view as a step").click()
    page.keyboard.type("שלום?")
    page.get_by_label("Ask for").select_option("choice")
    expect(page.locator("#editor-problem")).to_contain_text("Step 2: Give from 2 to 6 choices")
    page.get_by_label("Choices, one a line").press_sequentially("Yes\nNo")
    page.get_by_label("Right choice").select_option(label="No")
    expect(page.locator("#editor-problem")).to_be_empty()
    assert axe_violations(page) == {}
    steps = page.locator('[data-action="select-step"] span')
    button(page, "Move up").click()
    expect(steps).to_have_text(["שלום?", tricky])
    button(page, "Remove").click()
    expect(steps).to_have_text([tricky])
    page.reload()
    wait_for_answer(page)
    button(page, "Undo").click()
    button(page, "Lessons").click()
    expect(steps).to_have_text(["שלום?", tricky])
    page.get_by_role("tab", name="Coin").click()
    button(page, "Balanced").click()
    steps.last.click()
    button(page, "Replace with this view").click()
    link = textbox(page, "The lesson’s link").input_value()

    page = served(urlsplit(link).query)
    expect(prompt(page)).to_have_text("שלום?")
    expect(prompt(page)).to_have_css("direction", "rtl")
    page.get_by_role("radio", name="No").check()
    button(page, "Check").click()
    expect(feedback(page)).to_contain_text("Right.")
    button(page, "Next").click()
    expect(prompt(page)).to_have_text(tricky)
    enter(page, "Your answer", "8/19")
    expect(feedback(page)).to_have_text("Right. You answered 0.4211. The mean is 0.421.")


def test_a_clicker_works_after_a_slider_and_leaving_restores_the_view(served):
    page = served("h=7&t=2&title=Mine&prior=2,5&projector=1")
    mine = address(page)
    button(page, "Lessons").click()
    page.get_by_role("button", name="A ten-minute tour").click()
    expect(prompt(page)).to_be_focused()
    assert "title" not in address(page)
    heads = drag(page, 0.1, 0.3)
    page.mouse.up()
    press(page, "ArrowRight", 2)
    assert address(page)["step"] == ["2"]
    press(page, "ArrowLeft")
    assert heads != 3 == float(slider(page).input_value())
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
    assert page.inner_text("main").count("95.4%") >= 2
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


def test_typed_answers_and_their_mix_ups(served):
    said = {
        "0.28": "Right.", "0,28": "Right.", " 28 %": "Right.", ".275": "Right.",
        "２７．５％": "Right.", "1,100/4,000": "Right.", "4/14": "That is the mean.",
        "3/12": "That is the mode.", "0.313": "That is the +2/+2 rule.",
        "0.72": "That is for the other outcome.", "0.5": "Not quite. You",
    }  # fmt: skip
    page = served(lesson(*["ask:median"] * (len(said) + 2)))
    for unreadable in ("", "28", "-0.2", "1/0", "0.2²", "1/2/3", "0.2.8"):
        enter(page, "Your answer", unreadable)
        expect(textbox(page, "Your answer")).to_have_attribute("aria-invalid", "true")
    for typed, verdict in said.items():
        textbox(page, "Your answer").fill(typed)
        page.keyboard.press("Enter")
        expect(feedback(page)).to_contain_text(verdict)
        page.keyboard.press("Enter")
    # Uncovering the markers is not solving it.
    press(page, "n")
    expect(feedback(page)).to_have_text("The median is 0.275.")
    button(page, "Results").click()
    expect(page.get_by_role("dialog")).to_contain_text("6 of 13 right")
    expect(page.get_by_role("listitem").nth(-2)).to_contain_text("Shown without an answer.")
    assert "0.275" not in page.get_by_role("listitem").last.inner_text()
    button(page, "Start again").click()
    expect(textbox(page, "Your answer")).to_be_empty()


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
    assert address(page)["step"] == ["11"]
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
    assert len(query) < 120
    press(page, "PageDown", 2)
    expect(page.locator("#qr p")).to_contain_text("h:42")
    phone = served(query, PHONE)
    expect(prompt(phone)).to_have_text("What of 41 heads, and why?")
    enter(phone, "Your answer", "42/52")
    expect(feedback(phone)).to_contain_text("Right.")


def test_an_exported_lesson_is_scanned_and_checked_with_no_python(new_page, tmp_path):
    steps = ["h:2;t:7;ask:high;vary:1", "tab:lawyers;row:A:5/9;row:B:20/30;ask:leader;vary:1"]
    export(tmp_path, lesson(*steps, *["prompt:Filler, to make it long"] * 20), layout())
    with StaticHost(tmp_path) as host:
        page, phone = new_page(), new_page(PHONE)
        page.goto(f"{host.url}?projector=1")
        wait_for_answer(page)
        press(page, "PageDown", 2)
        assert scanned(page) == "step=2"
        phone.goto(f"{host.url}?step=2")
        enter(phone, "Your student ID", "ada")
        phone.get_by_role("radio", name="B").check()
        button(phone, "Check").click()
        expect(feedback(phone)).to_contain_text("The answer is")
        button(phone, "Back").click()
        enter(phone, "Your answer", "0.99")
        expect(feedback(phone)).to_contain_text("The interval runs from")
        assert page.workers == phone.workers == []
