"""Names that have been corrected in Players, and the journal's rows as they read under the new ones."""

from collections.abc import Mapping, Sequence

from hostkit.engine.journal import Journal, Record
from hostkit.kit import Player, Roster, listing
from hostkit.kit.rows import Reading
from hostkit.kit.tabs import Tab
from hostkit.kit.words import quoted
from hostkit.reading.inputs import Inputs
from hostkit.reading.standard import PLAYERS
from hostkit.reading.table import InputTab


def respelled(tab: Tab, reading: Reading, roster: Roster) -> Reading:
    """With each player under the name that the roster finds. Raises Unreadable for one that it lacks."""
    kinds = {column.header: column.kind for column in tab.columns}
    return {header: kinds[header].write(kinds[header].read(text, roster)) for header, text in reading.items()}


class Renaming:
    def __init__(self, inputs: Inputs, journal: Journal) -> None:
        table, seats = inputs.tables[PLAYERS.name], journal.records_of(PLAYERS.name)
        players = _new_players(table, seats, inputs.roster) if table.readable else {}
        self._names = players | _new_substitutes(table, seats, players, inputs.roster)
        self._roster = Roster.of_holders({name: Player(self._names.get(name, name)) for name in journal.players()})

    def applied_to(self, tab: Tab, records: Sequence[Record]) -> Sequence[Record]:
        """For finding the records among the sheet's rows, so that each keeps its seat or its turn."""
        if not self._names:
            return records
        return [record._replace(reading=self._renamed(tab, record.reading)) for record in records]

    def _renamed(self, tab: Tab, reading: Reading) -> Reading:
        if tab is PLAYERS:
            return reading | {"Player": self._names.get(reading["Player"], reading["Player"])}
        return respelled(tab, reading, self._roster)


def _new_players(table: InputTab, seats: Sequence[Record], roster: Roster) -> dict[str, str]:
    """A new name takes over the old one's DMs, so it is never guessed. The tab may have been sorted."""
    old, new = ({row.reading["Player"]: row.number for row in rows} for rows in (seats, table.lines))
    gone, fresh = [name for name in old if name not in new], [name for name in new if name not in old]
    names: dict[str, str] = {}
    for name in list(gone):
        if (found := roster.find(name)) and found in fresh:
            names[name] = found
            gone.remove(name)
            fresh.remove(found)
    if len(gone) == len(fresh) == 1 and old[gone[0]] == new[fresh[0]]:
        return names | {gone[0]: fresh[0]}
    for name in fresh if gone else ():
        text = f"Is {quoted(name)} a new name for {listing(gone, 'or')}? Put the old one in this row, under Aliases."
        table.reject(text, new[name], "Player")
    return names


def _new_substitutes(
    table: InputTab, seats: Sequence[Record], players: Mapping[str, str], roster: Roster
) -> dict[str, str]:
    old = {players.get(each.reading["Player"], each.reading["Player"]): each.reading for each in seats}
    names = {}
    for line in table.lines:
        player, now = line.reading["Player"], line.reading.get("Substitute")
        was = old.get(player, {}).get("Substitute")
        if not was or not now or roster.find(was) not in (None, now, player) or was == now:
            continue
        if roster.find(was) == player:
            text = f"An alias here means {player}, not {now}. Remove {quoted(was)}, and correct it in {now}'s rows."
            table.reject(text, line.number, "Aliases")
        names[was] = now
    return names
