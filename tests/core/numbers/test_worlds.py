import numpy as np
import pytest
from scipy import stats

from core.numbers.simulation import Scorer, simulate
from core.numbers.worlds import rates_in, worlds
from tests.examples import decision_of, rows


@pytest.mark.parametrize(
    "query", ["", "method=normal&seed=3", "best=lowest&draws=100", "method=confidence"]
)
def test_the_tally_counts_the_worlds_one_by_one(query):
    decision, tally = decision_of(query), [0, 0, 0]
    for world in worlds(decision, range(1, 700)):
        rates = rates_in(decision, world)
        assert world.first == [rates.argmin() if "lowest" in query else rates.argmax()]
        tally[world.first[0]] += 1
        assert world.tally == tally
    assert worlds(decision, [699])[0].tally == tally


def test_each_row_draws_from_its_own_curve():
    decision = decision_of("best=lowest")
    drawn = np.array([rates_in(decision, each) for each in worlds(decision, range(1, 2001))])
    for rates, shapes in zip(drawn.T, [(216, 16), (33, 3), (17, 2)], strict=True):
        assert stats.kstest(rates, stats.beta(*shapes).cdf).pvalue > 0.01


def test_rows_that_tie_take_turns():
    decision = decision_of("method=confidence&" + rows("3/3", "5/5", "9/10"))
    (world,) = worlds(decision, [10_000])
    assert sum(world.tally) == 10_000
    assert np.divide(world.tally, 10_000) == pytest.approx(decision.chances, abs=0.015)


@pytest.mark.parametrize("number", [1, 7, 1012, 10_000])
def test_the_simulation_continues_from_the_same_worlds(number):
    decision = decision_of(f"seed=9&worlds={number}")
    run, (world,) = simulate(decision, 0), worlds(decision, [number])
    at = run.checkpoints.tolist().index(number)
    assert run.indicator.estimate[at] == world.tally[0] / number


def test_the_conditional_score_is_the_product_of_the_rivals_cdfs():
    decision = decision_of("")
    for world in worlds(decision, [1, 2, 3]):
        gary = rates_in(decision, world)[0]
        indicator, conditional = Scorer(decision, 0)(world.drawn[:, None])[:, 0]
        assert indicator == (world.first == [0])
        expected = stats.beta.cdf(gary, 33, 3) * stats.beta.cdf(gary, 17, 2)
        assert conditional == pytest.approx(expected, abs=1e-6)
