import random
import re
from dataclasses import replace

import pytest

from core import engine
from core.numbers.decision import decide
from core.state.link import read_link
from core.state.records import Record
from core.words import advice, caveats
from tests.examples import rows, view_of

LOWEST = "best=lowest&"
GARY_AND_JON = rows("Gary:215/230", "Jon:32/34")


def verdict(view):
    decision = decide(view)
    return " ".join([advice.headline(view, decision), *advice.advice(view, decision)])


def answer(query):
    view, _ = read_link(query)
    return f"{verdict(view)} {caveats.assumption(view, decide(view))}"


@pytest.mark.parametrize(
    ("query", "headline", "phrases"),
    [
        (
            "",
            "Hire Gary.",
            ["cannot be sure: Gary is best with probability 38.4%", "weak evidence"],
        ),
        (
            LOWEST,
            "Lowest observed rate: Gary.",
            ["too few", "50.5% with the prior, and 40.7% without"],
        ),
        ("prior=2,20", "Hire Gary.", [">99.9%. With no prior it is only 25.1%."]),
        (f"{GARY_AND_JON}&row=Frank:20/21", "Hire Gary.", ["33.2%", "Frank is likelier"]),
        (f"{GARY_AND_JON}&row=Frank:80/85", "Hire Gary.", ["Frank is level", "Frank and Jon are"]),
        (f"{GARY_AND_JON}&row=Frank:96/102", "Hire Frank.", ["39.0%"]),
        (
            f"{GARY_AND_JON}&row=Frank:16/17&row=Ann:0/0",
            "Hire Gary.",
            ["38.4%", "Ann has no trials"],
        ),
        (rows("A:30/1000", "B:0/0"), "Nothing to compare A with.", ["B has no trials"]),
        (
            rows("A:30/1000", "B:0/1"),
            "Highest observed rate: A.",
            ["probability 93.9% with the prior", "B has too few"],
        ),
        (
            rows("A:30/1000", "B:0/1", "C:0/1", "D:0/1"),
            "Highest observed rate: A.",
            ["B, C and D have too"],
        ),
        (rows("A:30/1000", *["0/1"] * 20), "Highest observed rate: A.", ["17 others have too few"]),
        (
            rows("A:16/743", "B:0/10", "C:0/9", "D:0/8"),
            "Highest observed rate: A.",
            ["D, C and B have too"],
        ),
        (rows("A:300/10000", "B:60/2001"), "Highest observed rate: A.", ["47.8%", "B is likelier"]),
        (
            rows("A:500/10000", "B:550/10000", "C:0/2"),
            "Highest observed rate: B.",
            ["C has too few", "Among the rest, B comes first with probability 94.3%"],
        ),
        (LOWEST + rows("A:90/100", "B:1/1"), "Lowest observed rate: A.", ["B has too few"]),
        (
            rows("A:300/1000", "B:6/21"),
            "Highest observed rate: A.",
            ["B is ahead on expected rate only"],
        ),
        (
            rows("A:3/10", "B:30/100", "C:30/100"),
            "Highest observed rate: B and C.",
            ["tie", "A is level"],
        ),
        (rows("A:0/1000", "B:0/50"), "No verdict: every observed rate is 0%.", []),
        (LOWEST + rows("A:9/9", "B:3/3"), "No verdict: every observed rate is 100%.", []),
        (rows("A:30/1000", "B:1/10"), "Highest rate: B.", ["95.5%", "no prior it is only 84.9%"]),
        (rows("A:970/1000", "B:1/1"), "Highest expected rate: A.", ["93.9%", "48.5%"]),
        (LOWEST + rows("A:0/500", "B:40/500", "C:80/500"), "Lowest rate: A.", ["little doubt"]),
        (
            "method=normal&" + rows("A:0/500", "B:40/500", "C:80/500"),
            "No verdict by this method.",
            ["cannot describe A"],
        ),
        (
            "prior=200,300&" + rows("A:30/1000", "B:0/1"),
            "Highest expected rate: B.",
            ["one it goes to A"],
        ),
        (
            "prior=2,50&" + rows("A:0/1000", "B:0/50"),
            "Highest expected rate: B.",
            ["there is no verdict"],
        ),
        (rows(*["5/10"] * 5), "Highest rate: Row 1, Row 2", ["tie: each has probability 20.0%"]),
        (rows("Solo:3/4"), "Nothing to compare Solo with.", []),
        pytest.param(rows(*["1/2"] * 501), "No verdict: the table is too", [], id="501"),
        (rows("A:0/0"), "No verdict: no trials yet.", []),
        ("method=normal", "Hire Jon.", ["Frank is level", "7.2% of Jon and 15.1% of Frank"]),
        (rows("A:1/9", "A:8/9"), "Highest rate: A (row 2).", []),
        (rows("Jon:8/9", "Ann:1/9"), "Highest rate: Jon.", []),
        (
            "success=Stillbirths&" + rows("General:40/900", "City:9/1000"),
            "Highest rate of “Stillbirths”: General.",
            ["General has the highest true rate"],
        ),
        (rows("A:5/9", "B:x/9", "C:1/9"), "No verdict until", []),
    ],
)
def test_the_answer(query, headline, phrases):
    said = answer(query)
    assert said.startswith(headline)
    assert [phrase for phrase in phrases if phrase not in said] == []
    assert ("too few" in said) == any("too" in phrase for phrase in phrases)


