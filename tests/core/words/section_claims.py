"""What each sentence of the Lawyers tab's activities claims, checked with SciPy alone."""

import re
from dataclasses import replace

import numpy as np
from scipy import stats

from tests.core.words.claims import Table, claim, listed, shows

_METHODS = {"Confidence distribution": "confidence", "Normal approximation": "normal"}
_PRIORS = {"Uniform prior": (1, 1), "Jeffreys prior": (0.5, 0.5)}


def reach(text):
    """The least and the most that a printed number can stand for."""
    digits = text.lstrip("<>").replace("−", "-").replace(",", "")
    value, half = float(digits), 0.5 / 10 ** len(digits.partition(".")[2])
    ends = {"<": (-np.inf, value), ">": (value, np.inf)}
    return np.array(ends.get(text[0], (value - half, value + half)))


def prints(text, *values, slack=1e-5):
    """Whether it stands for something between the least and the most of these."""
    low, high = reach(text)
    return low - slack <= max(values) and min(values) <= high + slack


def grid(table, name):
    return table.shown["grids"][name]


def middles(table):
    return (table.x[1:] + table.x[:-1]) / 2


def rest_lower(table, name, merit):
    return np.prod([table.cdf(other, merit) for other in table.counts if other != name], axis=0)


def pair(table, first, second):
    """In the order that makes the first's rate less the second's a difference of merits."""
    return (second, first) if table.is_low else (first, second)


@claim(r"Would classical statistics agree\?|What would you tell the client\?")
def asks(table):
    return True


@claim(r"Suppose that a (high|low) rate is what you want\.")
def supposes(table, way):
    return table.is_low == (way == "low")


# Drawing worlds, and setting a target.


@claim(r"World NUM: WHO (?:comes first|tie)\.")
def first_in_world(table, number, names):
    rates = drawn(table)
    best = (min if table.is_low else max)(rates.values())
    return prints(number, table.view.worlds) and all(rates[it] == best for it in listed(names))


def drawn(table):
    rates = zip(table.view.records, table.shown["world"]["rates"], strict=True)
    return {record.name: rate for record, rate in rates if rate is not None}


@claim(r"Times first: (.*)\.")
def tallies(table, said):
    worlds, found = table.view.worlds, re.findall(r"(\w+) (\d+) \((\S+)\) ± ([\d.]+)%", said)
    for name, count, share, margin in found:
        test = stats.binomtest(int(count), worlds, min(table.chance[name], 1))
        furthest = max(abs(end - test.statistic) for end in test.proportion_ci(method="wilson"))
        if not (shows(share, test.statistic) and prints(margin, 100 * furthest)):
            return False
        if test.pvalue < 1e-5:
            return False
    return sum(int(count) for _, count, _, _ in found) == worlds


@claim(r"Chance of at (least|most) NUM: (.*)")
def target(table, side, rate, said):
    merit, found = table.rate(float(rate)), [each.split() for each in said.split(", ")]
    is_asked = (side == "most", float(rate)) == (table.is_low, table.view.threshold)
    return is_asked and all(shows(chance, 1 - table.cdf(name, merit)) for name, chance in found)


# Better by how much?


@claim(r"WHO has a higher true rate than WHO with probability PC\.")
def higher(table, first, second, chance):
    table.pair = ahead, _ = pair(table, first, second)
    return ahead == table.leader and shows(
        chance, table.chances(table.view.method, table.pair)[ahead]
    )


@claim(r"That counts half of the PC weight on an exact tie\.")
def exact_tie(table, chance):
    masses = [np.diff(table.cdfs[name])[[0, -1]] for name in table.pair]
    return shows(chance, np.dot(*masses))


