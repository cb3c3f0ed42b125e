"""The prior's line, and the prediction of the next flips."""

import re
from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect
from scipy import stats

from tests.browser.driving import (
    PHONE,
    address,
    button,
    drag,
    enter,
    hold_answers,
    labels,
    measure,
    slider,
    switch,
    text,
    wait_for_answer,
)


def press(page, *names):
    for name in names:
        button(page, name).click()
        wait_for_answer(page)


def chance(flips, a, b, least):
    return f"{stats.betabinom.sf(least - 1, flips, a, b):.1%}"


def test_one_press_from_the_first_screen_needs_no_python_in_a_copy(visit):
    page = visit()
    press(page, "Next flips")
    assert text(page, "next-chance") == "91.9%"
    expect(slider(page, "Next flips")).to_have_attribute("aria-valuetext", re.compile("^10;"))
    slider(page, "Next flips").press("Home")
    expect(page.locator("#next")).to_contain_text("That is the mean.")
    press(page, "Estimates", "Prior Beta(1, 1)")
    expect(slider(page, "Prior a")).to_have_attribute("aria-valuetext", "1")
    drag(page, 0.1, 0.4, name="Prior a")
    expect(page.locator('[data-marker="rule"]')).to_be_hidden()
    page.mouse.up()
    a = float(address(page)["prior"][0].removesuffix(",1"))
    assert {f"mean {(3 + a) / (13 + a):.3f}", "likelihood", "posterior"} < set(labels(page))
    assert text(page, "prior-about").startswith(f"Prior mean {a / (a + 1):.3f};")
    press(page, "Undo", "Mystery coin")
    assert (text(page, "posterior"), page.workers) == ("Beta(1, 1)", [])


def test_two_batches_end_where_one_would(served):
    page = served("h=6&t=3&openprior=1")
    enter(page, "The prior’s a", "8")
    assert enter(page, "The prior’s b", "0").input_value() == "0"
    expect(page.locator("#problems")).to_contain_text("from 0.01")
    assert text(page, "posterior") == "Beta(14, 4)"
    enter(page, "The prior’s b", "0,1")
    press(page, "Use as the next prior")
    assert address(page) == parse_qs("tab=coin&h=0&t=0&prior=14,3.1&openprior=1")
    enter(page, "Number of tails", "5")
    assert text(page, "posterior") == "Beta(14, 8.1)"
    switch(page, "h=2000000&openprior=1")
    press(page, "Use as the next prior")
    expect(page.get_by_text("can be at most 1,000,000")).to_be_visible()
    assert address(page)["h"] == ["2000000"]


def test_the_prediction_follows_every_slider_with_no_request(served):
    page, asked = served("h=6&t=3&prior=8,4&next=10&count=9&openprior=1"), []
    page.on("request", lambda request: asked.append(request))
    now = {"Next flips": 10, "Prior a": 8, "Heads": 6}
    for name in now:
        wait_for_answer(page)
        slider(page, name).focus()
        page.wait_for_timeout(1500)  # For its frames, and for core to confirm the last drag.
        asked.clear()
        fixed, bars = (
            measure(page, "boxesOf", ".figure, .count, .how-many"),
            page.locator("[data-mark=chosen]"),
        )
        before = bars.get_attribute("d")
        drag(page, 0.1, 0.28, name=name)
        now[name] = float(slider(page, name).get_attribute("aria-valuetext").split()[0].strip(";"))
        flips, a, heads = now.values()
        assert text(page, "next-chance") == chance(flips, a + heads, 7, 9)
        assert bars.get_attribute("d") != before
        assert (measure(page, "boxesOf", ".figure, .count, .how-many"), asked) == (fixed, [])
        page.mouse.up()


def test_a_bar_is_pointed_at_pressed_or_reached_by_key(served):
    page, counts = served("next=10"), stats.betabinom(10, 4, 10)
    (bars,) = measure(page, "boxesOf", '[data-mark="bars"]')
    place = bars["left"] + bars["width"] / 2, bars["top"]
    slider(page, "Selected bar").focus()
    page.wait_for_load_state("networkidle")
    page.mouse.move(place[0] - 40, place[1])
    page.mouse.move(*place)
    expect(page.locator("#next .segmented b")).to_have_text(
        [f"{each:.1%}" for each in (counts.pmf(5), counts.cdf(5), counts.sf(4))]
    )
    page.mouse.move(5, 5)
    assert (text(page, "next-chance"), "count" in address(page)) == ("91.9%", False)
    page.mouse.click(*place)
    page.keyboard.press("ArrowLeft")
    page.locator('[data-set="event=atmost"]').click()
    assert address(page) == parse_qs("tab=coin&h=3&t=9&next=10&count=4&event=atmost")
    assert text(page, "next-chance") == "81.6%"


def test_a_hidden_curve_comes_first_and_cannot_be_read_off(served):
    page = served("h=6&t=3&prior=8,4&hide=curve,all")
    page.locator("#plot").hover()
    assert (labels(page), text(page, "posterior")) == (["prior", "likelihood"], "Beta(?, ?)")
    expect(page.locator("#readout")).to_be_hidden()
    press(page, "Reveal one")
    assert (text(page, "posterior"), text(page, "mode-value")) == ("Beta(14, 7)", "?")
    press(page, "Next flips")
    assert text(page, "next-chance") == "?"
    press(page, "Reveal one")
    assert text(page, "next-chance") == ">99.9%"


@pytest.mark.parametrize("size", [PHONE, (844, 390)], ids=str)
def test_a_phone_is_brought_to_the_bars_and_their_slider(served, size):
    page = served("", size, has_touch=True)
    press(page, "Next flips")
    expect(page.locator("#next .how-many")).to_be_in_viewport(ratio=1)
    expect(page.locator("#next-plot")).to_be_in_viewport(ratio=1)


def test_a_thumb_is_in_its_place_before_its_frames_come(new_page, server):
    page = new_page()
    held = hold_answers(page)
    page.goto(f"{server.url}?prior=8,4.2&next=37&openprior=1")
    wait_for_answer(page)
    early = measure(page, "boxesOf", ".thumb")
    assert slider(page, "Prior b").get_attribute("aria-valuetext") is None
    for route in held:
        route.continue_()
    expect(slider(page, "Prior b")).to_have_attribute("aria-valuetext", "4.2")
    assert measure(page, "boxesOf", ".thumb") == early
