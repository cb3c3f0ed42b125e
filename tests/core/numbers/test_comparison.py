from dataclasses import replace
from fractions import Fraction
from math import comb, prod

import mpmath
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import integrate, stats

from core.numbers.decision import decide
from core.state.records import Record
from core.state.view import View
from tests.examples import decision_of, rows, views

LAWYERS = ("215/230", "32/34", "16/17")
FIVE = ("461/1172", "27/222", "63/1363", "0/1052", "0/1")


def cdf_polynomial(wins, trials):
    """The coefficients of the uniform-prior CDF, P(Binomial(trials + 1, x) > wins)."""
    n = trials + 1
    return np.array(
        [
            sum(comb(n, k) * comb(n - k, p - k) * (-1) ** (p - k) for k in range(wins + 1, p + 1))
            for p in range(n + 1)
        ],
        dtype=object,
    )


def exact_chance(record, others):
    """E[∏ F(θ)] as a fraction, from the moments of the record's own Beta."""
    product = np.array([1], dtype=object)
    for other in others:
        product = np.convolve(product, cdf_polynomial(*other))
    a, total = record[0] + 1, record[1] + 2
    return sum(
        coefficient * prod(Fraction(a + k, total + k) for k in range(power))
        for power, coefficient in enumerate(product)
    )


def chances(table, **options):
    return decide(View(records=tuple(Record("", *row) for row in table), **options)).chances


def records_up_to(most):
    return st.tuples(st.integers(0, most), st.integers(0, most)).map(
        lambda pair: tuple(sorted(pair))
    )


def test_the_three_lawyers():
    expected = [0.38401435746200435, 0.33954880554972844, 0.2764368369882672]
    assert decision_of("").chances == pytest.approx(expected, abs=1e-12)
    failures = "best=lowest&" + rows("15/230", "2/34", "1/17")
    assert decision_of(failures).chances == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("query", "percentages", "within"),
    [
        ("prior=jeffreys", [26.204, 36.774, 37.022], 5e-4),
        ("method=confidence", [25.117, 36.013, 38.871], 5e-4),
        ("method=normal", [21.796, 36.805, 41.400], 5e-4),
        (rows(*LAWYERS[:2]), [56.89828711], 1e-8),
        (rows(*LAWYERS[1:]), [58.11320755], 1e-8),
        (rows(*LAWYERS[:2], "20/21"), [33.2, 31.1, 35.7], 0.05),
        (rows(*LAWYERS[:2], "17/17"), [17.8, 19.2, 63.0], 0.05),
        (rows(*LAWYERS, "1/1"), [33.8, 31.0, 25.5, 9.7], 0.05),
        (rows(*LAWYERS, "0/0"), [36.0, 32.5, 26.6, 5.0], 0.05),
        (rows("48/53", "251/285"), [63.9, 36.1], 0.05),
        (rows(*FIVE), [63.199], 5e-4),
        (rows(*FIVE) + "&prior=jeffreys", [74.246], 5e-4),
    ],
)
def test_known_tables(query, percentages, within):
    found = [100 * chance for chance in decision_of(query).chances]
    assert found[: len(percentages)] == pytest.approx(percentages, abs=within)


@settings(max_examples=40)
@given(st.lists(records_up_to(25), min_size=1, max_size=5))
def test_small_tables_against_exact_fractions(table):
    exact = [exact_chance(row, table[:i] + table[i + 1 :]) for i, row in enumerate(table)]
    assert chances(table) == pytest.approx([float(each) for each in exact], abs=1e-10)


@settings(max_examples=40)
@given(records_up_to(10**7), st.lists(records_up_to(8), min_size=1, max_size=3))
def test_a_huge_row_beside_tiny_ones_against_exact_fractions(huge, tiny):
    assert chances([huge, *tiny])[0] == pytest.approx(float(exact_chance(huge, tiny)), abs=1e-10)


@pytest.mark.parametrize("trials", [(2, 1_000_000), (17, 34), (9_000_000, 10_000_000)])
def test_perfect_records_under_jeffreys_against_mpmath(trials):
    # The failure rates are Beta(1/2, n + 1/2). With y = s², the density has no pole.
    first, second = (n + mpmath.mpf(0.5) for n in trials)
    with mpmath.workdps(25):

        def integrand(s):
            density = 2 * (1 - s * s) ** (second - 1) / mpmath.beta(0.5, second)
            return density * mpmath.betainc(0.5, first, 0, s * s, regularized=True)

        reach = min(1, 7 / mpmath.sqrt(second))
        expected = float(mpmath.quad(integrand, mpmath.linspace(0, reach, 5)))
    query = "prior=jeffreys&" + rows(*(f"{n}/{n}" for n in trials))
    assert decision_of(query).chances[0] == pytest.approx(expected, abs=1e-10)


def test_a_crowd_of_huge_rows_against_scipy():
    random = np.random.default_rng(3)
    trials = (10 ** random.uniform(5, 7, 500)).astype(int)
    wins = random.binomial(trials, 0.3)
    found = chances(list(zip(wins.tolist(), trials.tolist(), strict=True)))
    for row in np.argsort(found)[[-1, -30]]:
        own = stats.beta(wins[row] + 1, trials[row] - wins[row] + 1)
        rest = stats.beta(np.delete(wins, row) + 1, np.delete(trials - wins, row) + 1)
        expected, _ = integrate.quad(
            lambda x, own=own, rest=rest: own.pdf(x) * rest.cdf(x).prod(),
            *own.interval(1 - 1e-12),
            epsabs=1e-11,
        )
        assert found[row] == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("record", ["5/10", "0/23944", "10000000/10000000"])
@pytest.mark.parametrize("options", ["prior=jeffreys", "prior=1.3,0.77", "method=confidence"])
@pytest.mark.parametrize("count", [5, 500])
def test_identical_rows_share_equally(record, options, count):
    found = decision_of(f"{options}&{rows(*[record] * count)}").chances
    assert found == pytest.approx([1 / count] * count, abs=1e-10)


def test_point_masses_under_confidence():
    # 1/1 is half at 1 and half uniform; 2/2 is half at 1 and half Beta(2, 1). The first wins
    # with probability 1/2, 1, 0 and 1/3 in the four equally likely pairings.
    assert decision_of("method=confidence&" + rows("1/1", "2/2")).chances[0] == pytest.approx(
        11 / 24
    )
    assert decision_of("method=confidence&" + rows("0/1", "0/2")).chances[0] == pytest.approx(
        13 / 24
    )


@given(views)
def test_chances_add_up_and_do_not_depend_on_which_event_is_counted(view):
    decision = decide(view)
    mirrored = replace(
        view,
        records=tuple(record._replace(wins=record.losses) for record in view.records),
        prior=view.prior._make(view.prior[::-1]),
        best="highest" if view.lowest_is_best else "lowest",
    )
    if decision is None:
        assert decide(mirrored) is None
    else:
        assert sum(decision.chances) == pytest.approx(1, abs=1e-8)
        assert decide(mirrored).chances == pytest.approx(decision.chances, abs=5e-9)
        assert decide(mirrored).ranking == decision.ranking
