"""The worlds that have been drawn, in words. They report draws, so they give away no verdict."""

from core.language import Rounded
from core.numbers.decision import Decision
from core.numbers.worlds import World, margin
from core.words.columns import names_of
from core.words.results import paired
from core.words.rounding import fixed, percent


def outcome(decision: Decision, world: World) -> str:
    say = decision.view.say
    return say.plural(
        "World {number}: {names} comes first.",
        "World {number}: {names} tie.",
        len(world.first),
        number=world.number,
        names=names_of(decision, world.first),
    )


def tally(decision: Decision, row: int, world: World) -> str:
    say, count = decision.view.say, world.tally[row]
    return f"{say.number(count)} ({say.number(percent(count / world.number, exact=True))})"


def give_or_take(decision: Decision, row: int, world: World) -> str:
    points = 100 * margin(world.tally[row], world.number)
    rounded = max(fixed(points, int(points < 9.95)), fixed(0.1, 1))
    return f"± {decision.view.say.number(Rounded(rounded, is_percent=True))}"


def tallies(decision: Decision, rows: list[int], world: World) -> str:
    say = decision.view.say
    pairs = [
        (decision.names[row], f"{tally(decision, row, world)} {give_or_take(decision, row, world)}")
        for row in rows
    ]
    return f"{outcome(decision, world)} {say('Times first: {tally}.', tally=paired(say, pairs))}"
