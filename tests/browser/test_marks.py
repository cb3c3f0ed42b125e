"""The second, third and fourth promises, on the student's page.

Each finds the controls from the page, and the kinds of question from `core`.
"""

import random
import re
import string

import pytest
from playwright.sync_api import expect

from core.lessons.questions import KINDS
from tests.browser.driving import button, textbox, wait_for_answer
from tests.browser.studying import check, counts, feedback, go, link_to, results
from tests.core.lessons.test_marking import RELEASED
from tests.core.lessons.test_written import outline

_COIN = "h:13;t:29;prior:3,2;level:80;from:0.2;to:0.35;sd:1;show:median"
_NEEDS = {
    "rule": "prior:1,1",
    "best": "guess:0.5;coins:100",
    "quantile": "area:0.1",
    "next": "next:7;count:3",
    "leader": "tab:lawyers;prior:1,1;open:all;sort:chance",
    "chance": "tab:lawyers;prior:1,1;open:all;sort:chance",
    "choice": "choice:One;choice:Two;right:2",
    "number": "answer:4711",
}
EVERY_KIND = "v1;tries:2" + "".join(
    f"|{_COIN};{_NEEDS.get(kind, '')};ask:{kind};hint:Think;note:Because" for kind in KINDS
)
"""Each view has on show all that could give its answer away."""
KEYS = [*string.ascii_lowercase, "Escape", "Space", "Home", "End", "PageUp", "PageDown", "Tab"]
KEYS += ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Control+z", "Control+y", "Enter"]
STORED_MARKS = """() => Object.values(localStorage).map(JSON.parse).map((it) => it.tries ?? it)
  .filter((it) => Object.keys(it).length)"""
USE_ANOTHER = """([pick, share, text]) => {
  const within = document.querySelector("dialog[open]") ?? document;
  const usable = [...within.querySelectorAll("button, input, select, summary, [role=img]")]
    .filter((it) => it.checkVisibility() && !it.disabled)
    .filter((it) => !/^(Check|Give up|Change ID)$/.test(it.innerText));
  window.used ??= new Set();
  const nameOf = (it) => it.ariaLabel ?? it.innerText;
  // Whatever is new comes first, and what leaves the screen last.
  const unused = usable.filter((it) => !used.has(nameOf(it)));
  const staying = unused.filter((it) => !/^(\\d|Back$|Next$|Results$)/.test(nameOf(it)));
  const fresh = staying.length ? staying : unused;
  const all = fresh.length ? fresh : usable;
  const target = all[Math.floor(pick * all.length)];
  used.add(nameOf(target));
  target.focus();
  if (target.matches("[type=text], [type=range]")) {
    target.value = target.type === "text" ? text : +target.min + share * (target.max - target.min);
    for (const type of ["input", "change"])
      target.dispatchEvent(new Event(type, { bubbles: true }));
  } else target.click();
  return nameOf(target);
}"""
WOULD_CHECK = """() => document.activeElement.matches("[type=text], [type=radio]")
  || /^(Check|Give up|Change ID)$/.test(document.activeElement.innerText)"""


@pytest.mark.parametrize("lesson", ["homework", EVERY_KIND], ids=["homework", "every kind"])
def test_only_check_or_giving_up_changes_a_mark(served, lesson):
    page, chance, used = served(link_to(lesson, step=3)), random.Random(2), set()
    root = page.url.partition("#")[0]
    page.add_init_script("window.print = () => {}")
    check(page, "0.999")
    marks = page.evaluate(STORED_MARKS)
    assert marks
    for turn in range(150):
        if turn % 25 == 0:
            page.goto("about:blank")
            page.goto(f"{root}#{link_to(lesson, step=chance.randint(1, 11))}")
            expect(button(page, "Next")).to_be_visible()
        text = chance.choice(["90", "0.3", "1/3"])
        used.add(name := page.evaluate(USE_ANOTHER, [chance.random(), chance.random(), text]))
        key = chance.choice(KEYS)
        if key not in ("Enter", "Space") or not page.evaluate(WOULD_CHECK):
            page.keyboard.press(key)
        assert page.evaluate(STORED_MARKS) == marks, (name, key)
    assert used >= {"Show the answer", "Next", "Back", "Your answer", "Guess", "Hint", "Finish"}


ALL_WORDS = """() => {
  const page = document.querySelector("#page");
  const spoken = [...page.querySelectorAll("*")].flatMap((it) =>
    [it.ariaLabel, it.ariaValueText, it.title, it.type === "text" && it.value]);
  return [document.title, decodeURIComponent(location.href), page.textContent, ...spoken].join(" ");
}"""


def test_an_open_questions_answer_is_nowhere(served):
    page, secrets = served(link_to(EVERY_KIND)), []
    for kind, step in zip(KINDS, outline(EVERY_KIND)["steps"], strict=True):
        question = step["versions"][0]["question"]
        numbers = re.findall(r"\d+\.\d+%?|4711", question["solution"])
        secrets += (mine := [question["solution"], "Because", *numbers, "38.4%", "Hire Gary"])
        mine += ["Beta(16, 31)"] * (kind in ("a", "b"))
        button(page, "Hint").click()
        for has_missed in (False, True):
            if has_missed:
                check(page, {"leader": "Jon", "choice": "One"}.get(kind, "99.9%"))
                expect(feedback(page)).to_contain_text("Not quite.")
            wait_for_answer(page)
            assert [each for each in mine if each in page.evaluate(ALL_WORDS)] == [], kind
        go(page)
    with page.expect_download() as download:
        button(page, "Download").click()
    sheets = download.value.path().read_text("utf-8") + page.locator("#work-summary").text_content()
    assert "99.9%" in sheets
    assert [each for each in secrets if each in sheets] == []


