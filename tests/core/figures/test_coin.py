import colorsys
import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from plotly import graph_objects as go
from scipy import stats

from core.figures.coin import coin_figure
from core.state.view import PENALTIES
from tests.examples import view_of, views


def figure_of(query):
    return coin_figure(view_of(query))


def traces(figure):
    return {trace["name"]: trace for trace in figure["data"]}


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


@pytest.mark.parametrize(
    ("marker", "low", "high"),
    [("mode", -15, 15), ("mean", 90, 160), ("median", 255, 300), ("rule", 255, 300)],
)
def test_the_mode_is_red_the_mean_green_and_the_median_purple(marker, low, high):
    figure = figure_of("")
    colour = visible(figure, "shapes")[marker]["line"]["color"]
    hue, _, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour[1:])))
    assert (360 * hue - low) % 360 <= high - low
    assert saturation > 0.5
    assert visible(figure, "annotations")[marker]["font"]["color"] == colour


def test_the_rule_can_be_left_out():
    assert visible(figure_of("rule=0"), "shapes").keys() == {"mode", "median", "mean"}


def test_own_words_start_without_the_rule():
    assert "rule" not in visible(figure_of("success=Cured"), "shapes")
    assert "rule" in visible(figure_of("success=Cured&rule=1"), "shapes")


@pytest.mark.parametrize("prior", ["0.01,0.01", "2,0.1", "0.01,50"])
@pytest.mark.parametrize("counts", [(0, 0), (0, 5), (7, 0)])
def test_the_steepest_priors_are_drawn_true(prior, counts):
    view = view_of(f"prior={prior}&h={counts[0]}&t={counts[1]}")
    figure, curve = coin_figure(view), stats.beta(*np.add(view.prior, counts))
    (low, high), (_, top) = (figure["layout"][axis]["range"] for axis in ("xaxis", "yaxis"))
    drawn, x = traces(figure)["posterior"], np.linspace(low, high, 101)[1:-1]
    heights = np.minimum([np.interp(x, drawn["x"], drawn["y"]), curve.pdf(x)], top)
    assert np.abs(heights[0] - heights[1]).max() < top / 100
    assert heights[0].max() > top / 20


@pytest.mark.parametrize("counts", ["h=1&t=20", "h=0&t=0", "h=0&t=0&prior=jeffreys"])
def test_many_coins_have_room_and_no_square(counts):
    figure = figure_of(f"{counts}&guess=0.2&penalty=square&coins=1000")
    assert max(traces(figure)["coins"]["y"]) < figure["layout"]["yaxis"]["range"][1]
    assert "square" not in visible(figure, "shapes")
    assert "square" in visible(figure_of(f"{counts}&guess=0.2&penalty=square&coins=2"), "shapes")


def test_a_zoom_lets_a_rare_event_fill_the_plot():
    low, high = figure_of("h=2&t=198&zoom=1")["layout"]["xaxis"]["range"]
    assert low == 0
    assert stats.beta.ppf(0.999, 3, 199) < high < 0.1


def test_a_u_shape_has_a_highest_density_interval_in_two_pieces():
    bars = visible(figure_of("h=0&t=0&prior=jeffreys&level=50&interval=hdi"), "shapes")
    ends = [bars[f"interval-{piece}"][end] for piece in (0, 1) for end in ("x0", "x1")]
    edge = math.sin(math.pi / 8) ** 2
    assert ends == pytest.approx([0, edge, 1 - edge, 1])


def test_no_data_is_flat_with_no_mode():
    figure = figure_of("h=0&t=0")
    assert set(traces(figure)["posterior"]["y"]) == {1}
    assert "mode" not in visible(figure, "shapes")


def test_a_mode_at_the_edge_is_drawn():
    figure = figure_of("h=0&t=3")
    assert traces(figure)["posterior"]["y"][0] == 4
    assert visible(figure, "shapes")["mode"]["x0"] == 0


