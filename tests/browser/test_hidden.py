"""A hidden answer is nowhere: not on the screen, in a spoken label, in a download or on paper."""

import json
import re
from urllib.parse import urlsplit

import numpy as np
import zxingcpp
from playwright.sync_api import expect

from core import engine
from core.lessons.tour import TOUR
from tests.browser.driving import button
from tests.browser.test_lessons import feedback, lesson, press
from tests.core.lessons.test_written import outline

# What would give each step away. Each must show once it is revealed, or it would prove nothing.
TELLS = [
    r"0\.275",
    r"0\.0476|0\.048\b|mode wins",
    r"0\.075|median wins",
    r"0\.087|mean wins",
    r"mean wins|0\.087",
    r"0\.083",
    r"true value \d",
    r"Hire Gary|0\.931",
    r"38\.4|0\.384",
    r"11\.9%|25\.4%",
    r"Hire Frank|96/102",
    r"47\.6|0\.476",
]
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


def test_the_tour_keeps_each_answer_back_on_the_way_there_and_on_the_way_back(served):
    page = served("lesson=tour&projector=1")
    assert len(TELLS) == len(TOUR.steps)

    def found(tell):
        told = page.evaluate(TOLD) + downloads(urlsplit(page.url).query)
        return re.findall(f".{{0,40}}(?:{tell})", told)

    for tell in TELLS:
        assert found(tell) == []
        press(page, "PageDown")
        assert re.search(tell, page.evaluate(TOLD)), tell
        press(page, "PageDown")
    for tell in reversed(TELLS):
        press(page, "PageUp")
        assert found(tell) == []
        expect(feedback(page)).to_be_hidden()


def sheet_of(page, name, kind="Worksheet"):
    if page.locator("#sheet").is_visible():
        page.keyboard.press("Escape")
    page.get_by_label("Lesson to print").select_option(label=name)
    button(page, kind).click()
    expect(page.locator("#sheet li").last.locator("svg")).to_be_attached()
    return page.locator("#sheet-paper").evaluate(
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

    tour = sheet_of(page, "A ten-minute tour")
    assert re.findall("|".join(TELLS), tour) == []

    sheet_of(page, "Your own lesson")
    page.goto(scanned(items.last.locator("canvas")))
    expect(page.get_by_text("upper end").first).to_be_visible()
    expect(button(page, "Check")).to_be_visible()
