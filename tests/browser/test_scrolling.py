"""The first promise: a scroll changes nothing. The page itself says what there is to swipe."""

import math
import random
import time

import pytest
from playwright.sync_api import expect

from core.state.link import read_link, write_link
from core.state.view import View
from core.tabs import coin, lawyers
from tests.browser.driving import (
    ENGINE,
    PHONE,
    address,
    button,
    hold_answers,
    measure,
    point,
    slider,
    switch,
    wait_for_answer,
)
from tests.browser.studying import link_to
from tests.browser.test_marks import EVERY_KIND
from tests.core.lessons.test_written import outline

SIDEWAYS = PHONE[::-1]
OPENERS = '[aria-expanded="false"][aria-controls]:visible'
NEXT_TARGET = """() => {
  const all = document.querySelectorAll("input, button, select, textarea, summary, a, [role=img]");
  window.swiped ??= new Set();
  for (const each of all) {
    const { id, ariaLabel, textContent, dataset } = each;
    const name = id || dataset.figure || ariaLabel || textContent || JSON.stringify(dataset);
    const drags = each.matches("[type=range], [role=img]");
    // A plot may take a drag in one activity and not in another.
    const key = each.matches("[role=img]") ? name + location.href : name;
    if (swiped.has(key) || !each.checkVisibility({ visibilityProperty: true })) continue;
    each.scrollIntoView({ block: "center", behavior: "instant" });
    const { x, y, width, height } = each.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    const around = each.closest(".slider")?.parentElement ?? each.parentElement;
    if (!around.contains(hit)) continue;
    swiped.add(key).target = each;
    return { name, drags, x, y, width, height };
  }
}"""

# This page's address does not hold its view.
STUDENT_S_WORK = """() => [
  location.href,
  JSON.stringify(localStorage),
  [...document.querySelectorAll("input")].map((it) => [it.value, it.checked]),
]"""
SLIDERS_ARE_READY = """() => [...document.querySelectorAll(".slider:has(> input)")]
  .every((it) => !it.checkVisibility() || !it.firstChild.disabled)"""


class Finger:
    def __init__(self, page):
        self._devtools = page.context.new_cdp_session(page)

    def send(self, kind, *place, **others):
        points = [dict(zip("xy", place, strict=True))] if place else []
        self._devtools.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points} | others
        )

    def fling(self, x, y):
        """On a clock of its own, so that it is as quick on a busy machine."""
        start = time.time()
        for step, kind in enumerate(["touchStart", *["touchMove"] * 5]):
            self.send(kind, x, y - 60 * step, timestamp=start + step / 100)
        self.send("touchEnd", timestamp=start + 0.055)

    def tap(self, x, y):
        now = time.time()
        self.send("touchStart", x, y, timestamp=now)
        self.send("touchEnd", timestamp=now + 0.05)

    def swipe(self, x, y, degrees, lengths=(8, 24, 70), lift="touchEnd"):
        """At 0 degrees it goes straight up."""
        across, up = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
        self.send("touchStart", x, y)
        for length in lengths:
            self.send("touchMove", x + length * across, y - length * up)
        if lift:
            self.send(lift)


def activities():
    """Every view that a press reaches from either first screen, and a lesson."""
    near = [*coin.nearby(View()), View(tab="lawyers"), *lawyers.nearby(View(tab="lawyers"))]
    return [*dict.fromkeys(map(write_link, near)), "tab=lawyers&open=all", "lesson=tour&step=3"]


class Swiper:
    """Swipes from whatever it has not yet swiped from, and notes where `watched` changes."""

    def __init__(self, page, size, watched):
        self.page, self.size, self.watched = page, size, watched
        self.finger, self.chance = Finger(page), random.Random(size[0])
        self.changed, self.dragged = [], set()

    def swipe_all(self):
        page, chance = self.page, self.chance
        before = page.evaluate(self.watched)
        while target := page.evaluate(NEXT_TARGET):
            # A button is the same either way up.
            if not target["drags"] and self.size == SIDEWAYS:
                continue
            slants = (
                [0, 23, chance.uniform(140, 220)] if target["drags"] else [chance.uniform(-40, 40)]
            )
            for degrees in slants:
                x = target["x"] + target["width"] * chance.uniform(0.3, 0.7)
                self.finger.swipe(x, target["y"] + target["height"] / 2, degrees)
                page.evaluate("swiped.target?.scrollIntoView({ block: 'center' })")
            self.dragged.add(target["drags"] and target["name"])
            now = page.evaluate(self.watched)
            self.changed += [(target["name"], now)] * (now != before)
            before = now

    def missed(self):
        sliders = self.page.eval_on_selector_all("[type=range]", "all => all.map(it => it.id)")
        return {*sliders} - self.dragged


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS], ids=str)
def test_no_swipe_changes_the_link(served, size):
    page = served(size=size, has_touch=True, is_mobile=True)
    swiper = Swiper(page, size, "[location.href, history.state?.steps?.past.length]")
    for query in activities():
        switch(page, query)
        swiper.swipe_all()
        if query in ("tab=coin&h=3&t=9", "tab=lawyers"):
            for opener in page.locator(OPENERS).element_handles():
                opener.dispatch_event("click")
                page.evaluate("document.querySelectorAll('details').forEach(it => it.open = true)")
                swiper.swipe_all()
                page.keyboard.press("Escape")
    assert (swiper.changed, swiper.missed()) == ([], set())


