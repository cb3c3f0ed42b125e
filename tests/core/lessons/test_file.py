"""The lesson file, and the command that exports one."""

from urllib.parse import parse_qs

import pytest

from core.language import ENGLISH
from core.lessons.file import read_file
from core.lessons.written import read_lesson
from delivery.export import command
from delivery.export.home import home_of
from scripts.server import ROOT

GOOD = ["v1", "name:Week 3", "|", "h:3", "ask:mean", "|", "row:A:1/5", "row:B:9/10", "ask:leader"]


def test_the_manuals_example_is_a_lesson():
    manual = (ROOT / "docs/instructors.md").read_text("utf-8")
    text, mistakes = read_file(manual.split("```")[1], ENGLISH)
    (step,) = read_lesson(text).steps
    assert (mistakes, step.view, step.ask, step.varies) == ([], "h=12&t=8", "mode", True)


def test_a_file_as_people_type_it_is_the_same_lesson():
    clean = read_file("v1\nname:A\n|\nh:3\nprompt:This~2 or ~1 that\n", ENGLISH)
    typed = (
        "\r\nv1\r\nsteps:7\r\nname: A \r\n\r\n | \r\n  h : 3\r\nprompt: This; or | that\r\nend\r\n|"
    )
    assert read_file(typed, ENGLISH) == clean
    assert clean == ("v1;steps:1;name:A|h:3;prompt:This~2 or ~1 that;end", [])


@pytest.mark.parametrize(
    ("number", "line", "cause"),
    [
        (1, "name,wins", "starts with a line that says v1"),
        (2, "tries:4", "from 1 to 3"),
        (2, "h:3", "belongs to a step"),
        (4, "h:three", "“three”"),
        (4, "promt:Why?", "Did you mean “prompt”?"),
        (4, "and so on", "no colon"),
        (4, "within:2", "margin"),
        (4, "hint:" + "a" * 301, "too long"),
        (4, "note:Gr\ufffd\ufffde", "UTF-8"),
        (4, "hint:Think of ~100 worlds", "“~100”"),
        (4, "hint:It is near (~0.3)", "“~0.3”"),
        (5, "h:4", "given twice"),
        (5, "ask:variance", "“variance”"),
        (5, "ask:area", "Shade a range"),
        (5, "ask:quantile", "area below"),
        (7, "row:A:6/5", "Step 2"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_a_mistake_is_reported_with_its_line(number, line, cause):
    lines = [line if place == number else each for place, each in enumerate(GOOD, 1)]
    (mistake,) = read_file("\n".join(lines), ENGLISH).mistakes
    assert mistake.startswith(f"Line {number}: ")
    assert cause in mistake


def test_too_many_steps_are_reported_where_they_start():
    (mistake,) = read_file("v1" + "\n|\nh:1" * 60, ENGLISH).mistakes
    assert mistake.startswith("Line 103: The lesson is too long")


def test_the_command_takes_a_lesson_too_long_for_an_argument(tmp_path, monkeypatch):
    file, homes = tmp_path / "урок.txt", []
    monkeypatch.setattr(command, "export", lambda _, link, __: homes.append(home_of(link)))
    step = f"\n|\nh:3\nask:mean\nprompt:{'ж' * 300}\nnote:{'я' * 300}"
    file.write_text("v1" + step * 45, "utf-8-sig")
    command.main(["site", "--lesson", str(file), "--link", "lang=de"], None)
    (home,) = homes
    assert len(home) > 2**17
    assert parse_qs(home).keys() == {"lang", "lesson"}
    assert [each.note for each in read_lesson(parse_qs(home)["lesson"][0]).steps] == [
        "я" * 300
    ] * 45

    file.write_text("v1\n|\nh:x")
    for options, cause in [
        ([str(file)], "Line 3: "),
        ([str(tmp_path / "none.txt")], "Cannot read"),
        ([str(file), "--link", "lesson=tour"], "not both"),
    ]:
        with pytest.raises(SystemExit, match=cause):
            command.main(["site", "--lesson", *options], None)
