"""Gauss–Legendre panels that give a running integral as well as a total."""

from dataclasses import dataclass

import numpy as np
from numpy.polynomial import legendre

from core.numbers.posterior import Array

_ORDER = 16
_NODES, _WEIGHTS = legendre.leggauss(_ORDER)
# Values at the nodes, times this, integrate their polynomial from each node to the panel's end.
_TO_PANEL_END = -legendre.legval(
    _NODES, legendre.legint(np.linalg.inv(legendre.legvander(_NODES, _ORDER - 1)), lbnd=1)
)


@dataclass(frozen=True)
class Panels:
    nodes: Array
    weights: Array
    half_widths: Array

    @classmethod
    def between(cls, edges: list[float]) -> "Panels":
        starts = np.array(edges[:-1])[:, None]
        half_widths = (np.array(edges[1:])[:, None] - starts) / 2
        nodes = starts + half_widths * (_NODES + 1)
        return cls(nodes.ravel(), (half_widths * _WEIGHTS).ravel(), half_widths)

    def integral_above(self, values: Array) -> Array:
        """For each line of `values`, its integral from each node to the last edge."""
        by_panel = values.reshape(len(values), -1, _ORDER) * self.half_widths
        totals = by_panel @ _WEIGHTS
        later_panels = totals[:, ::-1].cumsum(axis=1)[:, ::-1] - totals
        return np.asarray(by_panel @ _TO_PANEL_END + later_panels[:, :, None]).reshape(values.shape)
