"""The threshold and the last world, on a slide. On the page, assets/lawyers/marks.js adds them."""

import numpy as np

from core.figures import style
from core.figures.plot import label, pole, trace
from core.figures.row_axes import row_pens
from core.figures.style import Figure, Mark, Pen
from core.numbers.decision import Decision
from core.numbers.posterior import Array
from core.numbers.worlds import World, rates_in

_LINE = Pen(style.INK, 1.5)
_SHADE = 0.11
_DOT, _FAINT_DOT, _RING = 11, 6, 20


def add_threshold(figure: Figure, decision: Decision, rate: float, is_cdf: bool) -> None:
    figure["layout"]["shapes"].append(pole("threshold", rate, _LINE))
    curves = {each["name"]: each for each in figure["data"]}
    for row, pen in row_pens(decision).items():
        curve = curves[name := f"row-{decision.rows[row] + 1}"]
        if not is_cdf:
            shade = _part(curve, rate, is_left=decision.view.lowest_is_best)
            figure["data"].insert(0, trace(f"{name}-beyond", *shade, fill=_pale(pen.colour)))
        elif curve["x"][0] <= rate <= curve["x"][-1]:
            height = float(np.interp(rate, curve["x"], curve["y"]))
            figure["data"].append(dots(f"{name}-at", [rate], [height], pen.colour))


def shade_integral(figure: Figure, rate: float) -> Figure:
    """Only as far as the threshold."""
    figure["layout"]["shapes"].append(pole("threshold", rate, _LINE))
    area = _part(figure["data"][0], rate, is_left=True)
    figure["data"][0] = trace("area", *area, fill=style.RANGE_FILL)
    return figure


def add_world(figure: Figure, decision: Decision, world: World) -> None:
    """Each draw is a dot under its own curve, and the first has a ring."""
    layout, pens = figure["layout"], row_pens(decision)
    curves = {each["name"]: each for each in figure["data"]}
    for row, rate in enumerate(rates_in(decision, world).clip(*layout["xaxis"]["range"]).tolist()):
        name, height = f"row-{decision.rows[row] + 1}", 0.0
        if row in pens:
            on_curve = float(np.interp(rate, curves[name]["x"], curves[name]["y"]))
            height = min(on_curve, layout["yaxis"]["range"][1])
            x, y = np.array([[rate, rate], [0, height]])
            figure["data"].append(trace(f"{name}-stem", x, y, pens[row]._replace(width=1.25)))
        if row in world.first:
            for part, colour, size in (("ring", style.INK, _RING), ("gap", style.PAPER, _RING - 4)):
                figure["data"].append(dots(f"{name}-{part}", [rate], [height / 2], colour, size))
        look = (pens[row].colour, _DOT) if row in pens else (style.MUTED, _FAINT_DOT)
        figure["data"].append(dots(f"{name}-draw", [rate], [height / 2], *look))


def add_lines(figure: Figure, lines: list[str]) -> Figure:
    """Text above the plot."""
    figure["layout"]["margin"]["t"] += style.LINE * len(lines)
    for number, text in enumerate(reversed(lines)):
        place = {"xref": "paper", "xanchor": "left", "yshift": 4 + style.LINE * number}
        figure["layout"]["annotations"].append(
            label(f"line-{number}", text, 0, 1, style.INK, **place)
        )
    return figure


def dots(name: str, x: list[float], y: list[float], colour: str, size: float = _DOT) -> Mark:
    marker = {"color": colour, "size": size}
    return {"type": "scatter", "mode": "markers", "name": name, "x": x, "y": y, "marker": marker}


def _part(curve: Mark, rate: float, is_left: bool) -> tuple[Array, Array]:
    ends = (-np.inf, rate) if is_left else (rate, np.inf)
    x = np.unique(np.clip(np.clip(curve["x"], *ends), curve["x"][0], curve["x"][-1]))
    return x, np.interp(x, curve["x"], curve["y"])


def _pale(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red}, {green}, {blue}, {_SHADE})"
