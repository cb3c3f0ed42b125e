"""The tour, walked with a clicker. Each thing that it says is held to what the screen shows."""

import re

from playwright.sync_api import expect

from tests.browser.driving import axe_violations, button, labels, measure, slider, wait_for_answer
from tests.browser.test_lessons import feedback, press, prompt


def numbers(text):
    return [float(each.replace(",", "")) for each in re.findall(r"\d[\d,]*\.?\d*", text)]


def estimates(page):
    marked = (re.fullmatch(r"(mode|median|mean) ([\d.]+)", label) for label in labels(page))
    return {each[1]: float(each[2]) for each in marked if each}


def interval(page):
    return numbers(next(label for label in labels(page) if "interval" in label))[-2:]


def test_the_tour_shows_what_it_says(served, folder):
    page = served("lesson=tour&projector=1", (1024, 768), at=folder)
    panel = page.get_by_role("tabpanel")

    def go_on(words):
        press(page, "PageDown")
        expect(prompt(page)).to_contain_text(words)
        expect(feedback(page)).to_be_hidden()

    def reveal(words):
        press(page, "PageDown")
        expect(feedback(page)).to_contain_text(words)
        expect(page.locator(".figure:visible").first).to_be_in_viewport(ratio=1)
        assert page.locator(".figure:visible").first.bounding_box()["height"] > 180
        assert measure(page, "scrolling") == []

    assert estimates(page) == {}
    reveal("depends on the penalty")
    assert estimates(page) == {"mode": 0.25, "median": 0.275, "mean": 0.286}

    games = [("window", "mode", 0.048), ("how far off", "median", 0.075), ("square", "mean", 0.087)]
    for words, winner, value in games:
        go_on(words)
        assert estimates(page) == {}
        assert str(value) not in page.inner_text("main")
        slider(page, "Guess").fill(str(round(value * 200) / 200))
        button(page, "Check").click()
        expect(feedback(page)).to_contain_text(re.compile(f"Right.*best guess is {value}"))
        wait_for_answer(page)
        assert estimates(page)[winner] == value
        expect(panel).to_contain_text(f"The {winner} wins")
    assert axe_violations(page) == {}

    go_on("1,000 possible coins")
    reveal("bear the theory out")
    losses = list(map(float, page.locator("#scoreboard td.so-far:visible").all_inner_texts()))
    assert losses[3] < min(losses[:3])

    go_on("Ten tails")
    assert estimates(page) == {"mode": 0}
    reveal("gives heads a chance")
    assert estimates(page)["mean"] == 0.083

    go_on("Five flips")
    few, (low, high) = estimates(page).values(), interval(page)
    assert max(few) - min(few) > 0.08
    reveal("The estimates close up")
    many, (start, end) = estimates(page).values(), interval(page)
    assert max(many) - min(many) < 0.003
    (truth,) = numbers(next(label for label in labels(page) if "true value" in label))
    assert start < truth < end < start + (high - low) / 5

    go_on("Whom do you hire?")
    assert not re.search("Hire Gary|38.4|0.931", page.inner_text("main"))
    reveal("The answer is “Gary”")
    assert numbers(feedback(page).inner_text()) == [
        round(100 * (won + 1) / (cases + 2), 1) for won, cases in [(215, 230), (32, 34), (16, 17)]
    ]

    go_on("1,000 possible worlds")
    reveal("fewer than half")
    expect(panel).to_contain_text("Hire Gary")
    gary, *others = (numbers(each)[0] for each in page.locator("td.tally").all_inner_texts())
    assert max(others) < gary < sum(others)

    def reaching():
        text = page.locator("#reaching").text_content()
        return [
            float(re.search(rf"{name}\D*([\d.]+)%", text)[1]) for name in ("Gary", "Jon", "Frank")
        ]

    go_on("likeliest to reach 0.90")
    assert reaching() == [95.8, 69.4, 55.0]
    reveal("Gary comes last")
    assert reaching() == [11.9, 25.4, 22.6]

    go_on("How many times over")
    assert page.workers == []
    slider(page, "Record length").fill("5")
    wait_for_answer(page)
    expect(panel).to_contain_text("Hire Gary")
    expect(feedback(page)).to_be_hidden()
    slider(page, "Record length").fill("6")
    expect(feedback(page)).to_contain_text("102 cases")
    expect(panel).to_contain_text("Hire Frank")

    go_on("One last bet")
    reveal("47.6%")
    expect(panel).to_contain_text("47.6%")
    expect(button(page, "Next")).to_be_disabled()
