"""The messages that are not moves by themselves: a yes or a no, a request, a decision, a change to an earlier move.

Each must be the whole message, apart from greetings and thanks. Anything more goes to the reader of moves.
"""

import re
from typing import Literal, NamedTuple

from hostkit.kit import Player, Roster, fold
from hostkit.kit.game_log import NOBODY
from hostkit.kit.words import half_width, tidy

Request = Literal["yes", "nod", "meant", "no", "accept", "decline", "status", "rules", "help"]
"""A `nod` may be a mere acknowledgement. `meant` is a yes that can only be about a proposal."""

_LONGEST = 200
_YES = "y|ye|ya|yes+|yea|yeah|yep|yup|aye|confirm|confirmed|i confirm|do it|go ahead"
_MEANT = "i meant that|that's what i meant|that is what i meant|that's right|that's it|correct|exactly|i did"
_NO = "n|no+|nope|nah|wrong|that's wrong|not that|(that's )?not what i meant|never ?mind|nvm"
_OFFER = "( it| that| (the|that|this) (offer|trade|deal|line))?"
_SHOW = "((can|could|may) (i|you) )?((get|have|see|show|send|give|tell|check)( me)? |what('s| is| are) )?((my|the) )?"
_QUESTIONS: dict[Request, str] = {
    "status": f"{_SHOW}(status|balance|holdings|inventory|deadline)|where do i stand|what do i (have|owe)"
    "|what have i sent|what did i (send|submit|bid)|when('s| is) the deadline"
    "|how many (garnets|chips|coins|points) do i have( left)?",
    "rules": f"{_SHOW}rules( again)?|how does (this|the) game work",
    "help": "(i need )?help( me)?|commands|how do i (play|bid|submit|move)|what (can|do) i (say|send|do)",
}
_ANSWERS: dict[Request, str] = {
    "meant": f"(({_YES}) )?({_MEANT})",
    "yes": f"(ok )?({_YES})( ({_YES}|that))?",
    "nod": "sure|\U0001f44d|\u2705",
    "no": f"({_NO})( ({_NO}))?",
    "accept": f"(({_YES}|ok) )?(i |i'll )?accept(ed)?{_OFFER}",
    "decline": f"(({_NO}) )?(i |i'll )?(declined?|reject(ed)?){_OFFER}",
}
_COURTESY = r"hi|hey|hello|oh|oops|sorry|please|pls|plz|thanks|thank you|thx|ty|\U0001f64f|\U0001f642|\U0001f60a|:\)"
_COURTESIES = re.compile(rf"^(?:(?:{_COURTESY}) )+|(?: (?:{_COURTESY}))+$")
_MARKS = re.compile(r"[,!*`|\"\u201c\u201d\ufe0f\U0001f3fb-\U0001f3ff]|\.(?= |$)|^/")

_TOKEN = "(my |the |a )?(second |2nd |spare |extra |other )?token( of life)?"
_I = "(i |i'll |i will |i'd like to |i want to )?"
_DECISIONS = {
    "token gift": (
        f"{_TOKEN} (goes |is going )?(to|for) (?P<name>.+)",
        f"{_I}(give|gift|pass) ({_TOKEN}|it) to (?P<name>.+)",
        f"{_I}(give|gift) (?P<name>.+?) {_TOKEN}",
        f"(?P<name>.+) gets ({_TOKEN}|it)",
    ),
    "death match opponent": (
        f"{_I}(face|challenge|play|play against) (?P<name>.+?)( (in|for) the (death ?match|dm))?",
        f"{_I}(pick|choose|take) (?P<name>.+) (as my opponent|(for|in|to) the (death ?match|dm))",
        "(my )?(death ?match |dm )?opponent( is|:) (?P<name>.+)",
    ),
    "elimination candidate": (
        f"{_I}(pick|choose|name) (?P<name>.+) (as|for) (the )?(elimination candidate|candidate|ec)",
        "(the )?(elimination candidate|candidate|ec)( is|:) (?P<name>.+)",
        "(?P<name>.+) is (the )?(elimination candidate|candidate|ec)",
    ),
    "": (f"{_I}(pick|choose|select|go with) (?P<name>.+)", "my (pick|choice)( is|:) (?P<name>.+)", "(?P<name>.+)"),
}
_KEEPS = f"({_I}keep|(i'm )?keeping) (it|both|them|both tokens|{_TOKEN})"

_CHANGE = re.compile(
    r"(actually )?(change|switch|update|set|raise|lower) (my |the )?((bid|chips) (on|for) )?(?P<what>.+?) "
    r"to (?P<value>.+?)( instead)?"
)


class Answer(NamedTuple):
    question: str
    """Empty if the words would do for any question."""
    answer: Player | None
    """None is nobody."""


class Amendment(NamedTuple):
    what: str
    value: str


def read_request(message: str) -> Request | None:
    """The request that a message makes, if any. With a question mark, a yes is no answer."""
    words = _bare(message)
    for patterns, text in ((_ANSWERS, words), (_QUESTIONS, _bare(message.replace("?", " ")))):
        for request, pattern in patterns.items():
            if re.fullmatch(pattern, text):
                return request
    return None


def read_choice(message: str, roster: Roster) -> Answer | None:
    """The player whom a message picks, as in `my token goes to Bo`, `I pick Cy` or `Cy`."""
    words = _bare(message)
    if re.fullmatch(_KEEPS, words):
        return Answer("token gift", None)
    for question, patterns in _DECISIONS.items():
        for found in filter(None, (re.fullmatch(pattern, words) for pattern in patterns)):
            if player := _named(found["name"], roster):
                return Answer(question, player)
            if found["name"] in NOBODY:
                return Answer(question, None)
    return None


def may_hold_choice(message: str, roster: Roster) -> bool:
    """Whether a message names a player, or speaks of a pick."""
    words = re.findall(r"\w+", message.casefold())
    return any(word in ("pick", "choose", "keep", "token", "nobody") or _named(word, roster) for word in words)


def read_amendment(message: str) -> Amendment | None:
    """The two halves of `change A to 5`."""
    found = _CHANGE.fullmatch(_bare(message))
    return Amendment(found["what"], found["value"]) if found else None


def _named(name: str, roster: Roster) -> Player | None:
    """The player who is meant: by name or alias, or by a word that is in only one player's name."""
    sharing = [player for player in roster.names if fold(name) in (fold(_bare(word)) for word in player.split())]
    return roster.find(name) or (sharing[0] if len(sharing) == 1 else None)


def _bare(message: str) -> str:
    """The words in lower case, without punctuation or the courtesies at either end."""
    if len(message) > _LONGEST:
        return ""
    text = half_width(tidy(message)).casefold().replace("\u2019", "'").replace("thats", "that's")
    return _COURTESIES.sub("", tidy(_MARKS.sub(" ", text)))