FULL = """const save = Storage.prototype.setItem;
Storage.prototype.setItem = function (...given) {
  if (window.isFull) throw new DOMException("", "QuotaExceededError");
  save.apply(this, given);
};"""


def test_no_answer_is_lost_to_reloads_tabs_other_lessons_or_a_full_store(served):
    """Step n has n heads and 9 tails, and asks for the mean."""
    steps = range(1, 7)
    body = "".join(f"|h:{n};t:9;ask:mean;prompt:PROMPT" for n in steps)
    other = "v1|h:1;t:9;ask:mean|h:5;t:5;ask:mode"
    first = served(link_to(other))
    first.context.add_init_script(FULL)
    check(first, "0.9")
    root, chance, expected, typed = first.url.partition("#")[0], random.Random(3), {}, {}
    tabs, names = [first, first.context.new_page()], iter(["v1;name:Week 3", "v1;name:Week three"])
    lesson = next(names) + body

    def open_in(tab, step):
        tab.goto("about:blank")
        tab.goto(f"{root}#{link_to(lesson, step=step)}")

    for tab in tabs:
        open_in(tab, 1)
    for turn in range(12):
        tab, step = chance.choice(tabs), chance.choice(steps)
        if turn == 6:
            lesson = next(names) + body.replace("PROMPT", "Mended")
            open_in(tab, step)
        results(tab)
        tab.locator("#work-list button").nth(step - 1).click()
        if step not in expected:
            expect(textbox(tab, "Your answer")).to_have_value(typed.get(step, ""))
            if step % 3 == 0:
                textbox(tab, "Your answer").fill(typed.setdefault(step, f"0.{turn}"))
            else:
                expected[step] = chance.choice(["Right", "Wrong"])
                check(tab, f"{step + 1}/{step + 11}" if expected[step] == "Right" else "0.99")
        if chance.random() < 0.3:
            tab.reload()
    assert len(expected) > len(typed) > 0
    unchecked = dict.fromkeys(typed, "Entered, not checked")
    for tab in tabs:
        states = [(unchecked | expected).get(step, "Not answered") for step in steps]
        expect(results(tab)).to_have_text(states)

    lesson = "v1|h:1;t:9;ask:mean|h:6;t:5;ask:mode"
    open_in(first, 1)
    warning = first.get_by_role("alert").filter(has_text="cannot save your work")
    first.evaluate("window.isFull = true")
    textbox(first, "Your answer").fill("2/12")
    expect(warning).to_be_visible()
    button(first, "Check").click()
    first.reload()
    expect(results(first)).to_have_text(["Right", "Not answered"])
    expect(warning).to_be_hidden()
    lesson = other
    open_in(first, 1)
    expect(results(first)).to_have_text(["Wrong", "Not answered"])


def test_blocked_storage_is_said_before_anything_is_typed(new_page, server):
    page = new_page()
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw 0; } })")
    page.goto(f"{server.url}#{link_to('homework')}")
    expect(page.get_by_role("alert").first).to_contain_text("cannot save your work")


def test_answers_that_the_release_stored_still_count(served):
    page = served()
    page.evaluate("(stored) => Object.assign(localStorage, stored)", RELEASED["storage"])
    root = page.url.partition("?")[0]
    # The editor gives a released lesson these ids, and may then rename it and mend its words.
    was = outline(RELEASED["lesson"])
    ids = iter(step["id"] for step in was["steps"])
    edited = re.sub(r"\|", lambda _: f"|id:{next(ids)};", RELEASED["lesson"])
    edited = edited.replace("name:Week 3", f"id:{was['keys'][0]};name:New").replace("Wich", "Which")
    for lesson in (edited, RELEASED["lesson"]):
        page.goto("about:blank")
        page.goto(f"{root}#{link_to(lesson, 'ADA')}")
        # The first is the mean, which then passed for the median.
        expect(results(page)).to_have_text(["Right", "Wrong", "Right", "Wrong", "Not answered"])
    # With its counts in its words, the second no longer varies. Her answer was to other counts.
    literal = RELEASED["lesson"].replace("vary:1", "vary:1;prompt:3 of 12 came up")
    dealt = {}
    for lesson, student in [(RELEASED["lesson"], "ada"), (literal, "ada"), (literal, "bo")]:
        page.goto("about:blank")
        page.goto(f"{root}#{link_to(lesson, student, step=2)}")
        dealt[lesson, student] = counts(page), "3 of 12" in page.inner_text("#work-question")
    was, now, new = dealt.values()
    assert was == now != new == ([3, 9], True)
    page.goto(f"{root}?{link_to('homework')}")
    # Her table for the ninth has been replaced, so that question is open again.
    expect(results(page)).to_have_text(["Not answered", "Right", *["Not answered"] * 10])
