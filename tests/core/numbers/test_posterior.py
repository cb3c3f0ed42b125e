from fractions import Fraction
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.numbers.estimates import estimates
from core.numbers.posterior import posterior
from core.state.prior import JEFFREYS, UNIFORM, Prior


@pytest.mark.parametrize(
    ("heads", "tails", "mode", "mean", "median", "rule"),
    [
        (3, 9, 1 / 4, 4 / 14, 0.275276, 5 / 16),
        (1, 20, 1 / 21, 2 / 23, 0.075124, 3 / 25),
        (0, 10, 0, 1 / 12, 0.061069, 1 / 7),
        (6, 6, 0.5, 0.5, 0.5, 0.5),
        (30, 90, 1 / 4, 31 / 122, 0.252751, 32 / 124),
        (0, 3, 0, 1 / 5, 0.159104, 2 / 7),
        (9998, 0, 1, 0.9999, 0.999931, 10000 / 10002),
    ],
)
def test_estimates(heads, tails, mode, mean, median, rule):
    found = {name: values[0] for name, values in estimates(heads, tails, UNIFORM).items()}
    expected = {"mode": mode, "mean": mean, "median": median, "rule": rule}
    assert found == pytest.approx(expected, abs=5e-7)


@pytest.mark.parametrize(
    ("heads", "tails", "x", "density"),
    [(0, 0, 0, 1), (0, 0, 1, 1), (0, 3, 0, 4), (199, 3999, 0.05, 89.832)],
)
def test_density_at_the_edges_and_at_large_counts(heads, tails, x, density):
    assert posterior(heads, tails, UNIFORM).density(x) == pytest.approx(density, abs=5e-4)


@pytest.mark.parametrize(
    ("heads", "tails", "prior", "modes"),
    [
        (0, 0, UNIFORM, ()),
        (0, 0, JEFFREYS, (0, 1)),
        (0, 5, JEFFREYS, (0,)),
        (5, 0, JEFFREYS, (1,)),
        (0, 0, Prior(1, 0.5), (1,)),
        (3, 9, Prior(2, 5), (4 / 17,)),
    ],
)
def test_modes(heads, tails, prior, modes):
    assert posterior(heads, tails, prior).modes == modes


def test_intervals_and_areas():
    textbook, other = posterior(3, 9, UNIFORM), posterior(10, 20, UNIFORM)
    assert textbook.central_interval(95) == pytest.approx((0.09092, 0.53813), abs=5e-6)
    assert textbook.cdf(0.5) == pytest.approx(0.953857, abs=5e-7)
    assert other.central_interval(95) == pytest.approx((0.1923, 0.5137), abs=5e-5)
    assert other.cdf(0.35) - other.cdf(0.2) == pytest.approx(0.5121, abs=5e-5)


def test_the_rule_belongs_to_the_uniform_prior():
    assert "rule" not in estimates(3, 9, JEFFREYS)


@given(st.integers(0, 60), st.integers(0, 60))
def test_the_median_halves_the_area_and_the_rule_is_never_closer_than_the_mean(heads, tails):
    values = estimates(heads, tails, UNIFORM)
    (median,), (mean,), (rule,) = values["median"], values["mean"], values["rule"]
    x, n = Fraction(median), heads + tails + 1
    area = sum(comb(n, k) * x**k * (1 - x) ** (n - k) for k in range(heads + 1, n + 1))
    assert float(area) == pytest.approx(0.5, abs=1e-12)
    assert abs(rule - median) >= abs(mean - median)
