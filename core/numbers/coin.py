"""All that one view of the coin tab comes to."""

from dataclasses import replace
from typing import NamedTuple

from core.numbers.mystery import mystery
from core.numbers.posterior import Beta, posterior
from core.state.prior import UNIFORM
from core.state.view import MARKERS, View


class Coin(NamedTuple):
    view: View
    """With a mystery coin's counts filled in, and no game on a hidden curve."""
    belief: Beta
    estimates: dict[str, tuple[float, ...]]
    """This view's markers, from the peak towards the long tail. A mode can have none or two."""
    hidden: tuple[str, ...]
    truth: float | None
    """A mystery coin's true rate, once it is revealed."""

    @property
    def pictured(self) -> str | None:
        """The estimate whose picture is on show. In the game the guess has the picture."""
        name = self.view.pictured
        is_seen = name in self.estimates and name not in self.hidden
        return name if is_seen and self.view.guess is None else None


def coin_of(view: View) -> Coin:
    truth = None
    if view.mystery is not None:
        rate, heads = mystery(view.mystery, view.flips)
        view = replace(view, heads=heads, tails=view.flips - heads)
        truth = rate if view.truth else None
    belief = posterior(view.heads, view.tails, view.prior)
    every = {"mode": belief.modes, "median": (belief.median,), "mean": (belief.mean,)}
    every["rule"] = ((view.heads + 2) / (view.heads + view.tails + 4),)
    values = {marker: every[marker] for marker in markers(view)}
    hidden = tuple(marker for marker in values if marker in view.hidden or view.hides_curve)
    if view.hides_curve:
        view = replace(view, guess=None)
    return Coin(view, belief, values, hidden, truth)


def markers(view: View) -> list[str]:
    """The rule is the textbook's pencil approximation to the median under a uniform prior."""
    has_rule = view.has_rule and view.prior == UNIFORM
    return [marker for marker in MARKERS if marker != "rule" or has_rule]
