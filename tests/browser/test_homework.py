"""The student's page, and the homework on it."""

import re

from playwright.sync_api import expect
from scipy import stats

from core.tabs.sections import SECTIONS
from tests.browser.driving import (
    PHONE,
    axe_violations,
    button,
    enter,
    measure,
    slider,
    textbox,
    wait_for_answer,
)
from tests.browser.hearing import listen
from tests.browser.studying import check, counts, feedback, give_up, go, link_to, results
from tests.browser.test_scrolling import Finger


def solution(page, step):
    """Worked out with SciPy from the counts on show. Also what its picture must then say."""
    choices = {
        1: ("probably between", "92.0%"),
        5: ("The mean", "it tips left"),
        8: ("About 3 times", "0.181 to 0.335"),
        11: ("Frank", "38.9%"),
    }
    if step in choices:
        return choices[step]
    if step in (9, 10):
        rows = re.findall(r"(\w+)\s+(\d+)/(\d+)", page.locator("#work-table").inner_text())
        rates = {name: stats.beta(int(s) + 1, int(n) - int(s) + 1) for name, s, n in rows}
        leader = max(rates, key=lambda name: rates[name].mean())
        first, *others = rates.values()
        chance = f"{first.expect(lambda x: others[0].cdf(x) * others[1].cdf(x)):.1%}"
        return (leader, f"{rates[leader].mean():.1%}") if step == 9 else (chance, chance)
    heads, tails = counts(page)[:2]
    curve = stats.beta(heads + 1, tails + 1)
    value = {
        2: heads / (heads + tails),
        3: curve.mean(),
        4: curve.median(),
        6: curve.cdf(0.5),
        7: curve.ppf(0.95),
        12: stats.betabinom(2, heads + 1, tails + 1).pmf(2),
    }[step]
    return (f"{value:.1%}" if step in (6, 12) else f"{value + 1e-9:.3f}",) * 2


def test_the_homework_is_done_on_a_phone_and_each_picture_bears_it_out(visit):
    page = visit("lesson=homework", PHONE)
    sent = []
    page.on("request", lambda request: sent.append(f"{request.url} {request.post_data}"))
    enter(page, "Your student ID", " Ada-1815 ")
    for step in range(1, 13):
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
        expect(button(page, "Check")).to_be_in_viewport(ratio=1)
        if step in (1, 4, 10):
            assert axe_violations(page) == {}
        answer, claim = solution(page, step)
        check(page, answer)
        expect(feedback(page)).to_contain_text("Right.")
        pictured = page.locator("#work-plot, #work-table, #work-reading")
        expect(pictured.filter(has_text=claim).first).to_be_visible()
        wait_for_answer(page)
        assert measure(page, "crowding") == []
        if step == 5:
            page.reload()
            expect(feedback(page)).to_contain_text("Right.")
            wait_for_answer(page)
            assert "median wins" not in page.locator("#page").inner_text()
        go(page)
    expect(page.get_by_role("main")).to_contain_text("12 of 12 right")
    assert axe_violations(page) == {}
    with page.expect_download() as download:
        button(page, "Download").click()
    assert re.search("Ada-1815.*12 of 12 right", download.value.path().read_text("utf-8"))
    assert not any("Ada" in each for each in sent)
    assert page.workers == []


def test_each_student_has_counts_and_answers_of_their_own(served):
    page = served("lesson=homework&step=2&student=007")
    check(page, solution(page, 2)[0])
    page.goto(page.url.partition("#")[0] + "?lesson=homework&step=2&student=ada")
    # Keys that have been printed depend on this.
    assert counts(page) == [2, 9]
    expect(results(page).nth(1)).to_have_text("Not answered")
    button(page, "Change ID").click()
    textbox(page, "Your student ID").fill("7")
    expect(page.get_by_role("main")).to_contain_text("7 and 007 are different IDs")
    enter(page, "Your student ID", " 0 07")
    expect(results(page).nth(1)).to_have_text("Right")


def test_a_miss_is_pictured_and_named_and_the_next_try_is_fair(served):
    lesson = "v1;tries:2|h:2;t:7;ask:median;vary:1;hint:Halves of {h}|h:8;t:5;ask:median|ask:mode"
    page = served(link_to(lesson))
    heads, tails = first = counts(page)
    button(page, "Hint").click()
    expect(page.get_by_role("main")).to_contain_text(f"Halves of {heads}")
    check(page, f"{heads}/({heads}+{tails})")
    median = stats.beta(heads + 1, tails + 1).median()
    expect(feedback(page)).to_contain_text(re.compile(f"That is the mode.*is {median:.3f}"))
    figure = page.locator("#work-figure")
    expect(figure).to_contain_text(f"your answer {heads / (heads + tails):.4f}"[:16])
    go(page, "Try again")
    assert counts(page) != first
    check(page, solution(page, 4)[0])

    go(page)
    for _ in range(2):
        check(page, "9/15")
        expect(feedback(page)).to_contain_text("That is the mean.")
        assert "0.605" not in page.locator("#page").inner_text()
    expect(page.get_by_role("main")).to_contain_text("You have tried that already.")
    check(page, "0.605")
    go(page)
    textbox(page, "Your answer").fill("0.25")
    expect(results(page)).to_have_text(
        ["Right, on try 2", "Right, on try 2", "Entered, not checked"]
    )
    button(page, "Finish").click()
    expect(page.get_by_role("dialog")).to_contain_text("Step 3 is still open.")
    button(page, "Go back").click()
    go(page, "Back")
    give_up(page)
    expect(results(page).nth(2)).to_have_text("Wrong")


