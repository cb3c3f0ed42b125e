import pytest
from hypothesis import given, settings

from core.numbers.alternatives import chance_best_with_each
from core.numbers.comparison import chance_best
from tests.core.numbers.tables import any_rates, rates_of


def test_frank_s_other_records():
    rates = rates_of([(215, 230), (32, 34), (16, 17), (20, 21), (17, 17), (96, 102)])
    assert (100 * chance_best_with_each(rates, 2)).round(1).tolist() == [
        [38.4, 34.0, 27.6],
        [33.2, 31.1, 35.7],
        [17.8, 19.2, 63.0],
        [29.2, 31.8, 39.0],
    ]


@settings(max_examples=150)
@given(any_rates(4, 6))
def test_each_meeting_agrees_with_its_own_integral(rates):
    for fixed in (1, 3):
        for other, chances in enumerate(chance_best_with_each(rates, fixed), fixed):
            alone = chance_best(rates.take([*range(fixed), other]))
            assert chances == pytest.approx(alone, abs=1e-7)
