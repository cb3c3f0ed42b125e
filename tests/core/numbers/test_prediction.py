from fractions import Fraction
from math import comb, prod

import numpy as np
import pytest
from scipy import stats

from core.numbers.posterior import Beta
from core.numbers.prediction import beta_binomial, binomial, chance_of


@pytest.mark.parametrize(
    ("h", "t", "flips", "none", "five", "mode_none", "mode_five"),
    [(3, 9, 10, 0.080745, 0.183672, 0.056314, 0.078127), (0, 10, 10, 0.523810, 0.012384, 1, 0),
     (1, 20, 20, 0.268293, 0.072410, 0.376889, 0.002079),
     (30, 90, 10, 0.060018, 0.091222, 0.056314, 0.078127)],
)  # fmt: skip
def test_known_values(h, t, flips, none, five, mode_none, mode_five):
    both = beta_binomial(Beta(h + 1, t + 1), flips), binomial(h / (h + t), flips)
    found = [chance_of(*event, each) for each in both for event in (("exactly", 0), ("atleast", 5))]
    assert found == pytest.approx([none, five, mode_none, mode_five], abs=5e-7)


def test_it_agrees_with_scipy():
    random = np.random.default_rng(1)
    for _ in range(60):
        (a, b), flips = 10 ** random.uniform(-2, 4, 2), int(10 ** random.uniform(0, 3))
        chances, oracle = beta_binomial(Beta(a, b), flips), stats.betabinom(flips, a, b)
        counts, count = np.arange(flips + 1), int(random.integers(flips + 1))
        assert chances == pytest.approx(oracle.pmf(counts), rel=1e-8, abs=1e-250)
        assert chance_of("atmost", count, chances) == pytest.approx(oracle.cdf(count), abs=1e-9)
        assert chance_of("atleast", count, chances) == pytest.approx(oracle.sf(count - 1), abs=1e-9)
        assert binomial(a / (a + b), flips) == pytest.approx(
            stats.binom.pmf(counts, flips, a / (a + b))
        )


def test_the_largest_counts_lose_no_digits():
    a, b = 10**9 + 1, 3 * 10**8 + 1
    ways = comb(1000, 770) * prod(range(a, a + 770)) * prod(range(b, b + 230))
    exact = Fraction(ways, prod(range(a + b, a + b + 1000)))
    assert beta_binomial(Beta(a, b), 1000)[770] == pytest.approx(float(exact), rel=1e-11)


def test_the_next_flip_is_the_mean():
    assert beta_binomial(Beta(4, 10), 1)[1] == pytest.approx(4 / 14)
