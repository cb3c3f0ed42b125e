from playwright.sync_api import expect

from tests.browser.driving import address, button, column, enter, labels, paste, settle
from tests.examples import rows


def open_section(page, title):
    page.get_by_text(title).click()
    settle(page)
    return page.locator("details[data-panel][open]", has_text=title)


def test_the_answer_and_nothing_else_is_computed(new_page, server):
    page, asked = new_page(), set()
    page.on(
        "request", lambda request: request.post_data and asked.add(request.post_data_json["output"])
    )
    page.goto(server.url + "?tab=lawyers")
    settle(page)
    assert asked == {"page-answer.data"}
    expect(page.locator(".answer")).to_contain_text("Hire Gary.")
    assert column(page, "chance") == ["38.4%", "34.0%", "27.6%"]
    assert column(page, "expected") == ["0.931", "0.917", "0.895"]
    assert column(page, "share") == ["93.5%", "94.1%", "94.1%"]
    left, right = (
        page.locator(f'[data-figure="{name}"]').bounding_box() for name in ("densities", "cdfs")
    )
    assert left["y"] == right["y"]
    assert left["x"] < right["x"]


def test_the_formula(visit):
    section = open_section(visit("tab=lawyers"), "How the probabilities")
    expect(section).to_contain_text("∫ fGary(θ) · FJon(θ) · FFrank(θ) dθ = 0.38401436")


def test_dominance_follows_the_table(visit):
    page = visit("tab=lawyers")
    section = open_section(page, "stochastic dominance")
    expect(section).to_contain_text("Gary dominates Jon and Frank at second order")
    expect(section).to_contain_text("at θ = 0.9373")
    assert {"Jon", "Frank"} <= set(labels(page, "running-area"))
    enter(page, "Won: Jon", "10")
    expect(section).to_contain_text("Gary dominates Jon at first order")


def test_simulation(visit):
    page = visit("tab=lawyers")
    section = open_section(page, "by simulation")
    expect(section).to_contain_text("about 10 times fewer draws")
    expect(section).to_contain_text("38.7%, 33.9% and 27.5%")
    first = section.locator("table").text_content()
    button(page, "Run again").click()
    settle(page)
    assert section.locator("table").text_content() != first
    enter(page, "Seed", "1")
    assert section.locator("table").text_content() == first
    page.get_by_role("combobox", name="Row").select_option(label="Jon")
    enter(page, "Draws", "200,000")
    expect(section).to_contain_text("After 200,000 drawsP(Jon is best)")
    expect(section).to_contain_text("about 1.8 times")


def test_the_method_switches_the_whole_tab(visit):
    page = visit("tab=lawyers&open=simulation")
    section = open_section(page, "the classical methods")
    expect(section).to_contain_text("38.4% (0.931)26.2% (0.933)25.1% (0.933)21.8% (0.935)")
    page.get_by_role("combobox", name="Method").select_option("normal")
    settle(page)
    assert column(page, "chance") == ["21.8%", "36.8%", "41.4%"]
    page.get_by_role("combobox", name="Row").select_option(label="Frank")
    enter(page, "Won: Frank", "17")
    expect(page.locator(".answer")).to_contain_text("cannot describe Frank")
    assert column(page, "chance")[2] == "–"
    expect(page.locator('[data-figure="convergence"]')).to_be_hidden()
    page.get_by_role("combobox", name="Method").select_option("bayes")
    settle(page)
    assert {"exact", "indicator", "conditional"} <= set(labels(page, "convergence"))


def test_editing(visit):
    page = visit("tab=lawyers")
    button(page, "+win: Frank").click(click_count=4)
    settle(page)
    assert column(page, "chance") == ["33.2%", "31.1%", "35.7%"]
    button(page, "Reset").click()
    settle(page)
    button(page, "Add a row").click()
    page.keyboard.type("Ann Lee\n")
    settle(page)
    assert column(page, "chance") == ["36.0%", "32.5%", "26.6%", "5.0%"]
    button(page, "+loss: Ann Lee").click()
    button(page, "Remove Jon").click()
    assert address(page)["row"] == ["Gary:215/230", "Frank:16/17", "Ann Lee:0/1"]
    button(page, "Undo").click()
    assert address(page)["row"][1::2] == ["Jon:32/34", "Ann Lee:0/1"]


def test_a_bad_cell_loses_nothing(visit):
    page = visit("tab=lawyers")
    enter(page, "Won: Jon", "40")
    expect(page.get_by_role("alert").first).to_contain_text("Row 2 (“Jon”) has more wins (“40”)")
    assert column(page, "chance")[0] == "38.4%"
    enter(page, "Trials: Jon", "45")
    assert address(page)["row"][1] == "Jon:40/45"
    expect(page.locator("#problems")).to_be_empty()


def test_a_table_of_failures(visit):
    page = visit(rows("North:15/230", "South:2/34", "East:1/17"))
    page.get_by_role("combobox", name="Best rate").select_option("lowest")
    settle(page)
    assert column(page, "chance") == ["38.4%", "34.0%", "27.6%"]
    expect(page.locator(".records thead")).to_contain_text("% failed")


def test_pasting(visit):
    page = visit("tab=lawyers")
    bad = "Name\tTrials\tWon\nA\t53\t48\nB\t251\t285"
    paste(page, bad)
    expect(page.locator("#paste").get_by_role("alert")).to_contain_text("Row 3 (“B”) has more wins")
    assert page.locator("#pasted").input_value() == bad
    assert column(page, "name") == ["Gary", "Jon", "Frank"]
    paste(page, "Name;Won;Lost\nA;48;5\nB;251;34")
    assert column(page, "chance") == ["63.9%", "36.1%"]
    expect(page.locator("#reading")).to_contain_text("“Won” as wins, “Lost” as losses")


def test_an_oversized_paste_is_refused_and_kept(visit):
    page = visit("tab=lawyers")
    paste(page, "x" * 1_200_000)
    expect(page.locator("#paste-problem")).to_contain_text("up to 100,000 characters")
    assert len(page.locator("#pasted").input_value()) == 1_200_000


def test_names_show_as_typed_and_survive_the_link(visit):
    names = ["<b>A</b>", "a: b, c", "李明&amp;", "$x$ %{y}", "محمد", "Same", "Same"]
    page = visit("tab=lawyers", (1900, 1000))
    paste(page, "\n".join(f"{name}\t{row + 5}\t20" for row, name in enumerate(names)))
    address(page)
    page.reload()
    settle(page)
    assert column(page, "name") == names
    shown = {label.strip("\u2068\u2069") for label in labels(page, "densities")}
    assert {*names[:5], "Same (row 6)", "Same (row 7)"} <= shown


def test_the_largest_table_lives_after_the_hash(visit):
    page = visit("tab=lawyers")
    paste(page, "\n".join(f"Hospital {row},{row},{1000 + row}" for row in range(500)))
    assert len(address(page)["row"]) == 500
    assert "?" not in page.url
    page.reload()
    settle(page)
    assert column(page, "name")[-1] == "Hospital 499"
    assert page.locator('[data-figure="cdfs"] .trace').count() == 5
    button(page, "Add a row").click()
    expect(page.locator("#problems")).to_contain_text("501 rows")
