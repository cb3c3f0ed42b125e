from urllib.parse import quote

import pytest

from scripts.server import ROOT
from tests.browser.driving import FRAME, LAPTOP, NARROWEST, PHONE, button, measure, settle, switch
from tests.examples import rows

COUNTS = [
    (3, 9), (9, 3), (6, 6), (0, 0), (0, 1), (1, 0), (0, 100), (100, 0), (49, 50), (50, 49),
    (100, 100), (199, 3999), (9998, 0), (0, 10**7), (15, 10**7), (10**7, 15), (10**7, 10**7),
    (9_999_999, 10**7),
]  # fmt: skip
EXTRAS = "level=99.99&from=0.2&to=0.35&pin=3,9"
COINS = [
    *(f"h={h}&t={t}" for h, t in COUNTS),
    *(f"h={h}&t={t}&prior=jeffreys&{EXTRAS}" for h, t in COUNTS[::3]),
    *(f"h={h}&t={t}&prior=2,5&{EXTRAS}" for h, t in COUNTS[1::3]),
    "h=0&t=0&prior=0.5,0.9",
]
TABLES = [
    "tab=lawyers&open=all",
    "tab=lawyers&method=normal",
    "tab=LAWYERS",  # Only core can read this, so the figures' sizes reach it late.
    rows(*["5/10"] * 8),
    rows(*(f"{quote('Wm' * 29 + str(n))}:{n}/9" for n in range(8))) + "&open=all",
    rows(*(f"{quote('李明' * 30)}:{n}/30" for n in range(30))),
    rows("500000/1000000", "1/2") + "&open=dominance",
    rows("10000000/10000000", "9999990/9999999") + "&prior=jeffreys&open=all",
    rows("0/5", "5/5", "3/7") + "&method=confidence&best=lowest",
]
SCREENS = [
    (NARROWEST, ""),
    (PHONE, ""),
    (FRAME, "&embed=1"),
    (LAPTOP, ""),
    (LAPTOP, "&projector=1"),
    ((640, 360), ""),
]


@pytest.mark.parametrize(("size", "mode"), SCREENS, ids=str)
def test_no_label_overlaps_or_is_clipped_and_nothing_scrolls_sideways(visit, size, mode):
    page, faults = visit(size=size), {}
    for query in COINS + TABLES:
        switch(page, query + mode)
        sideways = ["scrolls sideways"] if measure(page, "overflow")[0] else []
        if found := measure(page, "crowding") + sideways:
            faults[query[:70]] = found
    assert faults == {}


def test_the_sweep_can_see_an_overlap(visit):
    page = visit()
    page.add_style_tag(content=".annotation-text { font-size: 60px !important }")
    assert {"overlaps", "clipped"} <= set(" ".join(measure(page, "crowding")).split())


@pytest.mark.parametrize(
    ("query", "size"),
    [
        *((query, size) for query in ("", "h=30&t=90&level=95") for size in (LAPTOP, FRAME, PHONE)),
        ("embed=1", FRAME),
        ("embed=1&tab=lawyers", FRAME),
        ("embed=1&method=normal&" + rows(*(f"{n}/20" for n in range(1, 20))), FRAME),
        ("projector=1", LAPTOP),
        ("projector=1&tab=lawyers", LAPTOP),
    ],
    ids=str,
)
def test_it_fits_without_scrolling(visit, query, size):
    assert measure(visit(query, size), "overflow") == [0, 0]


@pytest.mark.parametrize("query", ["level=95&from=0.2&pin=1,2", "tab=lawyers&open=all"])
def test_projected_text_is_large_and_grows_with_the_screen(visit, query):
    page = visit(f"{query}&projector=1")
    assert measure(page, "smallestText") >= 20
    page.set_viewport_size({"width": 1920, "height": 1080})
    settle(page)
    assert measure(page, "smallestText") >= 30


def open_everything(page):
    for name in ("More", "Paste a table"):
        if button(page, name).is_visible():
            button(page, name).click()
    page.evaluate("for (const each of document.querySelectorAll('#more details')) each.open = true")
    settle(page)


@pytest.mark.parametrize("query", ["hide=all", "tab=lawyers&open=all"])
def test_touch_targets_on_a_phone(visit, query):
    page = visit(query, PHONE)
    open_everything(page)
    assert measure(page, "smallTargets", 44) == []
    assert measure(page, "overflow")[0] == 0


def test_the_lawyers_plots_stack_on_a_phone(visit):
    page = visit("tab=lawyers", PHONE)
    top, bottom = (
        page.locator(f'[data-figure="{name}"]').bounding_box() for name in ("densities", "cdfs")
    )
    assert top["y"] + top["height"] <= bottom["y"] < PHONE[1] - bottom["height"]


@pytest.mark.parametrize(("size", "mode"), SCREENS[1:], ids=str)
@pytest.mark.parametrize(
    "query", ["h=x&level=95&from=0.2&pin=1,2&hide=mean", "tab=lawyers&open=all"]
)
def test_axe_finds_nothing(visit, query, size, mode):
    page = visit(query + mode, size)
    open_everything(page)
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({ rules: { 'target-size': { enabled: true } } })")
    assert found["passes"]
    assert {
        each["id"]: [node["html"][:150] for node in each["nodes"]] for each in found["violations"]
    } == {}
