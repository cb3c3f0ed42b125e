"""Two Monte Carlo estimates of one row's probability of being best."""

from dataclasses import dataclass

import numpy as np

from core.numbers.comparison import chance_at_ends, chance_rest_are_lower
from core.numbers.decision import Decision
from core.numbers.posterior import Array
from core.numbers.worlds import allowed_draws, batches

_CHECKPOINTS = 120


@dataclass(frozen=True)
class Run:
    """One method's progress, at each checkpoint."""

    estimate: Array
    standard_error: Array


@dataclass(frozen=True)
class Simulation:
    row: int
    exact: float
    checkpoints: Array
    """Draws so far."""
    indicator: Run
    conditional: Run

    @property
    def draws(self) -> int:
        return int(self.checkpoints[-1])

    @property
    def efficiency(self) -> float | None:
        """How many times fewer draws the conditional method needs, if this run can tell."""
        share = self.indicator.estimate[-1]
        error = self.conditional.standard_error[-1]
        if min(share, 1 - share) * self.draws < 10 or error < 1e-9:
            return None
        return float((self.indicator.standard_error[-1] / error) ** 2)


def simulated_row(decision: Decision) -> int | None:
    """The row the user chose, or else the leader. None if the method cannot describe the choice."""
    chosen = decision.view.simulated_row
    return decision.leader if chosen is None else decision.row_numbered(chosen)


class Scorer:
    """What each method scores for one row in each of some worlds. Its average is the estimate."""

    def __init__(self, decision: Decision, row: int) -> None:
        self.row = row
        # The others' CDFs are read off the integration grid: at the largest counts, evaluating
        # them afresh for a million draws would take ten seconds.
        self._grid = chance_rest_are_lower(decision.merits, row)
        self._at_ends = chance_at_ends(decision.merits)

    def __call__(self, drawn: Array) -> Array:
        """The indicator method's scores, and below them the conditional method's."""
        own, on_top = drawn[self.row], drawn == drawn.max(axis=0)
        conditional = np.interp(own, *self._grid)
        conditional[own == -np.inf], conditional[own == np.inf] = self._at_ends
        return np.array([on_top[self.row] / on_top.sum(axis=0), conditional])


def simulate(decision: Decision, row: int) -> Simulation:
    """Both methods see the same worlds, so they differ only in the method."""
    draws = allowed_draws(decision.view)
    drawn_by_hand = np.clip(decision.view.worlds, 1, draws)
    checkpoints = np.union1d(np.geomspace(1, draws, _CHECKPOINTS).round(), drawn_by_hand)
    starts = np.concatenate([[0], checkpoints[:-1]]).astype(int)
    scores = np.hstack(list(map(Scorer(decision, row), batches(decision, draws))))
    runs = []
    for each in scores:
        mean, square = (
            np.add.reduceat(it, starts).cumsum() / checkpoints for it in (each, each**2)
        )
        variance = np.maximum(square - mean**2, 0) / np.maximum(checkpoints - 1, 1)
        runs.append(Run(mean, np.sqrt(variance)))
    return Simulation(row, decision.chances[row], checkpoints, *runs)
