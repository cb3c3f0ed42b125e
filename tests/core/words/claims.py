"""What each sentence of a verdict claims, checked with SciPy and exact fractions alone."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

import numpy as np
from scipy import stats

HALF = Fraction(1, 2)
GRID = (1 - np.cos(np.linspace(0, np.pi, 6001))) / 2
CLAIMS = {}


def edges(method):
    """Of narrow cells that hold all the probability. The outermost hold any point masses."""
    if method == "normal":
        return np.linspace(-2, 3, 30_001)
    return np.array([-1e-15, *GRID[:-1], 1 - 1e-15, 1])


class Table:
    """With the lowest first, every rate here is that of the other outcome: higher is better."""

    def __init__(self, view, leader=None, shown=None):
        self.view, self.leader, self.is_low = view, leader, view.best == "lowest"
        self.shown = shown
        self.x = edges(view.method)
        self.prior = [Fraction(str(shape)) for shape in view.prior][:: -1 if self.is_low else 1]
        self.counts = {
            name: (n - s, s) if self.is_low else (s, n - s) for name, s, n in view.records if n
        }
        if view.method == "normal":
            self.counts = {name: it for name, it in self.counts.items() if 0 not in it}
        self.trials = {name: s + f for name, (s, f) in self.counts.items()}
        self.observed = {name: Fraction(s, s + f) for name, (s, f) in self.counts.items()}
        a, b = {"bayes": self.prior, "confidence": (HALF, HALF), "normal": (0, 0)}[view.method]
        self.expected = {
            name: Fraction(s + a) / (s + f + a + b) for name, (s, f) in self.counts.items()
        }
        self.centre = Fraction(a) / (a + b) if a else None

    def parts(self, name, method):
        """Equally likely distributions. A plain 0 or 1 is a point mass."""
        s, f = self.counts[name]
        if method == "normal":
            return [stats.norm(s / (s + f), np.sqrt(s * f / (s + f) ** 3))]
        if method == "bayes":
            return [stats.beta(s + float(self.prior[0]), f + float(self.prior[1]))]
        return [stats.beta(a, b) if a and b else int(not b) for a, b in ((s, f + 1), (s + 1, f))]

    def cdf(self, name, x, method=None):
        parts = self.parts(name, method or self.view.method)
        return np.mean([x >= it if isinstance(it, int) else it.cdf(x) for it in parts], axis=0)

    @cached_property
    def cdfs(self):
        return {name: self.cdf(name, self.x) for name in self.counts}

    @cached_property
    def scores(self):
        """What ranks the rows, by the rule in docs/verdict.md."""
        is_meant = self.view.method == "bayes" and self.prior not in ([1, 1], [HALF, HALF])
        return {
            name: (rate if is_meant else min(rate, self.observed[name]), self.trials[name])
            for name, rate in self.expected.items()
        }

    def chances(self, method, names=None):
        """Of being best, summed over narrow cells in which ties are shared."""
        names = [*(names or self.counts)]
        cdfs = np.array([self.cdf(name, edges(method), method) for name in names])
        nodes, weights = np.polynomial.legendre.leggauss(4)
        steps = np.diff(cdfs)
        within = np.maximum(cdfs[:, :-1, None] + steps[..., None] * (nodes + 1) / 2, 1e-40)
        found = (steps * ((within.prod(axis=0) / within) @ weights / 2)).sum(axis=1)
        return dict(zip(names, found, strict=True))

    @cached_property
    def chance(self):
        return self.chances(self.view.method)

    @cached_property
    def without_prior(self):
        return self.chances("confidence")

    def sd(self, name):
        parts = self.parts(name, self.view.method)
        moments = [(it, it) if isinstance(it, int) else (it.mean(), it.moment(2)) for it in parts]
        first, second = np.mean(moments, axis=0)
        return np.sqrt(second - first**2)

    def leads(self, names, rates):
        return all(rates[name] == max(rates.values()) for name in listed(names))

    def rate(self, merit):
        return float(1 - merit if self.is_low else merit)


def listed(names):
    return re.split(", | and ", names)


def shows(text, value):
    number = float(text.strip("<>%")) / 100
    if text[0] in "<>":
        return value < number + 1e-4 if text[0] == "<" else value > number - 1e-4
    return abs(number - value) < 0.0006


def claim(pattern):
    """In the pattern, WHO stands for some names, PC for a percentage and NUM for a number."""
    whole = pattern.replace("WHO", "([A-Z][a-z]+(?:(?:, | and )[A-Z][a-z]+)*)")
    whole = whole.replace("NUM", r"([<>]?−?[\d,.]*\d)")
    return lambda check: CLAIMS.setdefault(
        re.compile(whole.replace("PC", r"([<>]?[\d.]+%)")), check
    )


@claim(r"WHO ha(?:s|ve) won a larger share than WHO\.")
def larger_share(table, names, than):
    return all(table.observed[name] > table.observed[than] for name in listed(names))


@claim(r"Whom would you hire\?|Assumes .*")
def claims_nothing(table):
    return True


@claim(r"Which rate is (\w+)\?")
def direction(table, best):
    return best == table.view.best


@claim(r"(Uniform|Jeffreys|Beta\(.*\)) prior\.|(Confidence|Normal) \w+\.")
def method(table, prior, other):
    a, b = table.view.prior
    names = {(1, 1): "Uniform", (0.5, 0.5): "Jeffreys"}
    if other:
        return other.lower() == table.view.method
    return (table.view.method, prior) == ("bayes", names.get((a, b), f"Beta({a:g}, {b:g})"))


@claim(r"(Highest|Lowest) (observed |expected |)rate(?: of “\w+”)?: WHO\.")
def headline(table, best, basis, names):
    bases = {"observed ": [table.observed], "expected ": [table.expected]}
    both = bases.get(basis, [table.observed, table.expected])
    return best.lower() == table.view.best and all(table.leads(names, rates) for rates in both)


@claim(r"Hire WHO\.")
def hire(table, name):
    return table.leads(name, table.expected)


@claim(r"Going by the share won, hire WHO\.")
def hire_by_share(table, name):
    return table.leads(name, table.observed)


@claim(r"A tie between WHO\.")
def tie(table, names):
    return {table.counts[name] for name in listed(names)} == {table.counts[table.leader]}


@claim(r"Identical records tie: each has probability PC\.")
def tied_chance(table, chance):
    twins = [*table.counts.values()].count(table.counts[table.leader])
    return twins > 1 and shows(chance, table.chance[table.leader])


@claim(r"WHO (?:is|are) ahead on expected rate only because a short record is pulled .*")
def flattered(table, names):
    lead = table.leader
    return table.centre == HALF and all(
        table.expected[name] > table.expected[lead]
        and table.observed[name] <= table.observed[lead]
        and table.trials[name] < table.trials[lead]
        for name in listed(names)
    )


@claim(r"A short record is weak evidence, so WHO (?:is|are) pulled further towards (?:½|PC)\.")
def pulled(table, names, centre):
    """It must also be the reason: the pull is what puts some row behind the leader."""
    pull = {name: abs(table.observed[name] - table.expected[name]) for name in table.counts}
    rivals = [name for name in pull if table.observed[name] >= table.observed[table.leader]]
    pairs = [
        sorted((name, table.leader), key=table.trials.get)
        for name in rivals
        if table.counts[name] != table.counts[table.leader]
    ]
    is_towards = shows(centre or "50%", table.rate(table.centre))
    return (
        is_towards
        and {*listed(names)} == {short for short, _ in pairs}
        and all(pull[short] >= pull[long] for short, long in pairs)
    )


@claim(r"Nobody has a better chance of winning the next case: PC\.")
def next_case(table, shown):
    return table.leads(table.leader, table.expected) and shows(shown, table.expected[table.leader])


@claim(r"The observed and the expected rates agree on that\.")
def agree(table):
    return table.leads(table.leader, table.observed) and table.leads(table.leader, table.expected)


@claim(r"(?:(There is little doubt|It is likely, but not sure|You cannot be sure): )?"
       r"WHO (?:is best|has the (\w+) true rate) with probability PC\.")  # fmt: skip
def how_sure(table, words, name, best, chance):
    """Words of confidence must fit the number beside them, and never outrun that with no prior."""
    least, most = {"T": (0.95, 1), "I": (0.8, 0.95), "Y": (0, 0.8), "-": (0, 1)}[(words or "-")[0]]
    own = table.chance[name]
    is_fair = least - 1e-4 <= own <= most + 1e-4 and table.without_prior[name] >= least - 1e-4
    return is_fair and best in (None, table.view.best) and shows(chance, own)


@claim(r"(?:With no prior|By the confidence distribution) it is only PC\.")
def less_sure(table, chance):
    less = table.without_prior[table.leader]
    return shows(chance, less) and less < table.chance[table.leader]


@claim(
    r"WHO (?:is|are) likelier to come first, (as a less certain rate.*|but that chance ignores.*)"
)
def likelier(table, names, why):
    lead = table.leader
    return all(
        table.chance[name] > table.chance[lead] - 1e-5
        and (why.startswith("but") or table.sd(name) > table.sd(lead))
        for name in listed(names)
    )


@claim(r"WHO ha(?:s|ve) too few .* first with probability PC with the prior, and PC without\.")
def too_few(table, names, chance, less):
    table.unjudged = rows = listed(names)
    gifts = [
        table.chances("bayes", pair)[pair[0]] - table.chances("confidence", pair)[pair[0]]
        for pair in ([name, table.leader] for name in rows)
    ]
    sums = [sum(chances[name] for name in rows) for chances in (table.chance, table.without_prior)]
    return min(gifts) > 0.1 - 1e-4 and shows(chance, sums[0]) and shows(less, sums[1])


@claim(r"Among the rest, WHO comes first with probability PC\.")
def among_the_rest(table, name, chance):
    rest = [each for each in table.counts if each not in table.unjudged]
    return shows(chance, table.chances(table.view.method, rest)[name])


@claim(r"Nothing to compare WHO with\.")
def alone(table, name):
    return [it.name for it in table.view.records if it.trials] == [name]


@claim(r"WHO (?:is|are) level, but ha(?:s a|ve) shorter records?\.")
def level(table, names):
    lead = table.leader
    return all(
        table.trials[name] < table.trials[lead]
        and any(rates[name] == rates[lead] for rates in (table.observed, table.expected))
        for name in listed(names)
    )


@claim(
    r"The lead comes from this prior: with the uniform one (?:it goes to WHO|there is no verdict)\."
)
def from_the_prior(table, names):
    scores = Table(replace(table.view, prior=(1, 1))).scores
    if not names:
        return not any(table.observed.values())
    return table.leads(names, scores) and not table.leads(table.leader, scores)


@claim(r"WHO ha(?:s|ve) no trials, and so takes? no part\.")
def no_trials(table, names):
    return {*listed(names)} == {name for name, _, n in table.view.records if not n}


@claim(
    r"No verdict(?:: no trials yet|: every observed rate is PC)\.|Enter some counts in the table\."
)
def no_verdict(table, rate):
    return all(rate and shows(rate, table.rate(each)) for each in table.observed.values())


@claim(r"Only the pull towards a half sets these rows apart\.")
def only_the_pull(table):
    return len({*table.observed.values()}) == 1


@claim(r"No verdict by this method\.|The normal approximation cannot describe WHO: .*")
def undescribed(table, names):
    lopsided = {name for name, s, n in table.view.records if n and s in (0, n)}
    return {*listed(names)} == lopsided if names else lopsided and table.view.method == "normal"


@claim(r"For WHO, half the weight lies at exactly 0 or 1, which only the CDF can show\.")
def point_masses(table, names):
    return table.view.method == "confidence" and all(0 in table.counts[it] for it in listed(names))


@claim(r"It puts (.*) outside 0 to 1\.")
def outside(table, parts):
    pairs = [part.split(" of ") for part in listed(parts)]
    curves = [(chance, *table.parts(name, "normal")) for chance, name in pairs]
    return all(shows(chance, curve.cdf(0) + curve.sf(1)) for chance, curve in curves)
