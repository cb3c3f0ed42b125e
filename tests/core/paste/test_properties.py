"""Seeded tables in many layouts, and seeded rubbish."""

import csv
import io
import json
import random
from collections import Counter
from urllib.parse import urlencode

from core.paste.reading import COUNTING
from core.state.link import read_link
from tests.core.paste.pasting import choices, preview

NAMES = ["Ann", "Bo Li", "Éva", "李明", "O'Neil", "Updated cart", "Mary Jane Roe", "x2", "Note"]
HEADINGS = {
    "trials": [("Won", "Trials"), ("Treffer", "Versuche"), ("Deaths", "Births"), ("Not won", "N")],
    "rest": [
        ("W", "L"),
        ("Cases won", "Cases lost"),
        ("Bought", "Did not buy"),
        ("For", "Against"),
    ],
    "both": [("Pass", "Fail", "Total"), ("rot", "blau", "alle")],
    "fraction": [("Record",), ("Cured",)],
}


def delimited(separator):
    def write(lines):
        text = io.StringIO()
        csv.writer(text, delimiter=separator).writerows(lines)
        return text.getvalue()

    return write


def padded(pad, gap):
    def write(lines):
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        return "\n".join(gap.join(map(pad, line, widths)) for line in lines) + "\n"

    return write


LAYOUTS = [
    *map(delimited, "\t,;"),
    *(padded(str.ljust, gap) for gap in (" | ", "  ")),
    *(padded(str.rjust, gap) for gap in ("  ", " ")),
    *(padded(lambda cell, _: cell, gap) for gap in (" ", ", ")),
]


def random_table(dice):
    """Its text, its true rows, and the heading of the other outcome if it has one."""
    size, kind = dice.choice([8, 60, 3000]), dice.choice(list(HEADINGS))
    wholes = {name: dice.randint(2, size) for name in dice.sample(NAMES, dice.randint(2, 8))}
    truth = [(name, dice.randint(0, whole), whole) for name, whole in wholes.items()]
    total = ("Total", sum(row[1] for row in truth), sum(wholes.values()))
    rows, style = truth + [total] * (dice.random() < 0.3), dice.choice(["", ","])
    counts = {"trials": [0, 2], "rest": [0, 1], "both": [0, 1, 2], "fraction": [3]}[kind]

    def cells(part, whole):
        written = [format(count, style) for count in (part, whole - part, whole)]
        return [*written, f"{written[0]}{sign}{written[2]}"]

    sign, headings = dice.choice(["/", " of "]), dice.choice(HEADINGS[kind])
    columns = [
        [h, *(cells(*r[1:])[n] for r in rows)] for h, n in zip(headings, counts, strict=True)
    ]
    extras = [
        ["Rate", *(f"{100 * part / whole:.1f}%" for _, part, whole in rows)],
        ["Year", *(str(dice.randint(1990, 2025)) for _ in rows)],
        ["Warmth", *(str(dice.randint(10, 90)) for _ in rows)],
    ]
    columns += [each for each in extras if dice.random() < 0.15]
    dice.shuffle(columns)
    columns.insert(0, ["Team", *(row[0] for row in rows)])
    if dice.random() < 0.2:
        columns.insert(0, ["Rank", *(str(n + 1) for n in range(len(rows)))])
    lines = list(zip(*columns, strict=True))[dice.random() < 0.3 :]
    title = dice.choice(["", "", "Results of the spring season\n\n"])
    note = dice.choice(["", "", "Source: our own records", "Pearson chi2(2) = 3.2100 Pr = 0.201"])
    return title + dice.choice(LAYOUTS)(lines) + note, truth, kind == "both" and headings[1]


def records(parameters):
    view, problems = read_link(urlencode(parameters, doseq=True))
    assert problems == []
    return list(view.records)


def test_with_no_choice_made_the_result_is_the_true_table_or_nothing():
    dice, ends = random.Random(17), Counter()
    for _ in range(1000):
        text, truth, other = random_table(dice)
        if parameters := preview(text).get("parameters"):
            if parameters["success"] == [other]:
                truth = [(name, whole - part, whole) for name, part, whole in truth]
            assert records(parameters) == truth, text
            ends["at once"] += 1
        else:
            offered = (preview(text, **each["plan"]).get("parameters") for each in choices(text))
            ends[
                "one choice" if any(it and records(it) == truth for it in offered) else "more"
            ] += 1
    # A reader that never gave anything would pass the check above.
    assert ends["at once"] > 400
    assert ends["more"] < 150


def test_rubbish_with_any_choices_gives_a_preview_that_the_page_can_use():
    dice, used = random.Random(3), 0
    pieces = [*'\t\t,,;| "\n\n\n/%(.:-', "  ", "Won", "Total", "no", "A", "é", "\ud83d", "\0"]
    pieces += ["0", "1", "3", "12", "1,200", "2.5", " of ", "Trials", "2020"]
    for _ in range(3000):
        text = "".join(dice.choices(pieces, k=dice.randint(1, 30)))
        plan = {
            name: dice.random() < 0.5 for name in dice.sample(["headed", "swapped", "merged"], 1)
        }
        width = len(preview(text, **plan).get("grid", {}).get("columns", []))
        shown = preview(text, roles=dice.choices(["name", "unused", *COUNTING], k=width), **plan)
        assert json.loads(json.dumps(shown))["said"]
        if "parameters" in shown:
            assert len(records(shown["parameters"])) == len(shown["rows"])
            used += 1
    assert used > 100
