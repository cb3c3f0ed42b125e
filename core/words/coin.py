"""What the coin tab says about its counts. assets/coin/words.js does the same during a drag."""

import math
from dataclasses import replace

from core.language import Rounded
from core.numbers.coin import Coin
from core.numbers.posterior import Beta
from core.state.prior import JEFFREYS, UNIFORM
from core.state.view import MARKERS, View
from core.words.coin_phrases import Wording, wording
from core.words.rounding import as_typed, bounded, decimals_for, estimate, fixed, percent
from core.words.terms import beta_name


def readouts(coin: Coin) -> dict[str, str]:
    """The question, and the numbers beside the figure."""
    view, phrase = coin.view, wording(coin.view)
    say = view.say
    if view.has_own_words:
        heads, tails = phrase("heads", count=view.heads), phrase("tails", count=view.tails)
    else:
        heads = say.plural("{count} head", "{count} heads", view.heads)
        tails = say.plural("{count} tail", "{count} tails", view.tails)
    asked = "question" if view.guess is None else "game-question"
    total = view.heads + view.tails
    if asked == "question" and not total and not view.has_own_words:
        asked = "unflipped"
    belief, is_hidden = coin.belief, view.hides_curve
    sd = estimate(belief.sd, max(3, 2 - math.floor(math.log10(belief.sd))))
    texts = {
        "question": view.question or phrase(asked, heads=heads, tails=tails, total=total),
        "h-count": heads,
        "t-count": tails,
        "counts": phrase("counts", heads=heads, tails=tails),
        "posterior": phrase("beta", a="?", b="?")
        if is_hidden
        else beta_name(view, belief.a, belief.b),
        "sd": phrase("sd", value="?" if is_hidden else sd) if view.sd else "",
        "note": phrase(f"{_subject(coin)}-note"),
    }
    for marker in MARKERS:
        is_shown = marker in coin.estimates and marker not in coin.hidden
        pair = _working(marker, coin, phrase) if is_shown else ("", "?")
        texts[f"{marker}-formula"], texts[f"{marker}-value"] = pair
    return texts


def update_text(view: View, texts: dict[str, str]) -> str:
    counts, curve = texts["counts"], texts["posterior"]
    return wording(view)("summary", counts=counts, prior=prior_name(view), posterior=curve)


def _subject(coin: Coin) -> str:
    """What the note under the estimates is about."""
    belief = coin.belief
    if coin.pictured or coin.hidden:
        return coin.pictured or ("curve" if coin.view.hides_curve else "hidden")
    if len(belief.modes) != 1:
        return "peakless"
    return "even" if belief.a == belief.b else "right" if belief.a < belief.b else "left"


def prior_texts(view: View) -> dict[str, str]:
    say, prior = view.say, Beta(*view.prior)
    return {
        "prior-name": say("Prior {curve}", curve=beta_name(view, *view.prior)),
        "prior-about": say(
            "Prior mean {mean}; {interval}",
            mean=rate(prior.mean, prior),
            interval=interval_text(
                prior, replace(view, level=view.level or 95, interval="central")
            ),
        ),
    }


def lane_texts(coin: Coin) -> dict[str, str]:
    """The labels of the bars under the axis that follow the counts."""
    view, belief, say = coin.view, coin.belief, coin.view.say
    if view.hides_curve:
        return {}
    texts = {"interval": interval_text(belief, view)} if view.level else {}
    if view.shaded:
        start, end = view.shaded
        area = percent(belief.cdf(end) - belief.cdf(start), exact=end - start in (0, 1))
        low, high = (say.number(as_typed(each)) for each in view.shaded)
        size = say.number(area._replace(bound=""))
        texts["range"] = f"P({low} < θ < {high}) {area.bound or '='} {size}"
    return texts


def interval_text(belief: Beta, view: View) -> str:
    assert view.level is not None
    phrase = wording(view)
    pieces = [
        phrase("piece", low=rate(low, belief), high=rate(high, belief))
        for low, high in belief.interval(view.level, view.interval)
    ]
    if len(pieces) == 2:
        pieces = [phrase("pieces", first=pieces[0], last=pieces[1])]
    listed = pieces[0] if pieces else phrase("no-piece")
    return phrase(view.interval, level=as_typed(view.level), pieces=listed)


def estimate_texts(coin: Coin, texts: dict[str, str]) -> dict[str, str]:
    """Each estimate with its value, for those who cannot see the flags."""
    phrase = wording(coin.view)
    return {
        name: phrase("hidden", name=phrase(name))
        if name in coin.hidden
        else f"{phrase(name)} {texts[f'{name}-value']}"
        for name in coin.estimates
    }


def rate(value: float, belief: Beta) -> Rounded:
    """Under a steep prior it can be too near 0 or 1 for any digits, and a short bound will do."""
    rounded = estimate(value, decimals_for(belief.sd))
    return bounded(value, min(decimals_for(belief.sd), 12)) if rounded.bound else rounded


def prior_name(view: View) -> str:
    """For the middle of a sentence."""
    say, (a, b) = view.say, view.prior
    if view.prior in (UNIFORM, JEFFREYS):
        return say("uniform prior") if view.prior == UNIFORM else say("Jeffreys prior")
    return say("Beta({a}, {b}) prior", a=as_typed(a), b=as_typed(b))


def _working(marker: str, coin: Coin, phrase: Wording) -> tuple[str, str]:
    """A marker's formula with the counts filled in, and its result."""
    view, belief, values = coin.view, coin.belief, coin.estimates[marker]
    if len(values) != 1:
        return "", phrase("both-ends" if values else "no-mode")
    rounded = rate(values[0], belief)
    value, sign = view.say.number(rounded), " " if rounded.bound else " = "
    if marker == "median":
        return phrase("half-way") + sign, value
    if marker == "mode" and min(belief.a, belief.b) < 1:
        return "", value

    def plus(count: int, extra: float) -> str:
        size = float(fixed(abs(extra), 8))
        added = f"{'+' if extra > 0 else '−'}{view.say.number(as_typed(size))}"
        return f"({count}{added})" if size else str(count)

    a, b = view.prior
    extra_heads, extra = {"mode": (a - 1, a + b - 2), "mean": (a, a + b), "rule": (2, 4)}[marker]
    return f"{plus(view.heads, extra_heads)}/{plus(view.heads + view.tails, extra)}{sign}", value