@claim(r"The expected difference is (?:NUM − NUM = )?NUM, with a NUM% interval of NUM to NUM\.")
def difference(table, first, second, gap, level, low, high):
    (ahead, behind), tail = table.pair, (100 - float(level)) / 200
    means = [table.rate(table.expected[name]) for name in pair(table, ahead, behind)]

    def below(most):
        cdf = np.interp(middles(table) + most, table.x, table.cdfs[ahead])
        return np.diff(table.cdfs[behind]) @ cdf

    def is_quantile(text, area):
        least, most = reach(text) + np.array([-2e-5, 2e-5])
        return below(least) <= area <= below(most)

    terms = zip((first, second, gap), (*means, means[0] - means[1]), strict=True)
    are_true = all(prints(text, value) for text, value in terms if text)
    return are_true and is_quantile(low, tail) and is_quantile(high, 1 - tail)


@claim(r"Expected loss is how far a true rate lies, on average, behind whichever comes first\.")
def loss(table):
    best = np.diff(np.prod([*table.cdfs.values()], axis=0)) @ middles(table)
    return all(prints(it, best - table.expected[name]) for name, it in grid(table, "loss")["rows"])


# Playing safe.


def rivals(table, kind):
    """For each rival of that kind: its CDF less the leader's, and the running area of that."""
    rows = [name for name, its, _ in grid(table, "dominance")["rows"] if its == kind]
    assert rows, kind
    return [margins(table, name) for name in rows]


def margins(table, rival):
    gap = table.cdfs[rival] - table.cdfs[table.leader]
    return gap[abs(table.x - 0.5) <= 0.5], np.cumsum(np.diff(table.x) * (gap[1:] + gap[:-1]) / 2)


def is_dominated(table, rival):
    gap, area = margins(table, rival)
    return area.min() > -1e-7 or gap.min() > -0.001


@claim(r"First order: whatever rate you need, WHO is at least as likely to give it\.")
def first_order(table, name):
    return name == table.leader and all(it.min() > -1e-12 for it, _ in rivals(table, "First order"))


@claim(r"In effect: whatever rate you need, the rival cannot add PC to your chance\.")
def in_effect(table, most):
    gains = [-gap.min() for gap, _ in rivals(table, "First order, in effect")]
    return 100 * max(gains) < float(most[:-1])


@claim(r"Second order: the CDFs cross, so a gambler may prefer the rival\.")
def cross(table):
    def gap(name, rate):
        merit = table.rate(rate)
        return table.cdf(name, merit) - table.cdf(table.leader, merit)

    rows = [row for row in grid(table, "dominance")["rows"] if row[1] == "Second order only"]
    return rows and all(np.prod([gap(name, it) for it in reach(at)]) <= 0 for name, _, at in rows)


@claim(r"Anyone who dislikes risk prefers WHO\.")
def second_order(table, name):
    areas = [area.min() for _, area in rivals(table, "Second order only")]
    return name == table.leader and min(areas) > -1e-7


@claim(r"Neither: someone who dislikes risk could prefer the rival\.")
def neither(table):
    return all(area.min() < 0 for _, area in rivals(table, "Neither"))


@claim(r"WHO dominates (?:WHO|no rival)\.")
def dominates(table, name, names):
    beaten = listed(names) if names else []
    others = {it for it in table.counts if table.counts[it] != table.counts[name]} - {*beaten}
    is_whole = all(margins(table, rival)[1].min() < 0 for rival in others)
    return name == table.leader and is_whole and all(is_dominated(table, it) for it in beaten)


@claim(r"The area between the CDFs, from the (left|right)\.")
def running_area(table, side):
    for curve in table.shown["figures"]["running-area"][0]["data"][1:]:
        rival = table.view.records[int(curve["name"].removeprefix("row-")) - 1].name
        merits = [*map(table.rate, curve["x"])]
        if not np.allclose(
            np.interp(merits, table.x[1:], margins(table, rival)[1]), curve["y"], atol=1e-5
        ):
            return False
    return table.is_low == (side == "right")


@claim(r"Second order: never below zero\.")
def never_below(table):
    ordered = [row[0] for row in grid(table, "dominance")["rows"] if row[1].startswith("Second")]
    return all(margins(table, rival)[1].min() > -1e-7 for rival in ordered)


