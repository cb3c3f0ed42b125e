import re
from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    PHONE,
    address,
    button,
    enter,
    labels,
    measure,
    open_more,
    slider,
    switch,
    text,
    textbox,
    wait_for_answer,
)

TEXTBOOK = {"mode 0.250", "median 0.275", "mean 0.286", "+2/+2 rule 0.313"}


def test_it_opens_on_the_textbook_example_and_keeps_to_itself(new_page, site):
    page, asked = new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(site.url)
    wait_for_answer(page)
    assert set(labels(page)) == TEXTBOOK
    expect(page.locator("#plot")).to_contain_text("the posterior: how plausible each θ is")
    assert text(page, "question").startswith("A bent coin gave 3 heads and 9 tails.")
    expect(page.locator("#estimates")).to_contain_text("3/12 = 0.250")
    assert all(each.startswith(site.url) for each in asked)
    assert page.context.cookies() == []
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0


def test_presets(served):
    page = served()
    for name, (heads, tails) in {
        "Balanced": (6, 6),
        "1 and 20": (1, 20),
        "10× data": (10, 200),
        "No data": (0, 0),
        "Textbook": (3, 9),
    }.items():
        button(page, name).click()
        wait_for_answer(page)
        assert [slider(page, each).input_value() for each in ("Heads", "Tails")] == [
            str(heads),
            str(tails),
        ]
        assert text(page, "counts").endswith(f", {tails} tails")


def test_textbook_sets_only_the_counts(served):
    kept = "prior=jeffreys&level=95&zoom=1&rule=0&title=Ward&row=A:1/2"
    page = served(f"h=1&t=2&{kept}")
    button(page, "Textbook").click()
    assert address(page) == parse_qs(f"tab=coin&h=3&t=9&{kept}")


def test_a_slider_shows_its_end_and_grows_and_shrinks_with_the_count(served):
    page = served()
    box = enter(page, "Number of heads", "241,945")
    assert (box.input_value(), slider(page).input_value()) == ("241945", "241945")
    expect(page.locator(".end").first).to_have_text("500,000")
    expect(page.locator('[data-figure="coin"]')).to_contain_text("zoomed in")
    button(page, "No data").click()
    slider(page).press("ArrowRight")
    assert (box.input_value(), slider(page).get_attribute("max")) == ("1", "30")
    button(page, "−1 head").click(click_count=2)
    assert box.input_value() == "0"


def test_a_bad_count_gets_a_message_that_moves_nothing_and_the_figure_stays(served):
    page = served()
    before = measure(page, "boxesOf", "#coin :is(input, button, .figure)")
    for typed in ("-1", "2.5", "", "<b>many</b>", "1000000001"):
        box = enter(page, "Number of heads", typed)
        expect(page.locator("#problems")).to_contain_text(f"“{typed}”" if typed else "is empty")
        expect(page.locator("#problems")).to_contain_text("from 0 to 1,000,000,000")
        assert (box.input_value(), box.get_attribute("aria-invalid")) == (typed, "true")
        assert set(labels(page)) == TEXTBOOK
    assert measure(page, "boxesOf", "#coin :is(input, button, .figure)") == before
    button(page, "+1 head").click()
    wait_for_answer(page)
    assert (box.input_value(), page.locator("#problems").text_content()) == ("4", "")


@pytest.mark.parametrize(
    ("name", "refused"), [("+1 head", "1000000001"), ("10× data", "10000000000")]
)
def test_a_step_past_the_limit_is_refused_whole(served, name, refused):
    page = served("h=1000000000")
    button(page, name).click()
    expect(page.locator("#problems")).to_contain_text(f"“{refused}”")
    assert text(page, "counts") == "1,000,000,000 heads, 9 tails"


def test_a_bad_link_value_gets_a_message_and_the_rest_applies(served):
    page = served("h=lots&t=20&hide=max&utm_source=course")
    expect(page.locator("#problems")).to_contain_text("“lots”")
    assert text(page, "counts") == "3 heads, 20 tails"
    button(page, "Dismiss").click()
    assert address(page) == parse_qs("tab=coin&h=3&t=20")
    expect(page.locator("#problems")).to_be_empty()


def test_prior_interval_and_range(served):
    page = served("h=10&t=20")
    open_more(page)
    prior = textbox(page, "Prior: Beta(a, b)")
    enter(page, "Credible interval, %", "95")
    enter(page, "Shade from", "0,2")
    enter(page, "Shade to", "35%")
    assert {"95% interval: 0.192 to 0.514", "P(0.2 < θ < 0.35) = 51.2%"} <= set(labels(page))
    button(page, "Jeffreys").click()
    wait_for_answer(page)
    assert {"prior", "likelihood"} <= set(labels(page))
    assert prior.input_value() == ""
    expect(page.locator('[data-marker="rule"]')).to_be_hidden()
    enter(page, "Prior: Beta(a, b)", "Beta(2, 5)")
    expect(page.locator("#estimates")).to_contain_text("(10+2)/(30+7) = 0.324")
    assert address(page) == parse_qs("tab=coin&h=10&t=20&prior=2,5&level=95&from=0.2&to=0.35")


