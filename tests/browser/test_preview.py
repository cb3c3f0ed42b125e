"""The drag's preview repeats some of core's arithmetic. These tests fail if the two part."""

import json
import random
from pathlib import Path

import numpy as np
import pytest

from core.engine import answer, frames_for
from core.figures.coin import coin_figure
from core.state.view import MARKERS, PENALTIES
from scripts import bundle
from tests.browser.driving import ENGINE, drag, hold_answers, measure, wait_for_answer
from tests.examples import view_of

SETTINGS = [
    "",
    "prior=jeffreys&level=95&interval=hdi",
    "prior=2,5&level=99.99&from=0.2&to=0.35&pin=3,9",
    "prior=0.5,0.9&level=50&interval=hdi&rule=0&zoom=1",
    "prior=300,9700&level=90&to=0.03&pin=1000,9000&pinprior=jeffreys",
    "zoom=1&level=80&success=<Cured>%26{count}&failure=$1&trials=Patients",
    "prior=0.01,0.1&level=90&interval=hdi&sd=1",
    "question=Why%3F&from=0&to=1",
]
HIDINGS = ["", "", "", "all", "rule", "mode,mean", "curve", "next,all"]
EDGES = [(0, 0), (0, 1), (1, 0), (1, 1), (3, 9), (6, 6), (0, 100), (49, 50), (999, 9099), (9998, 0),
         (0, 10**9), (10**9, 15), (10**9, 10**9), (10**9 - 1, 10**9)]  # fmt: skip


def counts(seed):
    draw = random.Random(seed)
    sizes = [draw.choice([12, 100, 100, 5000, 10**6, 10**9]) for _ in range(30)]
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


@pytest.fixture
def agrees(served):
    """Previews each case from the answer to one link, and holds it to core's answer."""
    page = served()
    page.evaluate(bundle.script(Path(__file__).with_name("preview_entry.js")))

    def check(start, cases):
        previews = page.evaluate("previewed", json.dumps([answer({"link": start}), cases]))
        for case, preview in zip(cases, json.loads(previews), strict=True):
            shown, expected, query = (
                preview["answer"],
                answer({"link": case["query"]}),
                case["query"],
            )
            assert preview["whole"], query
            for key in ("texts", "summary", "announcement"):
                assert shown[key] == expected[key], query
            assert_same(shown.get("scoreboard"), expected.get("scoreboard"), 1)
            figure, core_s = visible(shown["figures"]["coin"][0]), coin_figure(view_of(query))
            width, height = (np.ptp(core_s["layout"][axis]["range"]) for axis in ("xaxis", "yaxis"))
            assert_same(figure["layout"], core_s["layout"], width)
            for drawn, trace in zip(figure["data"], core_s["data"], strict=True):
                for axis, reach in (("x", 1e-5 * width), ("y", 1e-4 * height)):
                    assert np.abs(np.subtract(drawn.pop(axis), trace.pop(axis))).max() < reach, (
                        query
                    )
                assert_same(drawn, trace, width)

    return check


def visible(figure):
    for marks in (figure["data"], figure["layout"]["shapes"], figure["layout"]["annotations"]):
        marks[:] = [mark for mark in marks if mark["visible"]]
    return figure


def test_it_has_core_s_words_digits_and_marks(agrees):
    for setting in SETTINGS:
        draw = random.Random(setting)
        queries = [
            f"{setting}&h={heads}&t={tails}&hide={draw.choice(HIDINGS)}"
            + draw.choice(["", *(f"&show={marker}" for marker in MARKERS)])
            for heads, tails in counts(setting)
        ]
        agrees(setting, [{"query": query} for query in queries])


def test_it_keeps_core_s_score(agrees):
    for setting in ("", "prior=jeffreys&level=95&success=Cured", "mystery=5&flips=30&truth=1"):
        draw, cases = random.Random(setting), []
        for heads, tails in EDGES[: 3 if "mystery" in setting else None]:
            link = f"{setting}&h={heads}&t={tails}"
            frames = frames_for(f"{link}&guess={draw.choice([0, 0.3, 1])}", ["guess", "coins"])
            frames["coins"]["shared"] = frames["coins"]["shared"][:300]
            for penalty in PENALTIES:
                guess, coins = (
                    draw.choice(frames["guess"]["stops"]),
                    draw.choice([0, 1, 5, 16, 300]),
                )
                query = f"{link}&guess={guess['text']}&penalty={penalty}&coins={coins}"
                own = frames | {"guess": frames["guess"] | {"stops": [guess]}}
                cases.append({"query": f"{query}&hide={draw.choice(HIDINGS[:6])}", "frames": own})
        agrees(f"{setting}&guess=0.5&penalty=square&coins=7", cases)


def test_it_follows_the_prior_s_frames(agrees):
    for start in ("show=mean&level=90", "prior=7.3,1&h=0&t=0"):
        stops = frames_for(start, ["prior-a"])["prior-a"]["stops"]
        cases = [
            {"query": f"{start}&prior={stop['text']}", "frame": stop["frame"]}
            for stop in (*stops[:4], stops[-1])
        ]
        agrees(start, cases)


def test_it_looks_up_the_prediction(agrees):
    start = "next=10&count=4&sd=1"
    frames = frames_for(start, ["next-h", "next-t"])
    agrees(
        start,
        [
            {"query": f"{start}&{name}=17", "frames": {f"next-{name}": frames[f"next-{name}"]}}
            for name in "ht"
        ],
    )


@pytest.mark.parametrize("query", ["", "prior=2,5&level=95&from=0.2&to=0.35&pin=3,9"])
def test_nothing_jumps_when_core_s_figure_arrives(served, query):
    page = served(query)
    page.wait_for_load_state("networkidle")
    held = hold_answers(page)
    drag(page, 0.1, 0.4)
    with page.expect_request(ENGINE):
        page.mouse.up()
    everything = '[data-figure="coin"] :is(path, text), :is(#estimates, .update) [data-text]'
    before = measure(page, "boxesOf", everything)
    held[0].continue_()
    wait_for_answer(page)
    after = measure(page, "boxesOf", everything)
    assert len(before) > 20
    assert after == [pytest.approx(box, abs=0.5) for box in before]
