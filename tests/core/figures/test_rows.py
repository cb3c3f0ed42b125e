from dataclasses import replace

import numpy as np
import plotly.graph_objects as go
import pytest
from hypothesis import given, settings
from scipy import stats

from core.figures.style import MARKER_PENS, ROW_PENS
from core.tabs.lawyers import content, slide
from tests.examples import rows, view_of, views


def drawn(name, query=""):
    figure = slide(view_of(query), name).figure
    return figure | {"data": [each for each in figure["data"] if each.get("visible", True)]}


def labels(figure):
    return [label["text"] for label in figure["layout"]["annotations"]]


def area(figure, name):
    (curve,) = (each for each in figure["data"] if each["name"] == name)
    return np.trapezoid(curve["y"], curve["x"])


def test_the_lawyers_curves():
    densities, cdfs = drawn("densities"), drawn("cdfs")
    low, high = densities["layout"]["xaxis"]["range"]
    assert cdfs["layout"]["xaxis"]["range"] == [low, high]
    assert 0.5 < low < stats.beta.ppf(0.005, 17, 2)
    for density, cdf, shape in zip(
        densities["data"], cdfs["data"], [(216, 16), (33, 3), (17, 2)], strict=True
    ):
        assert density["y"] == pytest.approx(stats.beta.pdf(density["x"], *shape), abs=1e-3)
        assert cdf["y"] == pytest.approx(stats.beta.cdf(cdf["x"], *shape), abs=1e-5)
        assert density["line"] == cdf["line"]
    jon = drawn("running-area")["data"][1]
    assert (jon["name"], jon["line"]) == ("row-2", densities["data"][1]["line"])


@pytest.mark.parametrize("query", ["", rows("A:30/1000000", "B:45/1000000")])
def test_the_page_s_curves_are_short_but_true_to_half_a_pixel_of_a_large_screen(query):
    view = view_of(query)
    for name, (figure, _) in content(view)["figures"].items():
        for shown, exact in zip(figure["data"], slide(view, name).figure["data"], strict=True):
            for axis in "xy":
                reach = np.ptp(figure["layout"][f"{axis}axis"]["range"])
                assert shown[axis] == pytest.approx(exact[axis], abs=reach / 4000)
        assert len(str(figure)) < 0.9 * len(str(slide(view, name).figure))


def test_rows_have_their_own_colours_and_dashes():
    assert len({pen.dashes for pen in ROW_PENS}) == len({pen.colour for pen in ROW_PENS}) == 8
    assert not {pen.colour for pen in ROW_PENS} & {pen.colour for pen in MARKER_PENS.values()}


def test_past_eight_rows_the_leaders_are_highlighted():
    # The newcomer trails N9 to N11, but a wide curve often comes out on top.
    table = rows(*(f"N{n}:{100 * n + 300}/2000" for n in range(12)), "A:0/0", "B:1/2")
    figure = drawn("densities", table)
    assert labels(figure) == ["N0", "N9", "N10", "N11", "B"]
    assert figure["data"][0]["y"].count(None) == 8
    assert "N11" not in labels(drawn("densities", f"hide=all&{table}"))


def test_a_faint_curve_shows_no_corners():
    faint = drawn("densities", rows(*(f"N{n}:{n + 20}/100" for n in range(40))))["data"][0]
    x, y = (faint[axis][: faint["x"].index(None)] for axis in "xy")
    fine = np.linspace(x[0], x[-1], 2000)
    assert np.interp(fine, x, y) == pytest.approx(stats.beta.pdf(fine, 22, 80), abs=max(y) / 100)


def test_the_conditional_score_is_right_far_from_the_row_s_own_curve():
    figure, _ = content(view_of("prior=2,20&open=simulation"))["figures"]["scores"]
    (curve,) = (each for each in figure["data"] if each["name"] == "conditional")
    expected = stats.beta.cdf(curve["x"], 34, 22) * stats.beta.cdf(curve["x"], 18, 21)
    assert curve["y"] == pytest.approx(expected, abs=1e-4)


def test_a_very_wide_row_does_not_squeeze_the_others():
    figure = drawn("densities", rows("A:500/10000", "B:550/10000", "C:0/2"))
    low, high = figure["layout"]["xaxis"]["range"]
    assert 0.03 < low < 0.044
    assert 0.062 < high < 0.075
    assert labels(figure) == ["A", "B", "C"]


def test_flattered_rows_do_not_set_the_range_however_many_they_are():
    figure = drawn("densities", rows("A:30/1000000", "B:0/1", "C:0/2", "D:0/1"))
    assert 0.00005 < figure["layout"]["xaxis"]["range"][1] < 0.0001


@pytest.mark.parametrize("table", [("3000/100000", "1/10"), ("900000/1000000", "5/50")])
def test_a_wide_row_is_shown_whole_if_it_leads_or_lies_apart(table):
    figure = drawn("densities", rows(*table))
    assert area(figure, "row-2") == pytest.approx(1, abs=0.005)
    top = figure["layout"]["yaxis"]["range"][1]
    assert top / 2 < max(figure["data"][1]["y"]) < top < max(figure["data"][0]["y"])


def test_a_narrow_row_beside_a_wide_one_keeps_its_peak():
    figure = drawn("densities", rows("500000/1000000", "1/2"))
    peak = stats.beta.pdf(0.5, 500001, 500001)
    assert max(figure["data"][0]["y"]) == pytest.approx(peak, rel=2e-3)
    assert figure["layout"]["yaxis"]["range"][1] > peak


@pytest.mark.parametrize(
    "query", ["", "best=lowest&" + rows("Gary:15/230", "Jon:2/34", "Frank:1/17")]
)
def test_the_shaded_areas_are_the_probabilities(query):
    assert area(drawn("integral", query), "area") == pytest.approx(0.38401, abs=0.002)
    assert area(drawn("difference", query), "positive") == pytest.approx(0.56898, abs=0.002)


def test_each_arrow_runs_from_the_share_to_the_expected_rate():
    figure = drawn("pull")
    ends = {each["name"]: each["x"][0] for each in figure["data"]}
    assert (ends["row-2-observed"], ends["row-2-expected"]) == pytest.approx(
        (32 / 34, 33 / 36), abs=1e-5
    )
    assert labels(figure)[3:6] == ["Jon", "94.1%", "91.7%"]
    many = labels(drawn("pull", rows(*(f"N{n}:{n}/60" for n in range(60)))))
    assert many[::3] == [f"N{n}" for n in range(20, 60)]


def test_markup_in_a_name_is_escaped():
    assert labels(drawn("densities", rows("<b>A</b>:1/2", "B:1/3")))[0] == "&lt;b&gt;A&lt;/b&gt;"


@settings(max_examples=20)
@given(view=views)
def test_every_figure_is_valid_plotly(view):
    view = replace(view, hidden=(), threshold=0.5, worlds=3)
    for name in content(view)["slides"]:
        figure = go.Figure(slide(view, name).figure)
        for axis in (figure.layout.xaxis, figure.layout.yaxis):
            assert -np.inf < axis.range[0] < axis.range[1] < np.inf
        assert all(np.isfinite([label.x, label.y]).all() for label in figure.layout.annotations)
