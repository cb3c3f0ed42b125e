"""The lesson's format. A link that someone has kept must mean the same in every later version."""

from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.engine import answer, shipment
from core.lessons import lesson_problems, question_count, step_links, without_view
from core.lessons.questions import KINDS
from core.lessons.written import read_lesson
from core.state.link import read_link

KEPT = (
    "lesson=v1%3Bname:Week+3%7Ch:1%3Bt:20%3Bprompt:Peak~2+or+middle+~1+~01?%3Bask:median"
    "%3Bwithin:0.002%3Bnote:Half+on+each+side%7Ctab:lawyers%3Brow:Ann:48/53%3Brow:Bo:251/285"
    "%3Bask:chance%3Bof:2%7Cask:choice%3Bchoice:Yes%3Bchoice:No%3Bright:2%7Ch:2%3Bt:7%3Bask:mode"
    "%3Bvary:1"
)


def outline(lesson=None, query=None):
    link = query or urlencode({"lesson": lesson}, safe=":/,")
    return answer({"link": link, "frames": ["lesson"]})["frames"]["lesson"]["shared"]


def test_a_kept_link_keeps_its_meaning():
    lesson = outline(query=KEPT)
    assert (lesson["name"], lesson["problems"]) == ("Week 3", [])
    first, *_, varied = lesson["steps"]
    (words,) = first["versions"]
    assert (words["prompt"], words["note"]) == ("Peak; or middle | ~1?", "Half on each side")
    median, chance, choice, _ = (step["versions"][0]["question"] for step in lesson["steps"])
    assert (median["right"], median["within"]) == ([pytest.approx(0.075124, abs=1e-6)], 0.002)
    assert chance["right"] == [pytest.approx(0.361, abs=5e-4)]
    assert (choice["choices"], choice["right"]) == (["Yes", "No"], [1])
    # Saved answers hang on the ids, and printed keys on the versions and their order.
    assert [step["id"] for step in lesson["steps"]] == [
        "c0dfdf66",
        "61ca4f5d",
        "857fe47c",
        "c4da594c",
    ]
    views = [read_link(version["opens"])[0] for version in varied["versions"]]
    assert [(view.heads, view.tails) for view in views] == [
        (2, 7), (3, 9), (1, 11), (5, 7), (4, 9), (2, 3), (2, 9), (4, 10),
        (3, 5), (4, 12), (5, 8), (2, 10), (1, 9), (2, 6), (2, 4), (2, 12),
    ]  # fmt: skip


def test_a_link_that_is_cut_anywhere_says_so_and_asks_nothing_else():
    steps = [f"id:s{n};h:1{n};t:20;prompt:Где пик~2 {n}%?;ask:mode;within:0.015" for n in range(12)]
    text = "|".join(["v1;steps:12;id:abc;tries:2;name:Неделя 3", *steps]) + ";end"
    link, whole = urlencode({"lesson": text}, safe=":/,"), read_lesson(text)
    assert (whole.missing, whole.problems, len(whole.steps), whole.tries) == (0, (), 12, 2)
    for length in range(len("lesson=v"), len(link)):
        view, _ = read_link(link[:length])
        cut, kept = read_lesson(view.lesson), max(link[:length].count("%7C") - 1, 0)
        (problem,) = map(view.say, cut.problems)
        assert "cut short" in problem
        assert cut.steps == whole.steps[:kept]
        assert cut.missing > 0
        if length >= link.index("id:abc"):
            assert f"{12 - kept} of 12" in problem


def test_a_prompt_names_its_counts_and_ones_own_answer_does_not_vary():
    named = "h:12;t:8;prompt:{h} of {n}, {t} not {x};ask:mean;vary:1"
    hire = "tab:lawyers;prompt:Whom do you hire?;ask:choice;choice:Gary;choice:Jon;right:1;vary:1"
    varied, own, number = outline(f"v1|{named}|{hire}|ask:number;answer:2;vary:1")["steps"]
    assert len(varied["versions"]) == 16
    for version in varied["versions"]:
        view, _ = read_link(version["opens"])
        h, t = view.heads, view.tails
        assert version["prompt"] == f"{h} of {h + t}, {t} not {{x}}"
    assert len(own["versions"]) == len(number["versions"]) == 1
    assert own["id"] == "2c7e89c8"


@pytest.mark.parametrize(
    ("parts", "said"),
    [
        ("prompt:12 of 20 recovered", "12"),
        ("hint:Divide by 20.", "20"),
        ("title:So 60 % recovered", "60 %"),
        ("note:It is 0,59", "0,59"),
        ("h:1200;question:Of 1,200", "1,200"),
        ("tab:lawyers;prompt:Frank lost 1 in 17", "17"),
        ("tab:lawyers;ask:leader;note:Hire Gary.", "Gary"),
        ("prompt:Week 3: {h} of {n}, at 95%, above 0.5", ""),
        ("h:0;prompt:Is 0 sensible?", ""),
        ("tab:lawyers;ask:chance;prompt:Think of Gary", ""),
    ],
)
def test_a_step_does_not_vary_if_that_would_make_its_words_false(parts, said):
    ask = "" if "lawyers" in parts else "ask:mean"
    (step,) = outline(f"v1|h:12;t:8;{ask};vary:1;{parts}")["steps"]
    assert step["problem"] == ""
    assert (len(step["versions"]) == 1) == bool(said) == bool(step["unvaried"])
    assert not said or f"say {said}, " in step["unvaried"]
    assert not any(each["prompt"] + each["hint"] + each["note"] for each in step["withdrawn"])


