"""The coin's slide and CSV. Each holds what is on the screen, and nothing that is kept back."""

from core.figures.coin import coin_figure
from core.figures.prediction import prediction_figure
from core.numbers.coin import Coin, coin_of
from core.numbers.game import Game, game_of
from core.numbers.penalty import WINNERS
from core.numbers.posterior import Beta, posterior
from core.numbers.prediction import chance_of, prediction_of
from core.state.entry import InputError
from core.state.view import EVENTS, View
from core.tabs.content import Slide
from core.words.coin import readouts, update_text
from core.words.coin_game import game_texts, loss_text, scoreboard
from core.words.coin_next import outcome_text, prediction_texts
from core.words.coin_phrases import NAMES, PENALTY_NAMES, PLAYERS, count_labels
from core.words.spreadsheet import as_csv

Cells = list[list[object]]


def slide(view: View, name: str) -> Slide:
    coin, say = coin_of(view), view.say
    texts, game = readouts(coin), game_of(coin)
    data = update_text(view, texts)
    if name == "next":
        return _next_slide(coin, " · ".join(filter(None, [view.title, data])))
    marker = WINNERS[view.penalty] if game else coin.pictured or "median"
    if game:
        title = _game_title(coin, game)
    elif marker in coin.hidden:
        title = texts["question"]
    else:
        value = texts[f"{marker}-value"]
        title = say(
            "{counts}: {name} {value}", counts=texts["counts"], name=NAMES[marker], value=value
        )
    parts = [view.title, data, texts["sd"]]
    if game and view.coins:
        said = game_texts(coin, game, scoreboard(coin, game))
        parts.append(
            say.plural(
                "{count} draw: you lost {loss}",
                "{count} draws: you lost {loss} on average",
                view.coins,
                loss=loss_text(game.averages["you"], coin, is_exact=True),
            )
        )
        parts.append(said["luck"])
    return Slide(coin_figure(view), title, " · ".join(filter(None, parts)))


def _next_slide(coin: Coin, subtitle: str) -> Slide:
    view, prediction = coin.view, prediction_of(coin)
    if not view.is_predicting:
        raise InputError("Open the prediction first, or pick another figure.")
    texts, figure = prediction_texts(view, prediction), prediction_figure(view, prediction)
    figure["layout"]["margin"]["l"] = 70
    figure["layout"]["yaxis"]["title"]["text"] = view.say("probability")
    return Slide(figure, f"{texts['next-event']} {texts['next-chance']}", subtitle)


def _game_title(coin: Coin, game: Game) -> str:
    view, say = coin.view, coin.view.say
    penalty = PENALTY_NAMES[view.penalty]
    losses = {name: loss_text(loss, coin) for name, loss in game.long_run.items()}
    winner = WINNERS[view.penalty]
    if winner not in losses:
        return say(
            "{penalty}: in the long run you lose {yours}", penalty=penalty, yours=losses["you"]
        )
    return say(
        "{penalty}: in the long run you lose {yours}, and the {name} {theirs}",
        penalty=penalty,
        yours=losses["you"],
        name=NAMES[winner],
        theirs=losses[winner],
    )


def spreadsheet(view: View) -> str:
    coin = coin_of(view)
    view, belief, say = coin.view, coin.belief, view.say
    names = count_labels(view)[:2] if view.has_own_words else (say("heads"), say("tails"))
    given = {say("title"): view.title, say("question"): view.question}
    headings: Cells = [[name, text] for name, text in given.items() if text]
    cells: Cells = [
        [say("quantity"), say("value")],
        *headings,
        [names[0], view.heads],
        [names[1], view.tails],
        [say("prior a"), view.prior.a],
        [say("prior b"), view.prior.b],
    ]
    if not view.hides_curve:
        cells += _curve(belief, view) + (
            [[say("standard deviation"), belief.sd]] if view.sd else []
        )
    for marker, values in coin.estimates.items():
        # A spreadsheet would take a leading plus sign for a formula.
        name = say("rule of +2/+2") if marker == "rule" else say(NAMES[marker])
        cells += [[name, value] for value in values or [""] if marker not in coin.hidden]
    if view.shaded and not view.hides_curve:
        start, end = view.shaded
        cells += [[say("range from"), start], [say("range to"), end]]
        cells.append([say("range probability"), belief.cdf(end) - belief.cdf(start)])
    if view.pin:
        pinned = [
            *zip(names, view.pin, strict=True),
            *_curve(posterior(*view.pin, view.pin_prior), view),
        ]
        cells += [[say("pinned: {curve}", curve=str(name)), value] for name, value in pinned]
    if coin.truth is not None:
        cells.append([say("true value"), coin.truth])
    game = game_of(coin)
    return as_csv(cells + (_game(coin, game) if game else []) + _prediction(coin))


def _curve(belief: Beta, view: View) -> Cells:
    say = view.say
    cells: Cells = [[say("posterior a"), belief.a], [say("posterior b"), belief.b]]
    if not view.level:
        return cells
    names = say("interval level, %"), say("interval from"), say("interval to")
    if view.interval == "hdi":
        names = (
            say("highest-density interval level, %"),
            say("highest-density interval from"),
            say("highest-density interval to"),
        )
    cells.append([names[0], view.level])
    for low, high in belief.interval(view.level, view.interval):
        cells += [[names[1], low], [names[2], high]]
    return cells


def _prediction(coin: Coin) -> Cells:
    """A table of its own, under the rest."""
    view, say = coin.view, coin.view.say
    prediction = prediction_of(coin) if view.is_predicting else None
    if not prediction:
        return []
    heads = [outcome_text(view), say("exactly"), say("at most"), say("at least")]
    rows: Cells = [
        [count, *(chance_of(event, count, prediction.chances) for event in EVENTS)]
        for count in range(len(prediction.chances))
    ]
    if prediction.at_mode is not None:
        heads.append(say("exactly, if θ were the mode"))
        rows = [[*row, mark] for row, mark in zip(rows, prediction.at_mode.tolist(), strict=True)]
    return [[], [*heads], *rows]


def _game(coin: Coin, game: Game) -> Cells:
    view, say = coin.view, coin.view.say
    cells: Cells = [
        [say("guess"), game.guess],
        [say("area left of the guess"), coin.belief.cdf(game.guess)],
        [say("penalty"), say(PENALTY_NAMES[view.penalty])],
    ]
    if view.coins:
        cells += [[say("draws"), view.coins], [say("seed"), view.seed]]
    for player, loss in game.long_run.items():
        name = say(PLAYERS[player])
        if game.averages:
            cells.append([say("average loss: {name}", name=name), game.averages[player]])
        cells.append([say("long-run loss: {name}", name=name), loss])
    return cells
