"""The phases of a round that are still to be played. A turn is a phase for one player."""

from collections.abc import Callable
from dataclasses import dataclass

from hostkit.kit.roster import Player
from hostkit.kit.rows import Row


@dataclass
class Phase:
    kind: type[Row]
    players: list[Player]
    """Those who have yet to move in it."""
    then: Callable[[], None] | None = None
    has_begun: bool = False
