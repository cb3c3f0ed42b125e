"""The drag's preview repeats some of core's arithmetic. These tests fail if the two part."""

import json
import random
from pathlib import Path

import numpy as np
import pytest

from core.engine import answer
from scripts import bundle
from tests.browser.driving import ENGINE, drag, hold_answers, measure, wait_for_answer

SETTINGS = [
    "",
    "prior=jeffreys&level=95&interval=hdi&guess=0.3",
    "prior=2,5&level=99.99&from=0.2&to=0.35&pin=3,9",
    "prior=0.5,0.9&level=50&interval=hdi&rule=0&zoom=1",
    "prior=300,9700&level=90&to=0.03&pin=1000,9000&pinprior=jeffreys",
    "zoom=1&level=80&guess=0.125&success=<Cured>%26{count}&failure=$1&trials=Patients",
    "question=Why%3F&from=0&to=1&guess=1",
]
EDGES = [(0, 0), (0, 1), (1, 0), (1, 1), (3, 9), (6, 6), (0, 100), (49, 50), (999, 9099), (9998, 0),
         (0, 10**9), (10**9, 15), (10**9, 10**9), (10**9 - 1, 10**9)]  # fmt: skip


def counts(seed):
    draw = random.Random(seed)
    sizes = [draw.choice([12, 100, 100, 5000, 10**6, 10**9]) for _ in range(60)]
    return EDGES + [
        (draw.randint(0, size), draw.randint(0, draw.choice([size, 100]))) for size in sizes
    ]


def assert_same(shown, expected, reach):
    """Words exactly, and places to within a small fraction of the axis."""
    if isinstance(expected, dict):
        assert shown.keys() == expected.keys()
        for key in expected:
            assert_same(shown[key], expected[key], reach)
    elif isinstance(expected, list):
        assert len(shown) == len(expected)
        for one, other in zip(shown, expected, strict=True):
            assert_same(one, other, reach)
    elif isinstance(expected, float):
        assert shown == pytest.approx(expected, abs=1e-5 * reach, rel=1e-5)
    else:
        assert shown == expected


@pytest.mark.parametrize("setting", SETTINGS)
def test_it_has_core_s_words_digits_and_marks(served, setting):
    page = served()
    page.evaluate(bundle.script(Path(__file__).with_name("preview_entry.js")))
    hidings = ["", "", "", "all", "rule", "mode,mean"]
    queries = [
        f"{setting}&h={heads}&t={tails}&hide={hidings[(heads + tails) % 6]}".replace(
            "0.3&h", "0.655&h"
        )
        for heads, tails in counts(setting)
    ]
    start = json.dumps(answer({"link": setting}))
    previews = page.evaluate(
        "([a, queries]) => previewedAt(JSON.parse(a), queries)", [start, queries]
    )
    for query, shown in zip(queries, json.loads(previews), strict=True):
        expected = answer({"link": query})
        assert (shown["texts"], shown["summary"]) == (expected["texts"], expected["summary"]), query
        figure = expected["figures"]["coin"][0]
        width, height = (np.ptp(figure["layout"][axis]["range"]) for axis in ("xaxis", "yaxis"))
        assert_same(shown["figure"]["layout"], figure["layout"], width)
        for drawn, trace in zip(shown["figure"]["data"], figure["data"], strict=True):
            assert np.abs(np.subtract(drawn["x"], trace["x"])).max() < 1e-5 * width, query
            assert np.abs(np.subtract(drawn["y"], trace["y"])).max() < 1e-4 * height, query


@pytest.mark.parametrize("query", ["", "prior=2,5&level=95&from=0.2&to=0.35&pin=3,9"])
def test_nothing_jumps_when_core_s_figure_arrives(served, query):
    page = served(query)
    held = hold_answers(page)
    drag(page, 0.1, 0.4)
    with page.expect_request(ENGINE):
        page.mouse.up()
    everything = '[data-figure="coin"] :is(path, text), .estimates [data-text]'
    before = measure(page, "boxesOf", everything)
    held[0].continue_()
    wait_for_answer(page)
    after = measure(page, "boxesOf", everything)
    assert len(before) > 20
    assert after == [pytest.approx(box, abs=0.5) for box in before]
