import numpy as np
import pytest
from scipy import integrate, stats

from tests.examples import decision_of


def test_the_confidence_distribution():
    assert decision_of("method=confidence&row=10/20").rates.quantile(0.99) == pytest.approx(
        [0.74605], abs=5e-6
    )
    means = [float(mean) for mean in decision_of("method=confidence").expected]
    assert means == pytest.approx([0.933, 0.929, 0.917], abs=5e-4)


def test_half_of_a_perfect_record_sits_on_the_end():
    rates = decision_of("method=confidence&row=0/5&row=5/5").rates
    inner = 0.05 ** (1 / 5)
    assert rates.quantile(0.025) == pytest.approx([0, inner])
    assert rates.quantile(0.975) == pytest.approx([1 - inner, 1])


def test_the_confidence_cdf_is_the_binomial_mid_p_value():
    x = np.linspace(0.01, 0.99, 9)
    expected = stats.binom.sf(32, 34, x) + stats.binom.pmf(32, 34, x) / 2
    assert decision_of("method=confidence").rates.cdf(x)[1] == pytest.approx(expected)


@pytest.mark.parametrize(
    "query", ["", "method=normal", "method=confidence&row=0/3&row=3/3&row=1/3"]
)
def test_the_area_under_the_cdf(query):
    rates = decision_of(query).rates
    expected, _ = integrate.quad_vec(lambda x: rates.cdf(np.array([x]))[:, 0], 0, 0.95)
    assert rates.area_under_cdf(np.array([0.95]))[:, 0] == pytest.approx(expected, abs=1e-8)
