"""Reading a pasted table: at once where that is certain, and otherwise by asking."""

from dataclasses import replace
from typing import Any, NotRequired, TypedDict

from core.paste.account import account, own_words
from core.paste.certainty import is_certain, likeliest_best
from core.paste.plan import Plan, read_plan
from core.paste.question import question
from core.paste.reading import read
from core.paste.rows import read_rows
from core.state.entry import InputError
from core.state.link import write_link
from core.state.parameters import PARAMETERS
from core.state.view import View
from core.words.terms import is_about_lawyers

_ABOUT_THE_OLD_TABLE = ("title", "question", "against", "simulate", "try")
_LEGAL = {"", "lawyer", "trials", "won", "wins", "lost", "losses"}


class Paste(TypedDict):
    text: str
    plan: NotRequired[object]


Preview = dict[str, Any]


def pasted(view: View, paste: Paste) -> Preview:
    """The view with the table in it, or else None, with a `question`, a `problem` or both.

    Without a `plan`, only a certain reading is used. With one, only an accepted reading is.
    """
    given = paste.get("plan")
    try:
        plan = Plan() if given is None else read_plan(given)
        reading = read(paste["text"], plan)
    except InputError as error:
        return {"problem": str(error)}
    rows = read_rows(reading)
    best = plan.best or likeliest_best(reading, rows)
    if rows.problem or not (plan.accepted or (given is None and is_certain(reading, rows))):
        return {"question": question(reading, rows, best), "problem": rows.problem}
    records, words = tuple(rows.records), own_words(reading)
    # The page speaks of the three lawyers better than their headings would.
    if is_about_lawyers(View(records=records)) and set(map(str.lower, words.values())) <= _LEGAL:
        words = dict.fromkeys(words, "")
    texts = dict.fromkeys(_ABOUT_THE_OLD_TABLE, "") | words | {"best": best}
    fields = {PARAMETERS[name].field: PARAMETERS[name].read(text) for name, text in texts.items()}
    changed = replace(view, tab="lawyers", records=records, unread=(), **fields)
    return {
        "link": write_link(changed),
        "reading": f"{account(reading, rows)} The {best} rate is best.",
        "replaced": ["row", *texts],
    }
