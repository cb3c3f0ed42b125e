import re
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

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
        ("h=0&t=0", "mode", "flat curve: no single mode"),
        ("h=9998&t=0", "median", "50% point = 0.99993"),
        ("prior=jeffreys", "mode", "(3−0.5)/(12−1) = 0.227"),
        ("prior=jeffreys", "rule", ""),
        ("prior=jeffreys&h=0&t=5", "mode", "at the edge: 0"),
        ("prior=2,5", "mean", "(3+2)/(12+7) = 0.263"),
        ("hide=mean", "mean", "?"),
    ],
)
def test_formulas_are_filled_in(query, marker, working):
    texts = texts_of(query)
    assert texts[f"{marker}-formula"] + texts[f"{marker}-value"] == working


@pytest.mark.parametrize(
    ("query", "phrase"),
    [
        # P(Binomial(13, 1/4) ≤ 3) = 0.5843
        ("", "skewed right: 58.4% of its area lies right of the mode, and 41.6% left"),
        # As printed: 0.313 − 0.275
        ("", "0.038 above the median, with 61.8%"),
        ("h=9&t=3", "skewed left: 58.4% of its area lies left"),
        ("h=9&t=3", "0.037 below"),
        ("h=6&t=6", "one line"),
        ("h=0&t=0", "no single mode"),
        ("h=0&t=0&prior=jeffreys", "U-shaped"),
        ("h=0&t=5&prior=jeffreys", "rises without limit at 0"),
        ("h=30&t=90", "With this many flips"),
        ("h=0&t=0&prior=200,300", "With so strong a prior"),
        ("hide=mean", "hidden estimates"),
        ("hide=rule&prior=jeffreys", "skewed right"),
        ("hide=rule&rule=0", "skewed right"),
    ],
)
def test_sentences_follow_the_data(query, phrase):
    assert phrase in texts_of(query)["sentences"]


@given(st.integers(0, 300), st.integers(0, 300))
def test_printed_numbers_add_up_as_printed(heads, tails):
    texts = texts_of(f"h={heads}&t={tails}")
    if sides := re.search(r"([\d.]+)% of its area.* and ([\d.]+)%", texts["sentences"]):
        assert Decimal(sides[1]) + Decimal(sides[2]) == 100
    if gap := re.search(r"rule is ([\d.]+) (above|below)", texts["sentences"]):
        difference = Decimal(texts["rule-value"]) - Decimal(texts["median-value"])
        assert difference == Decimal(gap[1]) * (1 if gap[2] == "above" else -1)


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
        ("guess=0.4", "83.1% ← guess 0.400 → 16.9%"),
    ],
)
def test_the_labels_under_the_axis(query, phrase):
    assert phrase in answer({"link": query})["summary"]


def test_hidden_markers_are_not_given_away():
    shown = answer({"link": "hide=all"})
    slide = answer({"link": "hide=all", "download": "coin"})["file"]
    said = " ".join([*shown["texts"].values(), shown["summary"], slide["title"]])
    assert not any(value in said for value in ("0.250", "0.275", "0.286", "0.313", "58.4"))


def test_own_words_stay_text_even_where_they_look_like_a_template():
    texts = texts_of("success={count}&failure=%7B0%7D<b>&trials=Patients&h=1&t=2")
    assert texts["counts"] == "{count}: 1, {0}<b>: 2"
    assert texts["question"].startswith("Patients: 3. {count}: 1.")
    assert texts_of("question=Is {x} so?")["question"] == "Is {x} so?"
