"""Names that have been corrected in Players, and the journal's rows as they read under the new ones."""

from collections.abc import Sequence
from itertools import product

from hostkit.engine.journal import Journal, Record
from hostkit.kit import Player, Roster, fold, listing
from hostkit.kit.rows import RowReading
from hostkit.kit.tabs import Tab
from hostkit.kit.words import quoted
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.standard import PLAYERS
from hostkit.steps import advise


def respelled(tab: Tab, reading: RowReading, roster: Roster) -> RowReading:
    """A reading with each player under the name that the roster finds. An unknown one raises `Unreadable`."""
    kinds = {column.header: column.kind for column in tab.columns}
    return {header: kinds[header].write(kinds[header].read(text, roster)) for header, text in reading.items()}


class Renaming:
    """Matches the journal's players to those in Players, and rejects the cells that leave in doubt who is who."""

    def __init__(self, inputs: Inputs, journal: Journal) -> None:
        self._table, self._roster = inputs.tables[PLAYERS.name], inputs.roster
        self._seats = {each.reading["Player"]: each for each in journal.records_of(PLAYERS.name)}
        by_id = {seat.id: name for name, seat in self._seats.items()}
        self._owners: dict[str, str] = {name: by_id[id] for name, id in journal.ever_seated.items() if id in by_id}
        """For each name that a seat has had, the one that the journal has for it now."""
        self._names: dict[str, str] = {}
        for step in (
            self._find_renamed_players,
            self._reject_reused_names,
            self._find_renamed_substitutes,
            self._reject_moved_proofs,
        ):
            if self._table.readable:
                step()
        self._renamed = Roster.of_holders({name: Player(self._new_name(name)) for name in journal.players()})

    def applied_to(self, tab: Tab, records: Sequence[Record]) -> Sequence[Record]:
        """The records under the new names, so that each can be found in the sheet and keeps its seat or its turn."""
        if not self._names:
            return records
        if tab is PLAYERS:
            return [r._replace(reading=r.reading | {"Player": self._new_name(r.reading["Player"])}) for r in records]
        return [r._replace(reading=respelled(tab, r.reading, self._renamed)) for r in records]

    def now_called(self, name: str) -> str | None:
        """The player who has had this name in the match, or who has it as an alias."""
        return self._new_name(self._owners[name]) if name in self._owners else self._roster.find_exact(name)

    def _new_name(self, name: str) -> str:
        return self._names.get(name, name)

    def _find_renamed_players(self) -> None:
        """Find each renamed player, by alias or by row. A new name takes over the DMs, so it is never guessed."""
        rows = {line.reading["Player"]: line.number for line in self._table.lines}
        gone, fresh = [n for n in self._seats if n not in rows], [n for n in rows if n not in self._seats]
        for old in list(gone):
            if new := next((n for n in fresh if n == self._roster.find(old) or self._owners.get(n) == old), None):
                self._names[old] = new
                gone.remove(old)
                fresh.remove(new)
        if len(gone) == len(fresh) == 1 and self._seats[gone[0]].number == rows[fresh[0]]:
            self._names[gone[0]] = fresh[0]
        elif gone:
            for new in fresh:
                text = f"Is {quoted(new)} a new name for {listing(gone, 'or')}? Put the old one under Aliases."
                self._table.reject(text, rows[new], "Player")

    def _reject_reused_names(self) -> None:
        """Reject a name that another player used to have, since webhooks and the audit go by name."""
        for line, header in product(self._table.lines, ("Player", "Substitute")):
            name = line.reading.get(header, "")
            if name in self._owners and (owner := self._new_name(self._owners[name])) not in (
                line.reading["Player"],
                name,
            ):
                text = f"{quoted(name)} is what {owner} used to be called. Use another name, such as with an initial."
                self._table.reject(text, line.number, header)

    def _find_renamed_substitutes(self) -> None:
        """Find each substitute whose name has been corrected."""
        before = {self._new_name(name): seat.reading.get("Substitute") for name, seat in self._seats.items()}
        for line in self._table.lines:
            player, new = line.reading["Player"], line.reading.get("Substitute")
            if not new or not (old := before.get(player)) or old == new:
                continue
            if old != player and self._roster.find(old) == player:
                text = f"An alias here means {player}, not {new}. Remove {quoted(old)}, and correct it in {new}'s rows."
                self._table.reject(text, line.number, "Aliases")
            elif self._roster.find(old) in (None, new):
                self._names[old] = new

    def _reject_moved_proofs(self) -> None:
        """Reject an Email or Code that has moved to another row, whose player would get the owner's replies."""
        now = {line.reading["Player"]: line for line in self._table.lines}
        for header in ("Email", "Code"):
            cells = {name: fold(line.reading.get(header, "")) for name, line in now.items()}
            before = {self._new_name(name): fold(seat.reading.get(header, "")) for name, seat in self._seats.items()}
            lost = {cell: name for name, cell in before.items() if cell and cells.get(name, cell) != cell}
            moved = {name: lost[cell] for name, cell in cells.items() if cell in lost and before.get(name) != cell}
            for name, owner in moved.items():
                text = (
                    f"This was in {owner}'s row. If one column was sorted by itself, put it back as it was. "
                    f"If this really is {name}'s, clear the cell, and type it again after a sync."
                )
                self._table.reject(advise(text, "sync"), now[name].number, header)
