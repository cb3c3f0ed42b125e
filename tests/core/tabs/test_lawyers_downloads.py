import csv
import io
import re

import pytest

from core.engine import answer
from core.tabs.lawyers import SLIDES, slide, spreadsheet
from core.words.examples import EXAMPLES
from tests.examples import rows, view_of

VERDICT = "Hire Gary. You cannot be sure: Gary is best with probability 38.4%."


def sheet(query):
    return list(csv.DictReader(io.StringIO(spreadsheet(view_of(query)).removeprefix("\ufeff"))))


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("densities", VERDICT),
        ("cdfs", VERDICT),
        (
            "pull",
            "Hire Gary. A short record is weak evidence, "
            "so Jon and Frank are pulled further towards ½.",
        ),
        ("difference", "Gary has a higher true rate than Jon with probability 56.9%."),
        ("running-area", "Gary dominates Jon and Frank."),
        ("integral", "Gary is best with probability 38.4%."),
        ("convergence", "Two simulations close in on P(Gary is best), which is 38.4%."),
    ],
)
def test_a_slide_carries_its_result(name, title):
    data = "Gary 215/230, Jon 32/34 and Frank 16/17 · Uniform prior"
    assert slide(view_of(""), name)[1:3] == (title, data)


def test_a_slide_keeps_the_warning():
    assert "B has too few trials" in slide(view_of(rows("A:30/1000", "B:0/1")), "cdfs").title


@pytest.mark.parametrize("example", EXAMPLES.values())
def test_every_download_says_that_the_data_are_made_up(example):
    assert all("(made-up data)" in slide(view_of(example), name).subtitle for name in SLIDES)
    assert all("(made-up data)" in row["title"] for row in sheet(example))


@pytest.mark.parametrize("query", ["hide=all", rows("A:0/5", "B:0/9"), rows("A:0/0")])
def test_a_figure_that_is_not_on_offer_is_refused_in_words(query):
    link = f"tab=lawyers&{query}"
    offered = answer({"link": link})["slides"]
    assert list(offered) == ["densities", "cdfs"]
    for name in SLIDES:
        assert list(answer({"link": link, "download": name})) == [
            "file" if name in offered else "refusal"
        ]


@pytest.mark.parametrize("count", [2, 4, 9, 500])
@pytest.mark.parametrize("stem", ["W", "N" * 55])
def test_the_data_line_drops_whole_rows(stem, count):
    table = [f"{stem} {n}:{n}/{1000 + n}" for n in range(count)]
    line = slide(view_of(rows(*table)), "densities").subtitle
    shown = re.findall(r"(\d+) (\d+)/1,(\d+)", line)
    assert [tuple(map(int, row)) for row in shown] == [(n, n, n) for n in range(len(shown))]
    rest = f" and {count - len(shown)} others" if len(shown) < count else ""
    assert line.endswith(f"{shown[-1][2]}{rest} · Uniform prior")
    assert len(line) <= 110


def test_the_numbers():
    gary, *_ = sheet("level=90")
    assert (gary["name"], gary["trials"], gary["won"]) == ("Gary", "230", "215")
    assert float(gary["expected rate"]) == pytest.approx(216 / 232, abs=1e-12)
    assert float(gary["probability best"]) == pytest.approx(0.38401435746, abs=1e-9)
    assert float(gary["expected loss"]) == pytest.approx(0.019196, abs=1e-6)
    assert "90% from" in gary


def test_the_threshold_and_the_worlds_are_on_the_slide_and_in_the_csv():
    query = "at=0.9&worlds=10000"
    for name, marks in [("densities", {"row-1-beyond", "row-1-draw"}), ("cdfs", {"row-3-at"})]:
        figure = slide(view_of(query), name).figure
        assert marks <= {trace["name"] for trace in figure["data"]}
        assert [shape["x0"] for shape in figure["layout"]["shapes"]] == [0.9]
        said = " ".join(note["text"] for note in figure["layout"]["annotations"])
        assert "Chance of at least 0.900: Gary 95.8%, Jon 69.4%, Frank 55.0%" in said
        assert "Gary 3,766 (37.7%)" in said
    assert slide(view_of("at=0.95"), "integral").title.endswith("8.45. Area so far: 30.6%.")
    gary, *_ = sheet(query)
    assert float(gary["Chance of at least 0.900"]) == pytest.approx(0.958223, abs=1e-6)
    assert gary["first in 10,000 worlds"] == "3766"
