import numpy as np
import plotly.graph_objects as go
import pytest
from hypothesis import given, settings
from scipy import stats

from core.figures.cdfs import cdfs_figure
from core.figures.densities import densities_figure
from core.figures.running_area import running_area_figure
from core.figures.slide import slide
from core.figures.style import MARKER_PENS, ROW_PENS
from core.state.request import Frame
from tests.examples import decision_of, rows, view_of, views

FIGURES = ["coin", "densities", "cdfs", "running-area", "convergence"]


def test_the_lawyers_curves():
    decision = decision_of("")
    densities, cdfs = densities_figure(decision, Frame()), cdfs_figure(decision, Frame())
    low, high = densities["layout"]["xaxis"]["range"]
    assert cdfs["layout"]["xaxis"]["range"] == [low, high]
    assert 0.5 < low < stats.beta.ppf(0.005, 17, 2)
    for density, cdf, shape in zip(
        densities["data"], cdfs["data"], [(216, 16), (33, 3), (17, 2)], strict=True
    ):
        assert density["y"] == pytest.approx(stats.beta.pdf(density["x"], *shape), abs=1e-3)
        assert cdf["y"] == pytest.approx(stats.beta.cdf(cdf["x"], *shape), abs=1e-5)
        assert density["line"] == cdf["line"]
    jon = running_area_figure(decision, Frame())["data"][1]
    assert (jon["name"], jon["line"]) == ("Jon", densities["data"][1]["line"])


def test_rows_have_their_own_colours_and_dashes():
    assert len({pen.dashes for pen in ROW_PENS}) == len({pen.colour for pen in ROW_PENS}) == 8
    assert not {pen.colour for pen in ROW_PENS} & {pen.colour for pen in MARKER_PENS.values()}


def test_past_eight_rows_the_leaders_are_highlighted():
    # The newcomers' expected rates trail those of N8 to N11, but their wide curves often win.
    table = rows(*(f"N{n}:{100 * n + 300}/2000" for n in range(12)), "A:0/0", "B:1/2")
    faint, *bold = densities_figure(decision_of(table), Frame())["data"]
    assert [curve["name"] for curve in bold] == ["N9", "N10", "N11", "A", "B"]
    assert np.isnan(faint["y"]).sum() == 9


def test_a_narrow_row_beside_a_wide_one_keeps_its_peak():
    figure = densities_figure(decision_of(rows("500000/1000000", "1/2")), Frame())
    peak = stats.beta.pdf(0.5, 500001, 500001)
    assert max(figure["data"][0]["y"]) == pytest.approx(peak, rel=1e-3)
    assert figure["layout"]["yaxis"]["range"][1] > peak


def test_markup_in_a_name_is_escaped():
    layout = slide("densities", view_of(rows("<b>A</b>:1/2", "B:1/3")))["layout"]
    assert layout["annotations"][2]["text"] == "&lt;b&gt;A&lt;/b&gt;"
    assert layout["title"]["subtitle"]["text"].startswith("&lt;b&gt;A&lt;/b&gt; 1/2")


@pytest.mark.parametrize("name", FIGURES)
@settings(max_examples=15)
@given(view=views)
def test_every_figure_is_valid_plotly(name, view):
    figure = go.Figure(slide(name, view))
    assert figure.layout.title.text
    assert all(not np.isinf(curve.y).any() for curve in figure.data)
