"""The fifth promise: a sentence is true of the numbers beside it.

The sentences come from the answer. One that claims.py or section_claims.py cannot check fails, and
so does one in the source of the verdict or of a section that no table here brings up.
"""

import ast
import inspect
import random
import re
from dataclasses import replace
from html import unescape
from importlib import import_module
from itertools import chain

import pytest

from core.state.link import write_link
from core.state.records import Record
from core.state.view import SECTIONS
from core.tabs import lawyers
from tests.core.words import section_claims  # noqa: F401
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
RARE_IN_SECTIONS = [
    "level=80&against=3&simulate=2",
    "method=confidence&" + rows("Ann:3/3", "Bo:2/2"),
    "draws=1000000&" + rows("Ann:5/10", "Bo:6/10", "Cy:70/100", "Dee:1/9"),
]
SOURCES = [
    *(f"core.words.{name}" for name in ("advice", "caveats", "threshold", "worlds")),
    *(f"core.tabs.sections.{name}" for name in SECTIONS),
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


def table_of(view):
    shown = lawyers.content(view)
    leader = shown["table"]["leader"]
    return Table(view, None if leader is None else view.records[leader].name, shown)


@pytest.fixture(scope="module")
def verdicts():
    slots = ("asks", "headline", "advice", "warning", "assumption")
    tables = map(table_of, [*map(view_of, RARE), *random_views(250)])
    return [(it, " ".join(filter(None, map(it.shown["texts"].get, slots)))) for it in tables]


@pytest.fixture(scope="module")
def activities():
    """Whatever opening every section adds to the answer, and what a slide says of the marks."""
    draw, found = random.Random(7), []
    for view in [*map(view_of, [*RARE, *RARE_IN_SECTIONS]), *random_views(50)]:
        view = replace(view, threshold=draw.randint(1, 99) / 100, worlds=draw.choice([1, 7, 900]))
        closed, table = lawyers.content(view), table_of(replace(view, sections=SECTIONS))
        shown = table.shown
        said = [text for slot, text in shown["texts"].items() if slot not in closed["texts"]]
        said += [it[1] for slot, it in shown["figures"].items() if slot not in closed["figures"]]
        said += chain(*shown["paragraphs"].values())
        said += [text for _, text in shown.get("gathered", [])[::25]]
        said += ["".join(chain(*parts)) for parts in shown["formulas"].values()]
        notes = lawyers.slide(view, "cdfs").figure["layout"]["annotations"]
        said += [unescape(note["text"]) for note in notes if note["name"].startswith("line")]
        found += [(table, text) for text in said]
    return found


@pytest.mark.parametrize("part", ["verdicts", "activities"])
def test_every_sentence_is_true(part, request):
    false, unchecked = [], set()
    for table, said in request.getfixturevalue(part):
        for sentence in re.split(r"(?<=[.?]) ", said):
            checks = [
                (check, it) for each, check in CLAIMS.items() if (it := each.fullmatch(sentence))
            ]
            if not checks:
                unchecked.add(sentence)
            elif not all(check(table, *match.groups()) for check, match in checks):
                false.append((sentence, write_link(table.view)))
    assert false == []
    assert unchecked == set()


def test_every_number_in_the_table_is_true_and_a_likelier_row_is_named(verdicts):
    for table, said in verdicts:
        for row in table.shown["table"]["rows"] if table.leader else []:
            if (name := row["label"]) in table.counts:
                assert shows(row["chance"], table.chance[name])
                assert shows(row["share"], table.rate(table.observed[name]))
                assert shows(row["expected"], table.rate(table.expected[name]))
                if table.chance[name] > table.chance[table.leader] + 1e-4:
                    assert re.search(f"{name}[^.]* (likelier|ahead on)", said)


@pytest.mark.parametrize("module", SOURCES)
def test_every_sentence_of_the_source_has_been_tried(verdicts, activities, module):
    everything = " ".join(said for _, said in [*verdicts, *activities])
    everything += lawyers.content(view_of("hide=all"))["texts"]["advice"]
    source = ast.parse(inspect.getsource(import_module(module)))
    messages = [
        [each.value for each in call.args if isinstance(each, ast.Constant)]
        for call in ast.walk(source)
        if isinstance(call, ast.Call)
        and re.search(r"(say|plural|Message)$", ast.unparse(call.func))
    ]
    patterns = [
        "|".join(re.sub(r"\\{\w+\\}", r"[^:]{1,140}", re.escape(form)) for form in forms)
        for forms in messages
        if forms and re.search(r"\.$|: \{\w+\}$", forms[0])
    ]
    assert [each for each in patterns if not re.search(each, everything)] == []
