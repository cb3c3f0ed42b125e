import re
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.state.entry import EVERYDAY_COUNT
from core.state.link import read_link, write_link
from core.state.parameters import PARAMETERS
from core.state.plain_link import PLAIN
from core.state.records import Record, labels
from core.state.view import View
from tests.examples import rows, view_of, views


def test_the_public_names():
    query = (
        "tab=lawyers&h=5&t=7&prior=2,5&level=90&from=0.2&to=0.35&row=Dr:+No,+%3Cb%3E:1/2"
        "&best=lowest&method=normal&embed=1&projector=1&utm_source=course"
    )
    assert view_of(query) == View(
        tab="lawyers", heads=5, tails=7, prior=(2, 5), level=90, range_from=0.2, range_to=0.35,
        records=(Record("Dr: No, <b>", 1, 2),), best="lowest", method="normal", embed=True,
        projector=True,
    )  # fmt: skip


def test_a_table_alone_opens_its_tab():
    assert view_of("row=A:1/2").tab == "lawyers"


def test_a_link_copied_from_html_source():
    assert view_of("h=1&amp;t=2") == View(heads=1, tails=2)


@pytest.mark.parametrize(
    ("name", "value"),
    [("h", "-3"), ("h", ""), ("tab", "dice"), ("prior", "0.009,1"), ("level", "0.95"),
     ("level", "100"),
     ("from", "1.5"), ("best", "most"), ("method", "magic"), ("embed", "maybe"), ("hide", "max"),
     ("pin", "3"), ("draws", "1000001"), ("simulate", "4"), ("against", "4"),
     ("guess", "2"), ("penalty", "cube"), ("interval", "wide"), ("flips", "100001"),
     ("next", "0"), ("next", "1001"), ("event", "some")],
)  # fmt: skip
def test_a_bad_value_is_quoted_and_the_rest_applies(name, value):
    view, (problem,) = read_link(urlencode({name: value, "t": 20}))
    assert view == View(tails=20)
    assert (f"“{value}”" if value else "is empty") in problem.message


def test_a_bad_row_leaves_the_others():
    view, problems = read_link(rows("A:1/2", "B:x/2", "C:0/0"))
    assert (view.records[0], view.records[2]) == (("A", 1, 2), ("C", 0, 0))
    assert [(each.row, each.cell) for each in problems] == [(1, "wins")]


@pytest.mark.parametrize(
    "query", ["tab=coin&h=5&t=9&h=5x", "tab=lawyers&row=A:1/2&row=B:x/2", "tab=lawyers&prior=0"]
)
def test_refused_text_stays_in_the_link(query):
    assert write_link(*read_link(query)) == query


def test_the_last_readable_value_counts():
    assert read_link("h=5&h=1,000")[0].heads == 1000
    assert read_link("h=5&h=x")[0].heads == 5
    assert read_link("h=x&h=5")[1] == []


@pytest.mark.parametrize("name", PLAIN)
@given(data=st.data())
def test_what_the_page_takes_as_plain_is_accepted(name, data):
    pattern = re.compile(PLAIN[name], re.ASCII)
    text = data.draw(st.from_regex(pattern, fullmatch=True))
    assert read_link(urlencode({name: text}))[1] == []


@given(st.from_regex(re.compile(EVERYDAY_COUNT, re.ASCII), fullmatch=True))
def test_an_everyday_count_is_just_its_digits(text):
    digits = int(re.sub(r"\D", "", text))
    view, problems = read_link(urlencode({"h": text}))
    assert view.heads == digits if digits <= 10**9 else problems


def test_all_hides_the_markers_and_no_more():
    markers = ("mode", "median", "mean", "rule")
    assert view_of("hide=all").hidden == markers
    assert view_of("hide=next,all,curve").hidden == ("curve", *markers, "next")


def test_only_the_coin_takes_a_prior_below_a_half():
    assert view_of("prior=0.01,0.01").prior == (0.01, 0.01)
    view, (problem,) = read_link("tab=lawyers&prior=2,5&prior=2,0.1")
    assert view.prior == (2, 5)
    assert "from 0.5 to" in problem.message


def test_a_backwards_range():
    view, problems = read_link("from=0.6&to=0.2")
    assert view.shaded is None
    assert "from “0.6” to “0.2”" in problems[0].message


@pytest.mark.parametrize(
    ("query", "reason"),
    [(rows(*["1/2"] * 501), "501 rows"), ("x" * 400_001, "too long"), ("&" * 2001, "too long")],
    ids=["rows", "length", "parameters"],
)
def test_limits(query, reason):
    _, (problem,) = read_link(query)
    assert reason in problem.message


def test_the_longest_table_fits_in_a_link():
    view = View(tab="lawyers", records=(Record("😀" * 60, 10**9, 10**9),) * 500)
    assert view_of(write_link(view)) == view


@given(views)
def test_every_view_survives_its_link(view):
    assert view_of(write_link(view)) == view


@settings(max_examples=400)
@given(
    st.lists(
        st.tuples(
            st.sampled_from([*PARAMETERS, "row"]),
            st.text(max_size=12) | st.text("0123456789.,:/ e%-;²", max_size=24),
        )
    )
)
def test_any_link_opens_a_view_that_its_tidy_link_opens_again(pairs):
    view, problems = read_link(urlencode(pairs))
    assert read_link(write_link(view, problems))[0] == view


@given(st.lists(st.sampled_from(["", "A", "Row 1", "A (row 1)", "A (row 2)"]), min_size=1))
def test_rows_stay_distinct_whatever_they_are_called(names):
    assert len(set(labels([Record(name, 0, 0) for name in names]))) == len(names)
