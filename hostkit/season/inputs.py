"""Reading a season's input tabs, with a located problem for each cell that cannot be read."""

from collections.abc import Iterator, Sequence

from hostkit.errors import BookError
from hostkit.kit import BANK, Roster, Unreadable, listing
from hostkit.kit.roster import MAX_PLAYERS
from hostkit.kit.rows import RowReading
from hostkit.kit.words import did_you_mean, quoted
from hostkit.parsing.cells import read_cell
from hostkit.parsing.inputs import Tabs, find_table, require_small
from hostkit.parsing.players import with_aliases
from hostkit.parsing.settings import UPGRADE, setting_key
from hostkit.parsing.standard import FORMAT
from hostkit.parsing.table import InputTab, Line
from hostkit.report import Problem
from hostkit.season.findings import Finding
from hostkit.season.plan import Rows, SeasonPlan, full_roster
from hostkit.season.results import Results
from hostkit.season.tabs import ANNOUNCEMENTS, EPISODES, INPUT_TABS, PLAYERS, SEASON, TRANSFERS, Entrant, Settings


def match_cells(book: Tabs) -> list[str]:
    """The cells under Match in Episodes.

    The matches are read before all else, since they may bring substitutes whom the other cells name.
    """
    return list(dict.fromkeys(find_table(book, EPISODES).texts("Match").values()))


class SeasonInputs:
    def __init__(self, book: Tabs, results: Results, earlier_transfers: Sequence[RowReading] = ()) -> None:
        self.tables = {tab.name: find_table(book, tab) for tab in INPUT_TABS}
        require_small(self.tables.values())
        self.roster = full_roster(_read_entrants(self.tables[PLAYERS.name]), results)
        self._settings = _read_settings(self.tables[SEASON.name], self.roster)
        _read_fixtures(self.tables[EPISODES.name], self.roster)
        _read_transfers(self.tables[TRANSFERS.name], self.roster, earlier_transfers)
        self.tables[ANNOUNCEMENTS.name].read(self.roster)

        self.rows: Rows = {name: [line.reading for line in table.lines] for name, table in self.tables.items()} | {
            SEASON.name: [{name: line.reading["Value"] for name, line in self._settings.items()}]
        }
        self.problems = [problem for table in self.tables.values() for problem in table.problems]
        readable = all(table.readable for table in self.tables.values())
        self.plan = SeasonPlan.from_rows(self.rows, results) if readable else None

    def locate(self, finding: Finding) -> Problem:
        """A finding about a row of the plan, as a problem at its cell."""
        kind, text, row, header, player = finding
        if isinstance(row, Settings):
            return self.tables[SEASON.name].problem(kind, text, self._settings[header].number, "Value", player)
        table = self.tables[row.tab]
        rows = [*self.plan.fixtures, *self.plan.transfers] if self.plan else []
        lines = [*self.tables[EPISODES.name].lines, *self.tables[TRANSFERS.name].lines]
        number = next(line.number for each, line in zip(rows, lines, strict=True) if each is row)
        return table.problem(kind, text, number, header, player)

    def edits_since(self, earlier: Rows) -> Iterator[Problem]:
        """The rows that are not as they were last read."""
        changed, gone = "This row is new or changed since the last sync.", "Something has been deleted from this tab."
        for name, table in self.tables.items():
            if table.tab is SEASON:
                (known,) = earlier[name]
                lines = [line for key, line in self._settings.items() if known.get(key) != line.reading["Value"]]
                shrunk = len(self._settings) < len(known)
            else:
                lines = [line for line in table.lines if line.reading not in earlier.get(name, ())]
                shrunk = len(table.lines) < len(earlier.get(name, ()))
            yield from (table.problem("changed", changed, line.number) for line in lines)
            if shrunk:
                yield Problem("changed", gone, table.grid.name)


def _read_entrants(table: InputTab) -> list[Entrant]:
    """Names in unreadable rows still count, so that one slip is not reported in every tab."""
    headed = table.readable
    table.read(Roster())
    table.drop_repeats(identical_too=True)
    names = list(dict.fromkeys(table.texts("Player").values()))
    if headed and not 2 <= len(names) <= MAX_PLAYERS:
        table.reject(f"A season takes 2 to {MAX_PLAYERS} players, and has {len(names)}. Give each player one row.")
    with_aliases(names, table, (BANK,))
    entrants = (Entrant.from_reading(line.reading, Roster()) for line in table.lines)
    read = {entrant.player: entrant for entrant in entrants}
    return [read.get(name, Entrant(player=name)) for name in names[:MAX_PLAYERS]]


def _read_settings(table: InputTab, roster: Roster) -> dict[str, Line]:
    """The line of each setting that has a value, which is put in its standard spelling."""
    table.read(roster)
    table.drop_repeats(identical_too=False)
    columns = {setting_key(column.header): column for column in Settings.columns}
    headers = [column.header for column in Settings.columns]
    lines = {}
    for line in (line for line in table.lines if "Value" in line.reading):
        name, text = line.reading["Setting"], line.reading["Value"]
        if (column := columns.get(setting_key(name))) is None:
            # The default would be applied in the place of a misspelt setting.
            hint = f"{did_you_mean(name, headers)}The settings: {listing(headers)}."
            table.reject(f"There is no setting {quoted(name)}. {hint}", line.number)
            continue
        if column.name == "format" and text.isdecimal() and int(text) > FORMAT:
            raise BookError(UPGRADE)
        try:
            line.reading["Value"] = read_cell(column, text, roster)
            lines[column.header] = line
        except Unreadable as error:
            table.reject(str(error), line.number, "Value")
    return lines


def _read_fixtures(table: InputTab, roster: Roster) -> None:
    table.read(roster)
    table.drop_repeats(identical_too=True)
    mains: dict[str, Line] = {}
    winners: dict[str, Line] = {}
    for line in table.lines:
        episode, winner = line.reading["Episode"], line.reading.get("Death match winner")
        if line.reading.get("Stage", "main") == "main" and (first := mains.setdefault(episode, line)) is not line:
            text = f"Row {first.number} is the main match of episode {episode} too. Change this row's Episode or Stage."
            table.reject(text, line.number, "Episode")
        if winner and (first := winners.setdefault(episode, line)).reading["Death match winner"] != winner:
            text = f"Row {first.number} names another winner for episode {episode}. Clear one of the two cells."
            table.reject(text, line.number, "Death match winner")


def _read_transfers(table: InputTab, roster: Roster, earlier: Sequence[RowReading]) -> None:
    """Read the transfers in the order in which they were first read, so that sorting the tab changes nothing."""
    table.read(roster)
    new, kept = list(table.lines), []
    for reading in earlier:
        if line := next((line for line in new if line.reading == reading), None):
            new.remove(line)
            kept.append(line)
    table.lines = kept + new
