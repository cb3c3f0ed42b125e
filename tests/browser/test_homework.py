"""The homework, as a student does it alone and as an instructor marks it."""

import re

from playwright.sync_api import expect
from scipy import stats

from tests.browser.driving import (
    PHONE,
    address,
    axe_violations,
    button,
    enter,
    slider,
    textbox,
    wait_for_answer,
)
from tests.browser.hearing import listen
from tests.browser.test_lessons import feedback, press


def solve(page):
    """Work the step out from the link's counts, with SciPy. Gives what its picture must say."""
    link = address(page)
    step = int(link["step"][0])
    choices = {1: "probably between", 5: "The mean", 8: "About 3 times", 11: "Frank"}
    rows = [re.split("[:/]", row) for row in link.get("row", [])]
    rates = {name: stats.beta(int(won) + 1, int(n) - int(won) + 1) for name, won, n in rows}
    if step == 9:
        choices[9] = max(rates, key=lambda name: rates[name].mean())
    if step in choices:
        page.get_by_role("radio", name=choices[step]).check()
        button(page, "Check").click()
        return {1: "92.0%", 5: "0.087", 8: "0.181 to 0.335", 9: choices.get(9), 11: "38.9%"}[step]
    if step == 10:
        first, *others = rates.values()
        value = first.expect(lambda x: others[0].cdf(x) * others[1].cdf(x))
    else:
        heads, tails = int(link["h"][0]), int(link["t"][0])
        curve = stats.beta(heads + 1, tails + 1)
        values = [
            heads / (heads + tails),
            curve.mean(),
            curve.median(),
            None,
            curve.cdf(0.5),
            curve.ppf(0.95),
        ]
        value = values[step - 2]
    printed = f"{value:.1%}" if step in (6, 10) else f"{value + 1e-9:.3f}"
    textbox(page, "Your answer").fill(printed)
    page.keyboard.press("Enter")
    return printed


def test_the_homework_is_done_on_a_phone_and_each_picture_bears_it_out(visit):
    page = visit("lesson=homework", PHONE)
    sent = []
    page.on("request", lambda request: sent.append(f"{request.url} {request.post_data}"))
    enter(page, "Your student ID", " Ada-1815 ")
    for step in range(1, 12):
        wait_for_answer(page)
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
        expect(page.locator(".figure:visible").first).to_be_in_viewport(ratio=1)
        if step in (1, 4):
            assert axe_violations(page) == {}
        claim = solve(page)
        expect(feedback(page)).to_contain_text("Right.")
        expect(page.get_by_role("tabpanel")).to_contain_text(claim, use_inner_text=True)
        if step == 5:
            page.reload()
            expect(feedback(page)).to_contain_text("Right.")
        button(page, "Next").click()
    sheet = page.get_by_role("dialog")
    expect(sheet).to_contain_text("Student ID: Ada-1815")
    expect(sheet).to_contain_text("11 of 11 right")
    assert axe_violations(page) == {}
    with page.expect_download() as download:
        button(page, "Download").click()
    assert "11 of 11 right" in download.value.path().read_text(encoding="utf-8")
    assert sent
    assert not any("Ada" in each for each in sent)
    assert page.workers == []


def test_each_student_has_counts_and_answers_of_their_own_and_a_key(served):
    page = served("lesson=homework&step=2&student=ada")
    counts = {name: address(page)[name] for name in "ht"}
    # Keys that have been printed depend on this.
    assert counts == {"h": ["2"], "t": ["9"]}
    for key in ("n", "PageDown", "PageUp"):
        press(page, key)
        assert address(page)["hide"] == ["mode,median,mean,rule"]
    mode = solve(page)
    later = page.context.new_page()
    later.goto(page.url.partition("#")[0] + "?lesson=homework&step=2&student=ADA")
    expect(feedback(later)).to_contain_text("Right.")
    button(later, "Results").click()
    button(later, "Change ID").click()
    enter(later, "Your student ID", "bo")
    expect(textbox(later, "Your answer")).to_be_empty()
    assert {name: address(later)[name] for name in "ht"} != counts

    button(later, "Lessons").click()
    textbox(later, "Student ID").fill("ada")
    for name, has_answers in (("Worksheet", False), ("Key", True)):
        button(later, name).click()
        sheet = later.get_by_role("dialog")
        expect(sheet.get_by_role("img")).to_have_count(11)
        assert axe_violations(later) == {}
        assert (f"The mode is {mode}." in sheet.inner_text()) == has_answers
        later.emulate_media(media="print")
        expect(later.get_by_role("main")).to_be_hidden()
        assert 3 <= later.pdf(format="A4").count(b"/Type /Page\n") <= 4
        later.emulate_media(media="screen")
        later.keyboard.press("Escape")
    expect(later.locator("#sheet-paper")).to_be_empty()


def test_by_ear_the_question_comes_first_and_each_result_once(served):
    page = served("lesson=homework&step=3&student=ada")
    heard = listen(page)
    button(page, "Next").press("Enter")
    *_, question = said = heard()
    assert len(said) == 2
    assert re.match(
        r"heading, The median has half.*4 of 11.*Heads: 10.*What is the median\?", question
    )
    slider(page, "Guess").fill("0.845")
    while float(re.search(r"([\d.]+)% to the left", heard()[-1])[1]) < 50:
        page.keyboard.press("ArrowRight")
    textbox(page, "Your answer").press("Enter")
    (result,) = (each for each in heard() if each.startswith("polite"))
    assert re.fullmatch(r"polite: Right. You answered 0.86\d?. The median is 0.864.", result)
    page.keyboard.press("Enter")
    assert [each.split(",")[0] for each in heard()] == ["heading"]
    for key in ("Tab", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    assert [each[:14] for each in heard() if each.startswith("polite")] == ["polite: Right."]
