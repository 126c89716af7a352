"""Who sits in each seat, round by round."""

from collections.abc import Iterable
from dataclasses import replace

from hostkit.kit import Player
from hostkit.parsing.standard import Seat


class Seating:
    def __init__(self, seats: Iterable[Seat]) -> None:
        self.seats = tuple(seats)
        self._present: dict[int, tuple[Player, ...]] = {}

    def holders(self, round: int) -> dict[Player, Player]:
        """For every name, the one that its seat goes by in this round. An empty seat keeps its leaver's."""
        return {
            Player(name): Player(seat.substitute if seat.substitute and seat.left_before(round) else seat.player)
            for seat in self.seats
            for name in (seat.player, seat.substitute)
            if name
        }

    def present(self, round: int) -> tuple[Player, ...]:
        """Who holds a seat in this round. A replay asks for every row, so the answer is kept."""
        if round not in self._present:
            names = (seat.substitute if seat.left_before(round) else seat.player for seat in self.seats)
            self._present[round] = tuple(Player(name) for name in names if name)
        return self._present[round]

    def leavers(self, round: int) -> list[Seat]:
        """The seats whose first players have left by this round."""
        return [seat for seat in self.seats if seat.left_before(round)]

    def has_left(self, name: str | None, round: int) -> bool:
        return any(seat.player == name for seat in self.leavers(round))

    def is_emptied(self, name: str) -> bool:
        """Whether this player leaves with no substitute."""
        return any(
            seat.player == name and seat.left_after_round is not None and not seat.substitute for seat in self.seats
        )

    def with_substitutes_of(self, other: "Seating", last_closed: int) -> "Seating":
        """This seating, with those of the other's substitutes who change nothing but a name.

        One who fills a seat that stood empty at a close changes more than that.
        """
        taken = {seat.player: seat for seat in other.seats if seat.substitute}
        return Seating(
            replace(new, garnets=seat.garnets)
            if (new := taken.get(seat.player)) and not seat.substitute and not seat.left_before(last_closed)
            else seat
            for seat in self.seats
        )
