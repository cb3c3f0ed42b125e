"""assets/numbers/, run in Node, against mpmath and `core`."""

import json
import subprocess
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from core.numbers import special
from core.numbers.posterior import Beta
from tests.core.numbers import oracle

SHAPES = [0.5, 0.77, 1, 1.01, 2, 14.5, 230, 1000, 9100, 1e6, 1e8, 1.001e9]
AREAS = [1e-13, 5e-5, 0.025, 0.495, 0.5, 0.7, 0.975, 1 - 1e-13]
MODULE = (Path(__file__).parents[2] / "assets/numbers/beta.js").as_uri()


def in_node(expression, cases):
    """The expression's value for each (a, b, x), where `belief` is Beta(a, b)."""
    script = f"""
        import {{ readFileSync }} from "node:fs";
        import {{ Beta }} from "{MODULE}";
        const value = (belief, x) => {expression};
        const cases = JSON.parse(readFileSync(0));
        console.log(JSON.stringify(cases.map(([a, b, x]) => value(new Beta(a, b), x))));
    """
    command = ["node", "--input-type=module", "--eval", script]
    return json.loads(subprocess.check_output(command, input=json.dumps(cases), text=True))


def test_quantiles_areas_and_densities_against_mpmath():
    cases = list(product([0.5, 2, 1000, 1.001e9], [1, 14.5, 1e9], [1e-13, 0.5, 0.975]))
    found = in_node("[(x = belief.quantile(x)), belief.cdf(x), belief.density(x)]", cases)
    for (a, b, area), (x, left, density) in zip(cases, found, strict=True):
        true_area, true_density = float(oracle.area(a, b, x)), float(oracle.density(a, b, x))
        assert abs(true_area - area) / true_density < 1e-10 * Beta(a, b).sd + np.spacing(x)
        assert (left, density) == pytest.approx((true_area, true_density), rel=1e-10, abs=0)


def test_quantiles_and_areas_match_scipys():
    random = np.random.default_rng(4)
    shapes = [*product(SHAPES, SHAPES), *(0.5 * 10 ** random.uniform(0, 9.3, (2000, 2))).tolist()]
    cases = [(a, b, area) for a, b in shapes for area in AREAS]
    a, b, areas = np.array(cases).T
    x, left = np.array(in_node("[(x = belief.quantile(x)), belief.cdf(x)]", cases)).T
    sd = np.sqrt(a * b / (a + b + 1)) / (a + b)
    assert np.all(abs(x - special.betaincinv(a, b, areas)) < 2e-6 * sd)
    assert abs(left - special.betainc(a, b, x)).max() < 5e-8


STEEP = [0.01, 0.02, 0.1, 0.3, 1 / 3]


def test_quantiles_of_the_steepest_shapes_against_mpmath():
    cases = list(product(STEEP, [*STEEP, 1, 5.01, 1e9], [0.025, 0.5]))
    for (a, b, area), x in zip(cases, in_node("belief.quantile(x)", cases), strict=True):
        assert x == pytest.approx(Beta(a, b).quantile(area), rel=1e-7, abs=0)
        if x < 0.99:
            assert float(oracle.area(a, b, x)) == pytest.approx(area, rel=1e-7)
    assert in_node("belief.median", [(0.01, 5.01, 0)]) == [pytest.approx(9.87042e-32, 1e-5, 0)]


@pytest.mark.parametrize("kind", ["central", "hdi"])
def test_intervals_match_cores(kind):
    cases = list(product(SHAPES + STEEP, SHAPES + STEEP, [1, 95, 99.99]))
    found = in_node(f"belief.interval(x, '{kind}')", cases)
    for (a, b, level), pieces in zip(cases, found, strict=True):
        belief = Beta(a, b)
        ends, expected = np.ravel(pieces), np.ravel(belief.interval(level, kind))
        assert ends == pytest.approx(expected, abs=1e-6 * belief.sd)
        assert np.array_equal(np.isin(ends, [0, 1]), np.isin(expected, [0, 1]))


def test_estimates_and_the_ends_of_the_curve_match_cores():
    cases = list(product(SHAPES, SHAPES, [0, 1]))
    # As text, since JSON has no infinity.
    values = "[belief.mean, belief.sd, belief.median, belief.density(x), belief.cdf(x)]"
    found = in_node(f"[...{values}, ...belief.modes].map(String)", cases)
    for (a, b, x), texts in zip(cases, found, strict=True):
        belief = Beta(a, b)
        expected = [belief.mean, belief.sd, belief.median, float(belief.density(x)), x]
        assert list(map(float, texts)) == pytest.approx([*expected, *belief.modes], rel=1e-7, abs=0)
