import pytest

from core.state.entry import InputError, read_count, read_probability
from core.state.prior import read_prior


@pytest.mark.parametrize(
    "text",
    ["1200", " 1200 ", "1,200", "1 200", "1\u202f200", "1'200", "+1200", "１２００", "١٢٠٠",
     "1200.0", "1,200.00", "01200", "1.2E+03", "\u200e1200"],
)  # fmt: skip
def test_a_count_as_people_type_it(text):
    assert read_count(text, "Heads") == 1200


@pytest.mark.parametrize("text", ["10,000,000", "10.000.000", "1,00,00,000", "1e7"])
def test_the_largest_count(text):
    assert read_count(text, "Heads") == 10**7


@pytest.mark.parametrize(
    "text",
    [
        "-1",
        "2.5",
        "2,5",
        "",
        "abc",
        "1000000001",
        "1e99",
        "1.25e1",
        "nan",
        "1,20",
        "1²",
        "½",
        "1 2",
        "<b>",
    ],
)
def test_a_bad_count_is_quoted_with_what_is_allowed(text):
    with pytest.raises(InputError) as error:
        read_count(text, "Heads")
    assert (f"“{text}”" if text else "is empty") in str(error.value)
    assert "whole number from 0 to 1,000,000,000" in str(error.value)


def test_an_ambiguous_count_names_the_cause():
    with pytest.raises(InputError, match="decimals or for thousands"):
        read_count("2.500", "Heads")


@pytest.mark.parametrize("text", ["0.35", ".35", "0,35", "35%", " 35 % "])
def test_a_probability(text):
    assert read_probability(text, "The start") == 0.35


@pytest.mark.parametrize(
    ("text", "prior"),
    [("2,5", (2, 5)), ("Beta(2, 5)", (2, 5)), ("2 5", (2, 5)), ("0,5; 1,5", (0.5, 1.5)),
     ("Jeffreys", (0.5, 0.5)), ("1,000, 2", (1000, 2))],
)  # fmt: skip
def test_a_prior(text, prior):
    assert read_prior(text, "The prior") == prior


@pytest.mark.parametrize(
    "text", ["0.009,1", "1,1000001", "2,500; 3", "2", "1,2,3", "flat", "-1,2", "", "0,0"]
)
def test_a_bad_prior(text):
    with pytest.raises(InputError, match=r"from 0\.01 to 1,000"):
        read_prior(text, "The prior")


@pytest.mark.parametrize("text", ["300, 9,700", "Beta(300, 9,700)", "300 9,700", "300,9700"])
def test_thousands_in_a_prior_are_not_taken_for_decimals(text):
    assert read_prior(text, "The prior") == (300, 9700)
