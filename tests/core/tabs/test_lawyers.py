import json
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from scipy import stats

from core.figures.plot import to_the_pixel
from core.numbers.decision import decide
from core.state.link import read_link
from core.state.view import SECTIONS
from core.tabs import lawyers
from tests.examples import rows, seeded_tables, view_of, views

DRUG = "success=Recovered&failure=Not+recovered&trials=Patients&rows=Treatment&"


def content(query):
    return lawyers.content(read_link(query)[0])


def column(query, name):
    return [row[name] for row in content(query)["table"]["rows"]]


def every_word(view):
    """All that a reader meets: the page, the figures' labels, the slides and the CSV."""
    shown = lawyers.content(view)
    texts = [text for name, text in shown["texts"].items() if not name.startswith("slider")]
    words = [shown["summary"], *texts, *shown["slides"].values()]
    words += [text for each in shown["paragraphs"].values() for text in each]
    words += [
        cell for g in shown["grids"].values() for row in [g["head"], *g["rows"]] for cell in row
    ]
    words += [text for formula in shown["formulas"].values() for text, _ in formula]
    words += [row[name] for row in shown["table"]["rows"] for name in ("expected", "chance")]
    slides = [lawyers.slide(view, name) for name in shown["slides"]]
    for figure, *texts in [*shown["figures"].values(), *slides]:
        layout = figure["layout"]
        words += [*texts, *(layout[axis]["title"]["text"] for axis in ("xaxis", "yaxis"))]
        words += [label["text"] for label in layout["annotations"]]
    return "\n".join([*words, lawyers.spreadsheet(view)])


def test_the_three_lawyers():
    assert column("", "share") == ["93.5%", "94.1%", "94.1%"]
    assert column("", "expected") == ["93.1%", "91.7%", "89.5%"]
    assert column("", "pull")[2] == pytest.approx([16 / 17, 17 / 19], abs=1e-5)
    assert column("", "chance") == ["38.4%", "34.0%", "27.6%"]
    assert "Frank: Won 16/17, Chance in the next case 89.5%" in content("")["summary"]


@pytest.mark.parametrize(
    ("query", "asked", "named"),
    [
        ("", "Jon and Frank have won a larger share than Gary. Whom would you hire?", ""),
        # Jon leads here, but the question must not say so.
        ("hide=all&method=normal", "Jon and Frank have won a larger share than Gary.", "Normal"),
        (rows("Gary:215/230", "Jon:3/34") + "&prior=2,20", "Whom would", "Beta(2, 20) prior"),
        ("best=lowest&prior=jeffreys", "Which rate is lowest?", "Jeffreys prior"),
    ],
)
def test_the_tab_asks_its_question_and_names_any_other_prior(query, asked, named):
    texts = content(query)["texts"]
    assert texts["asks"].startswith(asked)
    assert texts["method"].startswith(named)
    assert bool(texts["method"]) == bool(named)


def test_the_answer_s_figures_hold_every_mark_and_a_slide_is_that_figure():
    view = view_of("at=0.9&worlds=5&open=all")
    figures = lawyers.content(view)["figures"]
    seen = {it["name"] for it in figures["densities"][0]["data"] if it.get("visible", True)}
    assert {"row-1-beyond", "row-2-stem", "row-3-draw", "first-ring"} <= seen
    assert len(figures.keys() & lawyers.SLIDES.keys()) == 6
    for name in figures.keys() & lawyers.SLIDES.keys():
        slide, (figure, _) = lawyers.slide(view, name).figure, figures[name]
        slide = to_the_pixel(slide) if name in ("densities", "cdfs") else slide
        assert (slide["data"], slide["layout"]["shapes"]) == (
            figure["data"],
            figure["layout"]["shapes"],
        )


def test_a_closed_section_is_not_computed():
    assert set(content("")["figures"]) == {"densities", "cdfs"}
    assert content("")["grids"] == {}


def test_the_view_is_decided_once(monkeypatch):
    decided = []

    def counted(view):
        decided.append(view)
        return decide(view)

    monkeypatch.setattr("core.tabs.lawyers.decide", counted)
    monkeypatch.setattr("core.tabs.sections.classical.decide", counted)
    content("open=all")
    assert decided.count(view_of("open=all")) == 1
    assert len(decided) == len(set(decided)) == 4


def test_the_intervals_follow_the_level():
    low, high = stats.beta.interval(0.8, 17, 2)
    assert column("level=80", "interval")[2] == f"{low:.3f} to {high:.3f}"
    assert content("level=80")["texts"]["heading-interval"] == "80% interval"


