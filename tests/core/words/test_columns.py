import pytest

from core.language import ENGLISH
from core.words.columns import share, short_names
from core.words.rounding import bounded
from tests.examples import decision_of, rows


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0.3125, "0.313"),
        (0, "0.000"),
        (4e-7, "<0.001"),
        (0.9996, ">0.999"),
        (1.053, "1.053"),
        (-0.0618, "−0.062"),
        (-4e-7, ">−0.001"),
        (-0.9996, "<−0.999"),
    ],
)
def test_a_rate_never_passes_for_0_or_1(value, text):
    assert ENGLISH.number(bounded(value, 3)) == text


@pytest.mark.parametrize(
    ("wins", "trials", "decimals", "text"),
    [(215, 230, 3, "93.5%"), (3, 10_000, 5, "0.030%"), (7, 7, 3, "100.0%")],
)
def test_a_share_is_as_precise_as_its_rate(wins, trials, decimals, text):
    assert ENGLISH.number(share(wins / trials, decimals)) == text


def test_long_names_never_shorten_to_the_same_text():
    table = rows(*(f"Royal Infirmary of {side} Northumberland:1/2" for side in ("East", "West")))
    assert short_names(decision_of(table)) == [
        "Royal Infirmary…mberland (row 1)",
        "Royal Infirmary…mberland (row 2)",
    ]
