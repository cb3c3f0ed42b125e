import numpy as np
import pytest

from core.numbers.threshold import chance_of_reaching, gathering
from tests.examples import decision_of, rows

FAILURES = "best=lowest&" + rows("Gary:15/230", "Jon:2/34", "Frank:1/17")


@pytest.mark.parametrize(
    ("rate", "chances", "product", "area"),
    [
        (0.90, [0.958223, 0.693750, 0.549716], 0.5918, 0.004357),
        (0.95, [0.119197, 0.254235, 0.226477], 8.4462, 0.306074),
        (0.97, [0.001831, 0.086896, 0.100303], 0.4987, 0.382460),
    ],
)
@pytest.mark.parametrize("query", ["", FAILURES])
def test_the_three_lawyers_at_a_threshold(query, rate, chances, product, area):
    decision = decision_of(query)
    if query:
        rate, area = 1 - rate, 0.384014 - area
    assert chance_of_reaching(decision, rate) == pytest.approx(chances, abs=1e-6)
    density, rest, so_far = gathering(decision, np.array([rate]))
    assert density * rest == pytest.approx(product, abs=1e-4)
    assert so_far == pytest.approx(area, abs=2e-6)


@pytest.mark.parametrize("query", ["", "method=normal", "prior=jeffreys&" + rows("9/9", "4/4")])
def test_the_area_ends_at_the_probability_of_being_best(query):
    decision = decision_of(query)
    *_, (area,) = gathering(decision, np.array([2.0 if "normal" in query else 1.0]))
    assert area == pytest.approx(decision.chances[decision.leader], abs=1e-5)


def test_a_point_mass_reaches_a_threshold_that_stands_on_it():
    decision = decision_of("method=confidence&" + rows("3/3", "0/3"))
    assert chance_of_reaching(decision, 1).tolist() == [0.5, 0]
    assert chance_of_reaching(decision, 0).tolist() == [1, 1]
