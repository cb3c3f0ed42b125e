from fractions import Fraction
from math import comb

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from core.numbers.coin import coin_of
from core.numbers.posterior import Beta, posterior
from core.state.prior import JEFFREYS, UNIFORM, Prior
from core.state.view import View
from tests.core.numbers.tables import counts, levels, priors


@pytest.mark.parametrize(
    ("heads", "tails", "mode", "mean", "median", "rule"),
    [
        (3, 9, 1 / 4, 4 / 14, 0.275276, 5 / 16),
        (1, 20, 1 / 21, 2 / 23, 0.075124, 3 / 25),
        (0, 10, 0, 1 / 12, 0.061069, 1 / 7),
        (6, 6, 0.5, 0.5, 0.5, 0.5),
        (30, 90, 1 / 4, 31 / 122, 0.252751, 32 / 124),
        (0, 3, 0, 1 / 5, 0.159104, 2 / 7),
        (999, 9099, 999 / 10098, 10 / 101, 0.098983, 1001 / 10102),
        (9998, 0, 1, 0.9999, 0.999931, 10000 / 10002),
    ],
)
def test_estimates(heads, tails, mode, mean, median, rule):
    found = {
        name: values[0]
        for name, values in coin_of(View(heads=heads, tails=tails)).estimates.items()
    }
    expected = {"mode": mode, "mean": mean, "median": median, "rule": rule}
    assert found == pytest.approx(expected, abs=5e-7)


@pytest.mark.parametrize(
    ("heads", "tails", "x", "density"),
    [(0, 0, 0, 1), (0, 0, 1, 1), (0, 3, 0, 4), (0, 3, 1, 0), (199, 3999, 0.05, 89.832)],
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
    assert textbook.interval(95)[0] == pytest.approx((0.09092, 0.53813), abs=5e-6)
    assert textbook.cdf(0.5) == pytest.approx(0.953857, abs=5e-7)
    assert other.interval(95)[0] == pytest.approx((0.1923, 0.5137), abs=5e-5)
    assert other.cdf(0.35) - other.cdf(0.2) == pytest.approx(0.5121, abs=5e-5)


def test_the_rule_belongs_to_the_uniform_prior():
    assert "rule" not in coin_of(View(prior=JEFFREYS)).estimates


@given(st.integers(0, 60), st.integers(0, 60))
def test_the_median_halves_the_area_and_the_rule_is_never_closer_than_the_mean(heads, tails):
    values = coin_of(View(heads=heads, tails=tails)).estimates
    (median,), (mean,), (rule,) = values["median"], values["mean"], values["rule"]
    x, n = Fraction(median), heads + tails + 1
    area = sum(comb(n, k) * x**k * (1 - x) ** (n - k) for k in range(heads + 1, n + 1))
    assert float(area) == pytest.approx(0.5, abs=1e-12)
    assert abs(rule - median) >= abs(mean - median)


def test_the_interval_at_a_shape_of_exactly_1000():
    (ends,) = posterior(999, 9099, UNIFORM).interval(95)
    assert ends == pytest.approx((0.093261, 0.104909), abs=5e-7)


@pytest.mark.parametrize(
    ("a", "b", "ends"),
    [
        (4, 10, [0.074481, 0.513821]),
        (2, 21, [0.002453, 0.199354]),
        (1, 11, [0, 0.238404]),
        (11, 1, [0.761596, 1]),
        (1, 0.5, [1 - 0.95**2, 1]),
        # The arcsine distribution has F(x) = (2/π) arcsin √x.
        (0.5, 0.5, [0, np.sin(0.475 * np.pi / 2) ** 2, np.cos(0.475 * np.pi / 2) ** 2, 1]),
        (1, 1, []),
    ],
)
def test_highest_density_intervals(a, b, ends):
    assert np.ravel(Beta(a, b).interval(95, "hdi")) == pytest.approx(ends, abs=5e-7)


@given(counts, counts, priors, levels)
def test_the_highest_density_interval_holds_its_level_where_the_curve_is_highest(
    heads, tails, prior, level
):
    belief = posterior(heads, tails, prior)
    pieces = np.array(belief.interval(level, "hdi"))
    if (belief.a, belief.b) == (1, 1):
        assert pieces.size == 0
        return
    slack = np.array([-1, 1]) * (1e-6 * belief.sd + 2e-16)
    least, most = (np.diff(belief.areas(pieces + sign * slack)).sum() for sign in (-1, 1))
    assert least <= level / 100 <= most
    x = np.array([belief.quantile(area) for area in np.linspace(1e-5, 1 - 1e-5, 60)])
    inside = ((pieces[:, :1] <= x) & (x <= pieces[:, 1:])).any(axis=0)
    heights = belief.density(x)
    assert heights[~inside].max(initial=0) <= heights[inside].min(initial=np.inf) * (1 + 1e-6)


@pytest.mark.parametrize("kind", ["central", "hdi"])
def test_an_end_is_0_or_1_only_if_it_is_exactly_that(kind):
    for belief in (Beta(1.01, 1e9), Beta(1e9, 1.01)):
        ((low, high),) = belief.interval(99.99, kind)
        assert 0 < low < high < 1


@pytest.mark.parametrize("shapes", [(0.1, 0.3), (0.01, 0.02), (0.3, 0.5), (0.05, 0.1)])
@pytest.mark.parametrize("level", [50, 95])
def test_a_steep_u_is_equally_high_at_the_inner_ends_of_its_two_pieces(shapes, level):
    (_, low), (high, _) = Beta(*shapes).interval(level, "hdi")
    curve, mirror = stats.beta(*shapes), stats.beta(*shapes[::-1])
    rest = mirror.ppf(level / 100 - curve.cdf(low))
    assert high == pytest.approx(1 - rest)
    assert curve.logpdf(low) == pytest.approx(mirror.logpdf(rest), abs=1e-4)
