"""Dragging a record and the threshold, and drawing worlds."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from core.engine import answer
from tests.browser.driving import (
    FRAME,
    LAPTOP,
    PHONE,
    address,
    button,
    column,
    drag,
    hold_answers,
    measure,
    point,
    slider,
    switch,
    text,
    textbox,
    wait_for_answer,
    with_tools,
)
from tests.browser.hearing import listen
from tests.examples import rows

STILL = ".plot svg, #records tr, #record input"


def mark(page, name, figure="densities"):
    return page.locator(f'[data-figure="{figure}"] [data-mark="{name}"]')


def ticks(page):
    return page.locator(".plots text:not([data-mark])").all_text_contents()


def on_axis(page, rate, figure="densities"):
    """The three lawyers' axis runs from 0.65 to 1, between margins of 50 and 16 pixels."""
    box = page.locator(f'[data-figure="{figure}"]').bounding_box()
    return box["x"] + 50 + (rate - 0.65) / 0.35 * (box["width"] - 66), box["y"] + 40


def test_drags_wait_for_no_answer_and_a_copy_draws_with_no_python(visit):
    page = visit("tab=lawyers")
    page.wait_for_load_state("networkidle")
    hold_answers(page)
    before = measure(page, "boxesOf", STILL), ticks(page)
    curves = [mark(page, "row-3", name).get_attribute("d") for name in ("densities", "cdfs")]
    assert drag(page, 0.01, 0.45, name="Record length") == 5
    expect(page.locator("#verdict")).to_contain_text("Frank is level")
    assert (measure(page, "boxesOf", STILL), ticks(page)) == before
    page.mouse.up()
    button(page, "Undo").click()
    assert drag(page, 0.01, 0.3, 0.55, name="Record length") == 6
    expect(page.locator('[data-text="headline"]')).to_have_text("Hire Frank.")
    assert column(page, "chance") == ["29.2%", "31.8%", "39.0%"]
    assert column(page, "trials") == ["230", "34", "102"]
    assert not {*curves} & {
        mark(page, "row-3", it).get_attribute("d") for it in ("densities", "cdfs")
    }
    page.mouse.up()
    button(page, "Undo").click()
    assert column(page, "trials") == ["230", "34", "17"]

    page.mouse.click(*on_axis(page, 0.8))
    assert "at=" not in page.url
    button(page, "Set a target").click()
    expect(page.locator("#reaching")).to_contain_text("0.900Gary 95.8%Jon 69.4%Frank 55.0%")
    page.mouse.move(*on_axis(page, 0.8, "cdfs"))
    page.mouse.down()
    page.mouse.move(*on_axis(page, 0.95, "cdfs"), steps=4)
    page.mouse.up()
    expect(page.locator("#reaching")).to_contain_text("0.950Gary 11.9%Jon 25.4%Frank 22.6%")
    line, shade = (mark(page, it).bounding_box() for it in ("threshold-line", "row-2-beyond"))
    assert line["x"] == pytest.approx(shade["x"], abs=2) == on_axis(page, 0.95)[0]
    page.unroute_all()
    button(page, "Draw worlds").click()
    for name in ("Draw one world", "Draw 10", "Draw 1,000"):
        button(page, name).click()
    expect(page.locator("#world")).to_contain_text("World 1,011")
    expect(page.locator('[data-mark$="-draw"]')).to_have_count(3)
    expect(page.locator('[data-mark="first-ring"]')).to_have_count(1)
    button(page, "Change a record").click()
    drag(page, 0.33, 0.41, name="Won")
    page.mouse.up()
    button(page, "Draw worlds").click()
    button(page, "Draw one world").click()
    assert (address(page)["row"][2], page.locator("#world").inner_text()[:8]) == (
        "Frank:20/21",
        "World 1:",
    )
    assert page.workers == []


