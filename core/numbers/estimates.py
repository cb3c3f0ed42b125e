"""The competing best estimates of a coin's probability of heads."""

from core.numbers.posterior import posterior
from core.state.prior import UNIFORM, Prior


def plus_two_rule(heads: int, tails: int) -> float:
    """The textbook's pencil approximation to the median under a uniform prior."""
    return (heads + 2) / (heads + tails + 4)


def estimates(heads: int, tails: int, prior: Prior) -> dict[str, tuple[float, ...]]:
    """Each marker's values, in the order they stand from the peak towards the long tail.

    Only the mode can have none or two.
    """
    belief = posterior(heads, tails, prior)
    values = {"mode": belief.modes, "median": (belief.median,), "mean": (belief.mean,)}
    if prior == UNIFORM:
        values["rule"] = (plus_two_rule(heads, tails),)
    return values
