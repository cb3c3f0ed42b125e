"""How the probability of being best is computed, with the current table filled in."""

from core.numbers.decision import Decision
from core.numbers.rates import BetaRates
from core.state.view import View
from core.words.digits import estimate, fixed
from core.words.phrases import Grid, beta_name, isolated, terms

_WRITTEN_FACTORS = 3

FormulaPart = tuple[str, str]
"""Text, and the subscript that follows it."""


def formula(decision: Decision) -> list[FormulaPart]:
    leader, *others = (isolated(decision.names[row]) for row in decision.ranking)
    before, after = ("(1 − F", "(θ)) ") if decision.view.lowest_is_best else ("F", "(θ) ")
    parts, pending = [(f"P({leader} is best) = ∫ f", leader)], "(θ) "
    for name in others[:_WRITTEN_FACTORS]:
        parts.append((f"{pending}· {before}", name))
        pending = after
    more = "· … " if len(others) > _WRITTEN_FACTORS else ""
    ends = " + its share of the ends" if _has_point_masses(decision) else ""
    return [*parts, (f"{pending}{more}dθ{ends} = {exact_chance(decision, decision.leader)}", "")]


def exact_chance(decision: Decision, row: int) -> str:
    if len(decision.rows) == 1:
        return "1"
    text = fixed(decision.chances[row], 8)
    return {"0.00000000": "<0.00000001", "1.00000000": ">0.99999999"}.get(text, text)


def explanation(decision: Decision) -> list[str]:
    view = decision.view
    factor, side = ("1 − F", "above") if view.lowest_is_best else ("F", "below")
    said = [
        f"Suppose that one row’s {terms(view).rate} is exactly θ. It is best if every other rate "
        f"lies {side} θ, and each does so with probability {factor}(θ), where F is that row’s CDF. "
        "The rows are independent, so those probabilities multiply. Weighting each θ by the row’s "
        "own density f and adding up gives the integral. It is computed numerically, to eight "
        "decimals, with no random draws."
    ]
    if _has_point_masses(decision):
        said.append("Rows that land together on exactly 0 or 1 share first place equally.")
    return said


def distributions(view: View, decision: Decision) -> Grid:
    rows = [
        [name, _distribution(decision, row), exact_chance(decision, row)]
        for row, name in enumerate(decision.names)
    ]
    return Grid([terms(view).candidate, "Distribution of θ", "Probability best"], rows)


def _has_point_masses(decision: Decision) -> bool:
    return any(masses.any() for masses in decision.rates.mass_at_ends)


def _distribution(decision: Decision, row: int) -> str:
    rates = decision.rates
    if not isinstance(rates, BetaRates):
        mean, sd = rates.mean[row, 0], rates.spread[row, 0]
        return f"Normal, mean {estimate(mean, 4)}, standard deviation {estimate(sd, 4)}"
    parts = [
        beta_name(a, b) if a and b else f"at exactly {int(b == 0)}"
        for a, b in zip(rates.a[:, row, 0], rates.b[:, row, 0], strict=True)
    ]
    return parts[0] if len(parts) == 1 else " + ".join(f"½ {part}" for part in parts)
