"""The Lawyers tab on a laptop, on a phone, in a frame and on a projector."""

import pytest
from playwright.sync_api import expect

from core.words.examples import EXAMPLES
from tests.browser.driving import (
    FRAME,
    LAPTOP,
    NARROWEST,
    PHONE,
    address,
    axe_violations,
    button,
    measure,
    slider,
    switch,
    wait_for_answer,
)
from tests.examples import rows

DRUGS = EXAMPLES["Drug trial"].replace("h=34&t=16", "tab=lawyers")
EIGHT = rows(
    *("Northern General:90/120", "St Mary:45/70", "Royal Infirmary:300/410", "Eastfield:12/14"),
    *("Westbrook:0/1", "City:700/1000", "Lakeside:33/50", "Hill:5/9"),
)
LARGE = rows("Northern General:1234/10000", "B:0/1", "C:2/40")
CUT_OFF = """() => [...document.querySelectorAll(
  ".records :is(th, td, [inputmode]), #record :is(button, label)")]
  .filter((box) => box.checkVisibility() && box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.outerHTML.slice(0, 120))"""

NEAREST_RIVALS = """() => [...document.querySelectorAll(".plots svg")]
  .filter((svg) => svg.checkVisibility())
  .flatMap((svg) => {
    const curves = [1, 2, 3, 4].map((n) => svg.querySelector(`[data-mark="row-${n}"]`));
    return curves.flatMap((own) => {
      const label = svg.querySelector(`[data-mark="${own.dataset.mark}-label"]`);
      const start = label.parentNode.previousSibling.getPointAtLength(0);
      return curves.filter((other) => other !== own).map((other) =>
        Math.min(...Array.from({ length: other.getTotalLength() }, (_, along) => {
          const { x, y } = other.getPointAtLength(along);
          return Math.hypot(x - start.x, y - start.y);
        })));
    });
  })"""


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    measure(page, "twoFrames")


def faults(page):
    sideways, _ = measure(page, "overflow")
    return (
        measure(page, "crowding") + page.evaluate(CUT_OFF) + ["scrolls sideways"] * (sideways > 0)
    )


@pytest.mark.parametrize(
    ("size", "mode", "least"),
    [(LAPTOP, "", 200), (PHONE, "", 160), (FRAME, "&embed=1", 160), ((844, 390), "", 130)],
)
def test_a_plot_and_each_activity_s_controls_share_the_first_screen(served, size, mode, least):
    page = served(f"tab=lawyers{mode}", size, has_touch=min(size) < 500)
    for table in ("tab=lawyers", DRUGS)[: 1 if size == PHONE else 2]:
        for activity in ("", "&at=0.9", "&worlds=1000"):
            switch(page, f"{table}{mode}{activity}")
            (panel,), plots = (
                measure(page, "boxesOf", it) for it in (".handles", ".plots .figure")
            )
            assert panel["bottom"] <= size[1]
            assert min(plot["height"] for plot in plots) >= least - 30 * (table == DRUGS)
            assert faults(page) == []


@pytest.mark.parametrize("table", ["tab=lawyers", DRUGS, EIGHT, LARGE], ids=range(4))
def test_nothing_is_cut_or_crowded_on_the_page(served, table):
    page = served(f"{table}&open=all")
    for size in (LAPTOP, FRAME, (640, 900), PHONE):
        resize(page, *size)
        assert faults(page) == [], size
    resize(page, *NARROWEST)
    assert page.evaluate("document.documentElement.scrollWidth") == NARROWEST[0]


@pytest.mark.parametrize("size", [PHONE, (844, 390)], ids=str)
def test_long_words_in_another_language_stay_whole_and_apart(served, size):
    page = served(f"{EIGHT}&lang=de&success=Komplikationen&trials=Operationen", size)
    (word,), (turn,) = (
        measure(page, "boxesOf", it) for it in ("th.wins > span", '[data-action="turn-plot"]')
    )
    assert word["height"] < 20
    title_end = page.locator(".densities .note").evaluate(
        """(title) => { const words = new Range(); words.selectNodeContents(title);
          return words.getBoundingClientRect().right; }"""
    )
    assert title_end <= turn["left"]


def test_eight_rows_are_all_in_the_page_on_a_phone(served):
    table = served(EIGHT, PHONE).locator(".records")
    assert table.evaluate("(it) => it.scrollHeight - it.clientHeight") <= 1


