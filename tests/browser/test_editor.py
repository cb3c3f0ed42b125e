"""Writing a lesson, and keeping it."""

import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.driving import (
    address,
    axe_violations,
    button,
    enter,
    switch,
    textbox,
    wait_for_answer,
)
from tests.browser.test_lessons import feedback, lesson, prompt
from tests.core.lessons.test_written import KEPT, outline


def editing(served, query=""):
    page = served(query)
    button(page, "Lessons").click()
    return page


def steps_of(page):
    return page.locator('[data-action="select-step"]')


def text_of(page):
    return address(page)["lesson"][0]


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
    wait_for_answer(page)
    link = textbox(page, "The lesson’s link").input_value()

    page = served(urlsplit(link).query)
    expect(prompt(page)).to_have_text("שלום?")
    expect(prompt(page)).to_have_css("direction", "rtl")
    wait_for_answer(page)
    assert "Hire Gary" not in page.inner_text("main")
    page.get_by_role("radio", name="No").check()
    button(page, "Check").click()
    expect(feedback(page)).to_contain_text("Right.")
    button(page, "Next").click()
    expect(prompt(page)).to_have_text(tricky)
    enter(page, "Your answer", "8/19")
    expect(feedback(page)).to_have_text("Right. You answered 0.4211. The mean is 0.421.")


def test_the_right_choice_follows_its_text_and_the_form_its_step(served):
    choice = "prompt:One;ask:choice;choice:1;choice:2;right:1"
    page = editing(served, f"{lesson(choice, 'prompt:Two')}&step=0")
    steps_of(page).first.click()
    box, right = page.get_by_label("Choices, one a line"), page.get_by_label("Right choice")
    box.focus()
    for keys, marked in [
        (["Control+Home", "1", "5", "Enter"], "1"),
        (["Control+Home", "Enter", "ArrowUp", "1", "7"], "1"),
        (["ArrowDown", "ArrowDown", "End", "0"], "10"),
        (["Shift+Home", "Control+x"], None),
        (["Control+End", "Enter", "Control+v"], "10"),
    ]:
        if marked is None:
            box.blur()
            box.focus()
        for key in keys:
            page.keyboard.press(key)
        expect(right.locator(":checked")).to_have_text([marked] if marked else [])
    assert "choice:17;choice:15;choice:2;choice:10;right:4" in text_of(page)
    expect(page.get_by_label("Vary the counts")).to_be_hidden()
    button(page, "Move down").click()
    button(page, "Undo").click()
    expect(textbox(page, "Prompt")).to_have_value("One")
    expect(steps_of(page).first).to_have_attribute("aria-expanded", "true")


def test_varying_lists_each_version_and_waits_for_words_that_stay_true(served):
    page = editing(served, "h=12&t=8")
    button(page, "Add this view as a step").click()
    textbox(page, "Prompt").fill("12 of 20 recovered")
    page.get_by_label("Ask for").select_option("mode")
    page.get_by_label("Vary the counts").check()
    versions = page.get_by_role("list", name="Versions").get_by_role("listitem")
    expect(page.locator("#editor-unvaried")).to_contain_text("Your words say 12")
    expect(versions).to_have_count(0)
    textbox(page, "Prompt").fill("{h} of {n} recovered")
    expect(page.locator("#editor-unvaried")).to_be_empty()
    expect(versions).to_have_count(16)
    expect(versions.first).to_have_text(
        "Heads: 12 · Tails: 8 · Beta(1, 1) prior → The mode is 0.600."
    )
    written = text_of(page)
    assert outline(written)["tries"] == 2
    button(page, "View as a student").click()
    expect(button(page, "Results")).to_be_visible()
    expect(page.get_by_text("12 of 20 recovered")).to_be_visible()
    page.go_back()
    expect(textbox(page, "Prompt")).to_have_value("{h} of {n} recovered")
    assert text_of(page) == written


def test_a_released_lesson_keeps_its_ids_when_it_is_edited(served):
    page = editing(served, f"{KEPT}&step=0")
    textbox(page, "Name").fill("Week 4")
    steps_of(page).nth(2).click()
    textbox(page, "Prompt").fill("Reworded")
    before, after = outline(query=KEPT), outline(text_of(page))
    assert [step["id"] for step in after["steps"]] == [step["id"] for step in before["steps"]]
    assert (after["keys"][0], after["tries"], after["name"]) == (before["keys"][0], 1, "Week 4")


def test_a_lesson_goes_to_a_file_and_back_and_is_copied_and_deleted(served, tmp_path):
    page = editing(served)
    button(page, "Add this view as a step").click()
    textbox(page, "Prompt").fill("Один; два | три")
    textbox(page, "Name").fill("Week 3: $(x)")
    written, copies = text_of(page), page.locator("#editor-copies")
    expect(copies).to_contain_text("only in this browser")
    with page.expect_download() as saving:
        button(page, "Download the lesson").click()
    expect(copies).to_contain_text("in your file or link")
    file = tmp_path / saving.value.suggested_filename
    saving.value.save_as(file)
    assert file.read_text("utf-8").endswith("\nh:3\nt:9\nprompt:Один~2 два ~1 три\n")
    button(page, "Share").click()
    button(page, "Save a copy").click()
    expect(page.locator("#share-command")).to_have_value(re.compile(f" --lesson {file.name}$"))
    expect(button(page, "Download the lesson")).to_be_visible()
    assert file.name == "week-3-x.txt"

    page = editing(served)
    saved = page.locator("#shelf-list b")
    page.get_by_label("Lesson file").set_input_files(file)
    expect(saved).to_have_text(["Week 3: $(x)"])
    assert text_of(page) == written
    button(page, "Make a copy of “Week 3: $(x)”").click()
    assert outline(text_of(page))["keys"][0] != outline(written)["keys"][0]
    button(page, "Delete “Week 3: $(x)”").click()
    expect(saved).to_have_text(["Week 3: $(x) (copy)"])
    button(page, "Bring it back").click()
    expect(saved).to_have_count(2)
    assert axe_violations(page) == {}
    file.write_text("v1\n|\nh:3\nask:men\n")
    page.get_by_label("Lesson file").set_input_files(file)
    expect(page.locator("#shelf-mistakes")).to_contain_text("Line 4: ")
    expect(saved).to_have_count(2)
    button(page, "Open it anyway").click()
    expect(saved).to_have_count(3)


def test_a_cut_link_says_so_and_replaces_nothing(served):
    page = editing(served)
    for words in ("One", "Two", "Three"):
        button(page, "Add this view as a step").click()
        page.keyboard.type(words)
    query = urlsplit(textbox(page, "The lesson’s link").input_value()).query
    switch(page, query[: query.index("Two") + 5])
    expect(page.locator("#lesson-problems")).to_contain_text("Steps missing: 2 of 3")
    textbox(page, "Name").fill("What is left")
    expect(page.locator("#shelf-list .note")).to_contain_text(["1 step", "3 steps"])
    expect(page.locator("#shelf-list .note")).to_contain_text(["version 2 of 2", "version 1 of 2"])
    page.locator('[data-action="open-saved"]').last.click()
    assert text_of(page) == parse_qs(query)["lesson"][0]
