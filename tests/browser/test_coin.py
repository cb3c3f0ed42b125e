from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from tests.browser.driving import address, button, enter, labels, settle, slider, switch

TEXTBOOK = {"mode 0.250", "median 0.275", "mean 0.286", "+2/+2 rule 0.313"}


def test_it_opens_on_the_textbook_example_and_keeps_to_itself(new_page, server):
    page, asked = new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(server.url)
    settle(page)
    assert set(labels(page)) >= TEXTBOOK
    expect(page.locator(".estimates")).to_contain_text("3/12 = 0.250")
    assert [url for url in asked if not url.startswith(server.url)] == []
    assert page.context.cookies() == []
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0
    assert page.locator(".modebar-btn").count() == 0


def test_presets(visit):
    page = visit()
    for name, counts in {
        "Balanced": "6 6",
        "1 and 20": "1 20",
        "10× data": "30 90",
        "No data": "0 0",
        "Textbook": "3 9",
    }.items():
        button(page, name).click()
        settle(page)
        assert f"{slider(page).input_value()} {slider(page, 'Tails').input_value()}" == counts
        expect(page.locator('[data-text="flips"]')).to_contain_text(f"{counts.split()[1]} tails")


def test_the_slider_grows_to_fit_a_typed_count(visit):
    page = visit()
    enter(page, "Number of heads", "199")
    box = enter(page, "Number of tails", "3,999")
    assert (box.input_value(), slider(page, "Tails").input_value()) == ("3999", "3999")
    assert "median 0.0475" in labels(page)
    assert any("zoomed" in label for label in labels(page))
    enter(page, "Number of tails", "9")
    assert slider(page, "Tails").get_attribute("max") == "100"


def test_a_bad_count_gets_a_message_and_the_figure_stays(visit):
    page = visit()
    for text in ("-1", "2.5", "", "<b>many</b>", "10000001"):
        box = enter(page, "Number of heads", text)
        expect(page.locator("#problems")).to_contain_text(f"“{text}”")
        expect(page.locator("#problems")).to_contain_text("from 0 to 10,000,000")
        assert (box.input_value(), box.get_attribute("aria-invalid")) == (text, "true")
        assert set(labels(page)) >= TEXTBOOK
    button(page, "+1 head").click()
    settle(page)
    assert (box.input_value(), page.locator("#problems").text_content()) == ("4", "")


def test_one_more_than_the_limit_is_refused(visit):
    page = visit("h=10000000")
    button(page, "+1 head").click()
    expect(page.get_by_role("alert").first).to_contain_text("“10000001”")


def test_a_bad_link_value_gets_a_message_and_the_rest_applies(visit):
    page = visit("h=lots&t=20&utm_source=course")
    expect(page.get_by_role("alert").first).to_contain_text("“lots”")
    expect(page.locator('[data-text="flips"]')).to_have_text("3 heads, 20 tails")
    assert address(page)["h"] == ["lots"]


def test_prior_interval_and_range(visit):
    page = visit("h=10&t=20")
    button(page, "More").click()
    enter(page, "Credible interval, %", "95")
    enter(page, "Shade from", "0,2")
    enter(page, "Shade to", "35%")
    assert {"95% interval: 0.192 to 0.514", "P(0.2 < θ < 0.35) = 51.2%"} <= set(labels(page))
    button(page, "Jeffreys").click()
    settle(page)
    assert "prior" in labels(page)
    expect(page.locator('[data-marker="rule"]')).to_be_hidden()
    enter(page, "Prior", "Beta(2, 5)")
    expect(page.locator(".estimates")).to_contain_text("(10+2)/(30+7) = 0.324")
    assert address(page) == parse_qs("tab=coin&h=10&t=20&prior=2,5&level=95&from=0.2&to=0.35")


def test_a_lecture_by_keyboard_alone(visit):
    page = visit()
    for key in "frhhtpHm":
        page.keyboard.press(key)
    assert address(page) == {
        "tab": ["coin"], "h": ["3"], "t": ["1"], "pin": ["2,1"], "projector": ["1"],
        "hide": ["mode,median,mean,rule"],
    }  # fmt: skip
    assert "pinned2 H, 1 T" in labels(page)
    expect(button(page, "H head")).to_be_visible()
    for revealed in (["mode"], ["median", "mode"], ["mean", "median", "mode"]):
        page.keyboard.press("n")
        settle(page)
        assert (
            sorted(label.split()[0] for label in labels(page) if label.startswith("m")) == revealed
        )


def test_keys_do_nothing_while_typing_or_when_switched_off(visit):
    page = visit()
    button(page, "More").click()
    page.get_by_role("textbox", name="Prior", exact=True).press_sequentially("hrt")
    page.get_by_label("Use single keys").uncheck()
    page.keyboard.press("h")
    assert address(page) == {"tab": ["coin"], "h": ["3"], "t": ["9"], "keys": ["0"]}


def test_the_tabs_take_arrow_keys(visit):
    page = visit()
    page.get_by_role("tab", name="Coin").press("ArrowRight")
    expect(page.get_by_role("tab", name="Lawyers", selected=True)).to_be_focused()
    expect(page.get_by_role("heading", name="Hire Gary.")).to_be_visible()


@pytest.mark.parametrize(
    ("tab", "question", "shown", "answer"),
    [("coin", 2, "0.091 to 0.538", "0.181 to 0.335"), ("lawyers", 2, "Gary 36.0%", "Gary 33.8%")],
)
def test_a_question_sets_the_figure_up_and_hides_its_answer(visit, tab, question, shown, answer):
    page = visit(f"tab={tab}&prior=2,5")
    button(page, "More").click()
    page.get_by_text("Try this").click()
    item = page.locator(f".questions.when-{tab} li").nth(question)
    item.get_by_role("button").click()
    expect(page.get_by_role("tabpanel")).to_contain_text(shown)
    assert answer not in page.inner_text("body")
    item.get_by_text("Show the answer").click()
    expect(item.get_by_text(answer)).to_be_visible()


def test_all_state_survives_link_page_link(visit):
    query = (
        "tab=lawyers&h=5&t=7&prior=2,5&level=90&from=0.2&to=0.35&hide=mean&pin=1,2&pinprior=jeffreys"
        "&best=lowest&method=confidence&open=dominance,simulation&simulate=2&draws=500&seed=7"
        "&projector=1&keys=0&row=A:1/2&row=B:3/4"
    )
    page = visit()
    switch(page, query)
    page.get_by_role("tab", name="Coin").click()
    settle(page)
    page.get_by_role("tab", name="Lawyers").click()
    assert address(page) == parse_qs(query)
