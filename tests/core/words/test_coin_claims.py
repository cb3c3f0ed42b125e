"""Each sentence of the coin tab is true of the numbers beside it, as SciPy has them.

The sentences are gathered from core's answers. One that no claim here covers fails the test.
"""

import random
import re
from decimal import Decimal

import numpy as np
import pytest
from scipy import stats

from core.engine import answer
from core.state.view import EVENTS, MARKERS, PENALTIES

LABELS = re.compile(r"(?:[ht]|flip|mystery|next)-(?:name|box|more|fewer|about|title)|question|dots")
"""They name a control, or ask something."""
NUMBER = r"([<>]?[\d.,]+(?:e−\d+)?)"


class Case:
    def __init__(self, draw):
        size = draw.choice([0, 1, 3, 12, 100, 5000])
        self.h = draw.randint(0, size)
        self.t = draw.choice([self.h, draw.randint(0, size), draw.randint(0, 30)])
        self.prior = draw.choice(
            [(1, 1), (1, 1), (0.5, 0.5), (0.01, 0.01), (2, 0.1), (8, 4), (draw.randint(1, 99), 7.5)]
        )
        self.a, self.b = self.h + self.prior[0], self.t + self.prior[1]
        self.curve = stats.beta(self.a, self.b)
        self.flips, self.event = draw.choice([1, 1, 10, 37, 1000]), draw.choice(EVENTS)
        self.count, self.penalty = draw.randint(0, self.flips), draw.choice(PENALTIES)
        self.guess = round(draw.random(), 2)
        extra = draw.choice(
            ["", f"show={draw.choice(MARKERS)}", f"guess={self.guess}&penalty={self.penalty}",
             f"next={self.flips}&count={self.count}&event={self.event}"]
        )  # fmt: skip
        self.link = f"h={self.h}&t={self.t}&prior={self.prior[0]},{self.prior[1]}&sd=1&{extra}"

    @property
    def mode(self):
        """None unless there is just one."""
        a, b = self.a, self.b
        if max(a, b) < 1 or a == b == 1:
            return None
        return (a - 1) / (a + b - 2) if min(a, b) > 1 else float(a > b)

    @property
    def estimates(self):
        return {"mode": self.mode, "median": self.curve.median(), "mean": self.curve.mean()}

    def loss(self, guess):
        if self.penalty == "miss":
            return self.curve.cdf(guess - 0.01) + self.curve.sf(guess + 0.01)
        if self.penalty == "square":
            return self.curve.var() + (guess - self.curve.mean()) ** 2
        below = self.curve.mean() * stats.beta.cdf(guess, self.a + 1, self.b)
        return guess * (2 * self.curve.cdf(guess) - 1) + self.curve.mean() - 2 * below

    def wins(self, name):
        others = {key: each for key, each in self.estimates.items() if each is not None}
        mine = others.pop(name)
        # A median that is within rounding of an end ties with the mode there.
        return all(
            self.loss(mine) < self.loss(it) or abs(mine - it) < 1e-9 for it in others.values()
        )

    def is_best(self, printed):
        least = self.loss(np.linspace(0, 1, 2001)).min()
        return self.loss(float(printed)) <= least + 1e-3

    def chance(self, counts):
        k = self.count
        return {"exactly": counts.pmf(k), "atmost": counts.cdf(k), "atleast": counts.sf(k - 1)}[
            self.event
        ]

    def mode_says(self, printed):
        return prints(printed, 100 * self.chance(stats.binom(self.flips, self.mode)))


def prints(text, value):
    number = Decimal(text.strip("<>").replace(",", "").replace("−", "-"))
    if text[0] in "<>":
        return value < number if text[0] == "<" else value > number
    return abs(float(number) - value) <= 0.5001 * 10.0 ** number.as_tuple().exponent


def coincide(*values):
    return None not in values and np.ptp(values) < 1e-9