# The integral.


@claim(r"P\(WHO is \w+\) = ∫ .* dθ(?: \+ …)? ([<=>]) NUM")
def integral(table, name, sign, chance):
    rows = [
        (name, sign.strip("=") + chance),
        *((row[0], row[2]) for row in grid(table, "integral")["rows"]),
    ]
    return all(prints(text, table.chance[each], slack=5e-5) for each, text in rows)


@claim(r"f: WHO lands on θ\.")
def lands(table, name):
    return name == table.leader


@claim(r"Each (F|1 − F): a rival lands (below|above) it\.")
def factors(table, factor, side):
    return (factor, side) == (("1 − F", "above") if table.is_low else ("F", "below"))


@claim(r"The weight at exactly 0 or 1 is added, and rows that tie there share it\.")
def has_masses(table):
    return table.view.method == "confidence" and any(0 in each for each in table.counts.values())


@claim(r"At NUM: f × .* = (?:NUM × NUM ≈ NUM|∞)\.")
def integrand(table, rate, density, rest, product):
    table.at = merit = table.rate(float(rate))
    parts = table.parts(table.leader, table.view.method)
    height = np.mean([0 if isinstance(it, int) else it.pdf(merit) for it in parts])
    if density is None:
        return height == np.inf
    # A rival's point mass at the very same end counts for neither.
    lower = rest_lower(table, table.leader, merit - 1e-15 * (merit == 1))
    return prints(density, height) and prints(rest, lower) and prints(product, height * lower)


@claim(r"Area so far: PC\.")
def area_so_far(table, area):
    steps = np.diff(table.cdfs[table.leader])
    if table.view.method == "confidence":
        steps[[0, -1]] = 0
    rest = np.prod([it for name, it in table.cdfs.items() if name != table.leader], axis=0)
    gathered = np.cumsum(steps * (rest[1:] + rest[:-1]) / 2)
    so_far = np.interp(table.at, table.x[1:], gathered)
    return shows(area, gathered[-1] - so_far if table.is_low else so_far)


# The simulation.


def draws_of(table):
    return int(re.sub(r"\D", "", grid(table, "simulation")["head"][0]))


@claim(r"In world NUM, WHO drew NUM\.")
def drew(table, number, name, rate):
    table.draw = name, rate
    return prints(number, table.view.worlds) and prints(rate, drawn(table)[name], slack=1e-4)


@claim(r"The indicator method scores NUM\.")
def indicator(table, score):
    first = [table.view.records[place].name for place in table.shown["world"]["first"]]
    return prints(score, (table.draw[0] in first) / len(first))


@claim(r"The conditional method scores the chance that such a draw comes first: NUM\.")
def conditional(table, score):
    name, rate = table.draw
    merits = [table.rate(end) for end in reach(rate)]
    return prints(score, *rest_lower(table, name, np.array(merits)), slack=1e-4)


@claim(r"Two simulations close in on P\(WHO is \w+\), which is PC\.")
def close_in(table, name, chance):
    true, draws = table.chance[name], draws_of(table)
    far = 5 * np.sqrt(abs(true * (1 - true)) / draws) + 3 / draws
    rows = grid(table, "simulation")["rows"]
    return shows(chance, true) and all(prints(row[1], true, slack=far) for row in rows)


@claim(r"A band is ± 1 standard error\.")
def bands(table):
    drawing = {it["name"]: it["y"] for it in table.shown["figures"]["convergence"][0]["data"]}
    for title, _, error in grid(table, "simulation")["rows"][1:]:
        line, band = drawing[title.lower()], drawing[f"{title.lower()} error"]
        if not prints(error, band[len(line) - 1] - line[-1]):
            return False
    share, error = drawing["indicator"][-1], grid(table, "simulation")["rows"][1][2]
    binomial = np.sqrt(share * (1 - share) / (draws_of(table) - 1))
    # Shared ties, which only the confidence distribution has, vary less.
    return table.view.method == "confidence" or prints(error, binomial)


