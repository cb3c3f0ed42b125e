"""A hidden answer is nowhere: not on the screen, in a spoken label, in a download or on paper."""

import json
import re
from urllib.parse import urlsplit

import numpy as np
import zxingcpp
from playwright.sync_api import expect
from scipy import stats

from core import engine
from core.state.link import read_link
from tests.browser.driving import button
from tests.browser.test_lessons import feedback, lesson, press
from tests.core.lessons.test_questions import numbers, readable
from tests.core.lessons.test_written import outline

TOLD = """() => [
  document.title,
  document.querySelector("main").innerText,
  ...[...document.querySelectorAll("main svg text, #status")].map((it) => it.textContent),
  ...[...document.querySelectorAll("main *")]
    .filter((it) => it.checkVisibility())
    .flatMap((it) => [it.ariaLabel, it.ariaValueText, it.title]),
].join(" ¦ ")"""


def downloads(query):
    """The words of every file that the view offers."""
    names = ["numbers", *engine.answer({"link": query}).get("slides", {})]
    files = [engine.answer({"link": query, "download": name}).get("file", {}) for name in names]
    return " ".join(words_in(files))


def words_in(reply):
    if isinstance(reply, dict | list | tuple):
        parts = reply.values() if isinstance(reply, dict) else reply
        return [words for part in parts for words in words_in(part)]
    return [reply] if isinstance(reply, str) else []


def stated(version):
    """A step's answer: the sentences that give it, and their numbers."""
    said = {version["note"], (version["question"] or {}).get("solution", "")} - {""}
    return said | numbers(" ".join(said))


def pictured(version):
    """The numbers that revealing a step adds to its view."""
    return numbers(readable(version["shows"])) - numbers(readable(version["opens"]))


def tour():
    return [step["versions"][0] for step in outline("tour")["steps"]]


def test_the_tour_keeps_each_answer_back_on_the_way_there_and_on_the_way_back(served):
    page, secrets, data, answered = served("lesson=tour&projector=1"), [], (), set()

    def told():
        return page.evaluate(TOLD) + downloads(urlsplit(page.url).query)

    for version in tour():
        before, on_screen = told(), numbers(page.evaluate(TOLD))
        press(page, "PageDown")
        after = page.evaluate(TOLD)
        assert all(each in after for each in stated(version))
        news = stated(version) | (pictured(version) & numbers(after))
        assert [each for each in news if each in before] == []
        # The steps that lead up to it on the same data may have shown only their own answers.
        view, _ = read_link(version["shows"])
        if data != (data := (view.tab, view.heads, view.tails, view.records)):
            earlier = set()
        assert (news | numbers(after) - on_screen) & earlier - answered == set(), version["prompt"]
        earlier |= numbers(after)
        answered |= stated(version)
        secrets.append(news)
        press(page, "PageDown")
    for news in reversed(secrets):
        press(page, "PageUp")
        text = told()
        assert [each for each in news if each in text] == []
        expect(feedback(page)).to_be_hidden()


def sheet_of(page, name, kind="Worksheet"):
    if page.locator("#sheet").is_visible():
        page.keyboard.press("Escape")
    page.get_by_label("Lesson to print").select_option(label=name)
    button(page, kind).click()
    expect(page.locator("#sheet li").last.locator("svg").first).to_be_attached()
    expect(page.locator("#sheet-status")).to_be_empty()
    return words_on(page.locator("#sheet-paper"))


def test_a_prediction_s_bars_are_on_the_key_alone(served):
    page = served("step=0&lesson=v1|h:3;t:9;next:10;count:7;ask:next")
    button(page, "Lessons").click()
    for kind, count in {"Worksheet": 0, "Key": 1}.items():
        sheet_of(page, "Your own lesson", kind)
        expect(page.locator('#sheet [data-mark="bars"]')).to_have_count(count)


def words_on(paper):
    return paper.evaluate(
        """(paper) => [...paper.querySelectorAll("p, text, [aria-label]")]
          .map((it) => it.ariaLabel ?? it.textContent).join(" ¦ ")"""
    )


def scanned(canvas):
    size, pixels = canvas.evaluate(
        "c => [c.width, [...c.getContext('2d').getImageData(0, 0, c.width, c.height).data]]"
    )
    dark = np.array(pixels[3::4], dtype=np.uint8).reshape(size, size)
    (code,) = zxingcpp.read_barcodes(np.kron(255 - dark, np.ones((4, 4), dtype=np.uint8)))
    return code.text


def test_a_worksheet_shows_no_answer_and_leads_to_the_steps_that_need_the_page(served):
    own = ["h:6;t:2;ask:median", "h:6;t:2;level:95;prompt:Look", "h:6;t:2;ask:high"]
    own.insert(0, "h:60;t:20;pin:6,2;level:95")
    page = served(f"{lesson(*own)}&step=0")
    button(page, "Lessons").click()
    lessons = {"Your own lesson": "|".join(["v1", *own]), "Homework": "homework"}
    for name, text in lessons.items():
        questions = [step["versions"][0]["question"] for step in outline(text)["steps"]]
        solutions = json.dumps([each["solution"] for each in questions if each])
        answers = re.findall(r"0\.\d{3,}|\d+\.\d%", solutions)
        key, sheet = sheet_of(page, name, "Key"), sheet_of(page, name)
        assert len(answers) >= 2
        assert [each for each in answers if each not in key or each in sheet] == []
    # The interval on these counts would answer the first question.
    assert "0.538" not in sheet
    items = page.locator("#sheet li")
    for item in items.filter(has_text=re.compile("guess|worlds|median")).all():
        expect(item.get_by_role("img", name="QR code")).to_be_visible()

    sheet_of(page, "A ten-minute tour")
    for version in tour():
        kin = " ".join(map(words_on, items.filter(has_text=version["given"]).all()))
        assert version["prompt"] in kin
        assert [each for each in stated(version) | pictured(version) if each in kin] == []

    sheet_of(page, "Your own lesson")
    page.goto(scanned(items.last.locator("canvas")))
    expect(page.get_by_text("upper end").first).to_be_visible()
    expect(button(page, "Check")).to_be_visible()


def test_a_worksheet_prints_a_step_s_own_plot_unless_another_step_asks_about_its_data(served):
    own = [
        "row:A:5/9;row:B:20/30;open:difference;ask:choice;choice:Left;choice:Right;right:2",
        "h:7;t:3;next:4;ask:number;answer:3",
        # The same records, under another method and in another order.
        "row:C:8/9;row:D:26/30;open:integral;method:confidence",
        "row:D:26/30;row:C:8/9;ask:chance",
        # The same flips, under another prior and in other words.
        "h:6;t:2;prior:1,1;success:Cured",
        "h:6;t:2;prior:0.5,0.5;ask:mode",
    ]
    page = served(f"{lesson(*own)}&step=0")
    button(page, "Lessons").click()
    sheet = sheet_of(page, "Your own lesson")
    items = page.locator("#sheet li").all()
    assert [item.locator(".figure svg").count() for item in items] == [2, 2, 1, 1, 1, 1]
    positive = stats.beta(21, 11).expect(stats.beta(6, 5).cdf)
    expect(items[0].locator(".figure").last).to_contain_text(f"positive: {positive:.1%}")
    assert f"{6 / 8:.3f}" not in sheet
