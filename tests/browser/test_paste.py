import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    ENGINE,
    FRAME,
    PHONE,
    address,
    axe_violations,
    button,
    hold_answers,
    textbox,
    wait_for_answer,
    with_tools,
)
from tests.browser.hearing import listen

BARE = "Owls,11,5\nElks,13,3"
LONG = "Ort,Won,Trials\n" + "\n".join(f"Ort {n}x,{n},200" for n in range(40))


def offer(page, text):
    button(with_tools(page), "Paste a table").click()
    textbox(page, "Table").fill(text)
    return page


def shows(page, *rows):
    expect(page.locator("#paste:not([data-behind]) #paste-rows li")).to_have_text(list(rows))


def radio(page, name):
    return page.get_by_role("radio", name=name)


def used(page):
    button(page, "Use table").click()
    expect(page.locator("#paste")).to_be_hidden()
    return address(page)


def paste_into(cell, text):
    cell.focus()
    cell.evaluate(
        """(cell, text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", text);
          cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        text,
    )


def test_a_choice_a_menu_a_reload_and_undo(visit):
    page = offer(visit("tab=lawyers&title=Old&best=lowest"), "Ort\tRot\tBlau\n<b>N\t3\t7\nS\t4\t8")
    button(page, "Use table").click()
    expect(radio(page, "N: 3 of 7")).to_be_focused()
    radio(page, "N: 3 of 7").check()
    shows(page, "<b>N: 3 of 7", "S: 4 of 8")
    page.get_by_role("combobox", name="Use “Blau” as").select_option("failures")
    expect(radio(page, "N: 3 of 10")).to_be_checked()
    page.reload()
    shows(page, "<b>N: 3 of 10", "S: 4 of 12")
    words = {"success": ["Rot"], "failure": ["Blau"], "rows": ["Ort"]}
    assert used(page) == {"tab": ["lawyers"], "row": ["<b>N:3/10", "S:4/12"], **words}
    button(page, "Undo").click()
    assert address(page) == {"tab": ["lawyers"], "title": ["Old"], "best": ["lowest"]}


@pytest.mark.parametrize("size", [FRAME, PHONE])
def test_the_choice_fits_and_then_the_answer_is_in_view(served, size):
    page = offer(served("tab=lawyers", size), f"Standings\n{BARE}\nAll,24,8")
    for part in (radio(page, "5 of 11"), radio(page, "5 of 16"), button(page, "Use table")):
        expect(part).to_be_in_viewport(ratio=0.99)
    radio(page, "11 of 16").check()
    radio(page, "Yes, leave it out").check()
    shows(page, "Owls: 11 of 16", "Elks: 13 of 16")
    expect(page.locator("#paste tbody")).to_contain_text("Left out: Standings")
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]
    assert axe_violations(page) == {}
    used(page)
    expect(page.locator("#verdict")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#verdict")).to_be_focused()


def test_with_many_counts_it_asks_which_is_counted_and_out_of_what(served):
    page = offer(served("tab=lawyers"), "Bot,Good,Bad,Void,ms\nA,4,6,1,310\nB,7,5,0,295")
    radio(page, "Good").press("Space")
    page.get_by_role("group", name="Out of what?").get_by_role("radio", name="ms").check()
    shows(page, "A: 4 of 310", "B: 7 of 295")
    for name in ("“Bad”", "“Void”"):
        page.get_by_role("checkbox", name=name).check()
    shows(page, "A: 4 of 11", "B: 7 of 12")
    expect(page.get_by_role("checkbox", name="“Void”")).to_be_focused()
    page.get_by_role("combobox", name="Which rate comes first").select_option(label="Lowest")
    assert used(page).items() >= {"failure": ["Bad + Void"], "best": ["lowest"]}.items()


def test_by_keyboard_and_by_ear(served):
    page = served("tab=lawyers")
    heard = listen(page)
    button(with_tools(page), "Paste a table").press("Enter")
    page.keyboard.insert_text(BARE)
    expect(radio(page, "5 of 11")).to_be_visible()
    assert any("Choose which counts" in each for each in heard())
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowDown")
    shows(page, "Owls: 11 of 16", "Elks: 13 of 16")
    expect(radio(page, "11 of 16")).to_be_focused()
    assert "polite: That makes 2 rows." in heard()
    page.keyboard.press("Control+Enter")
    assert address(page)["row"] == ["Owls:11/16", "Elks:13/16"]


def test_a_long_table_keeps_its_ticks_while_it_is_mended(served):
    page = offer(served("tab=lawyers"), LONG.replace(",20,", ",2O,"))
    expect(page.locator("#paste-said")).to_contain_text("Line 22 (“Ort 20x”)")
    button(page, "Later rows").click()
    page.get_by_role("checkbox", name="Ort 9x").uncheck()
    textbox(page, "Find a row").fill("33x")
    page.get_by_role("checkbox", name="Ort 33x").uncheck()
    textbox(page, "Table").fill(f"A title\n{LONG}")
    assert used(page)["row"] == [f"Ort {n}x:{n}/200" for n in range(40) if n not in (9, 33)]


def test_another_table_has_none_of_the_last_ones_choices(served):
    page = offer(served("tab=lawyers"), BARE)
    radio(page, "5 of 11").check()
    textbox(page, "Table").fill(",P,Q\nalle,50,60\ngut,5,9")
    expect(radio(page, "alle: 50 of 110")).to_be_visible()
    expect(page.get_by_role("radio", checked=True)).to_have_count(0)
    page.get_by_role("checkbox", name="Swap rows and columns").check()
    radio(page, "P: 5 of 50").check()
    shows(page, "P: 5 of 50", "Q: 9 of 60")
    textbox(page, "Table").fill("box,colour\nP,red\nP,blue\nP,blue\nQ,red")
    radio(page, "P: 1 of 3").check()
    page.get_by_role("combobox", name="The outcome to count").select_option("blue")
    shows(page, "P: 2 of 3", "Q: 0 of 1")


def test_undo_leaves_the_hidden_table_alone_and_cancel_loses_nothing(served):
    page = offer(served("tab=lawyers"), "Ann 3/9\nBo 4/9")
    before = used(page)
    radio(offer(page, BARE), "5 of 11").check()
    page.keyboard.press("Control+z")
    button(page, "Undo").click(force=True)
    textbox(page, "Table").press("Escape")
    expect(page.locator("#paste")).to_be_hidden()
    assert address(page) == before
    expect(page.locator('[data-figure="densities"] svg')).to_be_visible()
    page.reload()
    wait_for_answer(page)
    button(with_tools(page), "Paste a table").click()
    shows(page, "Owls: 5 of 11", "Elks: 3 of 13")
    button(page, "Cancel").click()
    expect(button(page, "Paste a table")).to_be_focused()
    button(page, "Undo").click()
    assert address(page) == {"tab": ["lawyers"]}


def test_nothing_is_used_unseen_and_what_is_seen_needs_no_server(served):
    page = offer(served("tab=lawyers"), "Ann 3/9")
    shows(page, "Ann: 3 of 9")
    held = hold_answers(page)
    with page.expect_request(ENGINE):
        textbox(page, "Table").fill("Ann 3/9\nBo 4/9")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#paste-progress")).to_have_text("Reading…")
    held[0].abort()
    expect(page.locator("#paste-said")).to_contain_text("cannot be reached. Your text is kept.")
    page.unroute(ENGINE)
    shows(page, "Ann: 3 of 9", "Bo: 4 of 9")
    assert "row=" not in page.url
    page.route(ENGINE, lambda route: route.abort())
    button(page, "Use table").dblclick()
    page.wait_for_url("**row=Ann:3/9&row=Bo:4/9")


def test_the_direction_outlasts_a_reload_but_not_its_table(served):
    page = offer(served("tab=lawyers"), "Ann 3/7\nBo 4/8")
    page.locator("#paste-best").select_option("lowest")
    page.reload()
    shows(page, "Ann: 3 of 7", "Bo: 4 of 8")
    assert used(page)["best"] == ["lowest"]
    expect(page.locator("#paste-best")).to_have_value("")


def test_a_reload_straight_after_steady_typing_loses_nothing(served):
    page = offer(served("tab=lawyers"), "")
    # More keys than the address may be rewritten for.
    page.keyboard.type(LONG[:150], delay=5)
    page.reload()
    expect(textbox(page, "Table")).to_have_value(LONG[:150])


def test_the_box_shows_part_of_a_long_text_and_all_of_it_is_read(served):
    page = served("tab=lawyers")
    box = textbox(offer(page, "arm,converted\n" + "A,1\nB,0\n" * 2500 + "A,"), "Table")
    shows(page, "A: 2,500 of 2,500", "B: 0 of 2,500")
    assert box.input_value().count("\n") == 999
    page.locator("#paste-from").fill("5002")
    box.press("End")
    box.press("0")
    page.reload()
    shows(page, "A: 2,500 of 2,501", "B: 0 of 2,500")
    box.press("Control+a")
    box.press("x")
    expect(page.locator("#paste-said")).to_contain_text("No counts")
    box.press("Control+z")
    shows(page, "A: 2,500 of 2,501", "B: 0 of 2,500")


@pytest.mark.parametrize("mode", ["", "&embed=1", "&projector=1"])
def test_pasting_into_a_cell(served, mode):
    page = served(f"tab=lawyers&row=P:1/2&row=Q:1/3{mode}")
    name, wins = (page.locator(f'#records [data-cell="{it}"]').last for it in ("name", "wins"))
    for cell, text, row in [
        (name, "Ann\t48\t1,200\t4%\r\n", "Ann:48/1200"),
        (wins, "50\t60", "Ann:50/60"),
        (wins, "Bo\t3/9", "Bo:3/9"),
    ]:
        paste_into(cell, text)
        assert address(page)["row"] == ["P:1/2", row]
    paste_into(name, BARE)
    expect(radio(page, "5 of 11")).to_be_in_viewport()
    button(page, "Cancel").click()
    expect(name).to_be_focused()
    wait_for_answer(page)
    paste_into(name, "Ann\t3/9\r\nBo\t4/9\r\n")
    assert used(page)["row"] == ["Ann:3/9", "Bo:4/9"]
