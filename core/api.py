"""The page's numbers and figures, for scripts and notebooks. docs/python.md is the manual."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from core import api_checks as check
from core import api_figures
from core.figures.cdfs import cdfs_figure
from core.figures.densities import densities_figure
from core.numbers.decision import decide
from core.numbers.posterior import Beta, Interval
from core.state.prior import UNIFORM
from core.state.view import DIRECTIONS, METHODS, View
from core.words.advice import advice, headline

if TYPE_CHECKING:
    from plotly.graph_objects import Figure


@dataclass(frozen=True)
class Posterior:
    """Beta(a, b): what is known of one rate."""

    a: float
    b: float
    mode: float | None
    """None for a flat curve, and for a U, which has one at each end."""
    median: float
    mean: float
    sd: float
    _view: View = field(repr=False)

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

    def cdf(self, rate: float) -> float:
        """The probability that the true rate is at most this.

        F(rate) = ∫ θ^(a − 1) (1 − θ)^(b − 1) dθ / B(a, b), from 0 to `rate`.

        >>> round(posterior(3, 9).cdf(0.5), 3)
        0.954
        """
        return Beta(self.a, self.b).cdf(check.number(rate, "rate", 0, 1))

    def figure(self) -> "Figure":
        """The density with its mode, median and mean, as a Plotly figure."""
        return api_figures.one_rate(self._view)


@dataclass(frozen=True)
class Comparison:
    """Several rates. A row that takes no part is in `left_out`, and in neither dict."""

    leader: str | None
    """Who leads the page's verdict. None if it gives no verdict, or if equal records lead."""
    chance_best: dict[str, float]
    expected_rate: dict[str, float]
    left_out: tuple[str, ...]
    _view: View = field(repr=False)

    @property
    def verdict(self) -> str:
        """In the page's words, which also say why there is none."""
        decision = decide(self._view)
        return " ".join([headline(self._view, decision), *advice(self._view, decision)])

    def figure(self) -> "Figure":
        """The rows' densities, as a Plotly figure."""
        return api_figures.several_rates(self._view, densities_figure)

    def cdf_figure(self) -> "Figure":
        """The rows' cumulative distribution functions, on the same range as `figure()`."""
        return api_figures.several_rates(self._view, cdfs_figure)


def posterior(heads: int, tails: int, prior: str | tuple[float, float] = "uniform") -> Posterior:
    """The posterior of a rate, from its successes and its failures (not its trials).

    A Beta(α, β) prior gives Beta(a, b), with a = heads + α and b = tails + β. Its mean is
    a / (a + b), and where both exceed 1 its mode is (a − 1) / (a + b − 2). `prior` is "uniform"
    for (1, 1), "jeffreys" for (½, ½), or the pair itself. A bad argument raises ValueError.

    >>> coin = posterior(3, 9)
    >>> coin.a, coin.b, coin.mode, round(coin.median, 3), round(coin.mean, 3)
    (4, 10, 0.25, 0.275, 0.286)
    """
    heads, tails = check.count(heads, "heads"), check.count(tails, "tails")
    view = View(heads=heads, tails=tails, prior=check.prior(prior))
    belief = Beta(heads + view.prior.a, tails + view.prior.b)
    mode = belief.modes[0] if len(belief.modes) == 1 else None
    return Posterior(belief.a, belief.b, mode, belief.median, belief.mean, belief.sd, view)


def compare(
    records: Mapping[str, tuple[int, int]],
    best: str = "highest",
    method: str = "bayes",
    prior: str | tuple[float, float] = "uniform",
) -> Comparison:
    """Which row has the best rate, from each name's (wins, trials).

    Row i's rate has density fᵢ and CDF Fᵢ, and is highest with probability
    ∫ fᵢ(θ) ∏ Fⱼ(θ) dθ, over the other rows j. With best="lowest", each Fⱼ becomes 1 − Fⱼ.
    Under method="bayes", fᵢ is that of `posterior(wins, trials - wins, prior)`. The methods
    "confidence" and "normal" use no prior. A bad argument raises ValueError.

    >>> result = compare({"Gary": (215, 230), "Jon": (32, 34), "Frank": (16, 17)})
    >>> result.leader, round(result.chance_best["Gary"], 3)
    ('Gary', 0.384)
    """
    view = View(
        tab="lawyers",
        records=check.records(records),
        best=check.choice(best, "best", DIRECTIONS),
        method=check.choice(method, "method", METHODS),
        prior=check.prior(prior),
    )
    if view.method != "bayes" and view.prior != UNIFORM:
        raise ValueError(f"The {method} method has no prior, so it cannot use {prior!r}.")
    everyone = tuple(record.name for record in view.records)
    decision = decide(view)
    if decision is None:
        return Comparison(None, {}, {}, everyone, view)
    names = decision.names
    is_clear = decision.has_verdict and len(decision.tied_leaders) == 1
    return Comparison(
        leader=names[decision.leader] if is_clear else None,
        chance_best=dict(zip(names, decision.chances, strict=True)),
        expected_rate=dict(zip(names, map(float, decision.expected), strict=True)),
        left_out=tuple(name for name in everyone if name not in names),
        _view=view,
    )
