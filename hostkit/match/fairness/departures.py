"""Where the setup that a match ended with is not the one that was committed to."""

from collections.abc import Iterable, Iterator

from hostkit.engine.journal import Record
from hostkit.kit import Roster, Row, fold
from hostkit.match.fairness.retracing import Retracing
from hostkit.parsing.standard import PLAYERS, Seat


def departures(match: Retracing) -> Iterator[str]:
    """Each way in which the final setup differs from the committed one.

    A new name for a player does not count, nor does a leaver, a new title or a ruling announced for a later round.
    """
    game, roster = match.game, match.roster
    then, now = match.opening_rows, list(match.journal.records.values())
    for name in ("game", "seed"):
        if match.opening_settings.get(name) != match.settings.get(name):
            yield f"the {name}"
    old, new = (game.rulings_row.from_reading(each, roster) for each in (match.opening_settings, match.settings))
    for column in game.rulings_row.columns:
        if getattr(old, column.name) != getattr(new, column.name):
            yield f'the ruling "{column.header}"'
    seats = [(seat.player, seat.garnets) for seat in _seats(now)]
    distinct = len({fold(player) for player, _ in seats}) == len(seats)
    if not distinct or seats != [(roster.find(seat.player), seat.garnets) for seat in _seats(then)]:
        yield "the seats or opening garnets"
    for kind in game.setup_tabs:
        if _rows(kind, then, roster) != _rows(kind, now, roster):
            yield f"the tab {kind.tab}"


def _seats(records: Iterable[Record]) -> list[Seat]:
    return [Seat.from_reading(each.reading, Roster()) for each in records if each.tab == PLAYERS.name]


def _rows(kind: type[Row], records: Iterable[Record], roster: Roster) -> list[Row]:
    return [kind.from_reading(each.reading, roster) for each in records if each.tab == kind.tab]
