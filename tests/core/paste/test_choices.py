"""Tables that wait for a choice, and the choices that reach them."""

import pytest

from tests.core.paste.pasting import choices, chosen, left_out, preview, rows

AB = "A 10/100; B 24/120"
TABLE = "Ort,Art,Rot,Blau\nNord,p,30,70\nNord,q,45,55\nSüd,p,20,60"


def test_bare_counts_offer_each_possible_reading():
    text = "Owls,11,5\nElks,13,3"
    assert [(each["text"], each["detail"], each["is_chosen"]) for each in choices(text)] == [
        ("Owls: 5 of 11", "successes: 5, trials: 11", False),
        ("Owls: 11 of 16", "successes: 11, failures: 5", False),
        ("Owls: 5 of 16", "successes: 5, failures: 11", False),
    ]
    assert [role for _, role in preview(text)["grid"]["columns"]] == ["name", "unused", "unused"]
    plan = chosen(text, "Owls: 11 of 16")
    assert [each["is_chosen"] for each in choices(text, **plan)] == [False, True, False]
    assert len(choices(f"{text}\nYaks,2,14")) == 2


def test_a_row_that_cannot_tell_the_readings_apart_is_not_the_example():
    assert [each["text"] for each in choices("P,5,5\nQ,3,9")][1:] == ["Q: 3 of 12", "Q: 9 of 12"]


@pytest.mark.parametrize(
    "text",
    [
        "A,100,10\nB,120,24",
        "Spring 2024\nA 10 100\nB 24 120",
        "1,A,10,90,100\n2,B,24,96,120",
        "Sorte;Versuche;Treffer\nA;100;10\nB;120;24",
        "Banner,Clicks,Conversions\nA,100,10\nB,120,24",
        "Site,Conversions,Errors\nA,10,90\nB,24,96",
        "Name,Total,Not won\nA,100,10\nB,120,24",
        "Pos\tTeam\tPld\tW\tD\tL\tPts\n1\tA\t100\t10\t30\t60\t60\n2\tB\t120\t24\t6\t90\t78",
        "\tMay\tJune\tYear\nA\t4/40\t6/60\t10/100\nB\t4/20\t20/100\t24/120",
        "Name,Season,Good,All\nA,2018/2019,10,100\nB,2018/2019,24,120",
        "Name,Siege/Niederlagen\nA,10/90\nB,24/96",
        "A: 10 wins, 90 losses\nB: 24 wins, 96 losses",
        "Ward Without rash Patients\nA 10 100\nB 24 120",
        "Row Labels\tCount of id\tSum of paid\nA\t100\t10\nB\t120\t24\nGrand Total\t220\t34",
        "arm,success,n\nA,0,90\nA,1,10\nB,0,96\nB,1,24",
        "arm,paid,count\nA,no,90\nA,yes,10\nA,Total,100\nB,no,96\nB,yes,24",
        "     Admit Dept Freq\n1 Rejected    A   90\n2 Admitted    A   10\n"
        "3 Rejected    B   96\n4 Admitted    B   24",
        "arm  paid\nA    0       90\n     1       10\nB    0       96\n     1       24\n"
        "Name: count, dtype: int64",
    ],
)
def test_nothing_is_preselected_and_one_choice_gives_the_table(text):
    assert rows(text) is None
    assert AB in [rows(text, **each["plan"]) for each in choices(text)]


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("Name,Won,Lost,Other\nA,10,60,30\nB,24,90,6", ["Won", "Lost", "Other"]),
        ("Bot,Good,Bad,Void,ms\nA,10,60,30,310\nB,24,90,6,295", ["Good", "Bad", "Void"]),
        ("Kicker,Att.a,Made.a,Att.b,Made.b\nA,100,10,160,95\nB,120,24,12,4", ["Made.a", "Att.a"]),
    ],
)
def test_with_many_counts_and_no_evidence_it_asks_and_guesses_nothing(text, answers):
    plan = {}
    assert [*preview(text)["questions"]] == ["Which column is counted?"]
    assert rows(text, **chosen(text, f"“{answers[0]}”")) is None
    for number, answer in enumerate(answers):
        offered = [*preview(text, **plan)["questions"].values()][bool(number) :]
        same = [it for each in offered for it in each if it["text"] == f"“{answer}”"]
        plan = same[-1 if answers[2:] else 0]["plan"]
    assert rows(text, **plan) == AB


def test_what_polars_prints_is_read():
    text = """shape: (2, 3)
┌──────┬──────────┬─────────────┐
│ page ┆ visitors ┆ conversions │
│ ---  ┆ ---      ┆ ---         │
│ str  ┆ u32      ┆ f64         │
╞══════╪══════════╪═════════════╡
│ A    ┆ 100      ┆ 10.0        │
│ B    ┆ 120      ┆ 24.0        │
└──────┴──────────┴─────────────┘"""
    assert (rows(text), left_out(text)) == (AB, [])


