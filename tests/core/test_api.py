import doctest
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from plotly.graph_objects import Figure
from scipy.stats import beta

import best_estimates
import core

ROOT = Path(__file__).parents[2]
LAWYERS = {"Gary": (215, 230), "Jon": (32, 34), "Frank": (16, 17)}


@pytest.mark.parametrize("page", ["python", "structure"])
def test_the_manuals_examples(page):
    manual = str(ROOT / f"docs/{page}.md")
    failed, attempted = doctest.testfile(manual, module_relative=False, encoding="utf-8")
    assert failed == 0 < attempted


def test_the_docstrings_examples():
    failed, attempted = doctest.testmod(core.api)
    assert failed == 0 < attempted


def test_one_rate():
    assert best_estimates.posterior is core.posterior
    coin = core.posterior(np.int32(999), 9099.0)
    assert (coin.mode, coin.mean) == (999 / 10098, 1000 / 10100)
    assert (coin.median, *coin.interval(0.95)) == pytest.approx(
        (0.098983, 0.093261, 0.104909), abs=5e-7
    )
    assert core.posterior(3, 9).hdi(0.95)[0] == pytest.approx((0.074481, 0.513821), abs=5e-7)
    assert core.posterior(0, 0).interval(0.9999) == pytest.approx((0.00005, 0.99995))


def test_a_flat_curve_and_a_u_have_no_one_mode():
    assert core.posterior(0, 0).mode is core.posterior(0, 0, "jeffreys").mode is None
    assert core.posterior(0, 5, "jeffreys").mode == 0


@pytest.mark.parametrize(
    ("options", "gary"),
    [
        ({}, 0.38401),
        ({"prior": "jeffreys"}, 0.26204),
        ({"prior": np.array([0.5, 0.5])}, 0.26204),
        ({"method": "confidence"}, 0.25117),
        ({"method": "normal"}, 0.21796),
    ],
)
def test_the_lawyers_by_their_wins_and_by_their_losses(options, gary):
    losses = {name: np.array([n - won, n]) for name, (won, n) in LAWYERS.items()}
    for result in (core.compare(LAWYERS, **options), core.compare(losses, "lowest", **options)):
        assert result.chance_best["Gary"] == pytest.approx(gary, abs=5e-6)


def test_narrow_numpy_integers_do_not_overflow():
    table = {"A": np.int32([600_000_000, 10**9]), "B": np.int32([500_000_000, 10**9])}
    assert core.compare(table, method="normal").expected_rate == {"A": 0.6, "B": 0.5}


@pytest.mark.parametrize(
    ("records", "options", "leader", "left_out"),
    [
        ({"A": (30, 1000), "B": (0, 1)}, {}, "A", ()),
        ({"A": (90, 100), "B": (1, 1)}, {"best": "lowest"}, "A", ()),
        (LAWYERS | {"New": (0, 0)}, {}, "Gary", ("New",)),
        ({"A": (30, 1000), "B": (0, 0)}, {}, None, ("B",)),
        ({"A": (0, 1000), "B": (0, 50)}, {}, None, ()),
        ({"A": (5, 10), "B": (5, 10), "C": (1, 10)}, {}, None, ()),
        ({"A": (9, 9), "B": (5, 9), "C": (1, 9)}, {"method": "normal"}, None, ("A",)),
        ({"A": (0, 0)}, {}, None, ("A",)),
    ],
)
def test_the_leader_is_the_pages(records, options, leader, left_out):
    result = core.compare(records, **options)
    assert (result.leader, result.left_out) == (leader, left_out)
    assert {*result.chance_best} == {*records} - {*left_out}


