"""What each kind of question accepts, over many counts and priors. The values are SciPy's."""

import json
import random
import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from itertools import permutations

import pytest
from scipy import stats

from core.engine import answer
from core.lessons import BUILT_IN
from core.lessons.question import is_right
from core.state.link import read_link
from scripts.server import ROOT
from tests.core.lessons.test_questions import numbers, only, readable
from tests.core.lessons.test_written import outline

RELEASED = json.loads((ROOT / "tests/released_answers.json").read_text("utf-8"))
"""What 2a09fb5 dealt to students, and what it stored in a browser and in a course site."""
_CHANCE = random.Random(28)
SMALL = [(h, t, 1, 1) for h in range(20) for t in range(20) if h + t]
OTHERS = [(1000, 100, 1, 1), (9998, 0, 1, 1), (0, 5, 0.5, 0.5), (0, 5, 0.01, 0.01)] + [
    (
        *(int(10 ** _CHANCE.uniform(0, 6)) for _ in "ht"),
        *_CHANCE.choice([(1, 1), (0.5, 0.5), (8, 4), (2, 0.1)]),
    )
    for _ in range(60)
]


def asked(case, parts):
    return only("h:{};t:{};prior:{},{};".format(*case) + parts)[0]["question"]


def printed_in(question):
    """A number in the key's sentence, as a student would copy it."""
    text = re.findall(r"\d[\d,]*(?:\.\d+)?%?", question["solution"])[-1].replace(",", "")
    return Decimal(text.removesuffix("%")) / (100 if "%" in text else 1)


def test_the_printed_estimate_is_right_and_another_is_wrong_wherever_it_prints_differently():
    told_apart = 0
    for case in SMALL + OTHERS:
        h, t, a, b = case
        curve = stats.beta(h + a, t + b)
        values = {"median": curve.median(), "mean": curve.mean()}
        if min(h + a, t + b) >= 1:
            values["mode"] = (h + a - 1) / (h + t + a + b - 2)
        if (a, b) == (1, 1):
            values["rule"] = (h + 2) / (h + t + 4)
        questions = {name: asked(case, f"ask:{name}") for name in values}
        keys = {name: printed_in(question) for name, question in questions.items()}
        for name, question in questions.items():
            assert is_right(float(keys[name]), question), (case, name)
            assert is_right(float(f"{values[name]:.12g}"), question), (case, name)
            for other in (each for each in values if keys[each] != keys[name]):
                assert not is_right(float(keys[other]), question), (case, name, other)
                assert not is_right(values[other], question), (case, name, other)
                told_apart += 1
    assert told_apart > 4000


def reference(case, kind):
    h, t, a, b = case
    curve, next_ten = stats.beta(h + a, t + b), stats.betabinom(10, h + a, t + b)
    return {
        "ask:low;level:90": lambda: curve.ppf(0.05),
        "ask:high": lambda: curve.ppf(0.975),
        "ask:quantile;area:0.2": lambda: curve.ppf(0.2),
        "ask:best;guess:0.5;penalty:square": curve.mean,
        "ask:mean;within:0.000000001": curve.mean,
        "ask:area;to:0.5": lambda: curve.cdf(0.5),
        "ask:sd": curve.std,
        "ask:a": lambda: h + a,
        "ask:b": lambda: t + b,
        "ask:next;next:10;count:8": lambda: next_ten.sf(7),
        "ask:next;next:10;count:0;event:exactly": lambda: next_ten.pmf(0),
    }[kind]()


@pytest.mark.parametrize(
    "kind",
    [
        *("ask:low;level:90", "ask:high", "ask:quantile;area:0.2", "ask:area;to:0.5"),
        *("ask:best;guess:0.5;penalty:square", "ask:mean;within:0.000000001", "ask:sd"),
        *("ask:a", "ask:b", "ask:next;next:10;count:8", "ask:next;next:10;count:0;event:exactly"),
    ],
)
def test_every_kind_takes_its_key_and_keeps_to_the_margin_that_it_states(kind):
    for case in SMALL[::9] + OTHERS:
        question, value = asked(case, kind), reference(case, kind)
        assert question["right"] == [pytest.approx(value, rel=1e-5, abs=1e-8)], case
        key = printed_in(question)
        assert is_right(float(key), question), case
        assert not any(is_right(each, question) for each, _ in question["mixups"])
        if stated := re.search(r"±([\d.]+\d|\d)(%?)", question["margin"]):
            margin = float(stated[1]) / (100 if stated[2] else 1)
            assert all(is_right(question["right"][0] + by * margin, question) for by in (-1, 1))
        if question.get("is_percent") and 0.0005 <= value <= 0.9995:
            assert not any(is_right(end, question) for end in (0, 1)), case


def test_where_only_the_digits_tell_estimates_apart_it_asks_for_the_digits():
    question = asked((1000, 100, 1, 1), "ask:median")
    key = Decimal(stats.beta(1001, 101).median()).quantize(Decimal("0.001"), ROUND_HALF_UP)
    assert (printed_in(question), question["margin"]) == (key, "Round to 3 decimal places.")


def test_the_instructors_own_number_has_any_size_and_its_margin():
    question = only("ask:number;answer:-1250.5;within:20")[0]["question"]
    marks = [is_right(each, question) for each in (-1270.5, -1230.5, -1271, 1250.5)]
    assert marks == [True, True, False, False]
    assert len(only("h:3;t:9;ask:number;answer:4;vary:1")) == 1


