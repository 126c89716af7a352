"""The seats of a match, as the tabs Counted and Results name them."""

from collections.abc import Iterable, Sequence

from hostkit.engine.journal import Journal
from hostkit.engine.replay.seating import Seating
from hostkit.kit import Player, Roster
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.standard import PLAYERS, Seat


class Seats:
    """Finds a seat, counted from 0, by any name that it has had."""

    def __init__(self, inputs: Inputs, journal: Journal) -> None:
        records = journal.records_of(PLAYERS.name)
        rows = records or inputs.tables[PLAYERS.name].lines
        self.seating = Seating(Seat.from_reading(row.reading, Roster()) for row in rows)
        self._roster = inputs.roster
        by_record = {record.id: seat for seat, record in enumerate(records)}
        self.by_name = {name: by_record[id] for name, id in journal.ever_seated.items() if id in by_record}
        for seat, row in enumerate(self.seating.seats):
            self.by_name |= {Player(name): seat for name in (row.player, row.substitute) if name}

    def __len__(self) -> int:
        return len(self.seating.seats)

    def find(self, text: str) -> int | None:
        return self.by_name.get(self._roster.find(text) or Player(text))

    def present(self, round: int) -> dict[int, Player]:
        """Who holds each seat that is not empty in this round."""
        return {self.by_name[player]: player for player in self.seating.present(round)}

    def names(self, preferred: Iterable[str]) -> Sequence[str]:
        """One name for each seat throughout the match, so that a formula which looks a name up always finds it.

        It is the first of the `preferred` names that means the seat, or else that of the seat's first player.
        """
        names = {self.find(text): text for text in reversed(list(preferred))}
        return [names.get(seat, row.player) for seat, row in enumerate(self.seating.seats)]