@pytest.mark.parametrize(
    ("parts", "value", "within"),
    [
        ("answer:12.50", 12.5, 0.005),
        ("answer:−0,4", -0.4, 0.05),
        ("answer:2e6;within:500", 2e6, 500),
    ],
)
def test_ones_own_number_has_any_size(parts, value, within):
    (step,) = read_lesson(f"v1|ask:number;{parts}").steps
    assert (step.value, step.within) == (value, within)


def test_a_written_id_is_kept_but_not_by_a_twin():
    first, twin = outline("v1|id:peak;ask:mode|id:peak;ask:mode")["steps"]
    assert first["id"] == "peak" != twin["id"]


def test_an_id_outlasts_changes_to_other_steps_and_tells_twins_apart():
    def ids(lesson):
        return [step["id"] for step in outline(lesson)["steps"]]

    one, twin, other = ids("v1|ask:mean|ask:mean|ask:mode")
    assert len({one, twin, other}) == 3
    assert ids("v1|ask:mode;prompt:New|h:1|ask:mean")[::2] == [other, one]


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("h:x;ask:mean", "“x”"),
        ("ask:variance", "“variance”"),
        ("h:0;t:0;ask:mode", "no single"),
        ("prior:jeffreys;ask:rule", "no single"),
        ("h:0;t:0;prior:jeffreys;interval:hdi;ask:low", "no single"),
        ("ask:area", "Shade a range"),
        ("ask:best", "Which is best?"),
        ("ask:leader", "other tab"),
        ("tab:lawyers;ask:chance;of:4", "Row 4"),
        ("row:A:0/5;row:B:0/9;ask:leader", "no verdict"),
        ("ask:choice;choice:A;choice:B;right:3", "mark the right one"),
        ("ask:mean;within:0", "margin"),
        ("ask:a;within:-1", "margin"),
        ("ask:quantile;area:1", "between 0 and 1"),
        ("ask:number;answer:1,250", "decimals or for thousands"),
        ("ask:number;answer:nan", "plain number"),
        ("id:two words;ask:mean", "letters and digits"),
        ("ask:mean;prompt:" + "a" * 301, "too long"),
        ("row:A:1/2;" * 51 + "ask:leader", "50 rows"),
        ("row:A:1/2;" * 21 + "vary:1", "20 rows"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_step_is_named_and_spoils_no_other(step, cause):
    first, bad, last = outline(f"v1|ask:mean|{step}|ask:mode")["steps"]
    assert bad["problem"].startswith("Step 2: ")
    assert cause in bad["problem"]
    assert bad["versions"][0]["question"] is None
    answers = [each["versions"][0]["question"]["right"] for each in (first, last)]
    assert answers == [[pytest.approx(4 / 14)], [0.25]]


def test_unknown_parts_and_later_versions_are_read_as_far_as_they_can_be():
    plain = outline("v1|h:4;ask:mean")["steps"]
    assert outline("v1;colour:red|timer:5;h:4;;embed:1;lesson:tour;ask:mean")["steps"] == plain
    later = outline("v2|h:4;ask:mean")
    assert later["steps"] == plain
    assert "newer version" in later["problems"][0]
    assert outline("tuor")["problems"] == ["There is no lesson called “tuor”."]


@pytest.mark.parametrize(
    ("step", "count", "kept"), [("|ask:mean", 60, 50), ("|" + "row:Name:1/2;" * 500, 40, 33)]
)
def test_an_oversized_lesson_says_where_it_stops(step, count, kept):
    lesson = outline("v1" + step * count)
    assert len(lesson["steps"]) == kept
    assert f"before step {kept + 1}" in lesson["problems"][0]


PARTS = (
    "h:0;t:0;h:1000000000;prior:0.5,0.5;prior:1000000,1;interval:hdi;level:99.99;from:1;to:0;"
    "to:0.4;guess:1;penalty:miss;mystery:999999999;flips:7;vary:1;row:A:0/0;row:A:1/1;row:B:2/5;"
    "row::3/1000000000;best:lowest;method:normal;of:2;within:1%;choice:a;right:1;rule:0;"
    "area:0.9;answer:-3e5;next:10;count:99"
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(PARTS.split(";")) | st.text(max_size=5), max_size=7),
    st.sampled_from(KINDS),
)
def test_any_step_is_asked_or_refused(parts, ask):
    for step in outline(f"v1|ask:{ask};{';'.join(parts)}")["steps"][:1]:
        for version in step["versions"]:
            assert (
                read_link(version["opens"])[1] == read_link(version["shows"])[1] == []
                or step["problem"]
            )
            assert (version["question"] is None) == bool(step["problem"])


def test_a_link_that_only_names_a_step_gets_its_view():
    assert answer({"link": f"{KEPT}&step=2"})["fields"]["tab"] == "lawyers"
    assert answer({"link": f"{KEPT}&step=2&tab=coin&h=5"})["fields"]["h"] == "5"
    assert answer({"link": f"{KEPT}&step=0"})["fields"]["h"] == "3"
    first = shipment(KEPT)
    assert first["answer"]["fields"]["h"] == "1"
    assert len(first["frames"]["lesson"]["shared"]["steps"]) == 4
    assert without_view("tab=coin&h=5&step=2&lesson=tour&embed=1") == "step=2&lesson=tour&embed=1"


def test_what_an_exported_copy_needs():
    view, _ = read_link(KEPT)
    assert (question_count(view), lesson_problems(view)) == (4, [])
    assert [len(links) for links in step_links(view)] == [2, 2, 1, 2]
