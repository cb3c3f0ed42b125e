"""How the probability of being best is computed, with the current table filled in."""

import numpy as np

from core.figures.integrand import WRITTEN_FACTORS, integrand_figure, product_name
from core.figures.row_axes import axes_of
from core.language import Message
from core.numbers.decision import Decision
from core.numbers.rates import BetaRates
from core.numbers.threshold import gathering
from core.tabs.content import Grid, Slots
from core.tabs.section import WORKED_OUT, Part, Section
from core.words.columns import chance_text, probability, rate_decimals
from core.words.results import headings
from core.words.rounding import bounded, fixed, percent
from core.words.terms import beta_name, voice
from core.words.threshold import printed

_DECIMALS = 4


def formula(decision: Decision) -> list[tuple[str, str]]:
    """In parts: a text, and the subscript that follows it."""
    view, say = decision.view, decision.view.say
    leader, *others = (decision.names[row] for row in decision.ranking[: WRITTEN_FACTORS + 2])
    before, after = ("(1 − F", "(θ)) ") if view.lowest_is_best else ("F", "(θ) ")
    parts = [(f"{say(voice(view).chance_of, name=leader)} = ∫ f", say.printed(leader))]
    pending = "(θ) "
    for name in others[:WRITTEN_FACTORS]:
        parts.append((f"{pending}× {before}", say.printed(name)))
        pending = after
    more = "× … " if len(others) > WRITTEN_FACTORS else ""
    ends = " + …" if _has_point_masses(decision) else ""
    value, bound, _ = probability(decision.chances[decision.leader], _DECIMALS)
    return [*parts, (f"{pending}{more}dθ{ends} {bound or '='} {say.number(value)}", "")]


def result(decision: Decision) -> str:
    view, leader = decision.view, decision.leader
    chance = chance_text(decision, leader)
    return view.say(voice(view).claim, name=decision.names[leader], chance=chance)


def gathered(decision: Decision, rates: list[float]) -> list[str]:
    """The integrand with its numbers filled in, and the area so far, at each of these rates."""
    say, name, lines = decision.view.say, product_name(decision), []
    if name.count("×") > 1:
        name = name.replace("× ", "× [", 1) + "]"
    factors = np.transpose(gathering(decision, np.array(rates))).tolist()
    for rate, (density, rest, area) in zip(rates, factors, strict=True):
        product = "∞"
        if density < np.inf:
            first, second = say.number(fixed(density, 2)), say.number(bounded(rest, 3))
            product = f"{first} × {second} ≈ {say.number(fixed(density * rest, 2))}"
        lines.append(
            say(
                "At {rate}: {formula}. Area so far: {area}.",
                rate=printed(rate),
                formula=f"{name} = {product}",
                area=percent(area),
            )
        )
    return lines


def notes(decision: Decision) -> list[str]:
    say, name = decision.view.say, decision.names[decision.leader]
    if decision.view.lowest_is_best:
        said = [say("f: {name} lands on θ. Each 1 − F: a rival lands above it.", name=name)]
    else:
        said = [say("f: {name} lands on θ. Each F: a rival lands below it.", name=name)]
    if _has_point_masses(decision):
        said.append(say("The weight at exactly 0 or 1 is added, and rows that tie there share it."))
    return said


def distributions(decision: Decision) -> Grid:
    say, titles = decision.view.say, headings(decision.view)
    rows = [
        [name, _distribution(decision, row), say.number(probability(chance, _DECIMALS))]
        for row, (name, chance) in enumerate(zip(decision.names, decision.chances, strict=True))
    ]
    return {"head": [titles["name"], say("Distribution of θ"), titles["chance"]], "rows": rows}


def _has_point_masses(decision: Decision) -> bool:
    return any(masses.any() for masses in decision.rates.mass_at_ends)


def _distribution(decision: Decision, row: int) -> str:
    rates, say = decision.rates, decision.view.say
    if not isinstance(rates, BetaRates):
        decimals = rate_decimals(decision) + 1
        mean, sd = (bounded(float(each[row]), decimals) for each in (rates.means, rates.sd))
        return say("Normal, mean {mean}, standard deviation {sd}", mean=mean, sd=sd)
    parts = [
        beta_name(decision.view, a, b) if a and b else say("at exactly {end}", end=int(b == 0))
        for a, b in zip(rates.a[:, row, 0], rates.b[:, row, 0], strict=True)
    ]
    return parts[0] if len(parts) == 1 else " + ".join(f"½ {part}" for part in parts)


def fill(decision: Decision) -> Slots:
    axes, given = axes_of(decision), decision.view.threshold
    (low, high), step = axes["span"], axes["step"]
    stops = range(round(max(low, 0) / step), round(min(high, 1) / step) + 1)
    rates = sorted({round(stop * step, 14) for stop in stops} | {given or 0})
    lines = dict(zip(rates, gathered(decision, rates), strict=True))
    said = result(decision) if given is None else lines[given]
    return {
        "formulas": {"integral": formula(decision)},
        "paragraphs": {"integral": notes(decision)},
        "grids": {"integral": distributions(decision)},
        "figures": {"integral": (integrand_figure(decision, axes["span"]), said)},
        "gathered": [*lines.items()],
    }


SECTION = Section(
    Message("Integral"),
    [
        Part("formula", "integral"),
        Part("controls", "gathered"),
        Part("note", "integral"),
        Part("grid", "integral", Message("Distribution of θ")),
    ],
    [Part("plot", "integral", Message("Integral"))],
    fill,
    group=WORKED_OUT,
    brings="target",
)
