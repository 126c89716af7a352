from fractions import Fraction

import pytest

from hostkit.games.scoresheet.points import Points
from hostkit.kit import Roster, Unreadable


@pytest.mark.parametrize(
    ("typed", "spelled"),
    [
        ("0", "0"),
        ("100", "100"),
        ("+2.50", "2.5"),
        ("2,5", "2.5"),
        ("\u22120,125", "-0.125"),
        ("1.125", "1.125"),
        ("1234,567", "1234.567"),
        (".5", "0.5"),
        ("3 Points", "3"),
        ("1e-05", "0.00001"),
    ],
)
def test_a_number_is_read_exactly_and_so_is_its_spelling(typed, spelled):
    kind = Points()
    assert kind.write(kind.read(typed, Roster())) == spelled
    assert kind.read(spelled, Roster()) == Fraction(spelled)


@pytest.mark.parametrize(
    ("typed", "question"), [("1,000", "1000 or 1"), ("-12,345", "-12345 or -12.345"), ("2.500", "2500 or 2.5")]
)
def test_what_may_be_thousands_is_asked_about(typed, question):
    with pytest.raises(Unreadable, match=f"Is that {question}\\?"):
        Points().read(typed, Roster())


@pytest.mark.parametrize("typed", ["ten", "nan", "1/2", "1 000", "1,000.5", "50%", "+", "points", "1e+20", "1e-21"])
def test_anything_else_is_unreadable(typed):
    with pytest.raises(Unreadable, match="Type a number"):
        Points().read(typed, Roster())
