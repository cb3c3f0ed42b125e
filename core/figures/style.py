"""Every colour and line style in a figure."""

from itertools import accumulate, pairwise
from typing import Any, NamedTuple

Figure = dict[str, Any]
"""A Plotly figure. Plain dicts are many times faster to build; tests validate them."""
Mark = dict[str, Any]

FONT = "Arial, Helvetica, sans-serif"
FONT_SIZE, LINE = 14, 18
"""In pixels. The page scales every length in a figure by its own text size over this one."""
PAPER, INK, MUTED, GRID = "#ffffff", "#1c2530", "#55616e", "#e6eaee"
CURVE_FILL = "rgba(31, 92, 158, 0.10)"
RANGE_FILL = "rgba(214, 140, 0, 0.35)"


class Pen(NamedTuple):
    colour: str
    width: float = 2.25
    dashes: tuple[float, ...] = ()

    def line(self) -> Mark:
        dash = ",".join(f"{length}px" for length in self.dashes)
        return {"color": self.colour, "width": self.width, "dash": dash or "solid"}


CURVE = Pen("#1f5c9e", 2.5)
PRIOR = Pen("#66717d", 1.25, (2, 3))
PINNED = Pen("#66717d", 1.25)
INTERVAL = Pen("#1f5c9e", 4)
PINNED_INTERVAL = Pen("#66717d", 4)
RANGE = Pen("#8f5d00", 4)
GUESS = Pen(INK, 2)
TRUTH = Pen("#b35a00", 3)
LIKELIHOOD = Pen("#00778c", 1.5, (7, 4))
COINS = "#85a6cb"
MARKER_PENS = {
    "mode": Pen("#d92d20", 1.75),
    "median": Pen("#55199b", 3),
    "mean": Pen("#0d7a3e", 2.25, (2, 2)),
    "rule": Pen("#55199b", 2, (8, 5)),
}
"""They differ in weight or dash as well as colour, so that greyscale keeps them apart."""

ROW_PENS = (
    Pen("#0b62b8"),
    Pen("#b35a00", dashes=(9, 4)),
    Pen("#24292f", dashes=(2, 3)),
    Pen("#00778c", dashes=(10, 3, 2, 3)),
    Pen("#6f4520", dashes=(4, 3)),
    Pen("#162a6b", dashes=(16, 4)),
    Pen("#826a00", dashes=(8, 3, 2, 3, 2, 3)),
    Pen("#586b80", dashes=(2, 3, 2, 9)),
)
FAINT = Pen("#c3cad2", 1)


def css_stroke(pen: Pen) -> dict[str, str]:
    """The style of a short sample of the pen's line, for use beside text."""
    edges = list(accumulate(pen.dashes or (1, 0), initial=0))
    stops = ", ".join(
        f"{'transparent' if number % 2 else pen.colour} {start}px {end}px"
        for number, (start, end) in enumerate(pairwise(edges))
    )
    return {
        "background": f"repeating-linear-gradient(90deg, {stops})",
        "height": f"{pen.width / 14:.2f}em",
    }
