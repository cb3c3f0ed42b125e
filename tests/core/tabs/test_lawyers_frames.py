import json
from dataclasses import replace

import pytest
from scipy import stats

from core.engine import frames_for
from core.state.records import read_row
from core.tabs import lawyers
from tests.examples import rows, view_of

TWENTY = rows(*(f"N{n}:{n % 7}/{10 + 13 * n}" for n in range(20)))


def frames(name, query=""):
    return lawyers.FRAMES[name](view_of(query))


def test_frank_needs_102_cases_to_overtake_gary():
    stops = {stop["text"]: stop["frame"] for stop in frames("length")["stops"]}
    for counts, leader, chances in [
        ("32/34", "Gary", ["34.5%", "32.7%", "32.7%"]),
        ("80/85", "Gary", ["30.0%", "31.9%", "38.1%"]),
        ("96/102", "Frank", ["29.2%", "31.8%", "39.0%"]),
    ]:
        frame = stops[f"Frank:{counts}"]
        assert frame["texts"]["headline"] == f"Hire {leader}."
        assert [row["chance"] for row in frame["table"]["rows"]] == chances


@pytest.mark.parametrize("name", ["won", "lost", "length"])
@pytest.mark.parametrize(
    "query",
    [
        "sort=chance",
        "edit=1&method=normal&level=80",
        "method=confidence&edit=2&" + rows("A:3/3", "B:0/2", "C:0/0", "D:5/5"),
        "best=lowest&prior=jeffreys&" + rows("A:970/1000", "B:880/900", "C:2/2"),
        "prior=2,5&hide=all",
        "edit=1&" + rows("A:30/1000", "B:0/1", "C:1/40"),
        rows("Alone:999999990/999999995"),
        TWENTY,
    ],
    ids=range(8),
)
def test_every_frame_says_what_the_answer_says(query, name):
    view, made = view_of(query), frames(name, query)
    place, values = made["place"], [stop["value"] for stop in made["stops"]]
    assert values == sorted(set(values))
    assert view.records[place] in [read_row(stop["text"], 1) for stop in made["stops"]]
    for stop in made["stops"][::3]:
        records = (*view.records[:place], read_row(stop["text"], 1), *view.records[place + 1 :])
        shown, frame = lawyers.content(replace(view, records=records)), stop["frame"]
        assert frame["texts"].items() <= shown["texts"].items()
        for key in ("announcement", "table", "axes"):
            assert frame[key] == shown[key], stop["text"]


@pytest.mark.parametrize(
    ("query", "handles"),
    [
        ("", ["won", "lost", "length", "worlds", "worlds-after-drag"]),
        ("edit=0", ["worlds"]),
        (rows("A:1/2", "B:0/0"), ["won", "lost", "worlds"]),
        (rows(*["1/2"] * 500), []),
    ],
    ids=range(4),
)
def test_frames_exist_for_just_the_handles_that_are_listed(query, handles):
    assert lawyers.handles(view_of(query)) == handles
    assert [*frames_for(query, lawyers.FRAMES)] == handles


def test_the_worlds_that_are_looked_up_are_those_of_the_answer():
    shared = frames("worlds", "seed=44")["shared"]
    for seed, number in ((44, 1), (1, 37), (3, 1011), (6, 10_000)):
        shown = lawyers.content(view_of(f"seed={seed}&worlds={number}"))
        assert shared[str(seed)][str(number)] == shown["world"]
    table = "Gary:215/230", "Jon:32/34", "Frank:96/102"
    shown = lawyers.content(view_of(f"seed=5&worlds=1011&{rows(*table)}"))
    assert frames("worlds-after-drag")["shared"]["\n".join(table)]["5"]["1011"] == shown["world"]


@pytest.mark.parametrize("number", [1, 10, 1000])
def test_a_tally_shows_how_far_chance_may_move_it(number):
    world = lawyers.content(view_of(f"worlds={number}"))["world"]
    for tally, shown in zip(world["tally"], world["margins"], strict=True):
        count = int(tally.split()[0])
        ends = stats.binomtest(count, number).proportion_ci(method="wilson")
        furthest = 100 * max(abs(end - count / number) for end in ends)
        assert shown == f"± {furthest:.{int(number == 1000)}f}%"


def test_a_hidden_verdict_is_in_no_frame():
    stops = [
        stop for name in ("won", "lost", "length") for stop in frames(name, "hide=all")["stops"]
    ]
    said = json.dumps([[it["frame"]["texts"], it["frame"]["table"]["rows"][0]] for it in stops])
    assert not any(word in said for word in ("Hire", "best with", "0.931", "93.1%", "likelier"))


def test_among_many_rows_the_leaders_and_the_selected_row_are_named():
    shown = lawyers.content(view_of(f"edit=8&{TWENTY}"))
    named = [row["place"] for row in shown["named"]]
    assert {7, shown["table"]["leader"]} <= {*named}
    assert len({row["colour"] for row in shown["named"]}) == len(named) <= 7
