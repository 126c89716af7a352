"""Points: exact decimals, as they are typed and as they are shown."""

import re
from fractions import Fraction

from hostkit.kit import Figure, Kind, Roster, Unreadable

_MOST_DIGITS, _MOST_DECIMALS, _ENDLESS_DECIMALS = 12, 20, 4
# A spreadsheet hands over 0.00001 as 1e-05.
_NUMBER = re.compile(r"([+-]?(?=[.,]?[0-9])[0-9]{0,30}(?:[.,][0-9]{1,30})?(?:e-[0-9]{2})?) ?(?:points?|pts?)?")
# 1.125 is not here, since that is how a spreadsheet hands over a decimal. It never adds a last zero.
_PERHAPS_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}(?:,[0-9]{3}|\.[0-9]{2}0)")
_MINUS_SIGNS = str.maketrans("\u2212\u2013", "--")


def figure(points: Fraction) -> Figure:
    """Every decimal that the points have, and no more, so that only equal scores look equal.

    Decimals that never end, which only a formula can give, are rounded.
    """
    if 10**_MOST_DECIMALS % points.denominator:
        points = round(points, _ENDLESS_DECIMALS)
    whole, decimals = divmod(int(abs(points) * 10**_MOST_DECIMALS), 10**_MOST_DECIMALS)
    sign = "-" if points < 0 else ""
    return Figure(f"{sign}{whole}.{decimals:0{_MOST_DECIMALS}}".rstrip("0").removesuffix("."))


def in_words(points: Fraction) -> str:
    """Points in words, such as `1 point` or `2.5 points`."""
    return f"{figure(points)} {'point' if abs(points) == 1 else 'points'}"


class Points(Kind[Fraction]):
    """A number, with a decimal point or a decimal comma."""

    numeric = True
    width = 10

    def __init__(self, *, positive: bool = False) -> None:
        self.positive = positive
        self.wanted = "a number above 0, such as 4 or 2.5" if positive else "a number, such as 7, -3 or 2.5"

    def read(self, text: str, roster: Roster) -> Fraction:
        match = _NUMBER.fullmatch(text.casefold().translate(_MINUS_SIGNS))
        if not match:
            raise self.unreadable()
        points = Fraction(match[1].replace(",", "."))
        if _PERHAPS_THOUSANDS.fullmatch(match[1]):
            raise Unreadable(f"Is that {figure(points * 1000)} or {figure(points)}? Type the one that you mean.")
        if abs(points) >= 10**_MOST_DIGITS or 10**_MOST_DECIMALS % points.denominator:
            raise self.unreadable("That has too many digits. ")
        if self.positive and points <= 0:
            raise self.unreadable()
        return points

    def write(self, value: Fraction) -> str:
        return str(figure(value))
