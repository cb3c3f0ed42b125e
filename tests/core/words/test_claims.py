"""The fifth promise: a sentence is true of the numbers beside it.

The sentences come from the answer. One that claims.py cannot check fails, and so does one in the
verdict's source that no table here brings up.
"""

import ast
import inspect
import random
import re
from dataclasses import replace

import pytest

from core.state.records import Record
from core.tabs import lawyers
from core.words import advice, caveats
from tests.core.words.claims import CLAIMS, Table, shows
from tests.examples import rows, view_of

OPTIONS = [
    "",
    "",
    "",
    "prior=jeffreys",
    "prior=2,20",
    "prior=30,4",
    "method=confidence",
    "method=normal",
]
RARE = [
    "",
    "best=lowest",
    "best=lowest&success=Ill",
    "best=lowest&success=Ill&" + rows("Ann:15/230", "Bo:1/17"),
    "success=Ill",
    "success=Ill&" + rows("Ann:15/230", "Bo:1/17"),
    "prior=2,20",
    "prior=0.5,2&" + rows("Ann:0/3", "Bo:80/1000"),
    "prior=2,50&" + rows("Ann:0/1000", "Bo:0/50"),
    "method=normal&" + rows("Ann:29/30", "Bo:24/30"),
    rows("Gary:215/230", "Jon:32/34", "Frank:80/85"),
    rows("Gary:8/9", "Jon:8/9"),
    rows("Gary:15/230", "Jon:1/17"),
    rows("Ann:300/10000", "Bo:60/2001"),
]


def random_views(count):
    draw = random.Random(5)
    for _ in range(count):
        names = draw.choice([["Gary", "Jon", "Frank"], *[["Ann", "Bo", "Cy", "Dee"]] * 2])
        words = [draw.choice(it) for it in (OPTIONS, ["", "best=lowest"], ["", "", "success=Ill"])]
        rate, records = draw.choice([0.03, 0.2, 0.5, 0.8, 0.97]), []
        for name in names[: draw.randint(2, 4)]:
            trials = draw.choice([0, 1, 2, 3, 5, 10, 10, 30, 30, 100, 100, 400])
            own = min(rate * draw.uniform(0.8, 1.2), 1)
            records.append(Record(name, sum(draw.random() < own for _ in range(trials)), trials))
        yield replace(view_of("&".join(words)), records=tuple(records))


@pytest.fixture(scope="module")
def verdicts():
    found = []
    for view in [*map(view_of, RARE), *random_views(250)]:
        shown = lawyers.content(view)
        leader = shown["table"]["leader"]
        table = Table(view, None if leader is None else view.records[leader].name)
        slots = ("asks", "headline", "advice", "warning", "assumption")
        found.append(
            (table, " ".join(filter(None, map(shown["texts"].get, slots))), shown["table"])
        )
    return found


def test_every_sentence_is_true(verdicts):
    false, unchecked = [], set()
    for table, said, _ in verdicts:
        for sentence in re.split(r"(?<=[.?]) ", said):
            checks = [
                (check, it) for each, check in CLAIMS.items() if (it := each.fullmatch(sentence))
            ]
            if not checks:
                unchecked.add(sentence)
            elif not all(check(table, *match.groups()) for check, match in checks):
                false.append(
                    (sentence, table.view.best, table.view.method, table.prior, table.counts)
                )
    assert false == []
    assert unchecked == set()


def test_every_number_in_the_table_is_true_and_a_likelier_row_is_named(verdicts):
    for table, said, shown in verdicts:
        for row in shown["rows"] if table.leader else []:
            if (name := row["label"]) in table.counts:
                assert shows(row["chance"], table.chance[name])
                assert shows(row["share"], table.rate(table.observed[name]))
                assert shows(row["expected"], table.rate(table.expected[name]))
                if table.chance[name] > table.chance[table.leader] + 1e-4:
                    assert re.search(f"{name}[^.]* (likelier|too few)", said)


@pytest.mark.parametrize("module", [advice, caveats])
def test_every_sentence_of_the_source_has_been_tried(verdicts, module):
    everything = " ".join(said for _, said, _ in verdicts)
    everything += lawyers.content(view_of("hide=all"))["texts"]["advice"]
    calls = [
        it for it in ast.walk(ast.parse(inspect.getsource(module))) if isinstance(it, ast.Call)
    ]
    messages = [
        [each.value for each in call.args if isinstance(each, ast.Constant)]
        for call in calls
        if re.search(r"(say|plural|Message)$", ast.unparse(call.func))
    ]
    patterns = [
        "|".join(re.sub(r"\\{\w+\\}", r"[^:]{1,40}", re.escape(form)) for form in forms)
        for forms in messages
        if forms
    ]
    assert len(patterns) > 5
    assert [each for each in patterns if not re.search(each, everything)] == []