@pytest.mark.parametrize("table", ["", rows("A:80/100", "B:5/10")])
def test_a_typed_prior_is_not_blamed_for_a_lead_that_stands_without_it(table):
    assert "comes from" not in answer(f"prior=2,5&{table}")


@pytest.mark.parametrize(
    ("query", "is_off"),
    [
        (rows(*["5/10"] * 3), True),  # 3 × 33.3%
        (rows(*["5/10"] * 4), False),
        (rows("90/100", "10/100", "5/100"), False),  # >99.9%, <0.1% and <0.1%
    ],
)
def test_other_methods_name_rounding_only_where_a_column_misses_its_total(query, is_off):
    shown = engine.answer_for(f"tab=lawyers&{query}&open=classical")
    assert ("Rounding keeps" in str(shown["paragraphs"])) == is_off


def long_tables(options):
    """Of up to 29 rows, many of them short, at rare, middling and high rates."""
    draw, view = random.Random(options), view_of(options)
    for _ in range(40):
        rate, records = draw.choice([0.02, 0.1, 0.4, 0.95]), []
        for number in range(draw.choice([2, 3, 5, 12, 29])):
            trials = draw.choice([1, 2, 5, 10, 30, 100, 1000]) if number else 2000
            good = sum(draw.random() < rate for _ in range(trials))
            records.append(
                Record(f"N{number}", trials - good if "lowest" in options else good, trials)
            )
        yield replace(view, records=tuple(records))


@pytest.mark.parametrize("options", ["", "prior=jeffreys", "best=lowest"])
def test_one_more_short_row_never_clears_another_s_warning(options):
    warned = 0
    for view in long_tables(options):
        before = decide(view)
        for trials in (1, 3):
            short = Record("New", trials if view.lowest_is_best else 0, trials)
            longer = replace(view, records=(*view.records, short))
            assert set(before.unjudged) <= set(decide(longer).unjudged)
            assert not before.unjudged or "too few trials" in verdict(longer)
        warned += bool(before.unjudged)
    assert warned > 5


@pytest.mark.parametrize("options", ["", "best=lowest", "method=confidence", "prior=3,7"])
def test_a_likelier_row_is_always_named_and_the_verdict_stays_short(options):
    named = 0
    for view in long_tables(options):
        decision = decide(view)
        chances = dict(zip(decision.names, decision.chances, strict=True))
        lead = decision.chances[decision.leader]
        likelier = [name for name in chances if chances[name] > lead + 1e-6]
        missing = set(likelier) - set(re.findall(r"N\d+", verdict(view)))
        # A long list ends in "and 7 others", but never leaves out the likeliest.
        assert not missing or re.search(r"and \d+ others", verdict(view))
        assert not likelier or decision.names[decision.likelier[0]] not in missing
        assert len(advice.sentences(view, decision)) <= 3
        named += bool(likelier)
    assert named >= 3


def test_the_lawyers_under_lowest_get_one_reason_and_one_warning():
    reason, warning = advice.advice(view_of(LOWEST), decide(view_of(LOWEST)))
    assert reason.startswith("Frank and Jon are ahead on expected rate only")
    assert warning.endswith("40.7% without.")
