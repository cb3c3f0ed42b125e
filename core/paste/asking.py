"""Where many columns hold counts and nothing shows which is meant, the page asks."""

from core.language import Language
from core.paste.columns import Column
from core.paste.preview import Choice, column_title
from core.paste.reading import Reading
from core.paste.readings import holds, named
from core.state.entry import shortened

_EXAMPLES = 3


def column_questions(
    reading: Reading, counts: list[Column], say: Language
) -> dict[str, list[Choice]]:
    """Which column is counted and then, once that is known, out of what."""
    columns, counted = [*reading.roles], reading.having("successes")

    def choice(column: Column, role: str, roles: dict[Column, str]) -> Choice:
        cells = [shortened(cell, 12) for cell in column.cells[:_EXAMPLES]]
        return {
            "text": say(column_title(column, columns)),
            "detail": say.separator.join(cells + ["…"] * (len(column.cells) > _EXAMPLES)),
            "plan": {"roles": [*(roles | {column: role}).values()]},
            "is_chosen": reading.roles[column] == role,
        }

    def without(*gone: str) -> dict[Column, str]:
        return {each: "unused" if role in gone else role for each, role in reading.roles.items()}

    first = [
        choice(it, "successes", named({it: "successes"}, columns, counts).roles) for it in counts
    ]
    asked = {say("Which column is counted?"): first}
    if len(counted) != 1:
        return asked
    others = [each for each in counts if each not in counted]
    if totals := [each for each in others if holds(each, counted[0])]:
        total = [choice(each, "trials", without("trials", "failures")) for each in totals]
        asked[say("Out of what? Choose the column that holds the total.")] = total
    rest = say("Out of what? Tick each column that holds other outcomes, to add them up.")
    if totals:
        rest = say("If none does, tick each column that holds other outcomes, to add them up.")
    asked[rest] = [
        choice(each, "failures", without("trials")) | {"toggles": columns.index(each)}
        for each in others
    ]
    return asked