def test_the_verdict_warns_and_explains():
    assert "too few trials" in core.compare({"A": (30, 1000), "B": (0, 1)}).verdict
    assert "no trials" in core.compare({"A": (30, 1000), "B": (0, 0)}).verdict


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: core.posterior(-1, 9), "heads must be from 0 to 1,000,000,000, not -1"),
        (lambda: core.posterior(3, 10**400), "tails must be from 0"),
        (lambda: core.posterior(3, 0.25), "tails must be a whole number, not 0.25"),
        (lambda: core.posterior(True, 9), "heads must be a number, not True"),
        (lambda: core.posterior(np.True_, 9), "heads must be a number"),
        (lambda: core.posterior("3", 9), "heads must be a number, not '3'"),
        (lambda: core.posterior(np.nan, 9), "heads must be a number, not nan"),
        (lambda: core.posterior(3, 9, "Jeffreys"), "prior must be .* not 'Jeffreys'"),
        (lambda: core.posterior(3, 9, (1, 2, 3)), "prior must be .* a pair"),
        (lambda: core.posterior(3, 9, {1, 2}), "prior must be .* a pair"),
        (lambda: core.posterior(3, 9, (0, 1)), "prior must be from 0.5 to 1,000,000, not 0"),
        (lambda: core.posterior(3, 9).interval(95), "such as 0.95, .* not 95"),
        (lambda: core.posterior(3, 9).interval(0), "level"),
        (lambda: core.posterior(3, 9).hdi(1), "level"),
        (lambda: core.posterior(3, 9).cdf(50), "rate must be from 0 to 1"),
        (lambda: core.compare(LAWYERS, method="Bayes"), "method must be 'bayes' .* not 'Bayes'"),
        (lambda: core.compare(LAWYERS, best="max"), "best must be 'highest' or 'lowest'"),
        (lambda: core.compare(LAWYERS, method="normal", prior=(2, 5)), "has no prior"),
        (lambda: core.compare([(3, 9)]), "must be a dict"),
        (lambda: core.compare({}), "1 to 500 rows, not 0"),
        (lambda: core.compare({str(n): (1, 2) for n in range(501)}), "rows, not 501"),
        (lambda: core.compare({1: (3, 9)}), "name must be some text, not 1"),
        (lambda: core.compare({"A": 0.5}), "record of 'A' must be a pair"),
        (lambda: core.compare({"A": (9, 3)}), r"'A' has more wins \(9\) than trials \(3\)"),
        (lambda: core.compare({"A": (-1, 3)}), "wins of 'A' must be from 0"),
        (lambda: core.compare({"A": (0, 0)}).figure(), "nothing to draw"),
    ],
)
def test_a_bad_argument_is_refused_with_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


@pytest.mark.parametrize(
    ("result", "labels"),
    [
        (core.posterior(3, 9), ["mode", "0.250", "median", "0.275", "mean", "0.286"]),
        (core.compare(LAWYERS), [*LAWYERS]),
        (core.compare({"<b>A": (1, 2), "B": (2, 2)}, method="confidence"), ["&lt;b&gt;A"]),
    ],
)
def test_figures_are_plotlys_and_carry_their_labels(result, labels):
    figure = result.figure()
    assert isinstance(figure, Figure)
    assert figure.data
    assert figure.layout.xaxis.title.text
    named = [trace.name for trace in figure.data if trace.showlegend]
    written = " ".join([*named, *(note.text for note in figure.layout.annotations)])
    assert [label for label in labels if label not in written] == []


def test_the_cdfs_are_the_posteriors_on_the_densities_range():
    result = core.compare({"New": (0, 0)} | LAWYERS)
    cdfs = result.cdf_figure()
    assert cdfs.layout.xaxis.range == result.figure().layout.xaxis.range
    assert [trace.name for trace in cdfs.data] == [*LAWYERS]
    for trace, (wins, trials) in zip(cdfs.data, LAWYERS.values(), strict=True):
        assert trace.y == pytest.approx(beta.cdf(trace.x, wins + 1, trials - wins + 1), abs=1e-3)


def test_the_numbers_need_no_plotly():
    script = "import sys, core; core.compare({'A': (1, 2)}); sys.exit('plotly' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0
