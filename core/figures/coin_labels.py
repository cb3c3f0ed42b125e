"""The flags above the coin's plot, and the words below it. assets/coin/labels.js mirrors this."""

from collections.abc import Sequence

from core.figures.coin_marks import Moves
from core.figures.plot import Span, escaped
from core.figures.style import LINE
from core.numbers.coin import Coin
from core.numbers.posterior import posterior
from core.state.view import View
from core.words.coin import interval_text, lane_texts, rate
from core.words.coin_phrases import wording

Lane = tuple[Sequence[Span], str]
"""A bar under the axis, in one piece or two, and its label."""

SPACING = {"line": LINE, "caption": 25, "firstLane": 47, "lane": 27}
"""In pixels below the axis: its numbers, the captions, its title, and then the lanes."""


def pinned_lane(view: View) -> Lane | None:
    if not (view.pin and view.level):
        return None
    pinned = posterior(*view.pin, view.pin_prior)
    text = view.say("pinned, {interval}", interval=interval_text(pinned, view))
    return pinned.interval(view.level, view.interval), text


def lanes_of(coin: Coin) -> dict[str, Lane]:
    view, texts = coin.view, lane_texts(coin)
    lanes: dict[str, Lane] = {}
    if view.level and "interval" in texts:
        lanes["interval"] = coin.belief.interval(view.level, view.interval), texts["interval"]
    if view.shaded and "range" in texts:
        lanes["range"] = [view.shaded], texts["range"]
    return lanes | ({"pinned-interval": lane} if (lane := pinned_lane(view)) else {})


def add_flags(moves: Moves, coin: Coin) -> int:
    """Each marker's pole, and its label on a row of its own. Gives the room that they take.

    The markers always stand in the same order, and the flags fly towards the long tail, over the
    shorter poles. So no pole crosses a label, however close the values are.
    """
    belief, phrase = coin.belief, wording(coin.view)
    # The game needs the height. Elsewhere, revealing a marker should not move the curve.
    kept = coin.hidden if coin.view.guess is not None else ()
    rows = [marker for marker in reversed(coin.estimates) if marker not in kept]
    for row, marker in enumerate(rows):
        values = () if marker in coin.hidden else coin.estimates[marker]
        for name, x in zip((marker, f"second-{marker}"), values, strict=False):
            text = escaped(f"{phrase(marker)} {coin.view.say.number(rate(x, belief))}")
            side = "left" if x == 0 or (x != 1 and belief.a <= belief.b) else "right"
            opacity = 1 if coin.pictured in (None, marker) else 0.35
            moves.shapes[name] = {"x0": x, "x1": x, "opacity": opacity}
            moves.annotations[name] = {"x": x, "text": text, "xanchor": side, "yshift": LINE * row}
    return LINE * max(len(rows), 1) + 4


def add_below(
    moves: Moves, captions: dict[str, tuple[float, str]], lanes: dict[str, Lane]
) -> float:
    """Gives the room that they take."""
    for row, (name, (x, text)) in enumerate(captions.items()):
        depth = SPACING["caption"] + LINE * row
        moves.annotations[f"{name}-label"] = {"x": x, "text": escaped(text), "yshift": -depth}
    depth = SPACING["firstLane"] + LINE * len(captions)
    for name, (pieces, text) in lanes.items():
        for place, (start, end) in enumerate(pieces):
            moves.shapes[f"{name}-{place}"] = {"x0": start, "x1": end, "y0": -depth, "y1": -depth}
        x = (pieces[0][0] + pieces[-1][1]) / 2 if pieces else 0.5
        moves.annotations[f"{name}-label"] = {"x": x, "text": escaped(text), "yshift": -depth - 3}
        depth += SPACING["lane"]
    return depth - 3
