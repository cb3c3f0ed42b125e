from itertools import cycle

import pytest

from core.state.view import MARKERS
from core.words.examples import EXAMPLES
from tests.browser.driving import (
    FRAME,
    LAPTOP,
    NARROWEST,
    PHONE,
    axe_violations,
    button,
    measure,
    switch,
    wait_for_answer,
)

COUNTS = [
    (3, 9), (9, 3), (6, 6), (0, 0), (0, 1), (1, 0), (0, 100), (100, 0), (49, 50), (50, 49),
    (100, 100), (199, 3999), (9998, 0), (0, 10**7), (15, 10**7), (10**7, 15), (10**7, 10**7),
    (9_999_999, 10**7), (0, 10**9), (10**9, 15), (10**9 - 1, 10**9),
]  # fmt: skip
EXTRAS = "level=99.99&from=0.2&to=0.35&pin=3,9"
COINS = [
    *(f"h={h}&t={t}" for h, t in COUNTS),
    *(f"h={h}&t={t}&prior=jeffreys&{EXTRAS}" for h, t in COUNTS[::3]),
    *(f"h={h}&t={t}&prior=2,5&{EXTRAS}" for h, t in COUNTS[1::3]),
    *(f"h={h}&t={t}&guess=0.9&penalty=miss&zoom=1&level=95&interval=hdi" for h, t in COUNTS[2::3]),
    "h=0&t=0&prior=0.5,0.9&level=50&interval=hdi",
    *(f"h={h}&t={t}&show={name}" for (h, t), name in zip(COUNTS, cycle(MARKERS))),
    "h=0&t=0&prior=jeffreys",
    "guess=0&penalty=square&coins=30",
    "h=0&t=1000000000&guess=1&penalty=square&coins=10000",
    "mystery=3&flips=100000&truth=1&guess=0.5&coins=1",
    *EXAMPLES.values(),
]
SPILT = """[...document.querySelectorAll("#coin :is(.steady, button, [type=text])")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.textContent || box.value)"""
SCREENS = [
    (NARROWEST, ""),
    (PHONE, ""),
    (FRAME, "&embed=1"),
    (LAPTOP, ""),
    (LAPTOP, "&projector=1"),
    ((640, 360), ""),
    ((844, 390), ""),
]


@pytest.mark.parametrize(("size", "mode"), SCREENS, ids=str)
def test_no_label_overlaps_or_is_clipped_and_nothing_scrolls_sideways(served, size, mode):
    page, faults = served(size=size), {}
    for query in COINS:
        switch(page, query + mode)
        sideways = ["scrolls sideways"] if measure(page, "overflow")[0] else []
        if found := measure(page, "crowding") + page.evaluate(SPILT) + sideways:
            faults[query[:70]] = found
    assert not faults, "\n".join(f"{query}: {found}" for query, found in faults.items())


def test_the_sweep_can_see_an_overlap(served):
    page = served()
    page.add_style_tag(content="[data-mark] { font-size: 60px !important }")
    assert {"overlaps", "clipped"} <= set(" ".join(measure(page, "crowding")).split())


@pytest.mark.parametrize(
    ("query", "size"),
    [
        *((query, size) for query in ("", "h=30&t=90&level=95") for size in (LAPTOP, FRAME, PHONE)),
        ("embed=1", FRAME),
        ("embed=1&guess=0.4&coins=1000", FRAME),
        ("guess=0.4&coins=1000", LAPTOP),
        ("embed=1&tab=lawyers", FRAME),
        ("projector=1", LAPTOP),
        ("projector=1&tab=lawyers", LAPTOP),
    ],
    ids=str,
)
def test_it_fits_without_scrolling(served, query, size):
    assert measure(served(query, size), "overflow") == [0, 0]


def open_everything(page):
    for name in ("Your own table", "Paste a table", "More"):
        if button(page, name).is_visible():
            button(page, name).click()
    page.evaluate("for (const each of document.querySelectorAll('#more details')) each.open = true")
    wait_for_answer(page)


@pytest.mark.parametrize("query", ["hide=all&guess=0.4&mystery=1", "tab=lawyers&open=all"])
def test_touch_targets_on_a_phone(served, query):
    page = served(query, PHONE)
    open_everything(page)
    assert measure(page, "smallTargets", 44) == []
    assert measure(page, "overflow")[0] == 0


# test_access.py has the other screens.
@pytest.mark.parametrize(("size", "mode"), [SCREENS[1], SCREENS[-1]], ids=str)
@pytest.mark.parametrize(
    "query", ["h=x&level=95&pin=1,2&hide=mean&guess=0.4&coins=5", "tab=lawyers&open=all"]
)
def test_axe_finds_nothing(served, query, size, mode):
    page = served(query + mode, size)
    assert axe_violations(page) == {}
    open_everything(page)
    assert axe_violations(page) == {}
