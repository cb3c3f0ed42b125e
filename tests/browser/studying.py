"""The student's page, used as a student would."""

import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.driving import button, textbox, wait_for_answer


def link_to(lesson, student="ada", **others):
    return urlencode({"lesson": lesson, "student": student, **others})


def feedback(page):
    return page.locator("#work-feedback")


def check(page, answer):
    """A number, or the words of a choice."""
    expect(button(page, "Check")).to_be_visible()
    if page.get_by_role("radio").count():
        page.get_by_role("radio", name=answer).check()
    else:
        textbox(page, "Your answer").fill(answer)
    button(page, "Check").click()


def give_up(page):
    button(page, "Show the answer").click()
    button(page, "Give up").click()


def go(page, name="Next"):
    button(page, name).click()
    wait_for_answer(page)


def counts(page):
    expect(page.locator("#work-given")).not_to_be_empty()
    wait_for_answer(page)
    given = page.locator("#work-given").inner_text().partition("Beta(")[0]
    return [int(each) for each in re.findall(r"\d+", given)]


def results(page):
    """How each question stands. It leaves the page on the results."""
    expect(page.locator("#work-moves")).to_be_visible()
    if page.locator("#work-summary").is_hidden():
        button(page, "Results").click()
    return page.locator("#work-list button > :last-child")
