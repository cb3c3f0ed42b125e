"""The same table, decided by every method."""

from dataclasses import replace

from core.numbers.decision import Decision, decide
from core.state.prior import JEFFREYS, UNIFORM
from core.state.view import View


def by_every_method(view: View) -> list[tuple[View, Decision | None]]:
    """The uniform prior first, then Jeffreys, the user's own prior, and the classical two."""
    priors = dict.fromkeys([UNIFORM, JEFFREYS, view.prior])
    variants = [replace(view, method="bayes", prior=prior) for prior in priors]
    variants += [replace(view, method=method) for method in ("confidence", "normal")]
    return [(variant, decide(variant)) for variant in variants]
