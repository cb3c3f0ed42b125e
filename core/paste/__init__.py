"""Reading a pasted table, to show it before it is used."""

import re
from typing import NotRequired, TypedDict, get_origin
from urllib.parse import urlencode

from core.language import Language
from core.paste.asking import column_questions
from core.paste.cells import NO, YES, recognised
from core.paste.columns import find_columns
from core.paste.grid import Grid, dashed, find_grid, swapped
from core.paste.lines import split_lines
from core.paste.preview import Plan, in_words, reading_choices, shown_grid, total_choices
from core.paste.preview import Preview as Preview
from core.paste.reading import COUNTING, Reading
from core.paste.readings import find_readings, may_count, named
from core.paste.rows import Rows
from core.state.entry import InputError, quoted, read_words, shortened
from core.state.limits import MAX_LABEL_LENGTH, MAX_LINK_LENGTH, MAX_PASTE_COLUMNS
from core.state.records import Record, write_row
from core.state.view import View
from core.words.terms import is_about_lawyers

_ABOUT_THE_OLD_TABLE = ("title", "question", "best", "against", "simulate", "edit", "at", "worlds")
_ROOM_IN_LINK = 10_000
"""For the rest of the view."""
_LEGAL = {"success": "won wins", "failure": "lost losses", "trials": "trials", "rows": "lawyer"}
_KINDS: dict[str, object] = {k: get_origin(it) or it for k, it in Plan.__annotations__.items()}
_SAYS_NOTHING = re.compile(
    r"(?i)^(?:(?:number|no\.?|#) of|no\.|#|n_|num_|is_) *|^(?:names?|record|score|row labels)$"
)


class Paste(TypedDict):
    text: str
    plan: NotRequired[Plan]


def pasted(view: View, paste: Paste) -> Preview:
    plan = paste.get("plan") or {}
    try:
        if type(plan) is not dict or any(type(it) is not _KINDS.get(k) for k, it in plan.items()):
            raise InputError("Those choices do not fit this table. Paste it again.")
        return _preview(paste["text"], plan, view.say)
    except InputError as error:
        return {"said": view.say(error.message), "is_refused": True}


def _preview(text: str, plan: Plan, say: Language) -> Preview:
    grid, switches = _grid(text, plan)
    columns = find_columns(grid)
    counts = [each for each in columns if may_count(each, columns)]
    offered, is_settled = find_readings(columns, counts)
    is_settled &= grid.is_sure
    reading = offered[0] if is_settled else named({}, columns, [])
    roles = [role for role in plan.get("roles", []) if role in ("name", *COUNTING, "unused")]
    if len(roles) == len(columns):
        reading = Reading(dict(zip(columns, roles, strict=True)))
    if reading.outcome:
        values = reading.outcome.values
        likely = [plan.get("counted", ""), *(it for it in values if it.lower() in YES), *values]
        reading.counted = next((each for each in likely if each in values), "")
    elif plan.get("merged") or len(set(reading.names)) < len(reading.names):
        switches["merged"] = plan.get("merged", False)
    rows = Rows(grid, reading, plan.get("ticks", {}))
    questions = {}
    if offered[is_settled:] and (choices := reading_choices(offered, reading, say)):
        questions[say("Which of these does your table mean?")] = choices
    if counts[2:] and not reading.outcome and not any(it.having("successes") for it in offered):
        questions |= column_questions(reading, counts, say)
    preview = _result(rows, bool(plan.get("merged") or reading.outcome), say)
    if not (counts or offered or roles) and (refusal := dashed(text)):
        preview = {"said": say(refusal.message), "is_refused": True}
    if row := rows.doubtful:
        name = quoted(in_words(Record(row.name, row.part, row.whole), say))
        asked = say("{row} equals the sum of the other rows. Is it their total?", row=name)
        questions[asked] = total_choices(row, rows.ticks, say)
    preview["grid"], preview["questions"] = shown_grid(rows, plan, switches), questions
    return preview


def _grid(text: str, plan: Plan) -> tuple[Grid, dict[str, bool]]:
    """With the state of each switch that applies to it."""
    lines, separator = split_lines(text)
    grid, switches = find_grid(lines, separator, None), {}
    if len(grid.rows) < MAX_PASTE_COLUMNS and len(grid.headings) > 1:
        down = {recognised(row.cells[0]) for row in grid.rows[:2]}
        is_across = len(down - {None}) == 2 and not any(map(recognised, grid.headings[1:3]))
        switches["swapped"] = plan.get("swapped", is_across)
    if switches.get("swapped"):
        grid = swapped(grid, plan.get("headed"))
    elif "headed" in plan:
        grid = find_grid(lines, separator, plan["headed"])
    return grid, switches | {"headed": any(grid.headings)}


def _result(rows: Rows, is_merged: bool, say: Language) -> Preview:
    try:
        if not rows.reading.is_complete():
            lacking = say(
                "Choose which counts are the successes, and which the trials or failures. "
                "A year, a rate or a measurement is not a count."
            )
            return {"said": lacking}
        records = rows.records(is_merged)
    except InputError as error:
        return {"said": say(error.message), "is_refused": True}
    if rows.doubtful and f"{rows.doubtful.lines[0]}" not in rows.ticks:
        return {"said": say("Say whether that row is a total.")}
    said = say.plural("That makes {count} row.", "That makes {count} rows.", len(records))
    if out := len(rows.grid.asides) + len(rows.misfits | rows.unticked):
        said += " " + say.plural("{count} line is left out.", "{count} lines are left out.", out)
    texts = dict.fromkeys(_ABOUT_THE_OLD_TABLE, "") | _own_words(rows.reading, records, say)
    parameters = {name: [text] if text else [] for name, text in texts.items()}
    parameters["row"] = list(map(write_row, records))
    if len(urlencode(parameters, doseq=True, safe=":/,")) > MAX_LINK_LENGTH - _ROOM_IN_LINK:
        too_long = say("This table is too long for a link. Use fewer rows, or shorter names.")
        return {"said": too_long, "is_refused": True}
    return {"said": said, "rows": [in_words(it, say) for it in records], "parameters": parameters}


def _own_words(reading: Reading, records: list[Record], say: Language) -> dict[str, str]:
    """The table's headings become the page's words, by link parameter."""

    def tidied(heading: str) -> str:
        return read_words(_SAYS_NOTHING.sub("", heading).replace("_", " "), "", len(heading))

    words = {
        name: " + ".join(filter(None, (tidied(each.heading) for each in reading.having(role))))
        for name, role in zip(_LEGAL, ("successes", "failures", "trials", "name"), strict=True)
    }
    if (outcome := reading.outcome) and outcome.is_flag and (word := tidied(outcome.heading)):
        words["success"] = say("not {word}", word=word) if reading.counted.lower() in NO else word
    elif outcome:
        others = [tidied(each) for each in outcome.values if each != reading.counted]
        words |= {
            "success": tidied(reading.counted),
            "failure": "" if others[1:] else "".join(others),
        }
    # The page speaks of the three lawyers better than their headings would.
    is_legal = all(word.lower() in ("", *_LEGAL[name].split()) for name, word in words.items())
    if is_legal and is_about_lawyers(View(records=tuple(records))):
        return dict.fromkeys(words, "")
    return {name: shortened(word, MAX_LABEL_LENGTH) for name, word in words.items()}