def test_a_pinned_curve_off_the_axis_is_pointed_to_from_the_edge(served):
    page = served("h=5000&t=5000&pin=1000,9000")
    (label,) = measure(page, "boxesOf", '[data-mark="pinned-label"]')
    (peak,) = measure(page, "boxesOf", '[data-mark="median-line"]')
    assert "← pinned curve" in labels(page)
    assert label["right"] < peak["left"] - 100


def test_the_tabs_take_arrow_keys(served):
    page = served()
    page.get_by_role("tab", name="Coin").press("ArrowRight")
    expect(page.get_by_role("tab", name="Lawyers", selected=True)).to_be_focused()
    expect(page.get_by_role("tabpanel")).to_contain_text("Hire Gary.")


def test_a_translated_page_goes_on_changing(served):
    page = served()
    page.evaluate(
        """for (const slot of document.querySelectorAll("[data-text], svg text")) {
          const font = document.createElement("font");
          font.textContent = slot.textContent;
          slot.replaceChildren(font);
        }"""
    )
    button(page, "+1 head").click()
    wait_for_answer(page)
    assert (text(page, "counts"), text(page, "mode-value")) == ("4 heads, 9 tails", "0.308")
    assert "mode 0.308" in labels(page)


def test_own_words_are_edited_in_the_page_and_reach_everything(served):
    page = served()
    open_more(page, "Your own example")
    button(page, "Drug trial").click()
    enter(page, "Success", "<b>Cured</b> & well")
    enter(page, "Title", "Ward 3")
    assert page.title() == "Ward 3"
    expect(slider(page, "<b>Cured</b> & well")).to_have_value("34")
    for activity in ("Prediction", "Which is best?", "Estimates"):
        button(page, activity).click()
        wait_for_answer(page)
        assert "<b>Cured</b> & well" in page.inner_text("main")
        everything = page.locator("body").aria_snapshot()
        assert re.findall(r"\b(heads?|tails|coin|flips?|lawyers?|cases?)\b", everything, re.I) == []


def test_all_state_survives_link_page_link(served):
    query = (
        "tab=lawyers&h=5&t=7&prior=2,5&level=90&from=0.2&to=0.35&hide=mean&pin=1,2&pinprior=jeffreys"
        "&best=lowest&method=confidence&open=dominance,simulation&simulate=2&draws=500&seed=7"
        "&keys=0&row=A:1/2&row=B:3/4&guess=0.4&penalty=miss&interval=hdi&zoom=1&rule=0&against=1"
        "&title=T&question=Q"
    )
    page = served()
    switch(page, query)
    page.get_by_role("tab", name="Coin").click()
    wait_for_answer(page)
    page.get_by_role("tab", name="Lawyers").click()
    assert address(page) == parse_qs(query)


def test_each_estimate_shows_its_picture_by_finger_or_key(visit):
    page = visit(size=PHONE)
    for marker, mark, caption, imaginary in (
        ("mode", "window-box", "mode: the window catches 6.7%", 0),
        ("median", "rest", "50.0% ← median → 50.0%", 0),
        ("mean", "fulcrum", "mean: it balances", 2),
        ("rule", "shaded", "61.8% ← +2/+2 rule → 38.2%", 4),
    ):
        card = page.locator(f'[data-marker="{marker}"]')
        card.tap() if imaginary else card.press("Enter")
        assert address(page)["show"] == [marker]
        assert caption in labels(page)
        assert page.locator(f'[data-mark="{mark}"]').count() == 1
        assert page.locator(".imaginary > i").count() == imaginary
    card.tap()
    assert "show" not in address(page)


def test_a_coin_lies_at_each_count_up_to_the_thumb(served):
    page = served("h=3&t=9")
    coins = measure(page, "boxesOf", ".count + .count .coins > i")
    thumb = measure(page, "boxesOf", ".thumb")[1]
    assert coins[8]["x"] + coins[8]["width"] / 2 == pytest.approx(
        thumb["x"] + thumb["width"] / 2, abs=1
    )
    assert coins[0]["width"] >= 16
    face = "getComputedStyle(document.querySelector('.coins > i'), '::before').content"
    assert page.evaluate(face) == '"H"'
    switch(page, "success=Cured")
    assert page.evaluate(face) == '""'


def test_pointing_reads_theta_and_both_areas(served):
    page = served()
    (mode,) = measure(page, "boxesOf", '[data-mark="mode-line"]')
    page.mouse.move(mode["x"] + mode["width"] / 2, mode["bottom"] - 50)
    expect(page.locator("#readout")).to_have_text("41.6% ← θ = 0.250 → 58.4%")
    page.mouse.move(5, 5)
    expect(page.locator("#readout")).to_be_hidden()
