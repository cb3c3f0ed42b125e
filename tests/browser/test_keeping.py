"""Nothing that was entered is lost: lessons and tables, through whatever else is pressed."""

import random

from playwright.sync_api import expect

from tests.browser.driving import address, button, textbox, wait_for_answer
from tests.browser.test_lessons import lesson

TABLE = "tab=lawyers&row=Ann:48/53&row=Bo:251/285"
ROWS = ["Ann:48/53", "Bo:251/285"]
CONTROLS = ":is(#lessons, #lesson) button:visible"
# These say that they take something away, or they leave the page.
SPARED = (
    "remove-step delete-saved open-step view-as-student open-lesson-file sheet shut copy-lesson"
)
FAIL_STORAGE = (
    "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
)


def open_lessons(page):
    wait_for_answer(page)
    if page.locator("#lessons").is_hidden():
        button(page, "Lessons").click()


def write_step(page, words):
    open_lessons(page)
    button(page, "Add this view as a step").click()
    textbox(page, "Prompt").fill(words)


def press_any(page, chance):
    open_lessons(page)
    controls = page.locator(CONTROLS)
    does = controls.evaluate_all("all => all.map((it) => `${it.dataset.action} ${it.value}`)")
    kinds = {each.split()[0] for each in does} - set(SPARED.split())
    kind = chance.choice(sorted(kinds))
    places = [
        at for at, each in enumerate(does) if each.startswith(kind) and "homework" not in each
    ]
    controls.nth(chance.choice(places)).dispatch_event("click")


def leave(page):
    wait_for_answer(page)
    if button(page, "Leave the lesson").is_visible():
        button(page, "Leave the lesson").click()


def all_lessons(page):
    """The text of each lesson that the page can still open."""
    open_lessons(page)
    texts, saved = address(page).get("lesson", []), page.locator('[data-action="open-saved"]')
    for place in range(saved.count()):
        saved.nth(place).click()
        texts += address(page)["lesson"]
    return " ".join(texts)


def test_lessons_and_tables_outlast_reloads_a_second_tab_and_other_lessons(served):
    chance, first = random.Random(2), served(TABLE)
    written = ["Step 0."]
    write_step(first, written[0])
    second = first.context.new_page()
    second.goto(first.url)
    for turn in range(1, 30):
        page, luck = chance.choice([first, second]), chance.random()
        if luck < 0.3:
            written.append(f"Step {turn}.")
            write_step(page, written[-1])
        elif luck < 0.4:
            page.reload()
        else:
            press_any(page, chance)
    for page in (first, second):
        leave(page)
        assert address(page)["row"] == ROWS
    second.close()
    first.goto(first.url.split("?")[0].split("#")[0])
    kept = all_lessons(first)
    assert [words for words in written if words not in kept] == []


def test_a_lesson_and_a_table_come_back_after_the_tour(served):
    page = served(TABLE)
    write_step(page, "Mine")
    mine = address(page)
    button(page, "Start here").click()
    open_lessons(page)
    page.get_by_role("button", name="A ten-minute tour").click()
    page.reload()
    leave(page)
    assert address(page) == mine
    open_lessons(page)
    page.get_by_role("button", name="A ten-minute tour").click()
    write_step(page, "From the tour")
    assert address(page)["row"] == ROWS

    page = served(lesson("prompt:From a link"))
    open_lessons(page)
    page.get_by_role("button", name="A ten-minute tour").click()
    leave(page)
    assert address(page)["lesson"] == ["v1|prompt:From a link"]


def test_undo_is_saved_too_and_failing_storage_is_said_at_once(served):
    page = served(TABLE)
    write_step(page, "Kept")
    button(page, "Remove").click()
    button(page, "Undo").click()
    expect(page.locator("#shelf-list .note")).to_contain_text(["1 step"])
    expect(page.locator("#shelf-list li")).to_have_count(1)
    page.evaluate(f"() => {{ {FAIL_STORAGE} }}")
    write_step(page, "Refused")
    expect(page.locator("#editor-copies")).to_contain_text("cannot save the lesson")
    button(page, "Begin a new lesson").click()
    expect(page.locator("#notice")).to_contain_text("could not save the last lesson")
    button(page, "Undo").click()
    page.reload()
    assert address(page)["row"] == ROWS
    assert "Refused" in address(page)["lesson"][0]
