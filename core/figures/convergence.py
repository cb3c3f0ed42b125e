"""Both simulations closing in on the exact value, each in a band of one standard error."""

import math

import numpy as np

from core.figures import style
from core.figures.plot import Axis, Curve, band, figure, pole
from core.figures.style import Figure, Pen
from core.numbers.simulation import Simulation
from core.state.view import View
from core.words.terms import voice

# Neutral pens, since a row's own colour and dash belong to that row.
_EXACT = Pen(style.MUTED, 1.25, (6, 4))
METHODS = {
    "indicator": (Pen(style.MUTED, 1.5), "rgba(85, 97, 110, 0.14)"),
    "conditional": (Pen(style.INK, 3), "rgba(28, 37, 48, 0.24)"),
}


def convergence_figure(view: View, simulation: Simulation) -> Figure:
    say = view.say
    titles = {"indicator": say("Indicator"), "conditional": say("Conditional")}
    x, exact = np.log10(simulation.checkpoints), simulation.exact
    runs = {"indicator": simulation.indicator, "conditional": simulation.conditional}
    curves = [Curve("exact", say("Exact"), x, np.full(len(x), exact), _EXACT, len(x) * 9 // 10)]
    bands, heights = [], [np.array([exact - 1e-4, exact + 1e-4])]
    for name, run in runs.items():
        pen, fill = METHODS[name]
        error, stray = run.standard_error, np.abs(run.estimate - exact)
        curves.append(Curve(name, titles[name], x, run.estimate, pen, int(stray[3:].argmax()) + 3))
        bands.append(band(f"{name} error", x, run.estimate - error, run.estimate + error, fill))
        heights += [run.estimate - error, run.estimate + error]
    ticks = {
        float(power): say.number(10**power) for power in range(math.ceil(x[0]), int(x[-1]) + 1)
    }
    draws = Axis(say("worlds drawn"), (x[0], x[-1]), ticks)
    seen = np.concatenate(heights).clip(0, 1)
    span = seen.min() - np.ptp(seen) / 20, seen.max() + np.ptp(seen) / 20
    so_far = [pole("worlds", math.log10(view.worlds), Pen(style.INK, 1))] if view.worlds else []
    return figure(draws, Axis(say(voice(view).chance), span), curves, bands, so_far)
