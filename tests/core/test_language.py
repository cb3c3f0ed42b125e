from decimal import Decimal

import pytest

from core.language import ENGLISH, Message
from core.state.entry import InputError, read_count
from core.state.prior import read_prior
from core.words.rounding import both_sides, bounded, estimate, percent
from tests.pseudo import language_of

COMMAS = language_of({"decimal mark": ",", "thousands mark": "."})


@pytest.mark.parametrize(
    ("number", "english", "with_commas"),
    [
        (1_234_567, "1,234,567", "1.234.567"),
        (Decimal(2024), "2024", "2024"),
        (estimate(0.3125), "0.313", "0,313"),
        (estimate(0.999931), "0.9999", "0,9999"),
        (estimate(1e-15), "<0.000000000001", "<0,000000000001"),
        (estimate(0), "0", "0"),
        (bounded(-0.0618, 3), "−0.062", "−0,062"),
        (bounded(-0.0001, 3), ">−0.001", ">−0,001"),
        (bounded(0.9999, 3), ">0.999", ">0,999"),
        (percent(0.38401), "38.4%", "38,4%"),
        (percent(0), "<0.1%", "<0,1%"),
        (percent(1), ">99.9%", ">99,9%"),
        (percent(1, exact=True), "100%", "100%"),
    ],
)
def test_a_number_is_rounded_once_and_printed_in_the_language_s_way(number, english, with_commas):
    assert (ENGLISH.number(number), COMMAS.number(number)) == (english, with_commas)


def test_two_sides_add_up_as_printed():
    assert sum(side.value for side in both_sides(0.1235)) == 100


def test_a_user_s_text_is_a_value_and_never_a_template():
    inner = Message("“{text}”", text="{name} %s")
    assert ENGLISH("{name} and {quote}", name="{quote}", quote=inner) == "{quote} and “{name} %s”"


def test_a_right_to_left_name_cannot_reorder_its_sentence():
    assert ENGLISH("{name}: {n}", name="דן", n=5) == "\u2068דן\u2069: 5"


@pytest.mark.parametrize(
    ("names", "said"), [("A", "A"), ("ABC", "A, B and C"), ("ABCDEF", "A, B, C and 3 others")]
)
def test_lists(names, said):
    assert ENGLISH.listed(names) == said


def test_a_list_has_semicolons_only_where_its_items_have_commas():
    say = language_of({"decimal mark": ",", "list separator": "; "})
    assert say.listed("ABC").startswith("A, B ")
    assert say.listed([Decimal("0.5"), 1, 2]).startswith("0,5; 1 ")


@pytest.mark.parametrize("typed", ["1.200", "1 200", "1.200,00", "1,2e3", "1200"])
def test_a_count_is_read_in_the_language_s_way(typed):
    assert read_count(typed, "It", language=COMMAS) == 1200


@pytest.mark.parametrize(("typed", "language"), [("1,200", COMMAS), ("1.200", ENGLISH)])
def test_the_other_way_is_ambiguous(typed, language):
    with pytest.raises(InputError, match=f"“{typed}”.*decimals or for thousands"):
        read_count(typed, "It", language=language)


@pytest.mark.parametrize(
    ("typed", "shapes"),
    [("2,5; 3", (2.5, 3)), ("1.000; 2,125", (1000, 2.125)), ("1.125,2", (1.125, 2))],
)
def test_a_prior_is_typed_in_the_language_s_way_and_a_link_s_means_the_same(typed, shapes):
    assert read_prior(typed, "It", COMMAS) == shapes
