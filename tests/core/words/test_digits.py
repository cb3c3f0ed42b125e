import pytest

from core.words.digits import estimate, percent


@pytest.mark.parametrize(
    ("value", "text"),
    [(5 / 16, "0.313"), (0.0625 - 1e-17, "0.063"), (0.1235, "0.124"), (0, "0"), (1, "1"),
     (0.999931, "0.9999"), (0.0004, "0.0004"), (1e-12, "<0.000000001"), (1.053, "1.053"),
     (-0.02, "−0.020"), (-0.0002, "−0.0002")],
)  # fmt: skip
def test_estimates_round_half_up_and_never_pass_for_0_or_1(value, text):
    assert estimate(value) == text


@pytest.mark.parametrize(
    ("share", "exact", "text"),
    [
        (0.0625, False, "6.3%"),
        (0, False, "<0.1%"),
        (-1e-17, False, "<0.1%"),
        (0.9999, True, ">99.9%"),
        (1, True, "100%"),
    ],
)
def test_percentages(share, exact, text):
    assert percent(share, exact) == text
