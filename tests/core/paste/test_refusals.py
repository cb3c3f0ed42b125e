import re

import pytest

from core.paste import pasted
from core.state.limits import MAX_PASTE_LENGTH, MAX_PASTE_LINES
from core.state.view import View
from tests.core.paste.pasting import preview

HEAD = "Name,Won,Trials\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEAD + "A,1,2\nB,9,3\nC,1,5", r"Line 3 \(“B”\): the count, 9, is more than the total, 3"),
        (HEAD + "A,1,2\nB,,3\nC,1,5", r"Line 3 \(“B”\) is missing a count"),
        (HEAD + "A,1\nB,1,3\nC,1,5", r"Line 2 \(“A”\) is missing a count"),
        ("Name Won Trials\nA 1 3\nB 1 4\nC 5", r"Line 4 \(“C”\) is missing a count"),
        (HEAD + "A,1.5,2\nB,1,3", r"Line 2 \(“A”\).*“1.5”"),
        (HEAD + "A,-1,2\nB,1,3", r"Line 2 \(“A”\).*“-1”"),
        (HEAD + "A,1,2\nB,one,3\nC,1,5", r"Line 3 \(“B”\).*“one”"),
        ("A 3/1O\nB 4/12\nC 5/12", "Line 1.*3/1O"),
        ("A: 4 of 12\nB: 13 of 12\nC: 5 of 12", "Line 2.*more than the total"),
        (
            HEAD + "A,1,3\nB,5,1000000001",
            "“1000000001”. Use a whole number from 0 to 1,000,000,000",
        ),
        ("Name,Won,Lost\nA,600000000,600000000", "cannot be “1200000000”"),
        (HEAD + "A,1,3\nB,1,3\nC,1,200,2,300", r"Line 4 \(“C”\) has 5 cells, not 3"),
        ("Page,Visitors,Conversions\nA,1,200,50\nB,1,100,65", "has 4 cells, not 3"),
        ("Name;Won;Trials\nA;1;2\nB;1.5;2.000", "“1.5”"),
        ("Name,Won,Lost,Trials\nA,1,1,3", "add up to 2, not to 3"),
        (HEAD + "A,1,3\nB,2,4\n\nName,Lost,Trials\nC,1,17", "Line 5.*“Lost”"),
        ("arm,converted\nA,1\nA,0\nB,1\nB,l", "“l” is not an outcome"),
        ('A,1,3\n"B,2,3\nC,2,5\nD",1,7', "quote in line 2 is not closed"),
        ('A,1,3\nB,2,3\n"C,2,5', "quote in line 3 is not closed"),
        ("Lions 10-6", "“10-6” is not read: a dash"),
        ("Team,Record\nLions,10–6\nBears,12–4", "“10–6” is not read: a dash"),
        pytest.param(
            "".join(f"{n}{'李' * 197},1/3\n" for n in range(500)), "too long for a link", id="link"
        ),
        (f"{'A' * 201},1/3", "name is too long"),
        ("just some words", "No counts"),
        ("", "No counts"),
        pytest.param("A,1/2\n" * 501, "501 rows", id="too many rows"),
        pytest.param("x" * (MAX_PASTE_LENGTH + 1), "too long", id="too long"),
        pytest.param("A,1\n" * (MAX_PASTE_LINES + 1), "too many lines", id="too many lines"),
        pytest.param("1," * 60, "too many columns", id="too wide"),
        pytest.param("x" * 6000, "line is too long", id="one endless line"),
        pytest.param('"A,1,2\n' + "B,1,2\n" * 30_000, "quote in line 1", id="endless quote"),
    ],
)
def test_a_refusal_names_its_cause_and_gives_nothing_to_use(text, message):
    shown = preview(text)
    assert re.search(message, shown["said"])
    assert shown["is_refused"]
    assert "parameters" not in shown


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        ({"roles": ["name", "trials", "trials"]}, "Only one column"),
        ({"roles": ["name", "frequency", "trials"]}, "does not go with"),
        ({"roles": ["name", "unused", "trials"]}, "Choose which counts"),
        ({"roles": ["successes", "name", "trials"]}, "cannot be “A”"),
        ({"ticks": {"1": False, "2": False}}, "0 rows"),
    ],
)
def test_choices_that_give_no_table_keep_the_grid(plan, message):
    shown = preview("A,1/3\nB,2/3", **plan)
    assert message in shown["said"]
    assert "parameters" not in shown
    assert len(shown["grid"]["lines"]) == 2


@pytest.mark.parametrize(
    "plan", [7, "a", {"unknown": 1}, {"roles": "name"}, {"ticks": [1]}, {"page": 1.5}], ids=repr
)
def test_a_malformed_plan_is_refused(plan):
    assert "do not fit" in pasted(View(), {"text": "A,1/3", "plan": plan})["said"]
