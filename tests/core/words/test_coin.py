import pytest

from core.words import coin
from core.words.questions import questions
from tests.examples import view_of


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
    texts = coin.readouts(view_of(query))
    assert texts[f"{marker}-formula"] + texts[f"{marker}-value"] == working


@pytest.mark.parametrize(
    ("query", "phrase"),
    [
        # P(Binomial(13, 1/4) ≤ 3) = 0.5843
        ("", "skewed right: 58.4% of its area lies right of the mode, and 41.6% left"),
        ("", "0.037 above the exact median: it has 61.8%"),
        ("h=9&t=3", "skewed left: 58.4% of its area lies left"),
        ("h=9&t=3", "0.037 below"),
        ("h=6&t=6", "one line"),
        ("h=0&t=0", "no single mode"),
        ("h=0&t=0&prior=jeffreys", "U-shaped"),
        ("h=0&t=5&prior=jeffreys", "rises without limit at 0"),
        ("h=30&t=90", "hardly matters"),
    ],
)
def test_sentences_follow_the_data(query, phrase):
    assert phrase in " ".join(coin.sentences(view_of(query)))


def test_hidden_markers_are_not_given_away():
    view = view_of("hide=all")
    said = " ".join([*coin.sentences(view), coin.description(view), *coin.readouts(view).values()])
    assert not any(value in said for value in ("0.250", "0.275", "0.286", "0.313", "58.4"))


def test_the_questions_have_the_right_answers():
    assert "P(0 < θ < 0.5) = 95.4%" in questions("coin")[3].answer
    assert "0.181 to 0.335" in questions("coin")[2].answer
    assert "Frank 63.0%" in questions("lawyers")[0].answer
