"""The lists of messages in `messages/`, one for each game, and the table at which they are read.

In a list, `@@ round 2` sets the round, and `@@ game megagem` the game, if the file is not named for it. A line that
starts with `= ` gives the reading of the messages under it, as `Tab: Column=value; Column=value` with ` && ` between
rows, or `CHAT`, or `ASK` for one that must not be acted on. A reading that is only proposed starts with `PROPOSE`. In a
message, `\\n` is a new line. Blank lines and a first line that starts with `#` are passed over.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from hostkit.games import find_game
from hostkit.games.triangular_trade.tabs import Lot
from hostkit.kit import Player, Roster, Row, Setup
from hostkit.parsing.freetext import Chat, Doubt, Fate, Proposal, read_message

ASK, CHAT, PROPOSE = "ASK", "CHAT", "PROPOSE "
FOLDER = Path(__file__).with_name("messages")
ROSTER = Roster(["Ann", "Bo", "Cy Twombly", "Sam"], {"twombs": "Cy Twombly", "4242": "Cy Twombly"})

_LOTS = [
    ("Europe", "EU1", "K12"),
    ("Asia", "AS1", "Q14"),
    ("Africa", "Rose", "T9"),
    ("Africa", "AF2", "B2"),
    ("Asia", "AS2", "B2"),
]
_ROWS = [{"Round": "2", "Continent": place, "Lot": name, "Prize": prize} for place, name, prize in _LOTS]
SETUP = Setup(ROSTER.players, Row(), "seed", {Lot: [Lot.from_reading(row, ROSTER) for row in _ROWS]})


class Sample(NamedTuple):
    game: str
    round: int
    text: str
    reading: str


def read(game: Any, text: str, round: int = 2, **changes: Any) -> Fate:
    """Read a message from Ann. The game is a class or a name."""
    table = {"roster": ROSTER, "author": Player("Ann"), "setup": SETUP} | changes
    return read_message(text, game=find_game(game) if isinstance(game, str) else game, round=round, **table)


def spelled(result: Fate) -> str:
    if isinstance(result, Doubt | Chat):
        return CHAT if isinstance(result, Chat) else ASK
    cells = ((tab, "; ".join(f"{header}={text}" for header, text in row.items())) for tab, row in result.rows)
    reading = " && ".join(f"{tab.name}: {text}".strip() for tab, text in cells)
    return PROPOSE + reading if isinstance(result, Proposal) else reading


def samples_in(path: Path) -> Iterator[Sample]:
    game, round, reading = path.stem, 1, ASK
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines()):
        if line.startswith("@@ game "):
            game = line.split()[-1]
        elif line.startswith("@@ round "):
            round = int(line.split()[-1])
        elif line.startswith("= "):
            reading = line.removeprefix("= ")
        elif line and (number or not line.startswith("#")):
            yield Sample(game, round, line.replace("\\n", "\n"), reading)


def samples() -> Iterator[Sample]:
    for path in sorted(FOLDER.glob("*.txt")):
        yield from samples_in(path)
