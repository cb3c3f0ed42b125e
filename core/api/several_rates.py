"""`compare`: which of several rates is best."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, TypedDict

from core.api import checks as check
from core.api import figures, still
from core.figures.rows import Grids
from core.numbers.comparison import expected_loss
from core.numbers.decision import Decision, decide
from core.numbers.difference import difference
from core.state.entry import shortened
from core.state.limits import MAX_NAME_LENGTH, MIN_PRIOR
from core.state.link import write_link
from core.state.prior import UNIFORM
from core.state.records import labels
from core.state.view import DIRECTIONS, METHODS, View
from core.words.advice import advice, headline

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

_ROWS_IN_REPR = 8


class Row(TypedDict):
    """None stands where the page has a dash."""

    name: str
    wins: int
    trials: int
    observed: float | None
    expected: float | None
    low: float | None
    high: float | None
    chance_best: float | None


class Difference(NamedTuple):
    """One row's true rate, less another's."""

    mean: float
    low: float
    high: float
    chance_higher: float
    """That it is above 0. Under "confidence", half of any weight on an exact tie is counted."""


@dataclass(frozen=True, repr=False)
class Comparison:
    """Several rates. A row that takes no part is in `left_out`, and in no dict but `records`."""

    records: dict[str, tuple[int, int]]
    """Each name's (wins, trials)."""
    leader: str | None
    """Who leads the page's verdict. None if it gives no verdict, or if equal records lead."""
    chance_best: dict[str, float]
    expected_rate: dict[str, float]
    left_out: tuple[str, ...]
    _view: View = field(compare=False)

    @cached_property
    def _decision(self) -> Decision | None:
        return decide(self._view)

    @property
    def verdict(self) -> str:
        """In the page's words, which also say why there is none."""
        return " ".join([headline(self._view, self._decision), *advice(self._view, self._decision)])

    @property
    def expected_loss(self) -> dict[str, float]:
        """How far each true rate lies, on average, behind whichever is best."""
        losses = expected_loss(self._decision.merits).tolist() if self._decision else []
        return dict(zip(self.chance_best, losses, strict=True))

    @property
    def link(self) -> str:
        """The query that opens this view: put it after the "?" of any copy's address."""
        # The page refuses a longer name, which Python may have.
        rows = (it._replace(name=shortened(it.name, MAX_NAME_LENGTH)) for it in self._view.records)
        return write_link(replace(self._view, records=tuple(rows)))

    def table(self, level: float = 0.95) -> list[Row]:
        """The page's table, with a dict for each name, ready for `DataFrame(...)`.

        `low` and `high` end the central interval.

        >>> first, _ = compare({"Ann": (3, 4), "Bo": (1, 4)}).table()
        >>> first["name"], first["observed"], round(first["expected"], 3)
        ('Ann', 0.75, 0.667)
        """
        decision = decide(replace(self._view, level=check.percent(level)))
        spreads = dict(zip(decision.names, decision.spreads, strict=True)) if decision else {}
        has_chances = decision and decision.obstacle in (None, "lone")
        return [
            {
                "name": name,
                "wins": wins,
                "trials": trials,
                "observed": wins / trials if trials else None,
                "expected": self.expected_rate.get(name),
                "low": spreads[name].low if name in spreads else None,
                "high": spreads[name].high if name in spreads else None,
                "chance_best": self.chance_best.get(name) if has_chances else None,
            }
            for name, (wins, trials) in self.records.items()
        ]

    def difference(self, first: str, second: str, level: float = 0.95) -> Difference:
        """The first's true rate less the second's, whichever direction is best.

        P(θ₁ − θ₂ ≤ d) = ∫ f₂(y) F₁(y + d) dy. `low` and `high` end the central interval.

        >>> gap = compare({"Gary": (215, 230), "Jon": (32, 34)}).difference("Gary", "Jon")
        >>> round(gap.mean, 3), gap.low < 0 < gap.high
        (0.014, True)
        """
        names = list(self.chance_best)
        # A DataFrame's names may have been numbers.
        for name in (first, second):
            if str(name) not in names:
                cause = "takes no part" if str(name) in self.left_out else "is not in the table"
                raise ValueError(f"{name!r} {cause}.")
        one, other = names.index(str(first)), names.index(str(second))
        if one == other:
            raise ValueError(f"A difference needs two rows, not {first!r} twice.")
        assert self._decision
        gap = difference(self._decision.rates, one, other, check.percent(level))
        return Difference(gap.mean, gap.low, gap.high, gap.chance_positive)

    def figure(self, **options: object) -> "Figure":
        """The rows' densities, as a Plotly figure.

        The options are named as in a link: level=0.95 draws each row's interval. lang="de" and
        your own words, as in success="cured", change the titles.
        """
        view = check.options(self._view, options, ["level"])
        return figures.for_plotly(figures.several_rates(view))

    def cdf_figure(self, **options: object) -> "Figure":
        """The rows' cumulative distribution functions, on the same range as `figure()`."""
        view = check.options(self._view, options, ["level"])
        return figures.for_plotly(figures.several_rates(view, Grids.cdfs))

    def pull_figure(self, **options: object) -> "Figure":
        """Each row's arrow from its observed to its expected rate, for up to 40 leading rows."""
        return figures.pull(check.options(self._view, options, ()))

    def __repr__(self) -> str:
        rows = [
            f"{name}: {check.spelled_out(*counts)}"
            + ("" if name in self.left_out else f", expected rate {self.expected_rate[name]:.6g}")
            for name, counts in self.records.items()
        ]
        if len(rows) > _ROWS_IN_REPR + 1:
            rows[_ROWS_IN_REPR:] = [f"and {len(rows) - _ROWS_IN_REPR} more rows"]
        lead = "with no leader" if self.leader is None else f"led by {self.leader}"
        return "\n  ".join([f"<Comparison, {lead}", *rows]) + ">"

    def _repr_html_(self) -> str:
        return still.html(self.link)


