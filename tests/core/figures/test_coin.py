import numpy as np
import pytest
from hypothesis import given
from scipy import stats

from core.figures.coin import coin_figure
from core.state.request import Frame
from tests.examples import view_of, views


def figure_of(query):
    return coin_figure(view_of(query), Frame(800, 500, 14))


def visible(figure, kind):
    return {mark["name"]: mark for mark in figure["layout"][kind] if mark.get("visible", True)}


def test_the_textbook_figure():
    figure = figure_of("")
    lines, labels = visible(figure, "shapes"), visible(figure, "annotations")
    places = {name: line["x0"] for name, line in lines.items()}
    assert places == pytest.approx(
        {"mode": 0.25, "median": 0.275276, "mean": 2 / 7, "rule": 0.3125}, abs=1e-6
    )
    assert labels["rule"]["text"] == "+2/+2 rule 0.313"
    assert lines["median"]["line"]["color"] == lines["rule"]["line"]["color"]
    assert lines["median"]["line"]["dash"] == "solid" != lines["rule"]["line"]["dash"]
    assert len({(line["line"]["dash"], line["line"]["width"]) for line in lines.values()}) == 4


def test_equal_markers_share_a_label():
    labels = visible(figure_of("h=6&t=6"), "annotations")
    assert labels.keys() == {"x-title", "y-title", "shared"}
    assert labels["shared"]["text"] == "mode = median<br>= mean = +2/+2 rule = 0.500"


def test_no_data_is_flat_with_no_mode():
    figure = figure_of("h=0&t=0")
    assert set(figure["data"][-1]["y"]) == {1}
    assert "mode" not in visible(figure, "shapes")


def test_a_mode_at_the_edge_is_drawn():
    figure = figure_of("h=0&t=3")
    assert figure["data"][-1]["y"][0] == 4
    assert visible(figure, "shapes")["mode"]["x0"] == 0


@pytest.mark.parametrize(
    ("query", "zoomed"),
    [("h=0&t=100&prior=jeffreys", False), ("h=100&t=100", False), ("h=199&t=3999", True)],
)
def test_only_a_narrow_posterior_is_zoomed_and_the_axis_says_so(query, zoomed):
    figure = figure_of(query)
    assert (figure["layout"]["xaxis"]["range"] != [0, 1]) == zoomed
    assert ("zoomed" in visible(figure, "annotations")["x-title"]["text"]) == zoomed


def test_a_sweep_of_the_slider_changes_the_top_only_a_few_times():
    tops = {figure_of(f"h={heads}")["layout"]["yaxis"]["range"][1] for heads in range(101)}
    assert 2 <= len(tops) <= 5


@given(views)
def test_a_finite_curve_is_whole_smooth_and_unclipped(view):
    figure = coin_figure(view, Frame())
    x, y = (np.array(figure["data"][-1][axis]) for axis in "xy")
    top = figure["layout"]["yaxis"]["range"][1]
    a, b = view.heads + view.prior.a, view.tails + view.prior.b
    assert np.isfinite(y).all()
    assert all(0 <= line["x0"] <= 1 for line in visible(figure, "shapes").values())
    if min(a, b) == 1 or min(a, b) >= 2:
        assert y.max() <= top
        assert np.trapezoid(y[1:-1], x[1:-1]) == pytest.approx(1, abs=0.003)
        between = (x[2:-1] + x[1:-2]) / 2
        assert np.abs(np.interp(between, x, y) - stats.beta.pdf(between, a, b)).max() < top / 300
