"""Offers that take effect only with the other player's consent."""

from typing import Generic, TypeVar

from hostkit.kit.host import Host, require
from hostkit.kit.roster import Player

Terms = TypeVar("Terms")


class Offers(Generic[Terms]):
    """The open offers of a match, for its instant tabs to use. A player has at most one open to each other player.

    Each method refuses the row if it cannot be done. None tells anybody anything, or carries out the terms.
    """

    def __init__(self, host: Host) -> None:
        self.open: dict[tuple[Player, Player], Terms] = {}
        """By author and recipient."""
        self._host = host
        self._made_in_run: dict[tuple[Player, Player], int] = {}
        self._edited_in: dict[tuple[Player, Player], tuple[int, ...]] = {}
        self._withdrawn: set[tuple[Player, Player]] = set()
        host._offers.append(self)

    def check(self, author: Player, to: Player) -> None:
        """Refuse as `make` would, for a game that takes a payment first."""
        require(to != author, "You cannot make an offer to yourself.")
        require(to in self._host.present, f"{to} has left the match.")
        require((author, to) not in self.open, f"Your last offer to {to} is open. Withdraw it first.")

    def make(self, author: Player, to: Player, terms: Terms) -> None:
        self.check(author, to)
        self.open[author, to] = terms
        self._made_in_run[author, to] = self._host._run
        self._edited_in[author, to] = self._host._edited_in

    def withdraw(self, author: Player, to: Player) -> Terms:
        require((author, to) in self.open, f"You have no open offer to {to}.")
        self._withdrawn.add((author, to))
        return self.open.pop((author, to))

    def accept(self, player: Player, author: Player) -> Terms:
        """End an offer and return its terms, unless the player may have meant terms since withdrawn or edited."""
        parties = author, player
        # hostkit writes an offer out only at the end of the run that reads it.
        unsent = parties in self.open and self._made_in_run[parties] == self._host._run
        require(
            not (unsent and parties in self._withdrawn),
            f"{author} withdrew an offer and made a new one, which you had not been sent. Accept again to take it.",
        )
        require(
            not (parties in self.open and self._was_edited_since_sent(parties)),
            f"The host has corrected {author}'s offer, and you had not been sent it. Accept again to take it.",
        )
        return self._answer(player, author)

    def decline(self, player: Player, author: Player) -> Terms:
        return self._answer(player, author)

    def lapse(self) -> dict[tuple[Player, Player], Terms]:
        """End every open offer, and return them."""
        lapsed, self.open = self.open, {}
        self._withdrawn.clear()
        return lapsed

    def _was_edited_since_sent(self, parties: tuple[Player, Player]) -> bool:
        """Whether the offer's terms have changed since the run before this answer, which is the last it can have seen.

        An answer that was read together with its offer was given to the other player's own words.
        """
        run = self._host._run
        return self._made_in_run[parties] < run and any(edit >= run for edit in self._edited_in[parties])

    def _answer(self, player: Player, author: Player) -> Terms:
        require((author, player) in self.open, f"You have no open offer from {author}.")
        return self.open.pop((author, player))
