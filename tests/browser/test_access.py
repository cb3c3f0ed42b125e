"""The whole page for every reader: axe, large text, forced colours, Terms and messages."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    FRAME,
    LAPTOP,
    PHONE,
    axe_violations,
    button,
    measure,
    switch,
    wait_for_answer,
)

SIDEWAYS = (844, 390)
VIEWS = [
    "h=3&show=mean&level=95",
    "guess=0.3&coins=100",
    "mystery=4&flips=10&hide=all",
    "tab=lawyers&at=0.9&worlds=100&open=all",
    "prior=8,4&openprior=1&next=10",
    "lesson=tour&step=2",
]
STUDENT = "lesson=homework&student=7&step=2"


@pytest.mark.parametrize(
    ("mode", "size"),
    [("", LAPTOP), ("level=x", PHONE), ("embed=1", FRAME), ("projector=1", LAPTOP)],
    ids=["laptop", "phone with a message", "embed", "projector"],
)
def test_axe_finds_nothing(served, mode, size):
    page, found = served(mode, size), {}
    for query in VIEWS:
        switch(page, f"{query}&{mode}")
        found[query] = axe_violations(page)
    switch(page, f"h=3&{mode}")
    for name in ("Lessons", "Share", "More", "Terms"):
        if button(page, name).is_visible():
            button(page, name).press("Enter")
            found[name] = axe_violations(page)
            page.keyboard.press("Escape")
    found["student"] = axe_violations(served(STUDENT, size))
    assert not {where: faults for where, faults in found.items() if faults}


@pytest.mark.parametrize("size", [LAPTOP, (768, 1024)], ids=str)
def test_at_twice_the_text_size_nothing_is_cut_off(served, size):
    page = served(size=size)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    for query in VIEWS:
        switch(page, query)
        assert measure(page, "smallestText") >= 20
        assert (query, measure(page, "overflow")[0], measure(page, "crowding")) == (query, 0, [])


@pytest.mark.parametrize(("query", "keys"), [("h=3", 4), ("tab=lawyers", 3)])
def test_keys_and_choices_stay_distinct_in_forced_colours(served, query, keys):
    page = served(query, forced_colors="active", color_scheme="dark")
    swatches = page.locator(":is(#estimates, #records) .swatch:visible").all()
    assert len({each.screenshot() for each in swatches}) == keys
    switch(page, f"{query}&guess=0.3&best=lowest")
    widths = page.locator("main .segmented:visible").first.evaluate(
        "group => [...group.children].map(b => [b.ariaPressed, getComputedStyle(b).borderTopWidth])"
    )
    assert dict(widths) == {"true": "3px", "false": "1px"}


@pytest.mark.parametrize(
    ("mode", "size"),
    [("", LAPTOP), ("", PHONE), ("", SIDEWAYS), ("embed=1", FRAME), ("projector=1", LAPTOP)],
    ids=str,
)
def test_a_message_covers_no_figure_or_verdict_and_moves_nothing(served, mode, size):
    page, kept = served(mode, size), "main :is([data-figure], .headline, #verdict)"
    for query in ("h=3", "guess=0.3", "tab=lawyers"):
        switch(page, f"{query}&{mode}")
        before = measure(page, "boxesOf", kept)
        switch(page, f"{query}&{mode}&seed=x")
        (message,) = measure(page, "boxesOf", "#messages")
        assert message["height"] > 20
        assert measure(page, "boxesOf", kept) == before
        for box in before:
            assert box["bottom"] <= message["top"] or box["right"] <= message["left"], query


def test_terms_follow_the_words_on_the_screen(served):
    page = served()
    terms = page.locator("#terms dt:visible")
    button(page, "Terms").click()
    coin = set(terms.all_inner_texts())
    assert {"θ", "Posterior", "Mode", "Median", "Mean", "+2/+2 rule"} <= coin
    assert not coin & {"CDF", "Likelihood", "Loss", "Interval"}
    switch(page, "prior=2,5&level=90")
    assert {"Likelihood", "Prior", "Interval"} <= set(terms.all_inner_texts())
    page.get_by_role("tab", name="Lawyers").click()
    wait_for_answer(page)
    lawyers = set(terms.all_inner_texts())
    assert "CDF" in lawyers
    assert not lawyers & {"Mode", "+2/+2 rule", "Likelihood"}


@pytest.mark.parametrize("tab", ["coin", "lawyers"])
def test_a_right_to_left_title_and_question_run_in_their_own_direction(served, tab):
    title, question = "ניסוי בתרופה (1)", "هل يعمل الدواء؟"
    page = served(f"tab={tab}&title={title}&question={question}")
    for text in (title, question):
        expect(page.get_by_text(text).filter(visible=True)).to_have_css("direction", "rtl")
    expect(page.locator("header")).to_have_css("direction", "ltr")
