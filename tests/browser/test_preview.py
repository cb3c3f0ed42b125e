"""The preview against core: the same digits, and the same marks to within half a pixel."""

import json
import random
from dataclasses import replace

import numpy as np
import pytest

from core.figures.coin import coin_figure
from core.state.request import Frame
from core.words.coin import readouts
from tests.browser.driving import LAPTOP, PHONE, drag, hold_answers, measure, settle
from tests.examples import view_of

FRAME = Frame(1200, 700, 14)
EDGES = (0, 1, 2, 3, 9, 50, 99, 100)
LARGE = (0, 1, 7, 199, 3999, 9998, 123_456, 9_999_999, 10**7)


def counts(sample):
    chance = random.Random(sample)
    pairs = [(h, t) for each in (EDGES, LARGE) for h in each for t in each]
    return pairs + [(chance.randrange(101), chance.randrange(101)) for _ in range(sample)]


def assert_same_marks(preview, figure):
    half_pixel = 0.5 / FRAME.width
    for axis in ("xaxis", "yaxis"):
        assert preview["layout"][axis]["ticktext"] == figure["layout"][axis]["ticktext"]
        assert preview["layout"][axis]["range"] == pytest.approx(
            figure["layout"][axis]["range"], rel=1e-12
        )
    (low, high), (_, top) = (figure["layout"][axis]["range"] for axis in ("xaxis", "yaxis"))
    for ours, theirs in zip(preview["data"], figure["data"], strict=True):
        assert np.abs(np.subtract(ours["x"], theirs["x"])).max() < half_pixel * (high - low)
        assert np.abs(np.subtract(ours["y"], theirs["y"])).max() < half_pixel * top
    for kind in ("shapes", "annotations"):
        for ours, theirs in zip(preview["layout"][kind], figure["layout"][kind], strict=True):
            for key, value in theirs.items():
                close = isinstance(value, float) and abs(ours[key] - value) < half_pixel
                assert close or ours[key] == value or ours[key] == pytest.approx(value), (
                    key,
                    theirs,
                )


@pytest.mark.parametrize(
    "query",
    [
        "",
        "level=95&from=0.2&to=0.35&pin=3,9",
        "prior=jeffreys&level=99.99&to=0.5&hide=mean",
        "prior=2.3,0.7&level=50&from=0.000001&pin=30,90&pinprior=jeffreys",
        "prior=1000,1000&from=0&to=1",
    ],
)
def test_the_whole_figure(visit, query):
    view, pairs = view_of(query), counts(150)
    drawn = json.loads(measure(visit(), "previewed", coin_figure(view, FRAME), pairs))
    for (heads, tails), (preview, texts) in zip(pairs, drawn, strict=True):
        moved = replace(view, heads=heads, tails=tails)
        assert texts.items() <= readouts(moved).items()
        assert_same_marks(preview, coin_figure(moved, FRAME))


def test_the_digits_at_every_position_of_the_sliders(visit):
    view = view_of("")
    everywhere = visit().evaluate(
        """async (meta) => {
          const main = document.querySelector("script[type=module]").src;
          const { readouts } = await import(new URL("coin-readouts.js", main));
          const at = (n) => readouts(Math.floor(n / 101), n % 101, meta);
          return JSON.stringify(Array.from({ length: 101 * 101 }, (_, n) => at(n)));
        }""",
        coin_figure(view, FRAME)["layout"]["meta"],
    )
    expected = [readouts(replace(view, heads=h, tails=t)) for h in range(101) for t in range(101)]
    assert json.loads(everywhere) == expected


@pytest.mark.parametrize(
    ("query", "size"),
    [
        ("", LAPTOP),
        ("t=12&prior=2,5&level=95&from=0.2&to=0.35&pin=3,9", PHONE),
        ("projector=1&t=20&level=90", LAPTOP),
        ("h=3000&t=9000", LAPTOP),
    ],
)
def test_release_causes_no_jump(visit, query, size):
    page = visit(query, size)

    def snapshot():
        boxes = sorted(
            measure(page, "textBoxes", "coin"), key=lambda box: (box["text"], round(box["x"] / 8))
        )
        places = [box[side] for box in boxes for side in ("left", "top")]
        parts = [
            page.locator(part).bounding_box()
            for part in ("#coin .figure", ".counts", ".estimates ul")
        ]
        return [box["text"] for box in boxes], places, measure(page, "drawnLines"), parts

    at_first = snapshot()
    held = hold_answers(page)
    drag(page, 0.05, 0.6, 0.22)
    page.mouse.up()
    page.wait_for_timeout(500)
    assert page.locator(".preview").is_visible()
    texts, places, lines, parts = snapshot()
    page.unroute_all()
    for route in held:
        route.fallback()
    settle(page)
    # Plotly moves each label to a whole pixel, and the preview does not.
    close = pytest.approx(places, abs=1.25), pytest.approx(lines, abs=1.01)
    assert snapshot() == (texts, *close, parts)
    assert parts == at_first[3]
