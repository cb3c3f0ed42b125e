"""Tables whose own text shows how to read them, and what they bring to the page."""

import re

import pytest

from core.engine import answer
from core.state.limits import MAX_LABEL_LENGTH
from core.state.records import Record
from core.state.view import View
from core.tabs.lawyers import spreadsheet
from scripts.server import ROOT
from tests.core.paste.pasting import choices, chosen, left_out, preview, rows

CLEAN = "Gary 2150/2300; Jon 32/34; Frank 16/17"
AB = "A 10/100; B 24/120"
STATA = """
+----------------+
| Key            |
|----------------|
|   frequency    |
| row percentage |
+----------------+

           |       Germinated
      tray |         0          1 |     Total
-----------+----------------------+----------
         1 |     1,350        150 |     1,500
           |     90.00      10.00 |    100.00
-----------+----------------------+----------
         2 |        96         24 |       120
           |     80.00      20.00 |    100.00
-----------+----------------------+----------
     Total |     1,446        174 |     1,620
           |     89.26      10.74 |    100.00

          Pearson chi2(1) =  11.5894   Pr = 0.001
"""


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffLawyer;Trials;Won;% won\nGary;2.300;2.150;93,5\nJon;34;32;94,1\nFrank;17;16;94,1",
        "Results, 2024\n\nName,Won,Lost\n\nGary,2150,150\nJon,32,2\n,,\nFrank,16,1\n\nFrom us",
        "Name\tTrials\tWon\r\nGary\t2'300\t2'150\r\nJon\t34\t32\r\nFrank\t17\t16\r\n",
        "Name, Won, Trials\nGary, 2,150, 2,300\nJon, 32, 34\nFrank, 16, 17",
        "Won,Trials\nGary,2150,2300\nJon,32,34\nFrank,16,17",
        "Gary,0.935,2300,2150\nJon,0.941,34,32\nFrank,0.941,17,16",
        "No. lost\tNo. won\tWho\n150\t2 150\tGary\n2\t32\tJon\n1\t16\tFrank",
        "Name,Cases won,Cases lost,Total cases\n"
        "Gary,2150,150,2300\nJon,32,2,34\nFrank,16,1,17\nTotal,2198,153,2351",
        "| **Lawyer** | **Trials** | **Won** |\n|---|--:|--:|\n"
        "| Gary | 2300 | 2150 |\n| Jon | 34 | 32 |\n| Frank | 17 | 16 |",
        "Lawyer Trials Won % won\nGary 2,300 2,150 93.5%\nJon 34 32 94.1%\nFrank 17 16 94.1 %",
        "Name Cases won Cases lost\nGary 2150 150\nJon 32 2\nFrank 16 1",
        "Our lawyers\nGary: 2150/2300\nJon: 32 of 34\nFrank: 16 / 17\nSource: files, 2019 to 2020",
        "* Gary – 2,150/2,300 (93%)\n* Jon – 32/34 (94%)\n* Frank – 16/17 (94%)",
        "1. Gary 93% (2150/2300)\n2. Jon 94% (32/34)\n3. Frank 94% (16/17)",
        "Gary   2150/2300 = .935\nJon    32/34=.941\nFrank  16/17= .941",
        "Gary won 2150 of 2300 cases.\nJon won 32 of 34 cases.\nFrank won 16 of 17 cases.",
        "Name,Won/Lost\nGary,2150/150\nJon,32/2\nFrank,16/1",
        "```csv\nname,wins,n\nGary,2.150E+03,2300.0\nJon,32,34\nFrank,16,17\n```",
        " name  | wins | trials\n-------+------+-------\n Gary  | 2150 |   2300\n"
        " Jon   |   32 |     34\n Frank |   16 |     17\n(3 rows)",
        "#> # A tibble: 3 × 3\n#>   name   wins trials\n#>   <chr> <int>  <int>\n"
        "#> 1 Gary   2150   2300\n#> 2 Jon      32     34\n#> 3 Frank    16     17",
        "    name  wins  trials\n0   Gary  2150    2300\n1    Jon    32      34\n"
        "2  Frank    16      17",
        '"who";"yes";"no"\n"1";"Gary";2150;150\n"2";"Jon";32;2\n"3";"Frank";16;1',
        "\x1b[32mGary\x1b[0m，２１５０/２３００\nJon，32/34\nFrank，16/17",
        "\tGary\tJon\tFrank\nTrials\t2300\t34\t17\nWins\t2150\t32\t16",
        'Name\t"Cases\nwon"\tTrials\nGary\t2150\t2300\nJon\t32\t34\nFrank\t16\t17',
    ],
)
def test_every_form_gives_the_clean_table(text):
    assert rows(text) == CLEAN


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("215/230\n32/34", "215/230; 32/34"),
        ("Ward 3: 20/400\nICU: 5/100", "Ward 3 20/400; ICU 5/100"),
        ("Year Won Lost\n2019 10 5\n2020 12 3", "2019 10/15; 2020 12/15"),
        ("Page, Visitors, Conversions\nA, 2,400, 70\nB, 1,900, 81", "A 70/2400; B 81/1900"),
        ("who,a,b,c,d,rate\nA,7,10,55,100,0.10\nB,9,24,61,120,0.20", AB),
        ("Arm\tSize\tRashes, n (%)\nA\t100\t10 (10.0)\nB\t120\t24 (20.0)", AB),
        ("Ort,rot,blau,alle\nA,10,90,100\nB,24,96,120", AB),
        ("Name,Lost,Trials\nA,10,100\nB,24,120", AB),
        ("Name,Pass,Fail\nA,10,90\nName,Pass,Fail\nB,24,96", AB),
        ("Name,Won,Trials\n-,count,count\nA,10,100\n,10%,100%\nB,24,120\n,20%,100%", AB),
        ("paid  False  True\nplan             \nA        90    10\nB        96    24", AB),
        ("arm no yes\nA 90 10\nB 96 24\nX-squared = 3.4, df = 1, p-value = 0.06", AB),
        ("arm,converted\nA,1\nA,0\nB,1\nB,NA\nB,1.0", "A 1/2; B 2/2"),
        ("First: 3 of 10\nUpdated: 6 of 10\nNote: 1 of 9", "First 3/10; Updated 6/10; Note 1/9"),
        ("Club,W,L\nP,7,5\nQ,4,3\nR,3,2\nS,1,1", "P 7/12; Q 4/7; R 3/5; S 1/2"),
    ],
)
def test_what_the_text_shows(text, expected):
    assert rows(text) == expected


