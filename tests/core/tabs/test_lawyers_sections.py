import re
from dataclasses import replace
from decimal import Decimal

import pytest
from scipy import stats

from core.tabs import lawyers
from tests.examples import rows, seeded_tables, view_of

FAILURES = "best=lowest&" + rows("Gary:15/230", "Jon:2/34", "Frank:1/17")


def section(name, query=""):
    shown = lawyers.content(view_of(f"open={name}&{query}"))
    return " ".join(shown["paragraphs"][name]), shown


@pytest.mark.parametrize(
    ("query", "phrases"),
    [
        ("", ["0.931 − 0.917 = 0.014", "−0.062 to 0.126", "than Jon with probability 56.9%"]),
        ("against=1", ["than Jon"]),
        ("against=3", ["= 0.036", "−0.064 to 0.206", "than Frank with probability 64.7%"]),
        (
            FAILURES,
            ["0.083 − 0.069 = 0.014", "−0.062 to 0.126", "Jon has a higher true rate than Gary"],
        ),
        (rows("A:25/50", "B:34/50"), ["= 0.173", "−0.014 to 0.354", "96.5%"]),
        (
            "method=confidence&" + rows("A:3/3", "B:2/2"),
            ["half of the 25.0% weight on an exact tie"],
        ),
    ],
)
def test_better_by_how_much(query, phrases):
    said, _ = section("difference", query)
    assert [phrase for phrase in phrases if phrase not in said] == []


@pytest.mark.parametrize("query", ["", FAILURES])
def test_expected_loss(query):
    losses = section("difference", query)[1]["grids"]["loss"]["rows"]
    assert losses == [["Gary", "0.019"], ["Jon", "0.034"], ["Frank", "0.055"]]


def test_a_difference_adds_up_as_printed():
    sums = []
    for table in seeded_tables(0.5, 25):
        view = replace(
            view_of("open=difference"),
            records=(*table, table[0]._replace(trials=4000), table[1]._replace(trials=3000)),
        )
        said = lawyers.content(view)["paragraphs"]["difference"][-1]
        sums += re.findall(r"(\S+) − (\S+) = (\S+),", said)
    assert len(sums) > 15
    for numbers in sums:
        first, second, gap = (Decimal(each.replace("−", "-")) for each in numbers)
        assert first - second == gap


def test_gary_is_last_by_the_mode_and_first_by_the_others():
    _, shown = section("estimates")
    assert shown["grids"]["estimates"]["rows"][2][4] == "{:.3f} to {:.3f}".format(
        *stats.beta.interval(0.95, 17, 2)
    )
    assert [row[:4] for row in shown["grids"]["estimates"]["rows"]] == [
        ["Gary", "0.935", "0.932", "0.931"],
        ["Jon", "0.941", "0.924", "0.917"],
        ["Frank", "0.941", "0.908", "0.895"],
    ]
    assert shown["grids"]["estimates"]["marked"] == [[1, 1], [2, 1], [0, 2], [0, 3]]
    lowest = section("estimates", FAILURES)[1]["grids"]["estimates"]
    assert lowest["marked"] == shown["grids"]["estimates"]["marked"]


@pytest.mark.parametrize(
    ("query", "evidence", "gambles"),
    [
        ("", ["Second order only", "0.9373"], True),
        (rows("A:900/1000", "B:5/50"), ["First order, in effect", "–"], False),
        (
            "method=normal&" + rows("A:4/5", "B:3/5"),
            ["First order, in effect", "–"],
            False,
        ),
        (rows("A:8/10", "B:3/10"), ["First order", "–"], False),
    ],
)
def test_dominance_offers_only_real_hope(query, evidence, gambles):
    said, shown = section("dominance", query)
    assert shown["grids"]["dominance"]["rows"][0][1:] == evidence
    assert ("gambler" in said) == gambles


def test_playing_safe_for_a_low_rate_speaks_of_the_rate_itself_and_states_its_condition():
    said, shown = section("dominance", FAILURES)
    assert said.startswith("Suppose that a low rate is what you want.")
    assert shown["grids"]["dominance"]["rows"][0][2] == "0.0627"
    figure, _ = shown["figures"]["running-area"]
    assert (
        figure["layout"]["xaxis"]["range"]
        == shown["figures"]["cdfs"][0]["layout"]["xaxis"]["range"]
    )
    # Gathered from the right, the whole area is the difference of the means.
    assert figure["data"][1]["y"][0] == pytest.approx(0.014368, abs=1e-5)


def test_the_integral_has_four_decimals():
    shown = lawyers.content(view_of("open=all"))
    assert shown["formulas"]["integral"][-1][0].endswith("dθ = 0.3840")
    assert not re.search(r"\.\d{6}", f"{shown['grids']}{shown['paragraphs']}{shown['summary']}")


def test_a_bound_takes_no_equals_sign():
    shown = section("integral", rows("900/1000", "1/1000"))[1]
    assert shown["formulas"]["integral"][-1][0].endswith("dθ > 0.9999")


def test_the_closing_exercise():
    said, shown = section("classical")
    assert shown["texts"]["classical-question"].endswith("What would you tell the client?")
    for phrase in (
        "goes to Gary by 3 of the 4 methods",
        "21.8% to 38.4%",
        "Gary is also the safest",
    ):
        assert phrase in said
    leader, likeliest, gary, *_ = shown["grids"]["classical"]["rows"]
    assert leader[1:] == ["Gary", "Gary", "Gary", "Jon"]
    assert likeliest[1:] == ["Gary", "Frank", "Frank", "Frank"]
    assert gary[1:] == ["38.4%", "26.2%", "25.1%", "21.8%"]


def test_a_method_that_left_a_row_out_has_no_vote():
    said, shown = section("classical", rows("A:100/100", "B:50/100", "C:10/100"))
    assert "goes to A by 3 of the 4 methods" in said
    assert shown["grids"]["classical"]["rows"][0][1:] == ["A", "A", "A", "no verdict"]


@pytest.mark.parametrize("table", [("Jon:32/34", "Frank:16/17"), ("A:30/1000", "B:1/2")])
def test_the_closing_exercise_calls_no_record_short_and_claims_no_certainty(table):
    assert not re.search("short|doubt", section("classical", rows(*table))[0])


def test_a_difference_that_would_not_add_up_in_print_is_given_alone():
    # 191/202 − 96/102 = 0.004368, which first adds up in print at seven decimals.
    assert "is 0.0044, with a 95%" in section("difference", rows("A:95/100", "B:190/200"))[0]


def test_an_end_of_the_interval_near_zero_shows_its_sign():
    said, _ = section("difference", "prior=50,50&" + rows("A:9/10", "B:80/100"))
    assert re.search(r"interval of −0\.000\d+ to 0\.22\d+\.", said)


@pytest.mark.parametrize(("count", "is_off"), [(3, True), (4, False)])
def test_the_sections_name_rounding_where_a_column_misses_its_total(count, is_off):
    said = lawyers.content(view_of("open=all&" + rows(*["5/10"] * count)))["paragraphs"]
    assert ("Rounding" in "".join(said["methods"])) == is_off
