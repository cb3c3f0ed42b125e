import pytest

from core.state.cost import is_costly
from core.state.records import LAWYERS
from core.state.request import Request, settle
from tests.examples import rows


def test_bad_typing_keeps_the_last_good_value_and_good_typing_applies():
    settled = settle(Request(link="h=7&t=8", typed={"h": "x", "t": "1,000"}))
    assert (settled.view.heads, settled.view.tails) == (7, 1000)
    assert [problem.field for problem in settled.problems] == ["h"]


def test_a_bad_cell_names_its_row_and_keeps_the_last_good_table():
    settled = settle(Request(table=[("A", "1", "2"), ("B", "9", "3")]))
    assert settled.view.records == LAWYERS
    assert settled.problems[0].message == "Row 2 (“B”) has more wins (“9”) than trials (“3”)."


def test_a_pasted_table_of_deaths_is_not_ranked_by_most_deaths():
    view = settle(Request(paste="Hospital,Operations,Deaths\nA,100,3\nB,90,9")).view
    assert (view.best, view.records[0]) == ("lowest", ("A", 3, 100))


def test_removing_a_row_returns_the_simulation_to_the_leader():
    settled = settle(Request(link="simulate=3", table=[("A", "1", "2")]))
    assert (settled.view.simulated_row, settled.problems) == (None, [])


@pytest.mark.parametrize(
    ("panel", "fields", "costly"),
    [
        ("page", {"link": "draws=1000000"}, False),
        ("simulation", {}, False),
        ("simulation", {"link": "draws=1000000"}, True),
        ("download", {"typed": {"draws": "1e6"}, "download": "convergence"}, True),
        ("page", {"link": rows(*["1/2"] * 100)}, True),
        ("page", {"table": [("", "1", "2")] * 100}, True),
        ("page", {"paste": "1 2\r" * 100}, True),
    ],
)
def test_what_counts_as_costly(panel, fields, costly):
    assert is_costly(panel, Request(**fields)) == costly
