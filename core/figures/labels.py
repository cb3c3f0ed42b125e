"""Direct labels for curves: each goes to the nearest clear space, with a line to its curve."""

import html
import unicodedata
from typing import NamedTuple

import numpy as np

from core.figures.axes import Plot, Span
from core.figures.style import LINE_HEIGHT, Mark, Pen
from core.numbers.posterior import Array
from core.words.phrases import isolated

_CELL = 4
"""Space is reckoned in squares of this many pixels."""
_SAMPLES = 200
_FINALISTS = 250


class Curve(NamedTuple):
    name: str
    x: Array
    y: Array
    pen: Pen
    prominence: Array
    """From 0 to 1: how good a place each point is for the label to point at."""


def text_ems(text: str) -> float:
    """A generous estimate of a text's width."""
    return sum(map(_character_ems, text))


def shortened(text: str, ems: float) -> str:
    """Cut the middle out of a text that is too wide, since names often differ at the end."""
    keep = min(len(text), int(ems / 0.3) + 2)
    short = text
    while keep > 1 and text_ems(short) > ems:
        keep -= 1
        short = text[: keep - keep // 3] + "…" + text[len(text) - keep // 3 :]
    return short


def escaped(text: str) -> str:
    """Plotly reads tags in text."""
    return html.escape(text, quote=False)


def curve_labels(curves: list[Curve], plot: Plot, x_span: Span, y_span: Span) -> list[Mark]:
    font = plot.frame.font
    # In a large figure, bigger squares keep the search as quick as in a small one.
    cell = max(_CELL, plot.width / 200, plot.height / 120)
    paths = [_in_pixels(curve, plot, x_span, y_span) for curve in curves]
    ink = np.zeros([max(int(side / cell), 1) + 1 for side in (plot.height, plot.width)])
    for path in paths:
        _add_ink(ink, path[:, :2] / cell)

    tall = min(int(np.ceil(LINE_HEIGHT * font / cell)), len(ink) - 1)
    # Labels keep to whole rows when there are many, and are short if rows are scarce. Each row
    # then holds at least one (or two) wherever the earlier ones went, so all find a place.
    stride = tall if len(curves) > 3 else 1
    room = 0.6 if len(ink) // tall > len(curves) else 0.31
    taken = np.zeros_like(ink)
    labels: list[Mark] = []
    pointers: list[Array] = []
    for number, curve in enumerate(curves):
        text = shortened(curve.name, room * plot.width / font)
        wide = min(int(np.ceil((text_ems(text) + 0.4) * font / cell)), ink.shape[1] - 1)
        # A prominent point that no other curve passes near, well away from the earlier labels.
        path, others = paths[number], paths[:number] + paths[number + 1 :]
        score = path[:, 2] + _clearance(path, others, font) + _clearance(path, pointers, 3 * font)
        target = path[score.argmax(), :2]

        top, left = _best_place(ink + 1e6 * taken, target / cell, (tall, wide), stride)
        taken[top : top + tall, left : left + wide] = 1
        centre = np.array([left + wide / 2, top + tall / 2]) * cell
        pointers.append(np.linspace(target, centre, 30))
        _add_ink(ink, pointers[-1] / cell)

        x, y = float(target[0] / plot.width), float(1 - target[1] / plot.height)
        across, down = (centre - target).tolist()
        pointer = {"showarrow": True, "arrowhead": 0, "arrowwidth": 1, "ax": across, "ay": down}
        label = plot.label(f"label-{number}", escaped(isolated(text)), x, y, curve.pen.colour)
        labels.append(label | pointer | {"arrowcolor": curve.pen.colour})
    return labels


def _character_ems(char: str) -> float:
    if char.isascii():
        if char in "MWmw@%":
            return 1.02
        return 0.78 if char.isupper() else 0.34 if char in " .,:;()/ijltf" else 0.6
    if unicodedata.category(char) in ("Mn", "Cf"):
        return 0
    return 1.3 if unicodedata.category(char) == "So" else 1.05


def _in_pixels(curve: Curve, plot: Plot, x_span: Span, y_span: Span) -> Array:
    """Evenly spaced points along the curve: x, y from the top, and prominence."""
    x = np.interp(curve.x, x_span, (0, plot.width))
    y = np.interp(curve.y, y_span, (plot.height, 0))
    travelled = np.concatenate([[0], np.hypot(np.diff(x), np.diff(y)).cumsum()])
    even = np.linspace(0, travelled[-1], _SAMPLES)
    return np.column_stack([np.interp(even, travelled, each) for each in (x, y, curve.prominence)])


def _clearance(path: Array, lines: list[Array], enough: float) -> Array | float:
    """Each point's distance from the lines, as a fraction of `enough`."""
    if not lines:
        return 1
    rest = np.concatenate(lines)[::3]
    squares = (path[:, :1] - rest[:, 0]) ** 2 + (path[:, 1:2] - rest[:, 1]) ** 2
    return np.asarray(np.minimum(np.sqrt(squares.min(axis=1)) / enough, 1))


def _best_place(
    clutter: Array, target: Array, size: tuple[int, int], stride: int
) -> tuple[int, int]:
    """The top left square of a box that is clear, near the target, and in plain sight of it."""
    tall, wide = size
    covered = _window_sums(clutter, tall, wide)[::stride]
    tops, lefts = np.arange(len(covered))[:, None] * stride, np.arange(covered.shape[1])
    reach = np.hypot(
        target[0] - np.clip(target[0], lefts, lefts + wide),
        target[1] - np.clip(target[1], tops, tops + tall),
    )
    costs = (np.abs(reach - 0.75 * tall) + 2 * covered).ravel()
    finalists = costs.argpartition(min(_FINALISTS, costs.size - 1))[:_FINALISTS]
    rows, columns = np.unravel_index(finalists, reach.shape)
    centres = np.column_stack([columns + wide / 2, rows * stride + tall / 2])
    sight = (target + np.linspace(0.15, 1, 16)[:, None, None] * (centres - target)).astype(int)
    crossed = clutter[
        sight[..., 1].clip(0, len(clutter) - 1), sight[..., 0].clip(0, clutter.shape[1] - 1)
    ]
    best = (costs[finalists] + 4 * np.minimum(crossed, 3).sum(axis=0)).argmin()
    return int(rows[best]) * stride, int(columns[best])


def _add_ink(ink: Array, points: Array) -> None:
    columns, rows = points.astype(int).T
    ink[rows.clip(0, len(ink) - 1), columns.clip(0, ink.shape[1] - 1)] = 1


def _window_sums(cells: Array, tall: int, wide: int) -> Array:
    """The sum over every box of this size that lies inside the plot."""
    totals = np.zeros(cells.shape)
    totals[1:, 1:] = cells[:-1, :-1].cumsum(axis=0).cumsum(axis=1)
    return (
        totals[tall:, wide:]
        - totals[:-tall, wide:]
        - totals[tall:, :-wide]
        + totals[:-tall, :-wide]
    )
