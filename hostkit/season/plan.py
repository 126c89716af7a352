"""All that the host has typed into a season, as values."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from hostkit.kit import Roster
from hostkit.kit.rows import RowReading
from hostkit.season.results import Results
from hostkit.season.tabs import (
    ANNOUNCEMENTS,
    EPISODES,
    PLAYERS,
    SEASON,
    TRANSFERS,
    Announcement,
    Entrant,
    Fixture,
    Settings,
    Transfer,
)

Rows = Mapping[str, list[RowReading]]
"""By tab. The settings are one row, with each under its own name."""


class SeasonPlan(NamedTuple):
    settings: Settings
    entrants: list[Entrant]
    fixtures: list[Fixture]
    transfers: list[Transfer]
    announcements: list[Announcement]

    @classmethod
    def from_rows(cls, rows: Rows, results: Results) -> Self:
        entrants = [Entrant.from_reading(row, Roster()) for row in rows[PLAYERS.name]]
        roster = full_roster(entrants, results)
        return cls(
            Settings.from_reading(rows[SEASON.name][0], roster),
            entrants,
            [Fixture.from_reading(row, roster) for row in rows.get(EPISODES.name, ())],
            [Transfer.from_reading(row, roster) for row in rows.get(TRANSFERS.name, ())],
            [Announcement.from_reading(row, roster) for row in rows.get(ANNOUNCEMENTS.name, ())],
        )


def full_roster(entrants: Sequence[Entrant], results: Results) -> Roster:
    """Those who started the season, and the substitutes who have joined it in its matches."""
    names = [entrant.player for entrant in entrants]
    aliases = {alias: entrant.player for entrant in entrants for alias in entrant.aliases}
    for result in results.values():
        names += [new for new in result.substitutes.values() if not Roster(names, aliases).find_exact(new)]
    return Roster(names, aliases)
