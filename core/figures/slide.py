"""Any figure as a 16:9 slide, titled with its data."""

from core.figures import style
from core.figures.cdfs import cdfs_figure
from core.figures.coin import coin_figure
from core.figures.convergence import convergence_figure
from core.figures.densities import densities_figure
from core.figures.labels import escaped, shortened
from core.figures.rows import empty_figure
from core.figures.running_area import running_area_figure
from core.figures.style import Figure
from core.numbers.decision import decide
from core.numbers.simulation import simulate, simulated_row
from core.state.request import Frame
from core.state.view import View
from core.words import coin
from core.words.phrases import capitalised, isolated, prior_name, terms
from core.words.results import records_line

_WIDTH, _HEIGHT, _TITLE_ROOM, _BORDER = 1280, 720, 110, 24
_FRAME = Frame(_WIDTH - 2 * _BORDER, _HEIGHT - _TITLE_ROOM - _BORDER, 22)


def slide(name: str, view: View) -> Figure:
    figure, title, subtitle = _coin(view) if name == "coin" else _table(name, view)
    layout = figure["layout"]
    for side in "lrb":
        layout["margin"][side] += _BORDER
    layout["margin"]["t"] += _TITLE_ROOM
    layout |= {"width": _WIDTH, "height": _HEIGHT}
    layout["title"] = {
        "text": escaped(shortened(title, _FRAME.width / 30)),
        "font": {"size": 30, "color": style.INK},
        "subtitle": {"text": escaped(shortened(subtitle, _FRAME.width / 20)), "font": {"size": 20}},
        "x": _BORDER / _WIDTH, "y": 1 - 2 * _BORDER / _HEIGHT,
        "xanchor": "left", "yanchor": "bottom",
    }  # fmt: skip
    return figure


def _coin(view: View) -> tuple[Figure, str, str]:
    texts = coin.readouts(view)
    subtitle = f"{capitalised(prior_name(view.prior))}, so the posterior is {texts['posterior']}"
    return coin_figure(view, _FRAME), texts["flips"], subtitle


def _table(name: str, view: View) -> tuple[Figure, str, str]:
    decision, subtitle, rate = decide(view), records_line(view), terms(view).rate
    if decision and name == "densities":
        return densities_figure(decision, _FRAME), f"Densities of the {rate}", subtitle
    if decision and name == "cdfs":
        return cdfs_figure(decision, _FRAME), f"CDFs of the {rate}", subtitle
    if decision and name == "running-area":
        leader = isolated(decision.names[decision.leader])
        title = f"Running area between each rival’s CDF and that of {leader}"
        return running_area_figure(decision, _FRAME), title, subtitle
    if decision and (row := simulated_row(decision)) is not None:
        title = f"Simulating P({isolated(decision.names[row])} is best), seed {view.seed}"
        return convergence_figure(simulate(decision, row), _FRAME), title, subtitle
    return empty_figure(_FRAME), "No answer by this method", subtitle