def test_statas_cross_table():
    assert rows(STATA) == "1 150/1500; 2 24/120"
    assert {13, 16, 18, 19, 21} <= {*left_out(STATA), *left_out(STATA, page=1)}
    assert rows(STATA, **chosen(STATA, "1: 1,350 of 1,500")) == "1 1350/1500; 2 96/120"


def test_names_stay_as_typed():
    names = ["Smith, J.", "<b>李明</b>", "a:b;c", "=1+1", "#1 Law", "2024", "محمد", "Same", "Same"]
    text = "\n".join(f"{name}\t{row + 2}/20" for row, name in enumerate(names))
    assert [row.rpartition(":")[0] for row in preview(text)["parameters"]["row"]] == names


def test_the_downloaded_numbers_paste_back():
    records = (Record("007", 3, 10), Record("=1+1", 4, 12), Record('1-2 "b"', 5, 11))
    text = spreadsheet(View(tab="lawyers", records=records))
    assert rows(text) == '007 3/10; =1+1 4/12; 1-2 "b" 5/11'


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Drug,Patients,Recovered\nA,9,3", "Recovered||Patients|Drug"),
        ("Class,Fail,Pass\nA,9,3", "Pass|Fail||Class"),
        ("Name,No. of operations,n_deaths\nA,9,3", "deaths||operations|"),
        ("\tP\tQ\nVisitors\t50\t60\nConversions\t5\t9", "Conversions||Visitors|"),
        ("arm,paid\nA,1\nA,0\nB,1", "paid|||arm"),
        ("arm,status\nA,Alive\nA,Dead\nB,Dead\nC,Dead\nD,Alive", "Alive|Dead||arm"),
        ("Team,Record\nA,3/9", "|||Team"),
        ("Deaths by ward\nA: 3 of 9", "|||"),
        ("Lawyer,Trials,Won\nGary,230,215\nJon,34,32", "|||"),
        ("Lawyer,Trials,Lost\nGary,230,15\nJon,34,2", "Lost||Trials|Lawyer"),
    ],
)
def test_headings_become_the_words(text, expected):
    plan = next((each["plan"] for each in choices(text)), {})
    parameters = preview(text, **plan)["parameters"]
    names = ("success", "failure", "trials", "rows")
    assert "|".join("".join(parameters[name]) for name in names) == expected


def test_a_long_heading_is_shortened():
    [label] = preview(f"Name,{'Recovered fully ' * 9}\nA,3/9")["parameters"]["success"]
    assert label.startswith("Recovered fully")
    assert len(label) <= MAX_LABEL_LENGTH


def test_nothing_about_the_old_table_carries_over_and_no_direction_is_guessed():
    reply = answer({"link": "best=lowest", "paste": {"text": "Ward,Deaths\nP,3/9"}})["paste"]
    parameters = reply["parameters"]
    assert reply["rows"] == ["P: 3 of 9"]
    assert all(parameters[name] == [] for name in ("best", "title", "question", "against", "edit"))
    assert not parameters.keys() & {"prior", "method", "level"}


def test_the_examples_in_the_docs():
    block = re.search(r"```\n(.*?)```", (ROOT / "docs/tables.md").read_text("utf-8"), re.DOTALL)
    lines = block[1].splitlines()
    assert len(lines) > 2
    assert set(map(rows, lines)) == {"Gary 215/230"}
