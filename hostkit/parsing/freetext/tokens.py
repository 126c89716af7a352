"""Cutting a message into words, numbers and pauses."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hostkit.kit import Roster, fold

COMMA = ","
STOP = "."
"""Stands for the end of a sentence or of a line."""
_STANDS_FOR: dict[str | None, str] = {"stop": STOP, "possessive": "'s", "open": "«", "close": "»"}
_HALF_WIDTH = str.maketrans({chr(ord(mark) + 0xFEE0): mark for mark in "0123456789,.-"})
"""For numbers from an East Asian keyboard. Each mark stays one character, so places in the text hold."""

# Any other emoji is a word that nothing accounts for: a cross or a thinking face changes what is meant.
_FRIENDLY = "🙂😊😀😁😄😎😅😈🥳🤑👌💪🙌🍀🚀✅🔒🪙🎲🚢⛵✈🙏🤞🔥✨🎉💎💰🫡"
_FRIENDLY += "🤷😬😩🥲😭🥺🤫😏😋🤩💯😤😇😃😆🤠🤝🫶🤙⭐🌟🎯👑💸\u2764\ufe0f\U0001f3fb-\U0001f3ff"

_TOKEN = re.compile(
    rf"""
      (?P<whole>
          <@[!&]?[0-9]+> | (?<!\w)@\w+                          # a ping
        | /s\b(?<!\w..)                                        # sarcasm
        | (?<!\S):(?:3(?!\w)|[0-9]+:)                           # :3 and :100:, which are no numbers
        | (?<!\w)[-+\u2212][0-9]+                               # a signed number
        | (?<![^\W_])[0-9]+(?:[-\u2013.,/:][0-9]+)+             # a range, fraction or time: never two numbers
      )
    | (?P<link> [-=\u2013\u2014]+>? | [:\u2192\u27a1] (?![DP]\b(?<=\s..)|\)) )
    | (?P<decoration> (?<=\s)[:;][DP](?!\w) | [:;]\) | \|\| | [/*_`\u2022{_FRIENDLY}] )
    | (?P<open> [(\[] ) | (?P<close> [)\]] )
    | (?P<possessive> (?<=[sS])['\u2019](?!\w) )
    | (?P<stop> [.;!|\n\u2026] )
    | [0-9]+
    | (?<=[0-9])x(?=[a-zA-Z](?![a-zA-Z])) | [a-zA-Z](?=x[0-9])  # 3xB and Bx3
    | ['\u2019]?[^\W\d_]+
    | \S
    """,
    re.VERBOSE,
)


class Token(NamedTuple):
    word: str
    """Folded, for comparing."""
    start: int
    end: int
    linked: bool
    """Whether a colon, dash, arrow or equals sign comes before it."""


def tokenize(text: str, roster: Roster) -> list[Token]:
    """The tokens of a text. Marks that only link or decorate are dropped, and a run of pauses is one."""
    tokens: list[Token] = []
    linked = False
    for sort, start, end in _pieces(text, roster):
        word = _STANDS_FOR.get(sort) or fold(text[start:end].translate(_HALF_WIDTH))
        if sort == "link":
            linked = True
        elif sort == "decoration" or (linked and text[start] == "\n"):
            continue
        elif word in (COMMA, STOP) and tokens and tokens[-1].word in (COMMA, STOP):
            tokens[-1] = tokens[-1]._replace(word=STOP)
        else:
            tokens.append(Token(word, start, end, linked))
            linked = False
    return tokens


def pattern_for(text: str) -> str:
    """The pattern that fits just these words, such as a header."""
    return " ".join(token.word for token in tokenize(text, Roster()) if token.word not in "«»")


def _pieces(text: str, roster: Roster) -> Iterator[tuple[str | None, int, int]]:
    plain = text.translate(_HALF_WIDTH)
    for chunk in re.finditer(r"\S+|\n", text):
        start, end = chunk.span()
        # A name may hold any marks, and `Bo_` is not `Bo`.
        name = next(filter(roster.find, (chunk[0], chunk[0].rstrip(",.!?"))), "")
        if name and not name.isalnum():
            yield "whole", start, start + len(name)
            start += len(name)
        for piece in _TOKEN.finditer(plain, start, end):
            yield piece.lastgroup, *piece.span()
