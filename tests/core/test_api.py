import base64
import doctest
import re
import subprocess
import sys
from decimal import Decimal
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from plotly.graph_objects import Figure
from scipy.integrate import quad
from scipy.stats import beta, betabinom, binom

import best_estimates
import core
from core.api import one_rate, result_of, several_rates
from core.engine import answer

ROOT = Path(__file__).parents[2]
LAWYERS = {"Gary": (215, 230), "Jon": (32, 34), "Frank": (16, 17)}


@pytest.mark.parametrize("page", ["python", "structure"])
def test_the_manuals_examples(page):
    manual = str(ROOT / f"docs/{page}.md")
    failed, attempted = doctest.testfile(manual, module_relative=False, encoding="utf-8")
    assert failed == 0 < attempted


@pytest.mark.parametrize("module", [one_rate, several_rates])
def test_the_docstrings_examples(module):
    failed, attempted = doctest.testmod(module)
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
        (lambda: core.posterior("3", 9), "heads must be a number, not the text '3'"),
        (lambda: core.posterior(np.nan, 9), "heads must be a number, not a missing value"),
        (lambda: core.posterior(3, 9, "Jeffreys"), "prior must be .* not 'Jeffreys'"),
        (lambda: core.posterior(3, 9, (1, 2, 3)), "prior must be .* a pair"),
        (lambda: core.posterior(3, 9, {1, 2}), "prior must be .* a pair"),
        (lambda: core.posterior(3, 9, (0, 1)), "prior must be from 0.01 to 1,000,000, not 0"),
        (lambda: core.compare(LAWYERS, prior=(0.1, 1)), "prior must be from 0.5"),
        (lambda: core.posterior(3), "either the failures or the trials"),
        (lambda: core.posterior(3, 9, trials=12), "either the failures or the trials"),
        (lambda: core.posterior(9, trials=3), r"more heads \(9\) than trials \(3\)"),
        (lambda: core.posterior(3, 9).predict(2.5), "trials must be a whole number"),
        (lambda: core.posterior(3, 9).cdf([0.5, 50]), "rate must be from 0 to 1, not 50"),
        (
            lambda: core.posterior(3, 9).cdf([0.5, np.nan]),
            "rate must be a number, not a missing value",
        ),
        (lambda: core.posterior(3, 9).cdf("0.5"), "rate must be a number, not the text '0.5'"),
        (lambda: core.posterior(3, 9).cdf(True), "rate must be a number, not True"),
        (lambda: core.posterior(3, 9).figure(level=95), "such as 0.95, .* not 95"),
        (lambda: core.posterior(3, 9).figure(levle=0.9), "'level' or .* not 'levle'"),
        (lambda: core.posterior(3, 9).figure(from_=0.5, to=0.2), "smaller number first"),
        (lambda: core.posterior(3, 9).figure(next=5, zoom=True), "not 'zoom'"),
        (lambda: core.compare(LAWYERS).figure(zoom=True), "not 'zoom'"),
        (lambda: core.compare(LAWYERS, names="who"), "This is a dict"),
        (lambda: core.compare(LAWYERS).difference("Gary", "Al"), "'Al' is not in the table"),
        (lambda: core.compare(LAWYERS).difference("Jon", "Jon"), "two rows"),
        (lambda: core.compare(LAWYERS | {"A": (0, 0)}).difference("A", "Jon"), "takes no part"),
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