def test_a_small_chance_of_being_best_can_be_had_from_its_tally_but_is_not_zero():
    (version,) = only("row:A:60/100;row:B:44/100;ask:chance;of:2")
    question, tallies = version["question"], version["tallies"]
    expected = stats.beta(45, 57).expect(stats.beta(61, 41).cdf)
    assert question["right"] == [pytest.approx(expected, abs=1e-6)]
    assert not is_right(0, question)
    count = int(tallies[-1][1].partition(" ")[0])
    assert is_right(count / (1000 * len(tallies)), question)


def test_the_leader_is_asked_for_by_the_rate_that_it_leads_in():
    for _ in range(60):
        trials = [_CHANCE.choice([1, 3, 10, 40, 500]) for _ in "ABC"]
        records = [(_CHANCE.randint(1, max(n // _CHANCE.choice([1, 5]), 1)), n) for n in trials]
        rows = "".join(f"row:{name}:{s}/{n};" for name, (s, n) in zip("ABC", records, strict=True))
        question = only(f"{rows}ask:leader")[0]["question"]
        extra = int("highest expected rate" in question["text"])
        assert extra or "highest observed rate" in question["text"]
        rates = [Fraction(s + extra, n + 2 * extra) for s, n in records]
        assert [is_right(row, question) for row in range(3)] == [it == max(rates) for it in rates]


def test_in_every_version_of_the_homeworks_ninth_the_highest_share_is_wrong():
    for version in outline("homework")["steps"][8]["versions"]:
        records = read_link(version["asks"])[0].records
        by_share, by_mean = (
            max(range(3), key=lambda row: (records[row].wins + it) / (records[row].trials + 2 * it))
            for it in (0, 1)
        )
        assert version["question"]["right"] == [by_mean] != [by_share]
        assert [row for row, _ in version["question"]["mixups"]] == [by_share]


@pytest.mark.parametrize("lesson", RELEASED["versions"], ids=lambda text: text[:12])
def test_a_released_lesson_deals_the_counts_that_its_keys_were_printed_for(lesson):
    steps = {step["id"]: step for step in outline(lesson)["steps"]}
    for name, dealt in RELEASED["versions"][lesson].items():
        now = [
            each["given"].removesuffix(" · Beta(1, 1) prior") for each in steps[name]["versions"]
        ]
        pairs = enumerate(zip(dealt.split(" | "), now, strict=True))
        assert [place for place, (old, new) in pairs if old != new] == steps[name]["swapped"]


def test_an_answer_follows_its_step_through_new_words_but_not_through_new_counts():
    def key(step):
        return outline(f"v1|id:a;{step}")["steps"][0]["key"]

    first = key("h:3;t:9;ask:mean;prompt:Wat?")
    assert key("t:9;h:3;ask:mean;prompt:What?;within:0.02;hint:Think;success:cured") == first
    changed = ["h:4;t:9;ask:mean", "h:3;t:9;ask:mode", "h:3;t:9;prior:2,2;ask:mean"]
    assert first not in map(key, changed)


@pytest.mark.parametrize("name", BUILT_IN)
def test_no_built_in_step_prints_the_answer_that_another_asks_of_the_same_counts(name):
    steps = enumerate(outline(name)["steps"])
    versions = [(place, each) for place, step in steps for each in step["versions"]]
    stages, compared = ["asks", "tells", *["opens", "shows"] * (name != "homework")], 0
    for (asking, asker), (showing, other) in permutations(versions, 2):
        keys = numbers((asker["question"] or {}).get("solution", ""))
        # A lecture builds on what it has revealed. Homework is done in any order.
        is_open = showing != asking if name == "homework" else showing < asking
        if keys and is_open and asker["data"][0] in other["data"]:
            shown = " ".join(readable(other[stage]) for stage in stages)
            assert keys & numbers(shown) == set(), (asking + 1, showing + 1)
            compared += 1
    assert compared >= 2


@pytest.mark.parametrize(
    ("asking", "showing", "key"),
    [
        ("h:3;t:9;ask:mean", "h:3;t:9;hide:all;ask:choice;choice:A;choice:B;right:1", "0.286"),
        ("h:3;t:9;ask:mean", "h:3;t:9;hide:all;ask:number;answer:12", "0.286"),
        ("h:3;t:9;ask:mean", "h:3;t:9;hide:all", "0.286"),
        ("tab:lawyers;ask:chance", "tab:lawyers;ask:leader", "38.4%"),
    ],
)
def test_a_step_uncovers_its_figure_unless_another_asks_about_it(asking, showing, key):
    def told(lesson):
        return readable(outline(lesson)["steps"][0]["versions"][0]["tells"])

    assert key in told(f"v1|{showing}|h:5;t:5;ask:mean")
    assert key not in told(f"v1|{showing}|{asking}")


def test_one_answers_picture_gives_no_other_away():
    kinds = ("mode", "median", "mean", "low", "high", "sd")
    steps = outline("v1" + "".join(f"|h:3;t:9;ask:{kind}" for kind in kinds))["steps"]
    keys = ["0.250", "0.275", "0.286", "0.091", "0.538", "0.117"]
    for step, own in zip(steps, keys, strict=True):
        (version,) = step["versions"]
        told = answer({"link": version["tells"]})["figures"]["coin"][1]
        assert [key for key in keys if key in told + version["question"]["solution"]] == [own]
