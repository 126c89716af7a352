"""Comparing what people type, and wording what they are told."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

# Joiners (U+200C, U+200D) are not here: emoji and several scripts need them to display.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)
_DECORATION = re.compile("[\u200c\u200d\ufe0e\ufe0f]")
_ACCENT = re.compile("[\u0300-\u036f]")
# Unicode has these as letters of their own, not as a letter with a mark.
_BARRED_LETTERS = str.maketrans("\u00f8\u0142\u0111\u0131", "oldi")
_FULL_WIDTH = re.compile("[\uff01-\uff5e]")


@lru_cache(maxsize=4096)
def tidy(text: str) -> str:
    """The text as it looks on screen: one line, single spaces, nothing invisible."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """A key under which spellings that differ only in case or spacing are equal."""
    return _DECORATION.sub("", tidy(text)).casefold().replace(" ", "").replace("\u2019", "'")


def without_accents(text: str) -> str:
    """Like `fold`, and equal too for spellings that differ only in accents."""
    return _ACCENT.sub("", unicodedata.normalize("NFD", fold(text))).translate(_BARRED_LETTERS)


def half_width(text: str) -> str:
    """The text with the full-width digits, letters and marks of East Asian keyboards as ASCII."""
    # Normalizing the whole text would also turn a 3 with a superscript 2 into 32.
    return _FULL_WIDTH.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), text)


def nearest(text: str, valid: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The valid spelling most like the text, if any is close. For suggesting, never for reading."""
    return _nearest(fold(text)[:100], tuple(valid), cutoff)


@lru_cache(maxsize=1024)
def _nearest(typed: str, valid: tuple[str, ...], cutoff: float) -> str | None:
    spellings = {fold(each): each for each in valid}
    begun = [key for key in spellings if len(typed) > 2 and key.startswith(typed)]
    close = begun if len(begun) == 1 else get_close_matches(typed, spellings, 1, cutoff)
    return spellings[close[0]] if close else None


def did_you_mean(text: str, valid: Iterable[str]) -> str:
    """A sentence with the nearest valid spelling, and a space after it; or nothing."""
    near = nearest(text, valid)
    return f'Did you mean "{near}"? ' if near else ""


def quoted(text: str) -> str:
    """Someone's words in quotation marks, cut short if they run on."""
    return f'"{text if len(text) <= 60 else text[:57] + "..."}"'


def listing(items: Iterable[object], last: str = "and") -> str:
    """Items as a phrase, such as `Ann`, `Ann and Bo` or `Ann, Bo and Cy`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, one: str, many: str = "") -> str:
    """A number with its noun, such as `1 garnet` or `2 garnets`."""
    return f"{number} {one if abs(number) == 1 else many or one + 's'}"


def ordinal(number: int) -> str:
    """A place, such as `1st`, `2nd` or `11th`."""
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"
