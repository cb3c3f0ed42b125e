"""The coin's posterior, with its markers. assets/coin/figure.js makes the same moves in a drag."""

from core.figures.coin_labels import add_below, add_flags, lanes_of
from core.figures.coin_marks import Moves, moved, unplaced
from core.figures.coin_picture import LIFT, add_outcome, add_picture, piled
from core.figures.coin_scale import MANY_COINS, curve, x_span, y_top
from core.figures.plot import Span, escaped, trace
from core.figures.style import LINE, Figure, Mark
from core.numbers.coin import Coin, coin_of
from core.numbers.game import Game, game_of
from core.numbers.posterior import Beta, posterior
from core.state.prior import UNIFORM
from core.state.view import View
from core.words.coin_game import outcome_texts
from core.words.coin_phrases import wording
from core.words.terms import beta_name


def coin_figure(view: View) -> Figure:
    coin = coin_of(view)
    drawn, _ = movable_figure(coin, game_of(coin))
    layout = drawn["layout"]
    for marks in (drawn["data"], layout["shapes"], layout["annotations"]):
        marks[:] = [mark for mark in marks if mark["visible"]]
    return drawn


def movable_figure(coin: Coin, game: Game | None) -> tuple[Figure, dict[str, str]]:
    """With the marks that this view does not show, and with the texts under its axis."""
    view, belief, span = coin.view, coin.belief, span_of(coin)
    faint = _faint_curves(view)
    pile = piled(game.drawn, span) if game and view.coins else None
    others = [faint[name] for name in faint if name != "prior"]
    # A few coins are drawn smaller than to scale, and need no room.
    highest = max(pile["y"]) if pile and view.coins >= MANY_COINS else 0
    top = y_top(_fitted(coin), others, span, bool(game), highest)

    def stretch(start: float, end: float, of: Beta = belief) -> Mark:
        points = trace("", *curve(of, (_within(start, span), _within(end, span)), top))
        return {"x": points["x"], "y": points["y"]}

    moves = Moves({} if view.hides_curve else {"posterior": stretch(0, 1)}, {}, {})
    side = 1 if _fitted(coin).a <= _fitted(coin).b else -1
    for name, other in faint.items():
        # A curve that lies off a zoomed axis is pointed to. A prior is everywhere, and is named
        # on the flank that the posterior's label leaves free.
        flank = other.mean - side * 1.5 * other.sd * (min(other.a, other.b) >= 1)
        x = _within(flank, span) if name == "prior" else other.mean
        moves.data[name] = stretch(0, 1, other)
        moves.annotations[name] = {"x": x, "y": min(float(other.density(x)), top)}
    if view.pin:
        moves.annotations["pinned"]["text"] = escaped(_pinned_text(view, faint["pinned"]))
    if view.shaded and not view.hides_curve:
        moves.data["range"] = stretch(*view.shaded)
    if coin.truth is not None:
        moves.shapes["truth"] = {"x0": coin.truth, "x1": coin.truth}
    if game:
        add_outcome(moves, coin, game, pile)
    elif not view.hides_curve:
        x = belief.mean + side * min(1.5 * belief.sd, (span[1] - span[0]) / 8)
        anchor, y = "left" if side > 0 else "right", min(float(belief.density(x)), top)
        # Among other curves it is short, and finds a clear place as their labels do.
        text = escaped(wording(view)("posterior" if faint else "named"))
        place = {"x": x, "y": y, "xanchor": anchor}
        moves.annotations["posterior"] = place | {"text": text, "showarrow": bool(faint)}

    picture = add_picture(moves, coin, span, top, stretch)
    captions = {"picture": picture} if picture else {}
    for name, text in outcome_texts(coin, game).items():
        captions[name] = moves.shapes[name]["x0"], text
    lanes = lanes_of(coin)
    margin = {"t": add_flags(moves, coin), "b": add_below(moves, captions, lanes)}

    drawn = unplaced(view)
    layout = drawn["layout"]
    title = escaped(wording(view)("axis" if span == (0, 1) else "zoomed"))
    layout["xaxis"] |= {
        "range": [*span],
        "title": {"text": title, "standoff": LINE * len(captions)},
    }
    layout["yaxis"]["range"] = [-LIFT * top if "beam" in moves.data else 0, top]
    # The guess's slider lines up with this axis, however long the numbers beside it.
    layout["margin"] |= margin | {"autoexpand": False}
    layout["shapes"] = moved(layout["shapes"], moves.shapes)
    layout["annotations"] = moved(layout["annotations"], moves.annotations)
    texts = {name: text for name, (_, text) in (*captions.items(), *lanes.items())}
    return {"data": moved(drawn["data"], moves.data), "layout": layout}, texts


def span_of(coin: Coin) -> Span:
    """The game fits its axis to the curve, and keeps the guess and a mystery's truth on it."""
    view = coin.view
    if view.guess is None:
        return x_span(_fitted(coin), view.zoom)
    return x_span(coin.belief, True, [view.guess, *([coin.truth] if coin.truth else [])])


def _fitted(coin: Coin) -> Beta:
    """Axes that fitted a hidden curve would tell where it is."""
    return Beta(*coin.view.prior) if coin.view.hides_curve else coin.belief


def _faint_curves(view: View) -> dict[str, Beta]:
    """The game is played on the posterior alone."""
    found = {"pinned": posterior(*view.pin, view.pin_prior)} if view.pin else {}
    if view.prior != UNIFORM and view.guess is None:
        # Scaled to an area of 1, the likelihood is the posterior of a uniform prior.
        likelihood = posterior(view.heads, view.tails, UNIFORM)
        found |= {"prior": Beta(*view.prior), "likelihood": likelihood}
    return found | ({"prior": Beta(*view.prior)} if view.hides_curve else {})


def _within(x: float, span: Span) -> float:
    return min(max(x, span[0]), span[1])


def _pinned_text(view: View, pinned: Beta) -> str:
    assert view.pin is not None
    what = view.say("{count} of {total}", count=view.pin[0], total=sum(view.pin))
    if view.pin_prior != UNIFORM:
        what = beta_name(view, pinned.a, pinned.b)
    return view.say("pinned: {curve}", curve=what) if len(what) <= 14 else view.say("pinned curve")