def test_the_link_for_students_hides_its_answers_and_a_cut_one_takes_no_marks(served):
    lesson = (
        "v1;steps:2;name:Café|prompt:Who?;ask:choice;choice:Jon;choice:Gary;right:2;note:Secret"
    )
    page = served(link_to(f"{lesson}|ask:mean;end", student="", step=0))
    button(page, "Share").click()
    address = textbox(page, "Link for students").input_value()
    page.goto(address)
    check(page, "Gary")
    expect(feedback(page)).to_contain_text("Right. Secret")
    assert not re.search("Secret|right|Gary", address + page.url)
    expect(page.get_by_role("button")).to_have_text(["Results", "Next"])
    page.goto("about:blank")
    page.goto(address[:-7])
    expect(page.get_by_role("alert").first).to_contain_text("cut short")
    expect(page.get_by_role("radio").first).to_be_disabled()


def test_a_step_s_mistake_is_told_to_its_author_and_not_quoted_to_students(served):
    page = served(link_to("v1|h:40;t:10;ask:number;answer:1,577", student="", step=0))
    button(page, "Share").click()
    expect(page.locator("#for-students")).to_contain_text("Step 1: The answer cannot be “1,577”")
    page.goto(textbox(page, "Link for students").input_value())
    expect(feedback(page)).to_contain_text("This step has a mistake")
    assert "577" not in page.locator("#page").inner_text()


def test_a_step_with_the_instructors_own_question_keeps_its_sliders(served):
    lesson = "v1|h:3;t:9;level:95;ask:number;answer:1|tab:lawyers;note:So it is|ask:mean"
    page = served(link_to(lesson))
    slider(page, "Heads").fill("30")
    slider(page, "Tails").fill("90")
    expect(page.locator("#work-figure")).to_contain_text("0.181 to 0.335")
    expect(page.locator("#work-figure")).not_to_contain_text("mean")
    go(page, "Back to this step’s counts")
    expect(page.locator("#work-figure")).to_contain_text("mean 0.286")
    go(page)
    expect(slider(page, "Frank: Lost")).to_be_enabled()
    slider(page, "Frank: Lost").press("Home")
    expect(page.get_by_role("row", name="Frank")).to_contain_text("16/16")
    expect(page.locator("#work-reading")).to_contain_text("Frank")
    button(page, "Reveal").click()
    expect(feedback(page)).to_contain_text("So it is")


def test_a_step_shows_the_sections_that_its_view_has_open(served):
    views = ["at:0.9", "open:worlds", "open:difference;hide:all", *(f"open:{n}" for n in SECTIONS)]
    steps = (f"|tab:lawyers;{view};ask:number;answer:1" for view in views)
    page = served(link_to("v1" + "".join(steps)), PHONE)
    main, gary, jon = page.get_by_role("main"), stats.beta(216, 16), stats.beta(33, 3)
    expect(main).to_contain_text(f"Gary {gary.sf(0.9):.1%}")
    slider(page, "Threshold").fill("0.95")
    expect(main).to_contain_text(f"Gary {gary.sf(0.95):.1%}")
    go(page)
    button(page, "Draw 1,000 worlds").click()
    expect(main).to_contain_text("Times first")
    go(page)
    chance = page.get_by_text(f"than Jon with probability {gary.expect(jon.cdf):.1%}")
    expect(chance).to_have_count(0)
    check(page, "1")
    expect(chance).to_be_visible()
    for name, section in SECTIONS.items():
        go(page)
        if section.fill:
            shown = page.locator(f"#{name}-section")
            expect(shown.get_by_role("table")).to_be_visible()
            expect(shown.get_by_role("combobox").or_(shown.get_by_role("button"))).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]


def test_a_step_with_its_prior_or_its_prediction_open_keeps_those_sliders(served):
    page = served(link_to("v1|h:6;t:3;prior:8,4;openprior:1|h:0;t:10;next:10"))
    expect(slider(page, "The prior’s b")).to_be_enabled()
    slider(page, "The prior’s b").press("ArrowRight")
    expect(page.locator("#work-figure")).to_contain_text(f"mean {14 / 21.5:.3f}")
    go(page)
    expect(page.locator("#work-reading")).to_contain_text("47.6%")
    expect(slider(page, "Count")).to_be_enabled()
    slider(page, "Count").fill("5")
    expect(page.locator("#work-reading")).to_contain_text("1.2%")


def test_by_ear_the_question_comes_first_and_the_result_once(served):
    page = served("lesson=homework&step=3&student=ada")
    heard = listen(page)
    button(page, "Next").press("Enter")
    assert re.match(r"heading, What is the median\?.*4 of 12.*Heads: 10", heard()[-1])
    slider(page, "Guess").fill("0.858")
    while float(re.search(r"([\d.]+)% to the left", heard()[-1])[1]) < 49.9:
        page.keyboard.press("ArrowRight")
    textbox(page, "Your answer").press("Enter")
    expect(feedback(page)).to_be_focused()
    expect(feedback(page)).to_have_text("Right. You answered 0.864. The median is 0.864.")
    assert not any(each.startswith("polite") for each in heard())


def test_a_drag_on_the_plot_answers_and_a_scroll_does_not(served):
    page = served("lesson=homework&step=4&student=ada", PHONE)
    box, answer = page.locator("#work-figure").bounding_box(), textbox(page, "Your answer")
    finger, middle = Finger(page), (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    finger.swipe(*middle, 10)
    measure(page, "rested")
    expect(answer).to_be_empty()
    finger.swipe(*middle, 90)
    expect(answer).not_to_be_empty()
    wait_for_answer(page)
    typed = answer.input_value()
    area = f"{stats.beta(11, 2).cdf(float(typed)):.1%}"
    expect(page.locator("#work-figure")).to_contain_text(f"{area} ← θ = {typed}")
    page.reload()
    expect(answer).to_have_value(typed)
    expect(slider(page, "Guess")).to_have_value(typed)
