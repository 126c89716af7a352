"""How much of the setup may go into the reading of one message."""

from dataclasses import dataclass
from typing import Any

from hostkit.kit import Game, Player, Row, Setup
from hostkit.parsing.freetext.grammar import Sees


@dataclass
class Sight:
    sees: Sees | None
    setup: Setup[Any] | None
    live: Game[Any] | None
    author: Player
    round: int
    overreached: bool = False
    """Whether any attempt at the message, even one that failed, looked at rows that its author may never see."""

    def rows(self, tab: type[Row]) -> list[Row]:
        rows = self.setup.rows(tab) if self.setup else []
        if not self.sees:
            return []
        if not self.live or self.live.host.round < self.round:
            self.overreached = True
            return list(rows)
        # The match keeps no record of what could be seen in a round that has closed.
        is_open = self.live.host.round == self.round
        return [row for row in rows if is_open and self.sees(self.live, self.author, row)]
