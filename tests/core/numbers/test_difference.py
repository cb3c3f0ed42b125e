import numpy as np
import pytest
from hypothesis import given, settings
from scipy import integrate, stats

from core.numbers.comparison import expected_loss
from core.numbers.difference import difference
from core.state.limits import MAX_COUNT
from core.state.prior import JEFFREYS, UNIFORM
from tests.core.numbers.tables import LAWYERS, any_rates, levels, rates_of


@pytest.mark.parametrize(
    ("pair", "expected"),
    [
        (LAWYERS[:2], (0.014368, -0.061844, 0.126357, 0.568983)),
        (LAWYERS[::2], (0.036298, -0.064239, 0.206403, 0.647196)),
        ([(34, 50), (25, 50)], (0.173077, -0.014049, 0.354437, 0.965194)),
    ],
)
def test_known_differences(pair, expected):
    assert difference(rates_of(pair), 0, 1, 95)[:4] == pytest.approx(expected, abs=5e-7)


def test_two_flat_curves_give_a_triangle():
    found = difference(rates_of([(0, 0), (0, 0)]), 0, 1, 95)
    assert (found.low, found.high) == pytest.approx((0.05**0.5 - 1, 1 - 0.05**0.5), abs=1e-10)
    assert found.density == pytest.approx(1 - abs(found.x), abs=1e-10)


@pytest.mark.parametrize("wins", [0, MAX_COUNT])
def test_two_perfect_records_at_the_limit_give_a_laplace_curve(wins):
    found = difference(rates_of([(wins, MAX_COUNT)] * 2), 0, 1, 95)
    expected = stats.laplace(scale=1 / MAX_COUNT)
    assert (found.low, found.high) == pytest.approx(expected.interval(0.95), rel=1e-6, abs=0)
    assert found.density == pytest.approx(expected.pdf(found.x), rel=1e-6)


def test_two_normals_give_a_normal():
    found = difference(rates_of([(30, 100), (10, 50)], "normal"), 0, 1, 90)
    expected = stats.norm(0.1, (0.21 / 100 + 0.16 / 50) ** 0.5)
    assert found[:4] == pytest.approx((0.1, *expected.interval(0.9), expected.sf(0)))
    assert found.density == pytest.approx(expected.pdf(found.x))


@pytest.mark.parametrize("prior", [UNIFORM, JEFFREYS])
@pytest.mark.parametrize(
    "pair",
    [
        [(0, 1), (0, 30)],
        [(1, 1), (0, 2)],
        [(1, 1), (MAX_COUNT - 1, MAX_COUNT)],
        [(3, 12), (MAX_COUNT // 2, MAX_COUNT)],
        [(1_000_000, MAX_COUNT), (1_001_000, MAX_COUNT)],
    ],
)
def test_the_interval_against_adaptive_quadrature_over_quantiles(pair, prior):
    first, second = (stats.beta(wins + prior.a, trials - wins + prior.b) for wins, trials in pair)
    found = difference(rates_of(pair, prior=prior), 0, 1, 95)
    for end, area in ((found.low, 0.025), (found.high, 0.975)):
        kinks = np.unique([0, *second.cdf([-end, 1 - end]), 1])
        parts = integrate.tanhsinh(
            lambda u, end=end: first.cdf(second.ppf(u) + end), kinks[:-1], kinks[1:], atol=1e-10
        )
        assert parts.integral.sum() == pytest.approx(area, abs=1e-8)


def test_point_masses_under_confidence():
    # Each 1/1 is half at 1 and half uniform. So the difference is equally likely to be 0, uniform
    # below 0, uniform above 0, or a triangle, and the area beyond 1 − u is (u + u²/2) / 4.
    rates = rates_of([(1, 1), (1, 1), (0, 1)], "confidence")
    found = difference(rates, 0, 1, 95)
    assert found[:4] == pytest.approx((0, 1.2**0.5 - 2, 2 - 1.2**0.5, 0.5))
    assert found.density == pytest.approx((2 - abs(found.x)) / 4)
    assert found.chance_tied == 0.25
    assert difference(rates, 0, 1, 20)[1:3] == (0, 0)
    assert difference(rates, 0, 2, 95).high == 1


@settings(max_examples=60)
@given(any_rates(), levels)
def test_any_difference_is_whole_and_mirrors_its_opposite(rates, level):
    found, opposite = difference(rates, 0, 1, level), difference(rates, 1, 0, level)
    assert found.x[0] <= found.low <= found.high <= found.x[-1]
    assert (found.low, found.high) == pytest.approx(
        (-opposite.high, -opposite.low), abs=1e-4 * np.hypot(*rates.sd)
    )
    on_a_point = sum(rates.mass_at_ends).prod()
    assert np.trapezoid(found.density, found.x) + on_a_point == pytest.approx(1, abs=0.06)


def test_the_lawyers_expected_losses():
    expected = [0.019196, 0.033564, 0.055494]
    assert expected_loss(rates_of(LAWYERS)) == pytest.approx(expected, abs=5e-7)


@pytest.mark.parametrize(
    ("table", "method", "loss"),
    [
        ([(0, 0)] * 500, "bayes", 500 / 501 - 1 / 2),
        ([(1, 1)] * 2, "confidence", 3 / 4 + 2 / 3 / 4 - 3 / 4),
        ([(0, 1)] * 2, "confidence", 1 / 2 / 2 + 2 / 3 / 4 - 1 / 4),
        ([(50, 100)] * 2, "normal", 0.05 / np.pi**0.5),
        ([(MAX_COUNT, MAX_COUNT)] * 2, "bayes", 0.5 / MAX_COUNT),
    ],
)
def test_expected_losses_in_closed_form(table, method, loss):
    assert expected_loss(rates_of(table, method)) == pytest.approx(loss, rel=1e-6, abs=0)


@given(any_rates())
def test_one_rows_loss_is_the_others_when_the_direction_is_turned(rates):
    losses, turned = expected_loss(rates), expected_loss(rates.mirrored())
    assert losses.min() >= 0
    assert losses == pytest.approx(turned[::-1], abs=1e-6 * rates.sd.max())


def test_the_curve_of_two_long_records_is_all_but_normal():
    found = difference(rates_of([(MAX_COUNT // 2, MAX_COUNT)] * 2), 0, 1, 95)
    expected = stats.norm(0, (0.5 / MAX_COUNT) ** 0.5)
    assert found.high == pytest.approx(expected.ppf(0.975), rel=1e-7, abs=0)
    assert found.density == pytest.approx(expected.pdf(found.x), rel=2e-4)
