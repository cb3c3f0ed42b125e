"""The coin figure's lines and labels. assets/coin-marks.js moves them during a drag.

Positions are fractions of the plot. A mark that this view lacks is still there, invisible,
so that the preview has its styling when a drag brings it out.
"""

from dataclasses import dataclass

from core.figures.axes import Plot, Span
from core.figures.style import LINE_HEIGHT, MARKER_PENS, PAPER, Mark, Pen
from core.numbers.posterior import Beta
from core.words.coin import NAMES
from core.words.digits import decimals_for, estimate

LANE_EMS = 2.1
CHARACTER_EMS = 0.56
GAP_EMS = 0.4
RULES = {"characterEms": CHARACTER_EMS, "gapEms": GAP_EMS, "lineHeight": LINE_HEIGHT}


@dataclass
class Marks:
    plot: Plot
    span: Span
    top: float
    shapes: list[Mark]
    annotations: list[Mark]

    def add_flags(
        self, belief: Beta, values: dict[str, tuple[float, ...]], hidden: tuple[str, ...]
    ) -> None:
        """Give each marker a row of its own above the plot, with its label as a flag.

        The markers always stand in the same order, and the flags fly towards the long tail, over
        the shorter poles. So no pole crosses a label, however close the values are.
        """
        decimals = decimals_for(belief.sd)
        shown = {name: () if name in hidden else each for name, each in values.items()}
        shared = [name for name, each in shown.items() if belief.a == belief.b and len(each) == 1]
        if len(shared) < 2:
            shared = []
        rows = {name: len(values) - row for row, name in enumerate(values)}
        flags = [(name, name, shown[name][:1]) for name in values]
        # The median is drawn last, so that it is the one line left where they all coincide.
        flags = [
            ("second-mode", "mode", shown["mode"][1:]),
            *sorted(flags, key=lambda flag: flag[0] == "median"),
        ]
        for name, marker, found in flags:
            value = found[0] if found else belief.mean
            x, pen = self._fraction(value), MARKER_PENS[marker]
            row = rows["mean"] - 1 if marker in shared else rows[marker]
            self._add_line(name, (x, 0), (x, self._row(row + 0.5)), pen, bool(found))
            rightwards = value == 0 or (value != 1 and belief.a <= belief.b)
            label = self.plot.label(
                name,
                f"{NAMES[marker]} {estimate(value, decimals)}",
                x + self.plot.across(GAP_EMS if rightwards else -GAP_EMS),
                self._row(rows[marker]),
                pen.colour,
                "left" if rightwards else "right",
            )
            self.annotations.append(label | {"visible": bool(found) and marker not in shared})

        words = [NAMES[name] for name in shared] + [estimate(0.5, decimals)]
        text = " = ".join(words[:2]) + "<br>= " + " = ".join(words[2:])
        y = self._row(rows["mean"] + 0.5)
        label = self.plot.label(
            "shared", text, self._fraction(0.5), y, MARKER_PENS["median"].colour
        )
        self.annotations.append(label | {"visible": bool(shared)})

    def add_lane(self, name: str, lane: int, ends: Span, text: str, pen: Pen) -> None:
        """A bar under the axis, with its label beneath it."""
        plot = self.plot
        start, end = (min(max(self._fraction(value), 0), 1) for value in ends)
        y = -plot.up(2.1 + lane * LANE_EMS)
        self._add_line(name, (start, y), (end, y), pen, visible=True)
        natural = plot.across(CHARACTER_EMS * len(text))
        width = min(natural, 1)
        x = min(max((start + end) / 2, width / 2), 1 - width / 2)
        label = plot.label(name, text.replace("<", "&lt;"), x, y - plot.up(0.95), pen.colour)
        label["font"]["size"] *= width / natural
        self.annotations.append(label)

    def add_curve_label(self, name: str, text: str, faint: Beta, markers: Span, pen: Pen) -> None:
        """Label a faint curve on a flank that is clear of the markers, or else over its middle."""
        plot = self.plot
        half_width = plot.across(CHARACTER_EMS * _longest_line(text) / 2 + GAP_EMS)
        half_height = plot.up(LINE_HEIGHT * (text.count("<br>") + 1) / 2 + GAP_EMS / 2)
        first, last = map(self._fraction, markers)
        away = 1 if self._fraction(faint.mean) >= (first + last) / 2 else -1

        def spot(x: float, side: int) -> Span:
            """Just above the curve, which passes under the label's inner edge or its middle."""
            low, high = self.span
            foot = min(max(low + (x - side * half_width) * (high - low), 0), 1)
            return x, min(float(faint.density(foot)) / self.top + half_height, 1 - half_height)

        def flank(side: int) -> Span:
            return spot(self._fraction(faint.mean + side * faint.sd) + side * half_width, side)

        middle = spot(min(max(self._fraction(faint.mean), half_width), 1 - half_width), 0)
        beside_markers = spot(last + 1.1 * half_width, 1), spot(first - 1.1 * half_width, -1)
        spots = [
            (x, y)
            for x, y in (flank(away), middle, flank(-away), *beside_markers)
            if half_width <= x <= 1 - half_width and not first - half_width < x < last + half_width
        ] or [middle]
        if other := next((each for each in self.annotations if each["name"] == "pinned"), None):
            reach = half_width + plot.across(CHARACTER_EMS * _longest_line(other["text"]) / 2)
            apart = 3 * half_height
            spots = [
                (x, y)
                for x, y in spots
                if abs(x - other["x"]) > reach or abs(y - other["y"]) > apart
            ] or [(spots[0][0], other["y"] + (apart if other["y"] < 0.5 else -apart))]
        x, y = spots[0]
        label = plot.label(name, text, x, y, pen.colour)
        label["font"]["shadow"] = ", ".join([f"0 0 3px {PAPER}"] * 4)
        self.annotations.append(label)

    def _fraction(self, value: float) -> float:
        return (value - self.span[0]) / (self.span[1] - self.span[0])

    def _row(self, row: float) -> float:
        """The middle of a row of flags, counting from 1 just above the plot."""
        return 1 + self.plot.up(LINE_HEIGHT * (row - 0.5))

    def _add_line(self, name: str, start: Span, end: Span, pen: Pen, visible: bool) -> None:
        self.shapes.append({
            "type": "line", "name": name, "visible": visible, "line": pen.line(self.plot.frame),
            "xref": "paper", "yref": "paper",
            "x0": start[0], "y0": start[1], "x1": end[0], "y1": end[1],
        })  # fmt: skip


def _longest_line(text: str) -> int:
    return max(map(len, text.split("<br>")))
