import csv
import json
import re

import numpy as np
import pytest
from plotly import graph_objects as go
from scipy import stats

from core.engine import answer, frames_for


def shown(query):
    return answer({"link": query})


def download(query, name):
    return answer({"link": query, "download": name})


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("h=6&t=3&prior=8,4&next=10&count=8", "at least 8 heads in the next 10 flips: 34.4%."),
        ("h=0&t=10&next=10", "47.6%. If θ were exactly the mode, a head could never come"),
        ("next=10&count=5", "18.4%. If θ were exactly the mode, it would be 7.8%."),
        ("next=1", "at least 1 head in the next flip: 28.6%. That is the mean."),
        ("next=10&count=0&event=exactly", "exactly 0 heads in the next 10 flips: 8.1%."),
        ("next=3&count=8&event=atmost", "at most 3 heads in the next 3 flips: 100%."),
        ("next=10&count=5&success=Cured", "at least 5 “Cured” in the next 10: 18.4%."),
    ],
)
def test_the_answer_in_words(query, said):
    assert said in shown(query)["announcement"]


@pytest.mark.parametrize("flips", [10, 1000])
def test_the_bars_and_the_mode_s_marks(flips):
    figure, _ = shown(f"next={flips}&count=5&event=atmost")["figures"]["next"]
    bars, chosen, marks = go.Figure(figure).data
    assert bars.y == pytest.approx(100 * stats.betabinom.pmf(bars.x, flips, 4, 10), abs=0.006)
    assert marks.y == pytest.approx(100 * stats.binom.pmf(marks.x, flips, 0.25), abs=0.006)
    assert sum(bars.y) == pytest.approx(100, abs=0.05)
    assert chosen.x == tuple(count for count in bars.x if count <= 5)


@pytest.mark.parametrize("name", ["next", "count", "event", "next-h", "next-t", "prior-a"])
def test_a_frame_says_what_the_answer_there_says(name):
    link = "h=6&t=3&prior=8,4&next=12&count=8"
    frames = frames_for(link, [name])[name]
    for stop in frames["stops"][:: max(len(frames["stops"]) // 4, 1)]:
        there = shown(f"{link}&{frames['parameter']}={stop['text']}")
        for key in ("texts", "predicted"):
            assert stop["frame"][key].items() <= there[key].items()


def test_the_slide_and_the_csv():
    slide = download("next=10&count=5", "next")["file"]
    assert slide["title"] == "Probability of at least 5 heads in the next 10 flips: 18.4%"
    text = download("next=10&sd=1", "numbers")["file"]["text"]
    rows = list(csv.reader(text.splitlines()))
    table, counts = np.array(rows[-11:], dtype=float).T, stats.betabinom(10, 4, 10)
    k = np.arange(11)
    expected = [k, counts.pmf(k), counts.cdf(k), counts.sf(k - 1), stats.binom.pmf(k, 10, 0.25)]
    assert table == pytest.approx(np.array(expected))
    assert '"standard deviation",0.116642' in text
    assert "Open the prediction" in download("", "next")["refusal"]


def everything(link):
    """All that is said or drawn, in the page and in its downloads."""
    page = shown(link)
    files = [download(link, name)["file"] for name in ("numbers", *page["slides"])]
    traces = [trace["name"] for file in files[1:] for trace in file["figure"]["data"]]
    notes = [note["text"] for file in files[1:] for note in file["figure"]["layout"]["annotations"]]
    words = [{key: file[key] for key in file.keys() - {"figure"}} for file in files]
    said = [page["texts"], page["summary"], page["announcement"], notes, words]
    return json.dumps(said, ensure_ascii=False), traces


@pytest.mark.parametrize("hide", ["next", "mean", "mode", "all", "curve"])
def test_a_prediction_that_is_kept_back_is_nowhere(hide):
    link = "next=10&count=5"
    assert re.search(r"18\.4|0\.1836", everything(link)[0])
    said, traces = everything(f"{link}&hide={hide}")
    assert not re.search(r"18\.4|0\.1836|7\.8%", said)
    assert "bars" not in traces


@pytest.mark.parametrize("prior", ["uniform", "8,4"])
def test_a_hidden_curve_keeps_back_all_that_follows_from_it(prior):
    link = f"h=600&t=3000&prior={prior}&level=90&to=0.17&sd=1&guess=0.5&show=mean"
    told = r"60[18]|3,?00[14]|0\.1[5-8]\d|0\.006|\d\.\d%"
    assert re.search(told, everything(link)[0])
    said, traces = everything(f"{link}&hide=curve")
    assert re.findall(told, said) == []
    assert set(traces) == ({"prior"} if prior == "uniform" else {"prior", "likelihood"})
    assert shown(f"{link}&hide=curve")["figures"]["coin"][0]["layout"]["xaxis"]["range"] == [0, 1]