def test_a_column_has_one_number_of_decimals():
    query = "prior=jeffreys&" + rows("5000/100000", "1/3", "0/2000", "7/7")
    for name in ("share", "expected", "interval"):
        assert len(set(map(len, re.findall(r"\.\d+", " ".join(column(query, name)))))) == 1


@pytest.mark.parametrize("best", ["highest", "lowest"])
@pytest.mark.parametrize(
    ("sort", "order"),
    [
        ("", "ABCDE"),
        ("share", "BEDAC"),
        ("expected", "EDABC"),
        ("interval", "DAEBC"),
        ("chance", "EDBAC"),
    ],
)
def test_sorting_puts_the_best_first(sort, order, best):
    table = {"A": (700, 1000), "B": (1, 1), "C": (0, 0), "D": (160, 200), "E": (7, 8)}
    counts = [f"{n - s if best == 'lowest' else s}/{n}" for s, n in table.values()]
    shown = content(f"sort={sort}&best={best}&{rows(*counts)}")["table"]
    assert "".join("ABCDE"[place] for place in shown["order"]) == order


def test_a_row_with_too_few_trials_is_marked():
    query = rows("A:30/1000", "B:0/1")
    assert column(query, "chance") == ["6.1%", "93.9%"]
    assert column(query, "remark") == ["", "too few trials"]


@pytest.mark.parametrize(
    "query",
    [
        rows("A:5/9", "B:x/9", "C:1/9"),
        "method=normal&" + rows("A:5/9", "B:9/9", "C:1/9"),
        rows("A:0/9", "B:0/0", "C:0/2"),
    ],
)
def test_with_no_verdict_there_are_no_chances_but_rows_keep_their_own_numbers(query):
    shown = content(f"{query}&open=difference,dominance,integral,simulation")
    assert column(query, "chance") == ["–"] * 3
    assert [text != "–" for text in column(query, "expected")] == [True, False, True]
    assert (shown["table"]["leader"], shown["grids"]) == (None, {})


def test_a_hidden_verdict_is_given_away_nowhere():
    view = view_of("hide=all&open=all&sort=chance&" + rows("Jon:32/34", "Gary:215/230"))
    shown = lawyers.content(view)
    assert (shown["table"]["leader"], shown["table"]["order"]) == (None, [0, 1])
    assert not re.search(r"Hire|56\.9|0\.568|0\.931|93\.1|dominates|is best", every_word(view))
    assert [len(row["pull"]) for row in shown["table"]["rows"]] == [1, 1]
    assert re.search(r"Hire Gary", every_word(replace(view, hidden=())))


@pytest.mark.parametrize("options", ["", "best=lowest", "method=normal", "hide=all", DRUG])
@pytest.mark.parametrize("table", [("A:34/50", "B:25/50", "C:3/4"), ("A:30/1000", "B:0/1")])
def test_another_table_gets_facts_and_no_advice(options, table):
    words = every_word(view_of(f"open=all&at=0.5&worlds=3&{options}&{rows(*table)}"))
    advice = r"lawyer|\bcase|client|hire|choose|choice|\bw[io]n|\bbest|succe|fail"
    assert not re.search(advice, words, re.IGNORECASE)
    assert ("highest" if "lowest" in options else "lowest") not in words.lower()


def test_own_words_are_quoted_as_they_were_given():
    words = every_word(view_of(f"open=all&{DRUG}"))
    for phrase in ("θ, the true rate of “Recovered”", '"Treatment","Patients","Recovered"'):
        assert phrase in words
    assert not re.search("recovered|patients|treatment", words.replace("Not recovered", ""))


@pytest.mark.parametrize("rate", [0.02, 0.5, 0.95])
@pytest.mark.parametrize("options", ["", "prior=jeffreys", "method=confidence", "prior=3,7"])
def test_the_closing_exercise_agrees_with_the_verdict_and_its_grid(options, rate):
    for table in seeded_tables(rate, 8):
        shown = lawyers.content(replace(view_of(f"open=classical&{options}"), records=table))
        if shown["table"]["leader"] is not None:
            (exercise,), name = (
                shown["paragraphs"]["classical"],
                table[shown["table"]["leader"]].name,
            )
            leaders = shown["grids"]["classical"]["rows"][0][1:]
            assert exercise.startswith(f"The lead goes to {name}")
            assert f"by {sum(name in each for each in leaders)} of the {len(leaders)}" in exercise


@settings(max_examples=30)
@given(views)
def test_any_view_has_a_printable_answer(view):
    records = tuple(record._replace(name="") for record in view.records)
    shown = lawyers.content(replace(view, sections=SECTIONS, hidden=(), records=records))
    text = json.dumps(shown, allow_nan=False, ensure_ascii=False)
    assert not re.search(r"\bnan\b|\binf\b|= [<>]", text, re.IGNORECASE)
