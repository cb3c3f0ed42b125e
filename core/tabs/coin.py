"""The coin tab."""

from typing import Any

from core.figures import coin_scale
from core.figures.coin import coin_figure, faint_curves, figure_with_lanes, lanes
from core.frames import FrameMaker
from core.numbers.coin import Coin, coin_of
from core.state.view import View
from core.tabs.coin_game import guesses
from core.tabs.content import Slide, Slots
from core.words.coin import description, readouts
from core.words.coin_phrases import NAMES, count_labels, fixed_texts, wording
from core.words.phrases import capitalised, prior_name
from core.words.spreadsheet import as_csv

SLIDES = {"coin": "Posterior"}
FRAMES: dict[str, FrameMaker] = {}


class CoinContent(Slots, total=False):
    preview: dict[str, Any]
    guesses: dict[str, Any]


def content(view: View) -> CoinContent:
    coin = coin_of(view)
    texts = readouts(coin) | fixed_texts(view)
    found = lanes(coin)
    labels = {name: text for name, (_, text, _) in found.items()}
    summary = description(coin, texts, list(labels.values()))
    shown: CoinContent = {
        "texts": texts,
        "figures": {"coin": (figure_with_lanes(coin, found), summary)},
        "summary": summary,
        "preview": _for_preview(coin, labels),
    }
    if view.guess is not None:
        shown["guesses"] = guesses(coin)
    return shown


def slide(view: View, name: str) -> Slide:
    coin = coin_of(view)
    texts = readouts(coin)
    result = f"the best estimate is the median, {texts['median-value']}"
    if "median" in coin.hidden:
        result = "what is the best estimate?"
    method = f"{capitalised(prior_name(view.prior))}, so the posterior is {texts['posterior']}"
    subject, data = texts["counts"], ""
    if view.has_own_words:
        subject, data = f"The rate of “{count_labels(view)[0]}”", subject
    subtitle = ". ".join(filter(None, [view.title, data, method]))
    return Slide(coin_figure(view), f"{subject}: {result}", subtitle)


def spreadsheet(view: View) -> str:
    coin = coin_of(view)
    view, belief = coin.view, coin.belief
    names = [name if view.has_own_words else name.lower() for name in count_labels(view)]
    cells: list[list[object]] = [
        ["quantity", "value"],
        [names[0], view.heads],
        [names[1], view.tails],
        ["prior a", view.prior.a],
        ["prior b", view.prior.b],
        ["posterior a", belief.a],
        ["posterior b", belief.b],
    ]
    for marker, values in coin.estimates.items():
        # A spreadsheet would take a leading plus sign for a formula.
        name = "rule of +2/+2" if marker == "rule" else NAMES[marker]
        cells += [[name, value] for value in values or [""]]
    if view.level:
        kind = "highest-density interval" if view.interval == "hdi" else "interval"
        cells.append([f"{kind} level, %", view.level])
        for low, high in belief.interval(view.level, view.interval):
            cells += [[f"{kind} from", low], [f"{kind} to", high]]
    if view.shaded:
        start, end = view.shaded
        area = belief.cdf(end) - belief.cdf(start)
        cells += [["range from", start], ["range to", end], ["range probability", area]]
    if view.guess is not None:
        cells += [["guess", view.guess], ["area left of the guess", belief.cdf(view.guess)]]
    if coin.truth is not None:
        cells.append(["true value", coin.truth])
    return as_csv(cells)


def _for_preview(coin: Coin, lane_labels: dict[str, str]) -> dict[str, Any]:
    """All that the page needs to redraw this view for other counts."""
    view, words = coin.view, wording(coin.view)
    return {
        "counts": [view.heads, view.tails],
        "prior": list(view.prior),
        "priorName": prior_name(view.prior),
        "markers": {marker: NAMES[marker] for marker in coin.estimates},
        "faint": [[name, other.a, other.b] for name, other in faint_curves(view).items()],
        "lanes": list(lane_labels.items()),
        "level": view.level,
        "interval": view.interval,
        "shaded": view.shaded,
        "zoom": view.zoom,
        "guess": view.guess,
        "hide": ",".join(view.hidden),
        "rules": coin_scale.RULES,
        "phrases": words.phrases,
        "given": words.given,
    }
