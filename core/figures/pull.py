"""Each row's arrow from its observed share to its expected rate. The table shows the same."""

import numpy as np

from core.figures import style
from core.figures.plot import Axis, figure, label, trace
from core.figures.row_axes import row_pens
from core.figures.row_marks import dots, row_name
from core.figures.style import Figure, Mark, Pen
from core.numbers.decision import Decision
from core.words.columns import short_names
from core.words.results import headings, results

_MOST_ROWS, _ROOMY_ROWS = 40, 22
_LABEL_ROOM, _HEAD, _DOT = 0.16, 0.018, 0.011
"""As parts of the range of the rates."""


def pull_figure(decision: Decision) -> Figure:
    """Of a longer table, the leading rows."""
    view, names, pens = decision.view, short_names(decision), row_pens(decision)
    rows, found = sorted(decision.ranking[:_MOST_ROWS]), results(view, decision, {})
    rates = [rate for row in rows for rate in found[decision.rows[row]]["pull"]]
    width, scale = max(rates) - min(rates) or 0.1, min(_ROOMY_ROWS / len(rows), 1)
    marks: list[Mark] = []
    notes: list[Mark] = []
    for y, row in zip(range(len(rows), 0, -1), rows, strict=True):
        name, result = row_name(decision.rows[row]), found[decision.rows[row]]
        (start, end), colour = result["pull"], pens[row].colour if row in pens else style.MUTED
        way = 1 if end > start else -1
        tip, flare = end - way * _DOT * width * scale, min(len(rows) / 70, 0.3)
        back = tip - way * _HEAD * width
        x, up = [start, tip, back, tip, back], [y, y, y + flare, y, y - flare]
        points = 5 if abs(end - start) > 3 * _HEAD * width else 2
        marks += [
            trace(name, np.array(x[:points]), np.array(up[:points], float), Pen(colour, 1.5)),
            dots(f"{name}-observed", [start], [y], colour, 12 * scale),
            dots(f"{name}-hollow", [start], [y], style.PAPER, 8 * scale),
            dots(f"{name}-expected", [end], [y], colour, 12 * scale),
        ]
        for part, text, at, side in (
            ("name", view.say.printed(names[row]), 0, -1),
            ("share", result["share"], start, -way),
            ("rate", result["expected"], end, way),
        ):
            font = {
                "color": style.MUTED if part == "share" else colour,
                "size": style.FONT_SIZE * scale,
            }
            place = {"xref": "paper" if part == "name" else "x", "yref": "y", "yanchor": "middle"}
            beside = {"xanchor": "left" if side > 0 else "right", "xshift": 10 * side}
            notes.append(label(f"{name}-{part}", text, at, y, colour, font=font, **place, **beside))
    titles, room = headings(view), _LABEL_ROOM * width
    across = Axis(
        f"○ {titles['share']}  →  ● {titles['expected']}",
        (min(rates) - room, max(rates) + room),
        {},
    )
    drawing = figure(
        across,
        Axis("", (0.4, len(rows) + 0.6), dict.fromkeys(range(1, len(rows) + 1), "")),
        under=marks,
        annotations=notes,
    )
    drawing["layout"]["margin"]["l"] = 24 + 9 * scale * max(len(names[row]) for row in rows)
    return drawing