@pytest.mark.parametrize(
    ("query", "zoomed"),
    [("h=0&t=100&prior=jeffreys", False), ("h=100&t=100", False), ("h=199&t=3999", True)],
)
def test_only_a_narrow_posterior_is_zoomed_and_the_axis_says_so(query, zoomed):
    figure = figure_of(query)
    assert (figure["layout"]["xaxis"]["range"] != [0, 1]) == zoomed
    assert ("zoomed" in figure["layout"]["xaxis"]["title"]["text"]) == zoomed


def test_a_sweep_of_the_slider_changes_the_top_only_a_few_times():
    tops = {figure_of(f"h={heads}")["layout"]["yaxis"]["range"][1] for heads in range(101)}
    assert 2 <= len(tops) <= 5


@given(views)
def test_a_finite_curve_is_whole_smooth_and_unclipped(view):
    figure = coin_figure(view)
    x, y = (np.array(traces(figure)["posterior"][axis]) for axis in "xy")
    top = figure["layout"]["yaxis"]["range"][1]
    a, b = view.heads + view.prior.a, view.tails + view.prior.b
    assert np.isfinite(y).all()
    lines = [each for each in figure["layout"]["shapes"] if each["type"] == "line"]
    assert all(0 <= line["x0"] <= 1 for line in lines)
    if min(a, b) == 1 or min(a, b) >= 2:
        assert y.max() <= top
        assert np.trapezoid(y[1:-1], x[1:-1]) == pytest.approx(1, abs=0.003)
        between = (x[2:-1] + x[1:-2]) / 2
        assert np.abs(np.interp(between, x, y) - stats.beta.pdf(between, a, b)).max() < top / 300


def test_any_prior_but_the_uniform_brings_the_likelihood():
    assert traces(figure_of("")).keys() == {"posterior"}
    likelihood = traces(figure_of("prior=2,5"))["likelihood"]
    assert likelihood["y"] == pytest.approx(stats.beta.pdf(likelihood["x"], 4, 10), abs=1e-4)


def test_each_penalty_shades_the_area_that_its_caption_gives():
    for penalty, area in (("miss", 0.036900), ("distance", 0.83142)):
        shaded = traces(figure_of(f"guess=0.4&penalty={penalty}"))["shaded"]
        assert np.trapezoid(shaded["y"], shaded["x"]) == pytest.approx(area, rel=1e-3)


def test_the_beam_dips_on_the_side_of_the_mean_and_never_below_the_axis():
    for guess, sign in ((0, -1), (0.2, -1), (0.285, 0), (0.4, 1), (1, 1)):
        figure = figure_of(f"guess={guess}&penalty=square")
        about, slope = traces(figure)["posterior"]["meta"]["tilt"]
        assert (about, np.sign(slope)) == (guess, sign)
        assert min(slope * -guess, slope * (1 - guess)) >= figure["layout"]["yaxis"]["range"][0]


def test_half_of_the_mode_s_window_hangs_below_zero():
    window = visible(figure_of("h=0&t=10&guess=0.2&penalty=miss"), "shapes")["mode-window"]
    assert (window["x0"], window["x1"]) == (-0.01, 0.01)


@given(views, st.floats(0, 1), st.sampled_from(PENALTIES))
def test_the_guess_is_never_off_the_axis(view, guess, penalty):
    figure = coin_figure(replace(view, guess=round(guess, 6), penalty=penalty, coins=5))
    low, high = figure["layout"]["xaxis"]["range"]
    assert 0 <= low <= round(guess, 6) <= high <= 1


def test_the_pile_takes_the_curve_s_shape():
    figure = figure_of("guess=0.4&penalty=square&coins=10000")
    pile = traces(figure)["coins"]
    assert sum(pile["customdata"]) == 10_000
    assert pile["y"] == pytest.approx(stats.beta.pdf(pile["x"], 4, 10), abs=0.5)
    assert go.Figure(figure).data
