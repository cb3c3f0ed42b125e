"""The threshold and the last world, on the rows' plots.

A mark that the view does not call for is there too, unseen, so that the page only has to move it.
"""

import numpy as np

from core.figures import style
from core.figures.plot import pole, trace
from core.figures.style import Figure, Mark, Pen
from core.numbers.posterior import Array
from core.state.view import View

_SHADE = 0.11
_DOT, _FAINT_DOT, _RING = 11, 6, 20


def threshold_line(view: View) -> Mark:
    line = pole("threshold", view.threshold or 0, Pen(style.INK, 1.5))
    return line | {"visible": view.threshold is not None}


def add_threshold(densities: Figure, cdfs: Figure, view: View) -> None:
    """The area beyond it under each density, and a dot where it crosses each CDF."""
    rate, (low, high) = view.threshold, cdfs["layout"]["xaxis"]["range"]
    for density, cdf in zip(_rows(densities), _rows(cdfs), strict=True):
        name, colour, is_set = density["name"], density["line"]["color"], rate is not None
        ends = (0, 0) if rate is None else (low, rate) if view.lowest_is_best else (rate, high)
        area = trace(
            f"{name}-beyond", *part_of(density["x"], density["y"], *ends), fill=_pale(colour)
        )
        densities["data"].insert(0, area | {"visible": is_set and cdf.get("visible", True)})
        x = [rate] if rate is not None and low <= rate <= high and cdf.get("visible", True) else []
        cdfs["data"].append(
            dots(f"{name}-at", x, np.interp(x, cdf["x"], cdf["y"]).tolist(), colour)
        )
    for figure in (densities, cdfs):
        figure["layout"]["shapes"].append(threshold_line(view))


def add_world(densities: Figure, rates: list[float | None], first: list[int]) -> None:
    """Each draw is a dot under its own curve, and the first has a ring. Both go by place."""
    layout, curves = densities["layout"], {each["name"]: each for each in _rows(densities)}
    spots: dict[str, tuple[float, float]] = {}
    for place, rate in enumerate(rates):
        if rate is not None:
            x, curve = float(np.clip(rate, *layout["xaxis"]["range"])), curves.get(row_name(place))
            height = float(np.interp(x, curve["x"], curve["y"])) if curve else 0
            spots[row_name(place)] = x, min(height, layout["yaxis"]["range"][1])

    def drawn(name: str, rows: list[str], colour: str, size: float = _DOT) -> Mark:
        found = [spots[row] for row in rows if row in spots]
        return dots(name, [x for x, _ in found], [y / 2 for _, y in found], colour, size)

    for name, curve in curves.items():
        x, y = spots.get(name, (0, 0))
        stem = {"x": [x, x], "y": [0, y], "line": curve["line"] | {"width": 1.25}}
        densities["data"].append(curve | stem | {"name": f"{name}-stem", "visible": name in spots})
    densities["data"] += [
        drawn("first-ring", [*map(row_name, first)], style.INK, _RING),
        drawn("first-gap", [*map(row_name, first)], style.PAPER, _RING - 4),
        *(drawn(f"{name}-draw", [name], it["line"]["color"]) for name, it in curves.items()),
        drawn(
            "other-draws", [name for name in spots if name not in curves], style.MUTED, _FAINT_DOT
        ),
    ]


def row_name(place: int) -> str:
    return f"row-{place + 1}"


def dots(name: str, x: list[float], y: list[float], colour: str, size: float = _DOT) -> Mark:
    mark = {"type": "scatter", "mode": "markers", "name": name, "x": x, "y": y, "visible": bool(x)}
    return mark | {"marker": {"color": colour, "size": size}}


def part_of(x: Array, y: Array, start: float, end: float) -> tuple[Array, Array]:
    within = np.unique(np.clip(np.clip(x, start, end), x[0], x[-1]))
    return within, np.interp(within, x, y)


def _rows(figure: Figure) -> list[Mark]:
    return [each for each in figure["data"] if each["name"].removeprefix("row-").isdigit()]


def _pale(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red}, {green}, {blue}, {_SHADE})"
