"""What one player holds, garnets aside: those are in the ledger."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from hostkit.games.triangular_trade.goods import CURRENCIES, Amount, Currency, Resource
from hostkit.games.triangular_trade.map import Continent

OPENING_WALLET: dict[Currency, int] = {"alps": 20, "gams": 20, "delts": 20, "crons": 10}


@dataclass(eq=False)
class Piece:
    """One copy of a resource. Its origin, where it was first sold, is the host's secret."""

    resource: Resource
    origin: Continent


class Holdings:
    def __init__(self) -> None:
        self.wallet = Counter(OPENING_WALLET)
        self.pieces: list[Piece] = []
        """The longest held first."""

    @property
    def money(self) -> list[Amount]:
        return [Amount(self.wallet[currency], currency) for currency in CURRENCIES]

    @property
    def resources(self) -> list[Resource]:
        """Sorted, so that the order says nothing of where they came from."""
        return sorted(piece.resource for piece in self.pieces)

    def copies(self, resource: Resource) -> list[Piece]:
        return [piece for piece in self.pieces if piece.resource == resource]

    def of_one_origin(self, resources: Sequence[Resource]) -> list[Piece] | None:
        """A copy of each, all from one continent: that of the oldest copy of the first for which it can be done."""
        wanted = Counter(resources)
        for first in self.copies(resources[0]):
            found = [
                piece
                for resource, number in wanted.items()
                for piece in [copy for copy in self.copies(resource) if copy.origin is first.origin][:number]
            ]
            if len(found) == len(resources):
                return found
        return None
