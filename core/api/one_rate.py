"""`posterior`: what is known of one rate."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, overload

import numpy as np
from numpy.typing import ArrayLike

from core.api import checks as check
from core.api import figures, still
from core.numbers.coin import coin_of
from core.numbers.posterior import Array, Beta, Interval
from core.state.limits import MIN_COIN_PRIOR
from core.state.link import write_link
from core.state.view import View

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

_CURVE = ("level", "interval", "from_", "to", "zoom", "rule", "hide", "pin", "pinprior", "next")
_BARS = ("next", "count", "event")


@dataclass(frozen=True, repr=False)
class Posterior:
    """Beta(a, b): what is known of one rate."""

    heads: int
    tails: int
    a: float
    b: float
    mode: float | None
    """None for a flat curve, and for a U, which has one at each end."""
    median: float
    mean: float
    sd: float
    _view: View = field(compare=False)

    @property
    def trials(self) -> int:
        return self.heads + self.tails

    @property
    def link(self) -> str:
        """The query that opens this view: put it after the "?" of any copy's address."""
        return write_link(self._view)

    @property
    def dist(self) -> Any:
        """The frozen `scipy.stats.beta`, with its `pdf`, `ppf`, `rvs` and the rest.

        >>> print(f"{posterior(3, 9).dist.ppf(0.9):.3f}")
        0.444
        """
        # Slow to import, and the page never needs it.
        from scipy.stats import beta

        return beta(self.a, self.b)

    def predict(self, trials: int) -> Any:
        """The number of successes in so many more trials, as a frozen `scipy.stats.betabinom`.

        P(k of m) = C(m, k) B(a + k, b + m − k) / B(a, b).

        >>> print(f"{posterior(3, 9).predict(10).pmf(0):.3f}")
        0.081
        """
        from scipy.stats import betabinom

        return betabinom(check.count(trials, "trials"), self.a, self.b)

    def interval(self, level: float = 0.95) -> tuple[float, float]:
        """The credible interval that leaves out equal areas on each side.

        With F for `cdf`, it runs from F⁻¹((1 − level) / 2) to F⁻¹((1 + level) / 2).

        >>> [round(end, 3) for end in posterior(3, 9).interval(0.95)]
        [0.091, 0.538]
        """
        (ends,) = Beta(self.a, self.b).interval(check.percent(level))
        return ends

    def hdi(self, level: float = 0.95) -> Interval:
        """The pieces of the highest-density region: one, or two for a U, or none if it is flat.

        It is every θ whose density f(θ) ≥ c, with c chosen so that their area is `level`.

        >>> [(round(low, 3), round(high, 3)) for low, high in posterior(3, 9).hdi(0.95)]
        [(0.074, 0.514)]
        """
        return Beta(self.a, self.b).interval(check.percent(level), "hdi")

    @overload
    def cdf(self, rate: float) -> float: ...
    @overload
    def cdf(self, rate: ArrayLike) -> Array: ...
    def cdf(self, rate: Any) -> float | Array:
        """The probability that the true rate is at most this. An array gives an array.

        F(rate) = ∫ θ^(a − 1) (1 − θ)^(b − 1) dθ / B(a, b), from 0 to `rate`.

        >>> round(posterior(3, 9).cdf(0.5), 3)
        0.954
        >>> posterior(3, 9).cdf([0.25, 0.5]).round(3)
        array([0.416, 0.954])
        """
        areas = self.dist.cdf(check.rates(rate))
        return np.asarray(areas) if np.ndim(rate) else float(areas)

    def figure(self, **options: object) -> "Figure":
        """The density with its mode, median and mean, as a Plotly figure.

        The options are named as in a link: level=0.95, interval="hdi", from_=0.2, to=0.5,
        zoom=True, rule=False, hide=["mode"], pin=(3, 9), pinprior="jeffreys", lang="de", and
        your own words, as in success="cured". With next=10 it gives the bars of the next ten
        trials instead, and takes count=8 and event="atleast".
        """
        draw, allowed = (
            (figures.next_trials, _BARS) if options.get("next") else (figures.one_rate, _CURVE)
        )
        # A live figure may have been left in its game, whose marks only the page can draw.
        view = replace(self._view, guess=None, coins=0, pictured=None, hidden=())
        return figures.for_plotly(draw(check.options(view, options, allowed)))

    def __repr__(self) -> str:
        counts = check.spelled_out(self.heads, self.trials)
        estimates = {"mode": self.mode, "median": self.median, "mean": self.mean}
        found = [f"{name} {value:.6g}" for name, value in estimates.items() if value is not None]
        return f"<Posterior from {counts}: Beta({self.a:.15g}, {self.b:.15g}), {', '.join(found)}>"

    def _repr_html_(self) -> str:
        return still.html(self.link)


def posterior(
    heads: int,
    tails: int | None = None,
    prior: str | tuple[float, float] = "uniform",
    *,
    trials: int | None = None,
) -> Posterior:
    """The posterior of a rate, from its successes, and either its failures or its `trials`.

    A Beta(α, β) prior gives Beta(a, b), with a = heads + α and b = tails + β. Its mean is
    a / (a + b), and where both exceed 1 its mode is (a − 1) / (a + b − 2). `prior` is "uniform"
    for (1, 1), "jeffreys" for (½, ½), or the pair itself. A bad argument raises ValueError.

    >>> coin = posterior(3, 9)
    >>> coin.a, coin.b, coin.mode, round(coin.median, 3), round(coin.mean, 3)
    (4, 10, 0.25, 0.275, 0.286)
    >>> coin == posterior(3, trials=12)
    True
    """
    if (tails is None) == (trials is None):
        raise ValueError(
            "Give either the failures or the trials: posterior(3, 9) or posterior(3, trials=12)."
        )
    heads = check.count(heads, "heads")
    tails = check.count(tails, "tails") if trials is None else check.count(trials, "trials") - heads
    if tails < 0:
        raise ValueError(f"There are more heads ({heads:,}) than trials ({heads + tails:,}).")
    return posterior_of(View(heads=heads, tails=tails, prior=check.prior(prior, MIN_COIN_PRIOR)))


def posterior_of(view: View) -> Posterior:
    coin = coin_of(view)
    counts, belief = (coin.view.heads, coin.view.tails), coin.belief
    mode = belief.modes[0] if len(belief.modes) == 1 else None
    return Posterior(*counts, belief.a, belief.b, mode, belief.median, belief.mean, belief.sd, view)