CLAIMS = {
    r"The tail is longer on the (\w+), so more area lies \1 of the peak\. Report the median, which "
    r"halves the area\.": lambda it, side: (
        (it.curve.stats("s") > 0) == (it.curve.sf(it.mode) > 0.5) == (side == "right")
    ),
    r"(?:A tie: t|T)he curve is symmetric, so the estimates coincide\.": lambda it: coincide(
        *it.estimates.values()
    ),
    r"A tie: the curve is symmetric, so the median and the mean coincide\.": lambda it: (
        it.curve.cdf(0.2) == pytest.approx(it.curve.sf(0.8)) and it.penalty != "miss"
    ),
    r"Th\w+ curve has no single (?:peak\. Report the median.*|mode to compare with\.)": lambda it: (
        it.mode is None
    ),
    r"The mode is where the curve is highest: no θ is more plausible\.": lambda it: (
        it.mode in (None, 0, 1) or it.curve.pdf(it.mode) >= it.curve.pdf(np.arange(99) / 99).max()
    ),
    r"The median halves the area: θ is as likely above it as below\.": lambda it: (
        "50.0% ← median → 50.0%" in it.shown["summary"]
        and prints(it.shown["texts"]["median-value"], it.curve.median())
    ),
    r"The curve balances at the mean, the chance of heads next\. It is the share.*": lambda it: (
        prints(it.shown["texts"]["mean-value"], it.a / (it.a + it.b))
    ),
    r"Add two imaginary heads and two tails, and take the share of heads\.": lambda it: prints(
        it.shown["texts"]["rule-value"], (it.h + 2) / (it.h + it.t + 4)
    ),
    r"Your loss is (?:your )?(1, unless|distance|squared).*": lambda it, what: (
        it.penalty == {"1": "miss", "d": "distance", "s": "square"}[what[0]]
    ),
    rf"In the long run you lose {NUMBER}\.": lambda it, loss: prints(loss, it.loss(it.guess)),
    r"The (mode|median|mean) wins: .*": Case.wins,
    r"Almost a tie: another estimate’s window catches as much.*": lambda it: (
        -1e-8 < it.loss(it.mode) - min(it.loss(it.curve.median()), it.loss(it.curve.mean())) < 1e-3
    ),
    r"The curve is flat, so every whole window catches the same area\.": lambda it: (
        it.a == it.b == 1
    ),
    r"The curve is narrower than the window, so every estimate wins\.": lambda it: all(
        it.loss(each) < 0.001 for each in it.estimates.values()
    ),
    rf"The mode’s window hangs over (\d), .* Slide it inside: {NUMBER} is best\.": (
        lambda it, end, best: (
            (it.mode is None or abs(it.mode - int(end)) < 0.01) and it.is_best(best)
        )
    ),
    rf"The window is wide for this peak, so {NUMBER}, beside the mode, is best\.": Case.is_best,
    r"That is the mean\.": lambda it: prints(
        it.shown["texts"]["next-chance"][:-1], 100 * it.curve.mean()
    ),
    rf"If θ were exactly the mode, it would be {NUMBER}%\.": Case.mode_says,
    rf"If θ were exactly the mode, a (\w+) could never come, and it would be {NUMBER}%\.": (
        lambda it, side, value: it.mode == (side == "tail") and it.mode_says(value)
    ),
}


@pytest.fixture(scope="module")
def cases():
    draw = random.Random(31)
    made = [Case(draw) for _ in range(500)]
    for case in made:
        case.shown = answer({"link": case.link})
    return made


def test_every_sentence_is_true(cases):
    for case in cases:
        for slot, text in case.shown["texts"].items():
            if not text.endswith(".") or LABELS.fullmatch(slot):
                continue
            found = [(re.fullmatch(pattern, text), holds) for pattern, holds in CLAIMS.items()]
            checks = [holds(case, *match.groups()) for match, holds in found if match]
            assert checks, f"No claim covers “{text}”"
            assert all(checks), (case.link, text)


def test_the_update_the_deviation_and_the_prediction_are_true(cases):
    for case in cases:
        texts, prior = case.shown["texts"], stats.beta(*case.prior)
        assert texts["posterior"] == f"Beta({case.a:g}, {case.b:g})"
        assert prints(texts["sd"].split()[-1], case.curve.std())
        about = re.fullmatch(
            f"Prior mean {NUMBER}; 95% interval: {NUMBER} to {NUMBER}", texts["prior-about"]
        )
        assert all(map(prints, about.groups(), [prior.mean(), *prior.interval(0.95)])), case.link
        if "next=" in case.link:
            chance = case.chance(stats.betabinom(case.flips, case.a, case.b))
            assert prints(texts["next-chance"][:-1], 100 * chance), case.link
