import csv
import io
from urllib.parse import quote

import pytest

from core.words.spreadsheet import as_csv
from tests.examples import view_of


def cells(query):
    return list(csv.reader(io.StringIO(as_csv(view_of(query)).removeprefix("\ufeff"))))


def test_the_coin():
    values = dict(cells("level=95&to=0.5"))
    assert float(values["median"]) == pytest.approx(0.275276, abs=1e-6)
    assert float(values["interval to"]) == pytest.approx(0.53813, abs=1e-5)
    assert float(values["range probability"]) == pytest.approx(0.953857, abs=1e-6)
    assert values["'+2/+2 rule"] == "0.3125"


def test_the_table():
    gary = dict(zip(*cells("tab=lawyers")[:2], strict=True))
    assert (gary["name"], gary["trials"], gary["won"]) == ("Gary", "230", "215")
    assert float(gary["probability best"]) == pytest.approx(0.38401435746, abs=1e-9)


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "＝1+1"])
def test_a_name_like_a_formula_stays_text(name):
    assert cells(f"row={quote(name)}:1/2")[1][0] == f"'{name}"