def compare(
    records: Mapping[str, tuple[int, int]] | Any,
    best: str = "highest",
    method: str = "bayes",
    prior: str | tuple[float, float] = "uniform",
    *,
    names: str | None = None,
    wins: str | None = None,
    trials: str | None = None,
) -> Comparison:
    """Which row has the best rate, from each name's (wins, trials).

    `records` is a dict, or a DataFrame whose columns `names`, `wins` and `trials` name.
    Without `names`, a pandas index has the names. They become text.

    Row i's rate has density fᵢ and CDF Fᵢ, and is highest with probability
    ∫ fᵢ(θ) ∏ Fⱼ(θ) dθ, over the other rows j. With best="lowest", each Fⱼ becomes 1 − Fⱼ.
    Under method="bayes", fᵢ is that of `posterior(wins, trials - wins, prior)`. The methods
    "confidence" and "normal" use no prior. A bad argument raises ValueError.

    >>> result = compare({"Gary": (215, 230), "Jon": (32, 34), "Frank": (16, 17)})
    >>> result.leader, round(result.chance_best["Gary"], 3)
    ('Gary', 0.384)
    """
    if not isinstance(records, Mapping):
        # Only a DataFrame is worth the wait for narwhals.
        from core.api import dataframes

        if dataframes.is_frame(records):
            records = dataframes.records_in(records, names, wins, trials)
    elif any(column is not None for column in (names, wins, trials)):
        raise ValueError("names=, wins= and trials= name a DataFrame's columns. This is a dict.")
    view = View(
        tab="lawyers",
        records=check.records(records),
        best=check.choice(best, "best", DIRECTIONS),
        method=check.choice(method, "method", METHODS),
        prior=check.prior(prior, MIN_PRIOR),
    )
    if view.method != "bayes" and view.prior != UNIFORM:
        raise ValueError(f"The {method} method has no prior, so it cannot use {prior!r}.")
    return comparison_of(view)


def comparison_of(view: View) -> Comparison:
    counts = [(each.wins, each.trials) for each in view.records]
    records = dict(zip(labels(view.records, view.say), counts, strict=True))
    decision = decide(view)
    if decision is None:
        return Comparison(records, None, {}, {}, (*records,), view)
    names = decision.names
    is_clear = decision.has_verdict and len(decision.tied_leaders) == 1
    return Comparison(
        records=records,
        leader=names[decision.leader] if is_clear else None,
        chance_best=dict(zip(names, decision.chances, strict=True)),
        expected_rate=dict(zip(names, map(float, decision.expected), strict=True)),
        left_out=tuple(name for name in records if name not in names),
        _view=view,
    )
