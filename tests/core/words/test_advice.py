import pytest

from core.numbers.classical import by_every_method
from core.numbers.decision import decide
from core.words import advice, classical, results
from tests.examples import rows, view_of


def answer(query):
    view = view_of(query)
    decision = decide(view)
    return " ".join([advice.headline(decision), *advice.advice(view, decision)])


@pytest.mark.parametrize(
    ("query", "phrases"),
    [
        ("", ["Hire Gary.", "Gary 38.4%, Jon 34.0%, Frank 27.6%", "overlap too much", "0.931"]),
        (
            rows("Gary:215/230", "Jon:32/34", "Frank:20/21"),
            ["Hire Gary.", "Frank is likelier to be best"],
        ),
        (rows(*["5/10"] * 5), ["A tie between", "Row 1 at 20.0%", "identical records"]),
        (rows("Solo:3/4"), ["Nothing to compare", "100%"]),
        (rows("A:900/1000", "B:100/1000"), ["Choose A.", "A >99.9%, B <0.1%", "little doubt"]),
        (
            "method=normal",
            ["Hire Jon.", "shares the highest", "7.2% of Jon and 15.1% of Frank above 1"],
        ),
        ("method=normal&" + rows("A:5/9", "B:4/9", "C:7/7"), ["cannot describe C (not one loss)"]),
        ("method=confidence&" + rows("A:0/0"), ["No answer", "cannot describe A (not one trial)"]),
        (rows("A:1/9", "A:8/9"), ["Choose A (row 2)."]),
    ],
)
def test_the_answer(query, phrases):
    said = answer(query)
    assert [phrase for phrase in phrases if phrase not in said] == []


def test_a_table_of_failures_is_not_described_as_wins():
    said = answer("best=lowest&" + rows("North:15/230", "South:2/34", "East:1/17"))
    assert "Choose North." in said
    assert "lowest expected failure rate, 0.069" in said
    assert not any(word in said for word in ("win", "won", "highest", "Hire"))


def test_a_row_that_the_method_cannot_describe_gets_no_number():
    view = view_of("method=normal&" + rows("A:7/7", "B:5/9", "C:4/9"))
    perfect, described, _ = results.results(view, decide(view))
    assert (perfect.share, perfect.expected, perfect.interval, perfect.chance) == (
        "100%",
        "–",
        "–",
        "–",
    )
    assert described.expected == "0.556"


def test_the_methods_side_by_side():
    view = view_of("")
    outcomes = by_every_method(view)
    leader, likeliest, gary, *_ = classical.side_by_side(view, outcomes).rows
    assert leader[1:] == ["Gary", "Gary", "Gary", "Jon"]
    assert likeliest[1:] == ["Gary", "Frank", "Frank", "Frank"]
    assert gary[1:] == ["38.4% (0.931)", "26.2% (0.933)", "25.1% (0.933)", "21.8% (0.935)"]
    assert "next case is Gary, by 3 of 4 methods" in " ".join(classical.lessons(view, outcomes))