def test_two_outcomes_are_never_one_out_of_the_other():
    assert rows("Ward,Died,Survived\nA,10,90") == "A 90/100"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("shop;till;visits;sales\nA;1st;40;10\nA;2nd;20;6", "A 1st 10/40; A 2nd 6/20"),
        ("Variant 1 200 5000\nVariant 2 260 5100", "Variant 1 200/5000; Variant 2 260/5100"),
        ("Smith, J. 215 230\nAnn Marie Roe 32 34", "Smith, J. 215/230; Ann Marie Roe 32/34"),
        ("Dose,n,killed\n1.5,59,6\n2.5,60,13", "1.5 6/59; 2.5 13/60"),
        ("H\nT\nH\nT\nT", "2/5"),
        ("id,treatment,outcome\n1,A,worse\n2,A,improved\n3,B,same\n4,B,worse", "A 1/2; B 0/2"),
        (
            "               sum  count\nsite arm                 \nhill control    10    100\n"
            "     treated    20    100\ndale control    15    120",
            "hill control 10/100; treated 20/100; dale control 15/120",
        ),
        (
            'Id,Survived,Pclass,Name,Sex,Age\n1,0,3,"Roe, O",male,22\n2,1,1,"Ito, J",female,38\n'
            '3,1,3,"Fox, L",female,26\n4,1,1,"Lee, J",male,35\n5,0,3,"Poe, W",male,35',
            "male 1/3; female 2/2",
        ),
    ],
)
def test_labels_are_joined_and_trials_are_tallied(text, expected):
    assert rows(text) is None
    assert expected in [rows(text, **each["plan"]) for each in choices(text)]


def test_a_measurement_beside_outcomes_is_not_offered_as_trials():
    text = "Day,Warmth,Leak\n" + "\n".join(f"d{n},{50 + 7 * n % 9},{n % 2}" for n in range(8))
    assert [each["text"] for each in choices(text)] == ["4 of 8"]
    assert "measurement is not a count" in preview(text)["said"]


@pytest.mark.parametrize(
    ("roles", "expected"),
    [
        ("name name successes failures", "Nord p 30/100; Nord q 45/100; Süd p 20/80"),
        ("unused name failures successes", "p 70/100; q 55/100; p 60/80"),
        ("name unused failures trials", "Nord 40/70; Nord 10/55; Süd 40/60"),
        ("name outcome frequency unused", "Nord 30/75; Süd 20/20"),
        ("name outcome unused unused", "Nord 1/2; Süd 1/1"),
    ],
)
def test_each_role(roles, expected):
    assert rows(TABLE, roles=roles.split()) == expected


def test_the_switches():
    roles, three = ["name", "unused", "successes", "failures"], ["name", "trials", "successes"]
    assert rows(TABLE, roles=roles, merged=True) == "Nord 75/200; Süd 20/80"
    assert rows(TABLE, roles=roles, merged=True, ticks={"2": False}) == "Nord 45/100; Süd 20/80"
    assert (
        rows(TABLE, roles=["name", "outcome", *roles[1:2] * 2], counted="q") == "Nord 1/2; Süd 0/1"
    )
    assert rows(",P,Q\nalle,50,60\ngut,5,9", swapped=True, roles=three) == "P 5/50; Q 9/60"
    assert (
        rows("Year,2001,2002\nall,50,60\nill,5,9", swapped=True, roles=three)
        == "2001 5/50; 2002 9/60"
    )
    assert rows("Wins,9,5\nGames,12,7", swapped=False, roles=three) == "Wins 5/9; Games 7/12"
    assert rows("P,1,0\nQ,9,3\nR,9,4", headed=True, roles=three) == "Q 3/9; R 4/9"
    assert rows("p,x\nq,v\nq,z", headed=False, roles=["name", "outcome"]) == "p 1/1; q 0/2"


def test_only_a_total_that_adds_up_starts_unticked():
    text = "Total 9/20\nA 6/10\nB 3/10"
    assert (rows(text), left_out(text), choices(text)) == ("A 6/10; B 3/10", [1], [])
    assert rows(text, ticks={"2": False}) == "B 3/10"
    assert rows(text, ticks={"1": True}) == "Total 9/20; A 6/10; B 3/10"
    assert rows("A 6/10\nB 3/10\nTotal 9/21") == "A 6/10; B 3/10; Total 9/21"


def test_a_title_that_fits_is_shown_as_a_row_and_can_be_unticked():
    text = "Heat 2 of 4\nA 6/10\nB 3/10\nTotal 9/20"
    assert preview(text)["rows"][0] == "Heat: 2 of 4"
    assert rows(text, ticks={"1": False}) == "A 6/10; B 3/10"


def test_a_row_that_equals_the_sum_of_the_others_is_asked_about():
    text = "A,1/2\nC,2/5\nB,1/3"
    assert (rows(text), left_out(text)) == (None, [])
    assert rows(text, **chosen(text, "Yes, leave it out")) == "A 1/2; B 1/3"
    assert rows(text, **chosen(text, "No, keep it as a row")) == "A 1/2; C 2/5; B 1/3"
    assert rows("A,1/2\nB,1/2\nC,0/0") == "A 1/2; B 1/2; C 0/0"


def test_any_line_of_a_long_table_can_be_reached():
    text = "Ort,Won,N\n" + "\n".join(f"Ort {n}x,{n},{70 if n == 90 else 200}" for n in range(100))

    def shown(**plan):
        return [number for number, _, _ in preview(text, **plan)["grid"]["lines"]]

    assert shown() == [*range(2, 10), 92]
    assert {number for page in range(13) for number in shown(page=page)} == set(range(2, 102))
    assert shown(page=10**9) == [98, 99, 100, 101]
    assert (shown(find=" ORT 57X"), shown(find="nowhere")) == ([59], [])
    assert len(preview(text, ticks={"92": False})["rows"]) == 99


def test_fifty_thousand_trials():
    lines = [f"{n:<5}  {'AB'[n % 2]:>3}  {int(n % 5 == 0):>9}" for n in range(50_000)]
    text = "\n".join([f"{'arm':>10}  converted", *lines, "", "[50000 rows x 2 columns]"])
    assert rows(text) == "A 5000/25000; B 5000/25000"
