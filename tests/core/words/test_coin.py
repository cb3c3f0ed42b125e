import re

import pytest

from core.engine import answer


def texts_of(query):
    return answer({"link": query})["texts"]


@pytest.mark.parametrize(
    ("query", "marker", "working"),
    [
        ("", "mode", "3/12 = 0.250"),
        ("", "mean", "(3+1)/(12+2) = 0.286"),
        ("", "median", "50% point = 0.275"),
        ("", "rule", "(3+2)/(12+4) = 0.313"),
        ("h=0&t=0", "mode", "no single mode"),
        ("h=9998&t=0", "median", "50% point = 0.99993"),
        ("prior=jeffreys", "mode", "(3−0.5)/(12−1) = 0.227"),
        ("prior=jeffreys&h=0&t=5", "mode", "0"),
        ("prior=2,5", "mean", "(3+2)/(12+7) = 0.263"),
        ("prior=0.01,0.01&h=0&t=5", "median", "50% point <0.001"),
        ("hide=mean", "mean", "?"),
    ],
)
def test_formulas_are_filled_in(query, marker, working):
    texts = texts_of(query)
    assert texts[f"{marker}-formula"] + texts[f"{marker}-value"] == working


@pytest.mark.parametrize(
    ("query", "phrase"),
    [
        ("from=0.9", "P(0.9 < θ < 1) < 0.1%"),
        ("to=0.5", "P(0 < θ < 0.5) = 95.4%"),
        ("h=999&t=9099&level=95", "95% interval: 0.0933 to 0.1049"),
        ("level=95&interval=hdi", "95% highest density: 0.074 to 0.514"),
        ("h=0&t=10&level=95&interval=hdi", "95% highest density: 0 to 0.238"),
        ("h=0&t=0&level=95&interval=hdi", "no single one"),
        ("h=30&t=90&pin=3,9&level=95", "pinned, 95% interval: 0.091 to 0.538"),
        ("guess=0.4", "83.1% ← your guess 0.400 → 16.9%"),
        ("guess=0.4&penalty=miss", "your guess 0.400: the window catches 3.7%"),
        ("guess=0.4&penalty=square", "your guess 0.400: it tips left"),
        ("guess=0.28&penalty=square", "it tips right"),
        ("guess=0.285&penalty=square", "it balances"),
        ("show=mode", "mode: the window catches 6.7%"),
        ("show=median", "50.0% ← median → 50.0%"),
        ("show=mean", "mean: it balances"),
        ("show=rule", "61.8% ← +2/+2 rule → 38.2%"),
        ("show=mode&h=0&t=0", "no single mode."),
    ],
)
def test_the_labels_under_the_axis(query, phrase):
    assert phrase in answer({"link": query})["summary"]


def test_hidden_markers_are_not_given_away():
    for link in ("hide=all&show=median", "hide=all&guess=0.5&coins=10"):
        shown = answer({"link": link})
        slide, csv = (answer({"link": link, "download": it})["file"] for it in ("coin", "numbers"))
        said = [*shown["texts"].values(), shown["summary"], shown["announcement"], csv["text"]]
        notes = [note["text"] for note in slide["figure"]["layout"]["annotations"]]
        everything = " ".join([*said, *notes, slide["title"], slide["subtitle"]])
        assert not re.search(r"0\.(25\b|250|275|28[56]|31[23])", everything)


def test_own_words_stay_text_even_where_they_look_like_a_template():
    texts = texts_of("success={count}&failure=%7B0%7D<b>&trials=Patients&h=1&t=2")
    assert texts["counts"] == "{count}: 1, {0}<b>: 2"
    assert texts["question"].startswith("Patients: 3. {count}: 1.")
    assert texts_of("question=Is {x} so?")["question"] == "Is {x} so?"