@claim(r"Here the conditional method needs about NUM times fewer draws\.")
def efficiency(table, times):
    name = table.draw[0]
    rest = np.prod([it for other, it in table.cdfs.items() if other != name], axis=0)
    steps, scores, chance = (
        np.diff(table.cdfs[name]),
        (rest[1:] + rest[:-1]) / 2,
        table.chance[name],
    )
    ratio = chance * (1 - chance) / (steps @ (scores - chance) ** 2)
    return prints(times, ratio / 1.5, ratio * 1.5)


@claim(r"With this many rows, a run stops at NUM draws\.")
def stops(table, most):
    return prints(most, draws_of(table)) and draws_of(table) < table.view.draws


@claim(r"Vose published PC, PC and PC for this table, from a simulation\.")
def published(table, *shares):
    """The figures are a quotation. That they are of this table shows in how near they come."""
    return np.allclose(
        [float(it[:-1]) / 100 for it in shares], [*table.chance.values()], atol=0.004
    )


# Other methods, and the mean.


def methods(table):
    """The table by each method that has a verdict, with its column."""
    head, rows = grid(table, "classical")["head"], grid(table, "classical")["rows"]
    for title, column in zip(head[1:], [*zip(*rows, strict=True)][1:], strict=True):
        method, prior = _METHODS.get(title, "bayes"), _PRIORS.get(title, table.view.prior)
        if column[0] != "no verdict":
            yield Table(replace(table.view, method=method, prior=prior)), column


@claim(r"The lead goes to WHO by NUM of the NUM methods\.")
def votes(table, names, count, total):
    table.voters = [*methods(table)]
    for other, (leader, likeliest, *chances) in table.voters:
        cells = zip((record.name for record in table.view.records), chances, strict=True)
        if not (
            other.leads(leader, other.scores)
            and other.chance[listed(likeliest)[0]] > max(other.chance.values()) - 1e-4
            and all(shows(cell, other.chance[name]) for name, cell in cells if cell != "–")
        ):
            return False
    leads = sum(other.leads(names, other.scores) for other, _ in table.voters)
    return (int(count), int(total)) == (leads, len(grid(table, "classical")["head"]) - 1)


@claim(r"The probability for WHO runs from PC to PC\.")
def runs_from(table, name, low, high):
    chances = [other.chance[name] for other, _ in table.voters]
    return shows(low, min(chances)) and shows(high, max(chances))


@claim(r"If you dislike risk, WHO is also the safest \((.*)\)\.")
def safest(table, name, method):
    by = {"method": _METHODS.get(method, "bayes"), "prior": _PRIORS.get(method, table.view.prior)}
    other = Table(replace(table.view, **by), name)
    return all(is_dominated(other, rival) for rival in other.counts)


@claim(r"The last two methods give weights of confidence, not probabilities about the rates\.")
def last_two(table):
    return grid(table, "classical")["head"][-2:] == [*_METHODS]


@claim(r"Rounding keeps the probabilities from adding up exactly\.")
def rounding(table):
    columns = [[it for it in column[2:] if it != "–"] for _, column in methods(table)]
    return any(round(sum(float(it.strip("<>%")) for it in each), 1) != 100 for each in columns)


@claim(r"The expected rate is the mean, which is exactly the chance on the next trial\.")
def next_trial(table):
    return table.view.method == "bayes" and all(
        prints(mean, table.rate(stats.betabinom.pmf(1, 1, *table.parts(name, "bayes")[0].args)))
        for name, _, _, mean, _ in grid(table, "estimates")["rows"]
    )


@claim(r"The expected rate is the mean of this method’s distribution\.")
def mean_of_method(table):
    return all(
        prints(mean, table.rate(np.diff(table.cdfs[name]) @ middles(table)))
        for name, _, _, mean, _ in grid(table, "estimates")["rows"]
    )
