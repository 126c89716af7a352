"""The `ct` that a Megagem bot is handed. Bots rely on it, so a method or a key may be added but never changed.

A bot's process loads this file by itself, so it imports only the standard library.
"""

from copy import deepcopy
from typing import Any


class Controller:
    """What one seat knows in the open round. Every list and dict that it returns is the caller's own copy."""

    def __init__(self, view: dict[str, Any]) -> None:
        self._view = view

    def max_bid(self) -> int:
        """Your coins, plus the loan on a loan card."""
        return int(self._view["max_bid"])

    def beats_on_tie(self, other: str | int) -> bool:
        """Whether you win a tie this round against a player, given by name or by seat from 0."""
        players, order = list(self._view["players"]), list(self._view["tie_order"])
        rival = players[other] if isinstance(other, int) else other
        return order.index(self.get_name()) < order.index(rival)

    def get_name(self) -> str:
        """The name of your seat."""
        return str(self._view["name"])

    def get_hand(self) -> list[str]:
        """Your secret cards. The `reveal` that you return is an index into this."""
        return list(self._view["hand"])

    def get_auction(self) -> dict[str, Any]:
        """The open `round`, its `card`, and the `gems`, `loan` or investment `bonus` on offer."""
        return self._dict("auction")

    def get_decks(self) -> dict[str, Any]:
        """The `face_up` gems, how many gems are `unsold`, and how many of each auction card are `unturned`."""
        return self._dict("decks")

    def get_players(self) -> dict[str, dict[str, Any]]:
        """By name, in seat order: `coins`, `cards` in hand, `gems`, `missions`, `investments` and `loans`."""
        return self._dict("players")

    def get_display(self) -> dict[str, int]:
        """How many cards of each gem have been revealed."""
        return self._dict("display")

    def get_charts(self) -> dict[str, list[int]]:
        """What one of each gem is worth at a count of 0 to 6."""
        return self._dict("charts")

    def get_missions(self) -> list[dict[str, Any]]:
        """The open missions: `needs`, `reward`, and whether you `would_claim` it by winning this auction."""
        return deepcopy(list(self._view["missions"]))

    def get_history(self) -> list[dict[str, Any]]:
        """Each closed round: `round`, `card`, `gems`, `bids`, `winner`, `price`, `revealed`, `claimed`, `coins`."""
        return deepcopy(list(self._view["history"]))

    def get_rulings(self) -> dict[str, str]:
        """The rulings as the Match tab spells them, such as `gem value counts`."""
        return self._dict("rulings")

    def _dict(self, key: str) -> dict[str, Any]:
        return deepcopy(dict(self._view[key]))
