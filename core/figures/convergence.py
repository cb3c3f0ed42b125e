"""Both simulations closing in on the exact value, each in a band of one standard error."""

import math

import numpy as np

from core.figures import style
from core.figures.axes import STEPS, Plot, Ticks, compact, round_ticks, round_up, trace
from core.figures.labels import Curve, text_ems
from core.figures.rows import labelled_figure
from core.figures.style import Figure, Pen
from core.numbers.simulation import Simulation
from core.state.request import Frame

# Neutral pens, since a row's own colour and dash belong to that row.
_EXACT = Pen(style.MUTED, 1.25, (6, 4))
_METHODS = {
    "indicator": (Pen(style.MUTED, 1.5), "rgba(85, 97, 110, 0.14)"),
    "conditional": (Pen(style.INK, 3), "rgba(28, 37, 48, 0.24)"),
}


def convergence_figure(simulation: Simulation, frame: Frame) -> Figure:
    x, exact = np.log10(simulation.checkpoints), simulation.exact
    runs = {"indicator": simulation.indicator, "conditional": simulation.conditional}
    strays = [np.abs(run.estimate - exact) + run.standard_error for run in runs.values()]
    reach = max(1.1 * float(np.max(strays)), 1e-4)
    low, high = max(exact - reach, 0), min(exact + reach, 1)
    y = round_ticks((low - reach / 20, high + reach / 20), round_up((high - low) / 4, STEPS))
    plot = Plot.within(frame, left=1.9 + max(map(text_ems, y.texts)))

    early = np.sin(np.linspace(0.6, math.pi, len(x)))
    curves = [Curve("exact", x, np.full(len(x), exact), _EXACT, np.linspace(0, 2, len(x)))]
    bands = []
    for name, run in runs.items():
        pen, fill = _METHODS[name]
        curves.append(Curve(name, x, run.estimate, pen, early))
        above, below = run.estimate + run.standard_error, run.estimate - run.standard_error
        outline = np.concatenate([x, x[::-1]]), np.concatenate([above, below[::-1]])
        bands.append(trace(f"{name} error", *outline, {"width": 0}, fill="toself", fillcolor=fill))

    powers = range(math.ceil(x[0]), math.floor(x[-1] + 1e-9) + 1)
    draws = Ticks(
        (float(x[0]), float(x[-1])), list(powers), [compact(10**power) for power in powers]
    )
    titles = ("draws (bands: ± 1 standard error)", "probability best")
    return labelled_figure(plot, curves, (draws, y), titles, bands)