def test_the_slow_libraries_load_only_when_used():
    script = """
import sys, core.engine
assert "core.api" not in sys.modules
import best_estimates
best_estimates.compare({"A": (1, 2)}).table(), best_estimates.posterior(3, 9).interval()
assert not {"plotly", "scipy.stats", "narwhals", "dash", "anywidget"} & {*sys.modules}
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def test_scipys_own_distributions():
    coin = core.posterior(3, trials=12, prior=(2, 5))
    assert (coin.dist.dist.name, coin.dist.args) == ("beta", (5, 14))
    mixed = quad(lambda rate: binom.pmf(4, 10, rate) * beta.pdf(rate, 5, 14), 0, 1)[0]
    assert coin.predict(10).pmf(4) == pytest.approx(mixed)
    rates = np.array([[0, 0.2], [0.5, 1]])
    assert coin.cdf(rates) == pytest.approx(binom.sf(4, 18, rates))
    assert coin.cdf(pd.Series([0.2])).tolist() == coin.cdf(pl.Series([0.2])).tolist()
    assert type(coin.cdf(np.float32(0.5))) is float


def test_a_repr_tells_failures_from_trials():
    assert "3 successes and 9 failures in 12 trials" in repr(core.posterior(3, 9))
    assert "A: 3 successes and 6 failures in 9 trials" in repr(core.compare({"A": (3, 9)}))
    assert repr(core.compare({str(n): (1, 2) for n in range(20)})).endswith("and 12 more rows>")


COLUMNS = {"names": "who", "wins": "won", "trials": "cases"}
CASES = {"cases": [230, 34, 17], "who": [*LAWYERS], "won": [215, 32, 16], "fee": [1.5, None, 2.0]}


@pytest.mark.parametrize(
    "frame",
    [
        pd.DataFrame(CASES),
        pd.DataFrame(CASES).convert_dtypes(),
        pd.DataFrame(CASES).astype({"who": "category", "won": float}),
        pd.DataFrame(CASES).groupby("who").sum(),
        pd.DataFrame(CASES | {"won": [*map(Decimal, CASES["won"])]}),
        pd.DataFrame(CASES).set_index(["fee", "who"]),
        pl.DataFrame(CASES),
        pl.LazyFrame(CASES),
    ],
)
def test_a_dataframe_gives_what_its_dict_does(frame):
    result = core.compare(frame, **COLUMNS)
    assert result.records == LAWYERS
    assert result.chance_best["Gary"] == pytest.approx(0.38401, abs=5e-6)


@pytest.mark.parametrize(
    "make", [pd.DataFrame, lambda data: pd.DataFrame(data).convert_dtypes(), pl.DataFrame]
)
def test_a_bad_dataframe_is_refused_with_its_cause(make):
    for change, columns, cause in [
        ({}, {"names": None}, r"names= must name one of the columns \('cases', 'who'"),
        ({}, {"wins": make(CASES)["won"]}, "wins= must name .* not the values themselves"),
        ({}, {"wins": "wins"}, "wins= must name .* not 'wins'"),
        ({}, {"wins": "cases", "trials": "won"}, "'Gary' has more wins"),
        ({"who": ["A", "B", "A"]}, {}, "'A' has more than one row"),
        ({"who": ["A", None, "C"]}, {}, "Row 2 has no name"),
        ({"won": [215, None, 16]}, {}, "wins of 'Jon' must be a number, not a missing"),
        ({"won": [0.93, 0.94, 0.94]}, {}, "wins of 'Gary' must be a whole number"),
    ]:
        with pytest.raises(ValueError, match=cause):
            core.compare(make(CASES | change), **COLUMNS | columns)
    years = core.compare(make(CASES | {"who": [2024, 2025, 2026]}), **COLUMNS)
    assert years.leader == "2024"
    assert years.difference(2024, 2025).mean == pytest.approx(216 / 232 - 33 / 36)


@pytest.mark.parametrize("title", ["who", None])
def test_without_names_a_pandas_index_has_them(title):
    frame = pd.DataFrame(CASES).set_index("who").rename_axis(title)
    assert core.compare(frame, wins="won", trials="cases").records == LAWYERS


@pytest.mark.parametrize("make", [pd.DataFrame, pl.DataFrame])
def test_the_table_has_the_pages_columns(make):
    rows = core.compare({"New": (0, 0)} | LAWYERS).table(level=0.9)
    assert [*make(rows).columns] == [*rows[0]]
    assert [*rows[0].values()] == ["New", 0, 0, None, None, None, None, None]
    low, high = beta.interval(0.9, 216, 16)
    gary = {"name": "Gary", "wins": 215, "trials": 230, "observed": 215 / 230}
    gary |= {"expected": 216 / 232, "low": low, "high": high, "chance_best": 0.38401}
    assert rows[1] == pytest.approx(gary, abs=5e-6)
    # With no success there is no verdict, and a probability would pass for one.
    assert core.compare({"A": (0, 9), "B": (0, 5)}).table()[0]["chance_best"] is None


@pytest.mark.parametrize("best", ["highest", "lowest"])
def test_a_difference_is_the_first_less_the_second(best):
    result = core.compare(LAWYERS, best)
    frank, gary = beta(17, 2), beta(216, 16)

    def below(gap):
        return quad(lambda rate: gary.pdf(rate) * frank.cdf(rate + gap), 0.7, 1)[0]

    found = result.difference("Frank", "Gary", level=0.8)
    assert found.mean == pytest.approx(17 / 19 - 216 / 232)
    areas = below(found.low), below(found.high), below(0)
    assert areas == pytest.approx((0.1, 0.9, 1 - found.chance_higher), abs=1e-6)


def test_the_expected_loss():
    result = result_of("row=A:1/1&row=B:1/1")
    # Of two Beta(2, 1) rates, the higher is Beta(4, 1).
    assert result.expected_loss == pytest.approx({"A": 4 / 5 - 2 / 3, "B": 4 / 5 - 2 / 3})


counts = st.integers(0, 40) | st.integers(0, 500_000_000)
priors = st.sampled_from(["uniform", "jeffreys", (2, 5), (0.5, 12.25)])
names = st.text("Aa:/&=#+%<é 1", min_size=1, max_size=6).filter(lambda name: name == name.strip())
tables = st.dictionaries(
    names, st.tuples(counts, counts).map(lambda pair: (pair[0], sum(pair))), min_size=1, max_size=4
)


@settings(max_examples=40)
@given(counts, counts, tables, priors, st.sampled_from(["highest", "lowest"]))
def test_a_link_opens_the_same_result(heads, tails, records, prior, best):
    for result in (core.posterior(heads, tails, prior), core.compare(records, best, prior=prior)):
        assert answer({"link": result.link})["problems"] == []
        assert result_of(result.link) == result
        for image in re.findall(r'base64,([^"]+)', result._repr_html_()):
            assert not re.search(rb"\b(nan|inf)\b", base64.b64decode(image))
            ElementTree.fromstring(base64.b64decode(image))


def test_a_name_that_is_too_long_for_the_page_is_cut_only_there():
    result = core.compare({"A" * 300: (5, 9), "B": (1, 9)})
    assert result.leader == "A" * 300
    assert result_of(result.link).leader.endswith("A…")


def test_a_result_from_a_link_keeps_its_view():
    result = result_of("h=4&t=6&level=90&student=ann")
    assert result == core.posterior(4, 6)
    assert result.link == "tab=coin&level=90&h=4&t=6"
    assert result_of("lesson=tour").trials > 0
    assert result_of("mystery=1&flips=50").trials == 50


def test_a_figure_takes_the_views_options():
    figure = core.posterior(3, 9).figure(level=0.95, from_=0.2, to=0.5, rule=False, hide=["mode"])
    bars = {each.name: (each.x0, each.x1) for each in figure.layout.shapes if each.showlegend}
    assert bars == {
        "95% interval: 0.091 to 0.538": pytest.approx(beta.interval(0.95, 4, 10)),
        f"P(0.2 &lt; θ &lt; 0.5) = {np.ptp(beta.cdf([0.2, 0.5], 4, 10)):.1%}": (0.2, 0.5),
    }
    assert [note.text for note in figure.layout.annotations] == ["mean 0.286", "median 0.275"]
    gary = core.compare(LAWYERS).figure(level=0.9).layout.shapes[0]
    assert (gary.x0, gary.x1) == pytest.approx(beta.interval(0.9, 216, 16))


def test_the_prediction_and_the_pull_are_figures_too():
    bars, chosen, at_mode = core.posterior(3, 9).figure(next=10, count=8, event="atleast").data
    assert bars.y == pytest.approx(100 * betabinom.pmf(range(11), 10, 4, 10), abs=0.01)
    assert at_mode.y == pytest.approx(100 * binom.pmf(range(11), 10, 0.25), abs=0.01)
    assert (chosen.x, chosen.showlegend) == ((8, 9, 10), True)
    assert f"{betabinom.sf(7, 10, 4, 10):.1%}" in chosen.name
    *_, arrow, _, _, _ = core.compare(LAWYERS).pull_figure().data
    assert arrow.x[:2] == pytest.approx((16 / 17, 17 / 19), abs=0.001)


def test_the_still_picture_is_the_curve():
    shown = core.posterior(3, 9)._repr_html_()
    assert "median 0.275" in shown
    picture = ElementTree.fromstring(base64.b64decode(re.search(r'base64,([^"]+)', shown)[1]))
    across = {text.text: float(text.get("x")) for text in picture.findall("{*}text")}
    curve = picture.findall("{*}svg/{*}path")[-1].get("d")
    x, y = np.array(re.findall(r"([\d.]+),([\d.]+)", curve), dtype=float).T
    rates = (x - across["0.0"]) / (across["1.0"] - across["0.0"])
    heights = (y.max() - y) / np.ptp(y)
    assert heights == pytest.approx(beta.pdf(rates, 4, 10) / beta.pdf(0.25, 4, 10), abs=0.005)


def test_a_name_stays_text_in_the_still():
    shown = core.compare({"<b>A": (5, 9), "B": (1, 9)})._repr_html_()
    assert "<td>&lt;b&gt;A</td><td>5</td><td>9</td><td>55.6%</td>" in shown
    assert "<b>" not in shown
    assert "no trials" in core.compare({"A": (0, 0)})._repr_html_().lower()
