"""What the season has against a row that it can read, and the step that mends it."""

from typing import NamedTuple

from hostkit.kit import BANK, Player, Row, counted
from hostkit.report import ProblemKind
from hostkit.season.tabs import PLAYERS, TRANSFERS, Fixture


class Finding(NamedTuple):
    kind: ProblemKind
    text: str
    row: Row
    header: str
    player: Player | None = None


class Contradiction(Exception):
    """The season cannot be followed past a row, since it does not fit with what came before."""

    def __init__(self, text: str, row: Row, header: str) -> None:
        super().__init__(text)
        self.finding = Finding("unreadable", text, row, header)


def mismatch(fixture: Fixture, player: Player, began_with: int, held: int) -> Finding:
    """A match began with a balance that is not the season's."""
    gap = abs(began_with - held)
    source, target, way = (BANK, player, "more") if began_with > held else (player, BANK, "fewer")
    episode = fixture.episode - (fixture.stage == "main")
    row = f"Episode {episode}, From {source}, To {target}, Garnets {gap}"
    garnets = counted(began_with, "garnet")
    found = f"{player} began {fixture.match} with {garnets}, {gap} {way} than the season's {held}."
    if held < 0:
        mend = f"Add this row to the season's {TRANSFERS.name}: {row}."
    else:
        mend = (
            f"Type {held} for {player} in that match's {PLAYERS.name} tab, and if it has started, amend it, "
            f"which makes its audit fail. Or, if {began_with} is to stand, add this row to the season's "
            f"{TRANSFERS.name}: {row}."
        )
    return Finding("warning", f"{found} {mend}", fixture, "Match", player)
