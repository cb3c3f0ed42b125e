"""The engine in the browser, trimmed as it ships, against the engine with SciPy."""

import csv
import io
import json
import math

import pytest

from core.engine import answer
from scripts.bundle import script
from scripts.server import ROOT
from tests.browser.parity_requests import KINDS, requests

ASK = "async (request) => JSON.stringify(await askEngine(JSON.parse(request)))"


@pytest.fixture(scope="module")
def ask(browser, folder):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(folder.url)
        page.add_script_tag(content=script(ROOT / "scripts/static_engine.js"))
        yield lambda request: json.loads(page.evaluate(ASK, json.dumps(request)))


def cells(text):
    rows = csv.reader(io.StringIO(text.removeprefix("\ufeff")), quoting=csv.QUOTE_NONNUMERIC)
    return [cell for row in rows for cell in (*row, "end of row")]


def agree(served, exported, within):
    if isinstance(served, float) and isinstance(exported, int | float):
        return math.isclose(served, exported, rel_tol=within, abs_tol=1e-9)
    return served == exported


def differences(served, exported, where=""):
    """All that is printed is text, and must be equal. Numbers only place things in figures."""
    if where == ".file.text":
        # A spreadsheet's numbers are not rounded for reading, so their last digits may differ.
        for ours, theirs in zip(cells(served), cells(exported), strict=True):
            if not agree(ours, theirs, within=1e-7):
                yield f"{where}: {ours} is {theirs} in the browser"
    elif (
        isinstance(served, dict) and isinstance(exported, dict) and served.keys() == exported.keys()
    ):
        for key in served:
            yield from differences(served[key], exported[key], f"{where}.{key}")
    elif isinstance(served, list) and isinstance(exported, list) and len(served) == len(exported):
        for place, pair in enumerate(zip(served, exported, strict=True)):
            yield from differences(*pair, f"{where}[{place}]")
    elif not agree(served, exported, within=1e-4):
        yield f"{where}: {served!r:.300} is {exported!r:.300} in the browser"


def test_the_comparison_sees_a_digit_a_point_and_a_missing_part():
    served = {"text": ["0.275"], "x": [0.5, 0.25], "menu": {"a": "A"}}
    exported = {"text": ["0.276"], "x": [0.5 + 1e-12, 0.26], "menu": {}}
    places = [each.split(":")[0] for each in differences(served, exported)]
    assert places == [".text[0]", ".x[1]", ".menu"]


@pytest.mark.parametrize("kind", KINDS)
def test_both_engines_print_the_same(ask, kind):
    found = []
    for request in requests(kind):
        served = json.loads(json.dumps(answer(request)))
        found += [f"{request!r:.300}{each}" for each in differences(served, ask(request))][:3]
    assert not found, "\n".join(found)