@pytest.mark.parametrize(
    ("size", "method"), [(LAPTOP, "confidence"), (FRAME, "bayes"), (PHONE, "bayes")], ids=str
)
def test_nothing_moves_under_the_thumb_whatever_the_words_become(served, size, method):
    page = served(f"tab=lawyers&method={method}", size)
    page.wait_for_load_state("networkidle")
    before, said = measure(page, "boxesOf", STILL), set()
    drag(page, 0.3, name="Lost")
    for fraction in (0, 0.2, 0.4, 0.6, 0.9):
        page.mouse.move(*point(page, fraction, "Lost"))
        measure(page, "rested")
        said.add(page.locator("#verdict").inner_text())
        assert measure(page, "boxesOf", STILL) == before
        # All of the verdict fits in the room that it had, so none is cut or lies on a plot.
        words, room = (
            measure(page, "boxesOf", "#verdict .answer p")[0],
            measure(page, "boxesOf", ".plots")[0],
        )
        assert words["bottom"] <= room["top"]
    assert len(said) == 5


def test_the_arrows_share_one_scale_and_follow_a_drag(served):
    def ends():
        arrows = measure(page, "boxesOf", ".arrow")
        return [x for each in arrows for x in (each["left"], each["right"])]

    page = served("tab=lawyers", PHONE)
    page.wait_for_load_state("networkidle")
    for frank in ([17 / 19, 16 / 17], [97 / 104, 96 / 102]):
        rates = [216 / 232, 215 / 230, 33 / 36, 32 / 34, *frank]
        slope, start = np.polyfit(rates, ends(), 1)
        assert ends() == pytest.approx(start + slope * np.array(rates), abs=1)
        assert slope > 2000
        assert column(page, "expected")[2] == f"{frank[0]:.1%}"
        still = ends()[:4]
        drag(page, 0.01, 0.3, 0.55, name="Record length")
        assert ends()[:4] == still


def test_no_label_covers_a_draw(served):
    page = served("tab=lawyers", PHONE)
    for number in range(1, 16):
        switch(page, f"tab=lawyers&worlds={number}")
        for dot in measure(page, "boxesOf", '[data-mark$="-draw"]'):
            for label in measure(page, "boxesOf", '.densities [data-mark$="-label"]'):
                across = max(label["left"] - dot["x"], dot["x"] - label["right"])
                assert max(across, label["top"] - dot["y"], dot["y"] - label["bottom"]) > 4, number


@pytest.mark.parametrize("best", ["highest", "lowest"])
def test_the_page_moves_each_mark_to_where_core_has_it(served, best):
    query = f"tab=lawyers&best={best}&at=0.92&worlds=7"
    page, figures = served(query), answer({"link": query})["figures"]
    for name in ("densities", "cdfs"):
        figure, box = figures[name][0], page.locator(f'[data-figure="{name}"]').bounding_box()
        top = figure["layout"]["yaxis"]["range"][1]
        traces = [it for it in figure["data"] if it.get("visible", True)]
        # All but the threshold's line are traces.
        assert (
            page.locator(f'[data-figure="{name}"] path[data-mark]').count() == len(traces) + 1 > 6
        )
        for trace in traces:
            x, y = np.array(trace["x"]), np.array(trace["y"])
            left, right = (on_axis(page, end, name)[0] - box["x"] for end in (x.min(), x.max()))
            highest = 6 + (1 - y.max() / top) * (box["height"] - 36)
            found = mark(page, trace["name"], name).evaluate(
                "it => { const { x, y, width } = it.getBBox(); return [x, x + width, y]; }"
            )
            assert found == pytest.approx([left, right, highest], abs=1), trace["name"]


def test_the_answer_that_confirms_a_drag_moves_nothing(served):
    page = served("tab=lawyers&at=0.9&edit=3")
    page.wait_for_load_state("networkidle")
    held = hold_answers(page)
    drag(page, 0.1, 0.6, name="Lost")
    page.mouse.up()
    shown = ".plots [data-mark]"
    before = measure(page, "boxesOf", shown), ticks(page), page.locator("#lawyers").inner_text()
    while not held:
        page.wait_for_timeout(50)
    page.unroute_all()
    assert address(page)["row"][2] == "Frank:16/22"
    assert (ticks(page), page.locator("#lawyers").inner_text()) == before[1:]
    for now, then in zip(measure(page, "boxesOf", shown), before[0], strict=True):
        assert now == pytest.approx(then, abs=1.5)


