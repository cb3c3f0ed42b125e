"""The coin's posterior, with its markers."""

import numpy as np

from core.figures import coin_marks, coin_scale, style
from core.figures.axes import Plot, trace
from core.figures.coin_marks import LANE_EMS, Marks
from core.figures.coin_scale import curve
from core.figures.style import Figure
from core.numbers.estimates import estimates
from core.numbers.posterior import Beta, posterior
from core.state.prior import UNIFORM
from core.state.request import Frame
from core.state.view import View
from core.words.coin import NAMES, PHRASES, interval_text, range_text
from core.words.phrases import beta_name


def coin_figure(view: View, frame: Frame) -> Figure:
    belief = posterior(view.heads, view.tails, view.prior)
    values = estimates(view.heads, view.tails, view.prior)
    faint = {}
    if view.pin:
        faint["pinned"] = posterior(*view.pin, view.pin_prior)
    if view.prior != UNIFORM:
        faint["prior"] = Beta(*view.prior)

    lanes = bool(view.level) + bool(view.shaded)
    plot = Plot.within(frame, top=style.LINE_HEIGHT * len(values) + 0.3, lanes=lanes * LANE_EMS)
    x, y = coin_scale.x_ticks(belief), coin_scale.y_ticks(belief, faint.get("pinned"))
    top = y.span[1]
    marks = Marks(plot, x.span, top, [], [])
    marks.add_flags(belief, values, view.hidden)

    data = []
    everything = [value for each in values.values() for value in each]
    for name, other in faint.items():
        pen = style.PINNED if name == "pinned" else style.PRIOR
        data.append(trace(name, *curve(other, x.span, top), pen.line(frame)))
        text = _pinned_text(view, other) if name == "pinned" else name
        marks.add_curve_label(name, text, other, (min(everything), max(everything)), pen)
    if view.level:
        ends = belief.central_interval(view.level)
        marks.add_lane("interval", 0, ends, interval_text(belief, view.level), style.INTERVAL)
    if view.shaded:
        marks.add_lane(
            "range", lanes - 1, view.shaded, range_text(belief, *view.shaded), style.RANGE
        )
        start, end = np.clip(view.shaded, *x.span)
        points = curve(belief, (start, end), top)
        data.append(
            trace("range", *points, {"width": 0}, fill="tozeroy", fillcolor=style.RANGE_FILL)
        )
    points = curve(belief, x.span, top)
    data.append(
        trace(
            "posterior",
            *points,
            style.CURVE.line(frame),
            fill="tozeroy",
            fillcolor=style.CURVE_FILL,
        )
    )

    title = PHRASES["axis" if x.span == (0, 1) else "zoomed"]
    figure = plot.figure(
        data, x, y, (title, "density"), shapes=marks.shapes, annotations=marks.annotations
    )
    # All that the preview needs to redraw this figure for other counts.
    figure["layout"]["meta"] = {
        "prior": list(view.prior),
        "markers": {marker: NAMES[marker] for marker in values},
        "hidden": list(view.hidden),
        "faint": [[name, other.a, other.b] for name, other in faint.items()],
        "level": view.level,
        "shaded": view.shaded,
        "plot": {"width": plot.width, "height": plot.height},
        "rules": coin_scale.RULES | coin_marks.RULES,
        "phrases": PHRASES,
    }
    return figure


def _pinned_text(view: View, pinned: Beta) -> str:
    assert view.pin is not None
    what = (
        "{} H, {} T".format(*view.pin)
        if view.pin_prior == UNIFORM
        else beta_name(pinned.a, pinned.b)
    )
    return f"pinned<br>{what}" if len(what) <= 16 else "pinned<br>curve"
