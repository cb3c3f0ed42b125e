import csv
import re

import pytest
from babel.messages.pofile import read_po

from core.engine import answer
from scripts.catalogues import LOCALE, template

CODES = [path.stem for path in sorted(LOCALE.glob("*.po"))]


def faults(wanted, catalogue):
    """Each message that is missing, unsure or left over, or whose named values have changed."""

    def forms(text):
        return [text] if isinstance(text, str) else list(text)

    def values(text):
        return set(re.findall(r"\{[^}]*\}?", text))

    found = [each.id for each in catalogue if each.id and not wanted.get(each.id, each.context)]
    for message in (each for each in wanted if each.id):
        given = catalogue.get(message.id, message.context)
        texts = forms(given.string) if given and not given.fuzzy else [""]
        needed = values(forms(message.id)[-1])
        if not all(text and values(text) == needed for text in texts):
            found.append(message.id)
    return found


def catalogue_of(code):
    with (LOCALE / f"{code}.po").open("rb") as file:
        return read_po(file)


def test_spanish_and_german_are_shipped():
    assert {"de", "es"} <= {*CODES}


@pytest.mark.parametrize("code", CODES)
def test_every_message_is_translated_with_its_own_values(code):
    assert faults(template(), catalogue_of(code)) == []


def test_the_check_sees_a_missing_message_and_a_changed_value():
    broken = catalogue_of("de")
    broken.delete("Undo")
    broken["Row {number}"].string = "Zeile {nummer}"
    assert sorted(faults(template(), broken)) == ["Row {number}", "Undo"]


@pytest.mark.parametrize("code", ["de", "es"])
def test_numbers_have_decimal_commas_and_a_pair_stays_unambiguous(code):
    shown = answer({"link": f"lang={code}&h=1200&t=2&prior=0.5,1"})["summary"]
    assert "1.200" in shown
    assert "Beta(1200,5; 3)" in shown.replace("1.200,5", "1200,5")


@pytest.mark.parametrize("query", ["h=1200&prior=2.5,3&level=99.5", "tab=lawyers&at=0.9"])
@pytest.mark.parametrize("code", CODES)
def test_links_and_a_csv_s_numbers_are_the_same_in_every_language(code, query):
    def numbers(link):
        text = answer({"link": link, "download": "numbers"})["file"]["text"].lstrip("\ufeff")
        rows = csv.reader(text.splitlines(), quoting=csv.QUOTE_NONNUMERIC)
        return [cell for row in rows for cell in row if isinstance(cell, float)]

    translated = f"{query}&lang={code}"
    assert numbers(translated) == numbers(query) != []
    links = [answer({"link": link})["link"] for link in (translated, query)]
    assert links[0].replace(f"&lang={code}", "") == links[1]
