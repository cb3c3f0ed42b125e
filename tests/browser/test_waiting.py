"""A copy has ready what one press reaches, and starts Python once a visitor shows a need of it."""

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy import stats

from tests.browser.driving import (
    address,
    button,
    drag,
    labels,
    measure,
    switch,
    textbox,
    wait_for_answer,
)

PRESSABLE = "main :is(button, summary):visible"


@pytest.fixture
def copy(new_page, folder):
    """Opens a link, and lists the requests for Python, which it holds back."""

    def open_link(query="", **options):
        page, asked = new_page(**options), []
        page.route("**/engine/*", lambda route: asked.append(route.request.url))
        page.goto(f"{folder.url}?{query}")
        wait_for_answer(page)
        return page, asked

    return open_link


@pytest.fixture
def held_back(new_page, folder):
    """Opens a link that needs Python. That comes once the second result is called."""

    def open_link(query):
        page, held = new_page(), []
        page.route("**/engine/*.bin", lambda route: held.append(route))
        page.goto(f"{folder.url}?{query}")
        expect(page.locator("#notice progress")).to_be_visible()
        return page, lambda: page.unroute("**/engine/*.bin")

    return open_link


@pytest.mark.parametrize("tab", ["coin", "lawyers"])
def test_every_press_on_a_first_screen_needs_no_python(copy, tab):
    (page, _), waited = copy(f"tab={tab}"), []
    count = page.locator(PRESSABLE).count()
    for place in range(count):
        page.goto(page.url.partition("?")[0] + f"?tab={tab}")
        wait_for_answer(page)
        control = page.locator(PRESSABLE).nth(place)
        name = control.get_attribute("aria-label") or control.inner_text()
        control.click(force=True)
        page.wait_for_selector("html:not([data-busy]), #notice progress:visible", state="attached")
        if page.locator("#notice progress").is_visible():
            waited.append(name)
    assert count > 10
    assert waited == []


@pytest.mark.parametrize("name", ["Lawyers", "More", "Which is best?"])
def test_python_is_fetched_unasked_and_unseen_once_it_is_likely_to_be_needed(copy, name):
    page, asked = copy(saves_data=False)
    drag(page, 0.1, 0.5)
    page.mouse.up()
    button(page, "Balanced").click()
    wait_for_answer(page)
    assert asked == []
    with page.expect_request("**/engine/*"):
        page.locator("button", has_text=name).first.click()
    expect(page.locator("#notice progress")).to_be_hidden()


@pytest.mark.parametrize(
    ("query", "saves_data"),
    [("tab=lawyers&embed=1", False), ("lesson=homework&student=7", False), ("tab=lawyers", True)],
)
def test_some_visits_fetch_none_unasked(copy, query, saves_data):
    page, asked = copy(query, saves_data=saves_data)
    if "embed" not in query:
        button(page, "More" if saves_data else "Next").click()
    page.wait_for_load_state("networkidle")
    assert asked == []


def test_a_link_with_a_level_needs_no_python(copy):
    page, asked = copy("h=30&t=90&level=95")
    assert "95% interval: 0.181 to 0.335" in labels(page)
    switch(page, "tab=lawyers&level=95")
    expect(page.locator("#verdict")).to_contain_text("38.4%")
    assert asked == []


def test_a_link_with_a_prior_has_its_curve_while_python_is_on_its_way(held_back):
    page, release = held_back("h=6&t=3&prior=8,4&to=0.5")
    expect(page.locator('[data-mark="mean-label"]')).to_have_text("mean 0.667")  # 14/21
    assert "Beta(1, 1)" not in page.locator("main").inner_text()
    assert "+2/+2" not in page.locator("main").inner_text()
    release()
    expect(page.locator("#prior")).to_contain_text("Prior Beta(8, 4)")