def unlike_steps():
    """Of the activities and the kinds of question, one step for each set of handles."""
    views = [each.replace("=", ":").replace("&", ";") for each in activities()]
    steps, found = [*views, "openprior:1", *EVERY_KIND.split("|")[1:]], {}
    for text, step in zip(steps, outline("|".join(["v1", *steps]))["steps"], strict=True):
        (version,) = step["versions"]
        view, _ = read_link(version["asks"])
        # One that has all the sections open stands for each.
        handles = view.guess is None, bool(view.sections[1:]), *version["sliders"]
        found.setdefault((view.tab, *handles), text)
    return [*found.values()]


def test_no_swipe_changes_a_student_s_view_or_answer(served):
    steps = unlike_steps()
    page = served(link_to("|".join(["v1", *steps])), PHONE)
    swiper = Swiper(page, PHONE, STUDENT_S_WORK)
    for _ in steps:
        wait_for_answer(page)
        page.wait_for_function(SLIDERS_ARE_READY)
        swiper.swipe_all()
        page.locator("#work-next").dispatch_event("click")
    assert (swiper.changed, swiper.missed()) == ([], set())


def test_a_drag_that_the_browser_takes_for_a_scroll_is_undone(served):
    page = served(size=PHONE)
    button(page, "+1 head").tap()
    button(page, "Undo").tap()
    finger = Finger(page)
    finger.swipe(*point(page, 0.4), 90, lift=None)
    expect(page.get_by_label("Number of heads")).not_to_have_value("3")
    finger.send("touchCancel")
    expect(slider(page)).to_have_value("3")
    assert address(page)["h"] == ["3"]
    expect(button(page, "Undo")).to_be_disabled()
    expect(button(page, "Redo")).to_be_enabled()


def test_a_tap_that_stops_a_fling_changes_nothing(served):
    page = served(size=PHONE)
    # Room to fling, with a slider that stays under the finger.
    page.add_style_tag(
        content="#page { height: 9000px } #flips { position: fixed; inset: auto 0 0 }"
    )
    place, finger = point(page, 0.7), Finger(page)
    finger.fling(200, 400)
    finger.tap(*place)
    stopped = page.evaluate("scrollY")
    assert address(page)["h"] == ["3"]
    assert stopped > 300
    page.wait_for_timeout(600)
    finger.tap(*place)
    expect(slider(page)).not_to_have_value("3")


def test_a_slider_follows_its_box_and_a_press_on_its_thumb_moves_nothing(served):
    page = served()
    for count in ("20", "1237"):
        page.get_by_label("Number of tails").fill(count)
        expect(slider(page, "Tails")).to_have_value(count)
        page.locator("#t-slider + * .thumb").click(force=True)
        assert address(page)["t"] == [count]


def test_a_double_click_that_brings_a_plot_under_the_pointer_moves_nothing(served):
    page = served("tab=lawyers")
    box = page.locator('[data-figure="densities"]').bounding_box()
    page.evaluate(
        """() => document.body.appendChild(Object.assign(document.createElement("button"), {
          style: "position: fixed; inset: 0; width: 100%", onclick() { this.remove(); } }))"""
    )
    page.mouse.dblclick(box["x"] + 200, box["y"] + 50)
    assert "at" not in address(page)


def test_a_button_s_name_says_what_it_does(served):
    page = served("tab=lawyers")
    button(page, "Record length +17").click()
    assert address(page)["row"][-1] == "Frank:32/34"
    button(page, "Won +1").click()
    expect(button(page, "Record length −35")).to_be_visible()


def test_a_thumb_is_in_its_place_before_its_frames_come(new_page, server):
    page = new_page()
    held, thumbs = hold_answers(page), "main .thumb"
    with page.expect_request(ENGINE):
        page.goto(f"{server.url}?tab=coin&prior=8,4&h=6&t=3&openprior=1&next=20")
    before = measure(page, "boxesOf", thumbs)
    page.unroute(ENGINE)
    expect(slider(page, "Prior a")).to_have_attribute("aria-valuetext", "8")
    assert (len(held) > 0, measure(page, "boxesOf", thumbs)) == (True, before)
