"""What a game adds so that bots can play its seats. Running a bot is `hostkit.bots`'s job."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from hostkit.kit.roster import Player
from hostkit.kit.rows import Row

View = dict[str, Any]
"""All that one seat may know in the open round, as JSON values."""


class Nonsense(ValueError):
    """A bot's answer is no move. The message says what would do, in whole sentences."""


class SeatsBots(ABC):
    """A mixin for a `Game` in which a bot can send a seat's row for the open round."""

    controller: ClassVar[type]
    """The class of a bot's `ct`, built from a `View`.

    A bot's process loads this class's file by itself, so that file may import only the standard library.
    """

    @abstractmethod
    def view(self, player: Player) -> View:
        """All that this player's bot is handed."""

    @abstractmethod
    def bot_row(self, player: Player, answer: object) -> Row:
        """The row that a bot's answer stands for, or `Nonsense`. The answer may be any JSON value."""

    @abstractmethod
    def fallback_row(self, player: Player) -> Row:
        """The row of a bot that gave no usable answer."""