def test_a_link_s_own_table_has_its_curves_while_python_is_on_its_way(held_back):
    page, _ = held_back("row=<b>A:12/40&row=Idle:0/0&row=B:3/4&prior=2,3")
    cdfs = page.locator('[data-figure="cdfs"]')
    expect(cdfs.locator('[data-mark$="-label"]')).to_have_text(["<b>A", "B"])
    assert measure(page, "crowding") == []
    for name, shapes in {"row-1": (14, 31), "row-3": (5, 4)}.items():
        path = cdfs.locator(f'[data-mark="{name}"]').get_attribute("d")
        x, y = np.array([point.split(",") for point in path[1:].split()], float).T
        # Beta(5, 4) has the axis reach from 0 to 1.
        rates, areas = (x - x[0]) / (x[-1] - x[0]), (y - y[0]) / (y[-1] - y[0])
        assert areas == pytest.approx(stats.beta(*shapes).cdf(rates), abs=0.002)
    assert "Gary" not in page.locator("main").inner_text()


@pytest.mark.parametrize(
    ("query", "mean"),
    [
        ("prior=8,4&next=10&count=8", "0.667"),  # 14/21
        ("prior=2,0.1", "0.721"),  # 8/11.1
        ("prior=0.01,0.01", "0.666"),  # 6.01/9.02
        ("success=Cured&failure=Ill&title=A+trial", "0.636"),  # 7/11
    ],
)
def test_other_coins_have_their_curves_too(held_back, query, mean):
    page, _ = held_back(f"h=6&t=3&{query}")
    expect(page.locator('[data-mark="mean-label"]')).to_have_text(f"mean {mean}")
    shown = page.locator("main").inner_text()
    assert "+2/+2" not in shown
    assert ("heads" in shown.lower()) != ("Cured" in shown)


def test_a_link_that_only_core_can_draw_keeps_its_sliders_names(held_back):
    page, _ = held_back("h=6&t=3&next=1&hide=next")
    expect(page.locator("label", has_text="Heads")).to_be_visible()
    assert "0.636" not in page.locator("main").inner_text()


def test_a_slider_that_is_moved_meanwhile_takes_effect(held_back):
    page, release = held_back("prior=8,4&h=6&t=3&openprior=1")
    box = page.locator("#prior-a-slider").locator("..").bounding_box()
    page.mouse.click(box["x"] + box["width"] - 1, box["y"] + box["height"] / 2)
    release()
    expect(page.locator("#prior")).to_contain_text("Prior Beta(100, 4)")


def test_a_table_is_named_meanwhile_and_gets_the_target_that_was_asked_for(held_back):
    page, release = held_back("row=Ann:4/8&row=Bo:1/8")
    expect(textbox(page, "Trials: Bo")).to_have_value("8")
    button(page, "Set a target").click()
    release()
    expect(page.locator("#reaching")).to_contain_text("Ann")
    assert 0 < float(address(page)["at"][0]) < 1
    button(page, "Undo").click()
    assert "at" not in address(page)


def test_a_table_s_curves_outlast_a_failed_download_and_a_bad_cell(new_page, folder):
    page = new_page()
    page.route("**/engine/*", lambda route: route.abort())
    page.goto(f"{folder.url}?row=Ann:4/8&row=Bo:1/8&row=Cy:30/9")
    expect(page.locator("#notice")).to_contain_text("cannot be loaded")
    expect(page.locator('[data-figure="cdfs"] [data-mark$="-label"]')).to_have_text(["Ann", "Bo"])
    expect(page.locator('[data-figure="cdfs"] svg')).to_be_visible()


def test_the_page_is_in_a_link_s_language_while_python_is_on_its_way(held_back):
    page, _ = held_back("lang=de&row=A:1/7&row=B:2/9")
    expect(button(page, "Teilen")).to_be_visible()


def test_a_link_to_the_other_tab_waits_for_no_second_request(new_page, folder):
    page, held = new_page(), []
    page.route("**/{answers,engine}/*", lambda route: held.append(route))
    page.goto(f"{folder.url}?tab=lawyers")
    expect(page.locator("#verdict")).to_contain_text("Hire Gary.")