def test_single_steps_by_key_and_by_ear(served):
    page = served("tab=lawyers")
    page.wait_for_load_state("networkidle")
    heard = listen(page)
    slider(page, "Record length").focus()
    heard()
    for _ in range(5):
        page.keyboard.press("ArrowRight")
        wait_for_answer(page)
    assert heard() == [
        "value: 34 trials. Frank 32.7%",
        "value: 51 trials. Frank 35.3%",
        "value: 68 trials. Frank 36.9%",
        "value: 85 trials. Frank 38.1%",
        "value: 102 trials. Hire Frank.",
    ]
    switch(page, "tab=lawyers&at=0.898&open=worlds&seed=4")
    slider(page, "Threshold").focus()
    heard()
    page.keyboard.press("ArrowRight")
    assert heard() == ["value: 0.900: Gary 95.8%; Jon 69.4%; Frank 55.0%"]
    button(page, "Draw 10").press("Enter")
    spoken = answer({"link": "tab=lawyers&worlds=10&seed=4"})["world"]["spoken"]
    assert re.match(r"World 10: \w+ comes first. Times first: Gary ", spoken)
    assert [said for said in heard() if "polite" in said] == [f"polite: {spoken}"]
    button(page, "Sliders for Gary").press("Enter")
    expect(slider(page, "Won")).to_be_focused()
    page.keyboard.press("ArrowLeft")
    assert address(page)["row"][0] == "Gary:214/229"


def test_a_new_row_can_be_dragged_into_being_on_a_phone(served):
    page = served("tab=lawyers&worlds=3&open=record,target", PHONE)
    button(with_tools(page), "Add a row").tap()
    wait_for_answer(page)
    expect(slider(page, "Record length")).to_be_disabled()
    for name in ("Won +1", "Won +1", "Lost +1", "Lost −1", "Lost −1", "Record length +1"):
        button(page, name).tap()
    assert address(page)["row"][3] == ":3/3"
    assert sum(int(cell.split()[0]) for cell in column(page, "tally")) == 3
    button(page, "CDF").tap()
    page.locator('[data-figure="cdfs"]').tap()
    expect(mark(page, "row-4-at", "cdfs")).to_be_attached()
    expect(page.locator('[data-figure="densities"]')).to_be_hidden()


def test_with_the_verdict_hidden_and_a_low_rate_first(served):
    table = rows("North:15/230", "South:2/34", "East:1/17")
    page = served(f"{table}&best=lowest&hide=all&at=0.1&worlds=1000&edit=3")
    expect(page.locator("#reaching")).to_contain_text("at most 0.100North 95.8%South 69.4%")
    assert (
        mark(page, "row-1-beyond").bounding_box()["x"]
        < mark(page, "threshold-line").bounding_box()["x"]
    )
    drag(page, 0.1, 0.3, name="Count")
    expect(textbox(page, "Count: East")).to_have_value("3")
    assert (text(page, "asks"), column(page, "chance")) == ("Which rate is lowest?", ["?"] * 3)
    expect(page.locator("#records .expected:visible")).to_have_count(0)


def test_the_sections_share_the_line_and_the_worlds(served):
    page = served("tab=lawyers&open=integral,simulation&worlds=1&at=1")
    expect(page.locator("#gathered")).to_contain_text("Area so far: 38.4%")
    slider(page, "Threshold").fill("0.95")
    expect(page.locator("#gathered")).to_contain_text("≈ 8.45. Area so far: 30.6%")
    for _ in range(10):
        button(page, "Draw 1,000").click()
    assert address(page)["worlds"] == ["10000"]
    assert column(page, "tally")[0] == "3,766 (37.7%) ± 1.0%"
    expect(page.locator("#simulation-section")).to_contain_text("In world 10,000")
    expect(page.locator("#simulation-section")).to_contain_text("0.37660")


def test_among_500_rows_the_curve_follows_and_the_numbers_look_stale(served):
    page = served("tab=lawyers")
    switch(page, rows(*(f"N{n}:{20 + n % 30}/{60 + n % 7}" for n in range(500))))
    curve = mark(page, "row-1").get_attribute("d")
    drag(page, 0.4, 0.3, name="Won")
    assert mark(page, "row-1").get_attribute("d") != curve
    expect(page.locator("#records .chance").first).to_have_css("opacity", "0.35")
    expect(page.locator(".plots")).to_have_css("opacity", "1")
    page.mouse.up()
    expect(page.locator("#records .chance").first).to_have_css("opacity", "1")
