"""The verdict and the sections."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from core.engine import answer
from tests.browser.driving import (
    address,
    button,
    column,
    enter,
    labels,
    slider,
    switch,
    text,
    wait_for_answer,
)
from tests.examples import rows


def open_section(page, title):
    button(page, title).click()
    wait_for_answer(page)
    return page.get_by_role("region", name=title)


def choose(page, menu, label):
    page.get_by_role("combobox", name=menu).select_option(label=label)
    wait_for_answer(page)


def test_the_verdict_and_every_section(served):
    page = served("tab=lawyers")
    assert text(page, "headline") == "Hire Gary."
    assert column(page, "chance") == ["38.4%", "34.0%", "27.6%"]
    assert labels(page, "densities") == labels(page, "cdfs") == ["Gary", "Jon", "Frank"]

    section = open_section(page, "Better by how much?")
    expect(section).to_contain_text("0.931 − 0.917 = 0.014")
    choose(page, "Against", "Frank")
    assert labels(page, "difference") == ["positive: 64.7%", "95% interval"]
    expect(open_section(page, "Playing safe")).to_contain_text("0.9373")
    button(page, "How it is worked out").click()
    expect(open_section(page, "Why the mean?")).to_contain_text("Gary0.9350.9320.931")
    section = open_section(page, "Integral")
    expect(section).to_contain_text("∫ fGary(θ) × FJon(θ) × FFrank(θ) dθ = 0.3840")

    section = open_section(page, "Simulation")
    first = section.locator("table").text_content()
    button(page, "Run again").click()
    assert address(page)["seed"] == ["2"]
    assert section.locator("table").text_content() != first
    enter(page, "Seed", "1")
    assert section.locator("table").text_content() == first

    expect(open_section(page, "Other methods")).to_contain_text("What would you tell the client?")
    choose(page, "Method", "Normal approximation")
    assert column(page, "chance") == ["21.8%", "36.8%", "41.4%"]
    enter(page, "Won: Frank", "17")
    assert text(page, "headline") == "No verdict by this method."
    open_section(page, "Simulation")
    expect(page.locator('[data-figure="convergence"]')).to_be_hidden()


def shown(page):
    sections = page.locator("[data-section]:visible")
    return sections.evaluate_all("all => all.map(each => each.dataset.section).join(' ')")


def test_a_link_brings_up_its_activities_and_the_strip_leaves_one(served):
    page = served("tab=lawyers")
    for query, expected in {
        "": "record",
        "edit=0": "",
        "worlds=5": "worlds",
        "edit=0&at=0.9": "target",
        "edit=2&at=0.9&worlds=5": "record worlds target",
        "open=worlds&hide=all": "worlds",
        "edit=0&open=classical": "classical",
        "open=difference,integral&worlds=3": "worlds target difference integral",
    }.items():
        switch(page, f"tab=lawyers&{query}")
        assert shown(page) == expected, query
    button(page, "Set a target").click()
    assert (shown(page), address(page)) == (
        "target",
        {"tab": ["lawyers"], "open": ["target"], "at": ["0.9"]},
    )
    button(page, "Sliders for Jon").click()
    assert (shown(page), address(page)) == ("record", {"tab": ["lawyers"], "edit": ["2"]})
    expect(page.locator("#own-table")).to_be_hidden()
    switch(page, rows("A:1/2", "B:1/3"))
    expect(button(page, "Paste a table")).to_be_visible()


def test_one_press_from_the_first_screen_starts_no_python_in_a_copy(served, folder):
    page = served("tab=lawyers", at=folder)
    page.wait_for_load_state("networkidle")
    buttons = page.locator("#lawyers button:visible")
    assert buttons.count() > 15
    for number in range(buttons.count()):
        buttons.nth(number).click()
        wait_for_answer(page)
        switch(page, "tab=lawyers")
    assert page.workers == []


def test_each_round_takes_another_seed_but_a_lesson_keeps_its_own(served):
    page, seeds = served("tab=lawyers&open=worlds"), []
    for _ in range(3):
        button(page, "Draw 1,000").click()
        button(page, "Draw 10").click()
        (seed,), world = address(page)["seed"], answer({"link": urlsplit(page.url).query})["world"]
        tallies = zip(world["tally"], world["margins"], strict=True)
        assert column(page, "tally") == [" ".join(each) for each in tallies]
        assert (world["number"], seeds[-1:] != [seed]) == (1010, True)
        seeds.append(seed)
        button(page, "Forget these worlds").click()
    button(page, "Draw 10").click()
    button(page, "How it is worked out").click()
    expect(page.locator("#simulation-section")).to_contain_text("In world 10,")
    switch(page, "lesson=v1|tab:lawyers;open:worlds")
    button(page, "Draw 10").click()
    assert "seed" not in address(page)


def test_the_verdict_is_kept_back_until_it_is_revealed(served):
    page = served("tab=lawyers&hide=all&open=all")
    assert not any(
        each in page.locator("#page").text_content() for each in ("Hire G", "38.4", "93.1")
    )
    button(page, "Reveal").press("Enter")
    wait_for_answer(page)
    assert text(page, "headline") == "Hire Gary."
    expect(page.locator("#lawyers button:focus")).to_be_visible()


def test_reset_restores_the_whole_example(served):
    words = "title=A+trial&success=Cured&failure=Ill&trials=Patients&rows=Drug"
    page = served(f"{words}&prior=2,5&method=confidence&best=lowest&" + rows("A:1/9", "B:5/9"))
    assert page.locator(".records th").all_inner_texts()[:3] == ["Drug", "Cured", "Patients"]
    expect(slider(page, "Ill")).to_be_visible()
    button(page, "Reset").click()
    assert address(page) == {"tab": ["lawyers"]}
    assert column(page, "name") == ["Gary", "Jon", "Frank"]
    button(page, "Undo").click()
    assert address(page)["row"] == ["A:1/9", "B:5/9"]


def test_the_level_and_the_direction(served):
    page = served(rows("North:15/230", "South:2/34", "East:1/17"))
    button(page, "Lowest").click()
    wait_for_answer(page)
    assert text(page, "headline") == "Lowest expected rate: North."
    assert "highest" not in page.locator("#lawyers").inner_text()
    assert column(page, "chance") == ["38.4%", "34.0%", "27.6%"]
    switch(page, rows("A:1/1"))
    button(page, "More").click()
    enter(page, "Interval, %", "50")
    # Beta(2, 1) has the CDF x², so its quartiles are √¼ and √¾.
    assert column(page, "interval") == ["0.500 to 0.866"]


def test_names_show_as_typed_and_survive_the_link(served):
    names = ["<b>A</b>", "a: b, c/d", "李明&amp;", "$x$ %{y}", "محمد", "Same", "Same"]
    page = served(rows(*(f"{wins}/20" for wins in range(5, 12))), (1900, 1000))
    for box, name in zip(page.locator("#records .name input").all(), names, strict=True):
        box.fill(name)
    wait_for_answer(page)
    page.reload()
    wait_for_answer(page)
    assert column(page, "name") == names
    shown = [label.strip("\u2068\u2069") for label in labels(page, "densities")]
    assert shown == [*names[:5], "Same (row 6)", "Same (row 7)"]