def test_a_long_table_leaves_the_sliders_on_a_phone_s_screen_but_never_over_the_focus(served):
    page = served(EIGHT, PHONE, has_touch=True)
    for part in (".densities", "#record"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    page.locator("#records .name input").nth(5).focus()
    (table,), (panel,) = (measure(page, "boxesOf", it) for it in (".records", ".handles"))
    assert panel["top"] > table["bottom"]


def test_long_names_can_be_told_apart_on_a_phone(served):
    page = served(rows(*(f"Driving school {n}:{n}/1200" for n in range(1, 13))), PHONE)
    for box in page.locator("#records .name input").all()[::11]:
        assert box.evaluate("box => box.scrollWidth <= box.clientWidth")
    assert faults(page) == []


def test_on_a_phone_cells_fit_a_finger_and_the_methods_fit_the_screen(served):
    page = served(LARGE, PHONE)
    for query in (
        LARGE,
        "tab=lawyers&lang=de&open=classical",
        "tab=lawyers&lang=es&open=classical",
    ):
        switch(page, query)
        assert min(box["height"] for box in measure(page, "boxesOf", "#records input")) >= 44
        assert measure(page, "scrolling") == ["HTML scrolls"]


def test_a_label_points_to_a_place_where_its_curve_runs_alone(served):
    doses = rows("Placebo:20/100", "Low dose:26/100", "Mid dose:29/100", "High dose:33/100")
    assert min(served(doses, PHONE).evaluate(NEAREST_RIVALS)) > 6


def test_a_long_table_opens_on_its_first_row_and_moves_to_a_new_one(served):
    page = served(f"{EIGHT}&row=Ninth:1/2")
    expect(page.locator("#record-name")).to_have_text("Northern General")
    button(page, "Won +1").click()
    assert address(page)["row"][0] == "Northern General:91/121"
    button(page, "Add a row").click()
    expect(page.locator("#record-name")).to_have_text("Row 10")


def test_an_embed_lists_its_own_sections_and_can_reopen_them(served):
    page = served("tab=lawyers&embed=1&open=integral", FRAME)
    strip, plots = page.locator('[data-action="section"]:visible'), page.locator(".plots")
    listed = ["Change a record", "Draw worlds", "Set a target", "How it is worked out", "Integral"]
    expect(strip).to_have_text(listed)
    expect(plots).to_be_hidden()
    expect(slider(page, "Threshold")).to_be_in_viewport()
    strip.first.click()
    expect(plots).to_be_visible()
    strip.last.click()
    expect(page.locator('[data-figure="integral"] svg')).to_be_visible()


def test_opening_a_section_moves_nothing_above_it(served):
    page = served("tab=lawyers")
    places = [box["top"] for box in measure(page, "boxesOf", ".plots, .strips")]
    for title in ("Draw worlds", "Set a target", "Playing safe"):
        button(page, title).click()
        wait_for_answer(page)
        scrolled = page.evaluate("scrollY")
        found = [box["top"] + scrolled for box in measure(page, "boxesOf", ".plots, .strips")]
        assert found == pytest.approx(places, abs=1), title


@pytest.mark.parametrize("size", [LAPTOP, (1024, 768)])
def test_on_a_projector_each_section_takes_the_place_of_the_plots(served, size):
    page = served("tab=lawyers&projector=1", size)
    fixed = measure(page, "boxesOf", "#verdict")
    assert measure(page, "boxesOf", ".plots")[0]["height"] > size[1] / 3.5
    for title in page.locator('[data-action="section"]').all()[3:]:
        expect(title).to_be_in_viewport(ratio=1)
        title.click()
        wait_for_answer(page)
        expect(page.locator(".sections section:visible")).to_have_count(1)
        assert (faults(page), measure(page, "overflow")) == ([], [0, 0]), title.inner_text()
        assert measure(page, "boxesOf", "#verdict")[0]["top"] == fixed[0]["top"]
        expect(page.locator("#records")).to_be_in_viewport(ratio=1)
        assert measure(page, "smallestText") >= size[1] / 36 - 0.01
    for each in (DRUGS, EIGHT):
        switch(page, f"{each}&projector=1")
        assert (faults(page), measure(page, "overflow")) == ([], [0, 0])
    for step in range(8, 12):
        switch(page, f"lesson=tour&step={step}&projector=1")
        verdict, plots = measure(page, "boxesOf", "#verdict, .plots")
        assert plots["height"] > size[1] / 4 > 8 * (plots["top"] - verdict["bottom"])
        for control in page.locator("#lawyers button:visible").all():
            expect(control).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(
    ("query", "size"),
    [
        ("tab=lawyers&open=all&sort=chance&at=0.9&worlds=12", LAPTOP),
        (f"{DRUGS}&open=all&hide=all&row=Bad:x/3", PHONE),
        (f"{EIGHT}&row=Ninth:1/2&projector=1&open=classical", (1024, 768)),
        (rows("A:30/1000", "B:0/1") + "&embed=1&at=0.03", (360, 700)),
    ],
    ids=range(4),
)
def test_axe_finds_nothing(served, query, size):
    assert axe_violations(served(query, size)) == {}
