"""A section with a slider and a figure, which test_new_section.py adds to a copy of the source."""

from dataclasses import replace

import numpy as np

from core.figures.plot import Axis, Curve, figure
from core.figures.style import CURVE
from core.frames import reading_all_but
from core.language import Message
from core.numbers.decision import decide
from core.tabs.section import Part, Section


def fill(decision):
    spread = decision.spreads[decision.leader]
    said, ends = f"From {spread.low:.3f}", np.array([spread.low, spread.high])
    drawn = figure(
        Axis("θ", (0, 1)), Axis("", (0, 2)), [Curve("bar", "", ends, np.ones(2), CURVE, 0)]
    )
    return {"texts": {"cover": said}, "figures": {"cover": (drawn, said)}}


def frames(view):
    stops = [
        {"value": level, "text": str(level), "frame": fill(decide(replace(view, level=level)))}
        for level in (50, 80, 99)
    ]
    return {"reads": reading_all_but("lawyers"), "parameter": "level", "stops": stops}


SECTION = Section(
    Message("Cover the rate"),
    [Part("slider", "cover", Message("Coverage")), Part("text", "cover")],
    [Part("figure", "cover", Message("Its bar"))],
    fill,
    frames={"cover": frames},
)
