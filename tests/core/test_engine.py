import json
import re
import subprocess
import sys
from dataclasses import replace
from unittest import mock

import plotly.graph_objects as go
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.engine import RequestError, answer
from core.state.link import write_link
from core.state.view import INTERVALS, TABS
from core.tabs import lawyers
from core.words.examples import EXAMPLES
from scripts.server import ROOT
from tests.examples import views

extras = st.fixed_dictionaries(
    {
        "guess": st.none() | st.integers(0, 1000).map(lambda n: n / 1000),
        "interval": st.sampled_from(INTERVALS),
        "zoom": st.booleans(),
        "rule": st.booleans(),
    }
)


def strings(value):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return [text for each in value for text in strings(each)]
    return [value] if isinstance(value, str) else []


@settings(max_examples=150)
@given(views, extras)
def test_every_view_is_answered_with_real_numbers_in_its_words_and_figures(view, more):
    unnamed = tuple(record._replace(name="") for record in view.records)
    shown = answer({"link": write_link(replace(view, records=unnamed, **more))})
    assert shown["problems"] == []
    assert shown["summary"]
    assert not re.search(r"\b(nan|NaN|inf|Infinity|None)\b|= [<>]", json.dumps(shown))


@pytest.mark.parametrize(
    "query",
    ["prior=2,5&level=95&from=0.2&pin=1,2&guess=0.4&mystery=1&truth=1", "tab=lawyers&open=all"],
)
def test_every_figure_is_one_that_plotly_accepts(query):
    shown = answer({"link": query})
    figures = [figure for figure, _ in shown["figures"].values()]
    assert figures
    assert all(go.Figure(figure).data for figure in figures)


def test_one_change_is_one_decision():
    with mock.patch.object(lawyers, "decide", wraps=lawyers.decide) as decide:
        answer({"link": "tab=lawyers&open=all"})
    assert decide.call_count == 1


def test_the_engine_needs_only_numpy_and_special_functions():
    script = (
        "import sys; from core.engine import answer; answer({'link': 'tab=lawyers&open=all'});"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "scipy.special" in loaded
    assert not {"dash", "flask", "plotly", "pydantic", "scipy.optimize", "scipy.stats"} & {*loaded}


@pytest.mark.parametrize("tab", TABS)
@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_in_own_words_never_speaks_of_coins_or_lawyers(example, tab):
    link = f"{EXAMPLES[example]}&tab={tab}&open=all&guess=0.5&level=95&pin=1,2"
    shown = answer({"link": link})
    assert shown["problems"] == []
    assert "made-up" in shown["texts"]["title"]
    files = ["numbers", *(lawyers.SLIDES if tab == "lawyers" else ["coin"])]
    said = [answer({"link": link, "download": name})["file"] | {"name": ""} for name in files]
    said += [shown[key] for key in shown.keys() - {"link", "fields", "preview", "handles"}]
    # An estimate still wins the game, and "coins" is also the name of a mark.
    text = re.sub(r"The \w+ wins", "", " ".join(each for each in strings(said) if each != "coins"))
    foreign = r"\b(heads?|tails|coins?|flips?|lawyers?|cases?|clients?|hire|wins?|won)\b"
    assert re.findall(foreign, text, re.IGNORECASE) == []


@pytest.mark.parametrize(
    "request_", [None, {}, {"link": 3}, {"link": "", "paste": "x"}, {"link": "", "download": "x"}]
)
def test_a_request_that_the_page_could_not_send_is_refused(request_):
    with pytest.raises(RequestError, match=r"^(link|paste|download): "):
        answer(request_)


def test_the_coin_s_files():
    slide = answer({"link": "", "download": "coin"})["file"]
    assert slide["title"] == "3 heads, 9 tails: median 0.275"
    table = answer({"link": "level=95", "download": "numbers"})["file"]["text"]
    assert "'" not in table
    assert '"rule of +2/+2",0.3125' in table
    assert '"interval to",0.53813' in table
