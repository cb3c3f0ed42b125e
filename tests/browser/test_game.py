import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    PHONE,
    address,
    button,
    drag,
    labels,
    measure,
    slider,
    text,
    wait_for_answer,
)


def long_run(page):
    return page.locator("#scoreboard tbody tr:visible td:last-child").all_inner_texts()


def press(page, *names):
    for name in names:
        button(page, name).click()
        wait_for_answer(page)


def guess_at(page, value):
    """Drag on the plot itself, well above the slider."""
    low, high = (float(slider(page, "Guess").get_attribute(end)) for end in ("min", "max"))
    (axis,) = measure(page, "boxesOf", '[data-mark="posterior"]')
    page.mouse.move(axis["left"] + 5, axis["top"] + 50)
    page.mouse.down()
    page.mouse.move(
        axis["left"] + axis["width"] * (value - low) / (high - low), axis["top"] + 60, steps=3
    )
    page.mouse.up()
    wait_for_answer(page)


def test_a_whole_game_which_needs_no_python_in_a_copy(visit):
    page = visit()
    press(page, "Which is best?")
    expect(page.locator("#coin .headline")).to_be_focused()
    assert len(labels(page)) == 1
    guess_at(page, 0.4)
    assert (labels(page), long_run(page)) == (["83.1% ← your guess 0.400 → 16.9%"], ["0.139"])
    expect(slider(page, "Guess")).to_have_attribute("aria-valuetext", "0.400: you lose 0.139")
    press(page, "Lock in")
    assert labels(page)[0] == "median 0.275"
    page.locator("#plot").click()
    assert long_run(page) == ["0.139", "0.0959", "0.0938", "0.0941"]
    press(page, "Draw a coin", "Draw 10", "Draw 1,000")
    assert text(page, "scored") == "average of 1,011"

    press(page, "Try 1 and 20", "Square")
    guess_at(page, 0.15)
    assert labels(page) == ["your guess 0.150: it tips left"]
    page.keyboard.press("n")
    wait_for_answer(page)
    assert labels(page)[0] == "mean 0.087"
    for _ in range(11):
        button(page, "Draw 1,000").press("Enter")
    assert address(page)["coins"] == ["10000"]
    assert long_run(page) == ["0.00728", "0.00486", "0.00345", "0.00331"]
    expect(page.locator('[data-player="mean"] .least')).to_have_count(2)
    press(page, "Guess again", "All or nothing", "Lock in")
    assert labels(page)[0] == "mode 0.048"
    page.locator("#game").get_by_role("button", name="Close").click()
    assert address(page) == {"tab": ["coin"], "h": ["3"], "t": ["9"], "seed": ["4"]}
    assert page.workers == []


def test_close_brings_back_the_counts_and_what_was_hidden_after_a_reload(served):
    page = served("h=5&t=2&prior=8,4&hide=mean", (844, 390))
    press(page, "Which is best?")
    expect(page.locator("#coin .headline")).to_be_in_viewport(ratio=1)
    expect(button(page, "Distance")).to_be_in_viewport(ratio=1)
    press(page, "Lock in", "Draw a coin")
    first = labels(page)[-1].split(",")[0]
    press(page, "Guess again", "Lock in", "Draw a coin")
    assert first.startswith("this coin")
    assert labels(page)[-1].split(",")[0] != first
    press(page, "Try 1 and 20")
    assert text(page, "posterior") == "Beta(2, 21)"
    page.reload()
    wait_for_answer(page)
    page.locator("#game").get_by_role("button", name="Close").click()
    kept = [address(page)[name] for name in ("h", "t", "prior", "hide")]
    assert kept == [["5"], ["2"], ["8,4"], ["mean"]]


def test_a_released_link_shows_the_estimates_and_the_guess(served):
    page = served("h=3&t=9&guess=0.4")
    assert {"mode 0.250", "+2/+2 rule 0.313", "83.1% ← your guess 0.400 → 16.9%"} < set(
        labels(page)
    )
    slider(page, "Guess").press("ArrowLeft")
    assert address(page)["guess"] == ["0.395"]


def test_nothing_is_stale_in_a_drag_of_the_counts(served):
    page = served("guess=0.5&penalty=square&coins=100")
    assert drag(page, 0.11, 0.9) > 20
    expect(page.locator('[data-mark="picture-label"]')).to_contain_text("it tips right")
    assert long_run(page) == ["…"] * 4
    assert page.locator('[data-mark="coins"], html[data-stale]').count() == 0
    page.mouse.up()
    wait_for_answer(page)
    assert "…" not in long_run(page)
    press(page, "Undo")
    assert address(page)["coins"] == ["100"]


def test_a_mystery_has_flip_buttons_and_scores_the_guess(served):
    page = served("mystery=3&guess=0.5&hide=all&question=Which%3F")
    expect(slider(page)).to_be_hidden()
    press(page, "Flip 10", "Flip 10", "Lock in", "Reveal the truth")
    assert "true value 0.920, so you lose 0.420" in labels(page)
    assert "heads" in text(page, "counts")
    press(page, "New mystery")
    expect(button(page, "Lock in")).to_be_visible()
    assert address(page)["guess"] != ["0.5"]


@pytest.mark.parametrize(("size", "least"), [(PHONE, 200), ((844, 390), 140)], ids=str)
def test_the_curve_the_guess_and_the_score_fit_a_phone(served, size, least):
    page = served("h=1&t=20&guess=0.15&penalty=square&coins=60", size, has_touch=True)
    (curve,) = measure(page, "boxesOf", '[data-mark="posterior"]')
    assert curve["height"] >= least
    for box in measure(page, "boxesOf", "#guess-slider, #draws, #scoreboard"):
        assert 0 <= box["top"] < box["bottom"] <= size[1]
