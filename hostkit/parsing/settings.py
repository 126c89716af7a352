"""The Match tab: the game, its settings and the host's rulings."""

from typing import Any, NamedTuple

from hostkit.errors import BookError
from hostkit.games import find_game, game_names
from hostkit.kit import Choice, Game, Roster, Unreadable, fold, listing
from hostkit.kit.rows import Column, RowReading
from hostkit.kit.words import did_you_mean, nearest, quoted
from hostkit.parsing.cells import read_cell
from hostkit.parsing.schedule import SCHEDULE, Schedule
from hostkit.parsing.standard import FORMAT, Basics
from hostkit.parsing.table import Cells, InputTab, Line
from hostkit.steps import Advice, advise, advise_new

UPGRADE = "This workbook was made by a newer hostkit. Install the latest version, and try again."
FROM_ROUND = "From round"
_LOAD_FILE = advise("If the game is a file, load it.", "load_game", file=None)

STAKES = Column(
    "stakes",
    "stakes",
    Choice(("main match", "none")),
    "With none, the match gives no Tokens of Life and names no Elimination Candidate. Blank is main match.",
    default=None,
)


class Settings(NamedTuple):
    cells: Cells
    reading: RowReading
    """Every setting that has a value, defaults included. A change in mid-match has a `change_name`."""


def setting_columns(game: type[Game[Any]]) -> dict[str, Column]:
    """Every setting of the Match tab, by name. A game's ruling takes the place of a setting with its name."""
    columns = {column.header: column for column in (*Basics.columns, SCHEDULE, *game.rulings_row.columns)}
    if game.match_type == "main":
        columns.setdefault(STAKES.header, STAKES)
    return columns


def has_stakes(reading: RowReading, game: type[Game[Any]]) -> bool:
    """Whether a match may give tokens and name a candidate."""
    if game.match_type != "main":
        return False
    # A game's own ruling of this name may be about something else, such as the size of a bet.
    is_the_setting = set(setting_columns(game)[STAKES.header].kind.choices) == set(STAKES.kind.choices)
    return not (is_the_setting and reading.get(STAKES.header) == "none")


def schedule_in(settings: Settings | None, game: type[Game[Any]]) -> Schedule | None:
    """The match's schedule, if it has one."""
    text = settings.reading.get(SCHEDULE.header) if settings else None
    is_a_ruling = setting_columns(game)[SCHEDULE.header] is not SCHEDULE
    return SCHEDULE.kind.read(text, Roster()) if text and not is_a_ruling else None


def change_name(ruling: str, round: int | str) -> str:
    """The name under which a ruling's value from this round on is kept."""
    return f"{ruling} from round {round}"


def unknown_game(text: str) -> Advice:
    """What to tell a host who has named a game that is not installed."""
    names = game_names()
    unknown = f"There is no game {quoted(text)}. {did_you_mean(text, names)}The games: {listing(names)}."
    return Advice(f"{unknown} For any other, install its package.", _LOAD_FILE)


class MatchTab:
    """Reads and writes the Match tab's values by the name of their setting."""

    def __init__(self, table: InputTab) -> None:
        self.table = table
        table.read(Roster())
        table.drop_repeats(identical_too=False)
        format = self.text("format")
        if format.isdecimal() and int(format) > FORMAT:
            raise BookError(UPGRADE)

    def line(self, name: str) -> Line | None:
        return next((line for line in self.table.lines if setting_key(_name(line)) == setting_key(name)), None)

    def text(self, name: str) -> str:
        line = self.line(name)
        return line.reading.get("Value", "") if line else ""

    def reject(self, name: str, text: str) -> None:
        line = self.line(name)
        self.table.reject(text, line.number if line else None, "Value" if line else "Setting")

    def write(self, name: str, text: str) -> None:
        line = self.line(name) or self.table.append({"Setting": name})
        self.table.write(line, "Value", text)

    def game(self, started_as: str | None) -> type[Game[Any]] | None:
        """The game that the match was started as, or else the one that the tab names. Any mismatch is rejected."""
        typed = self.text("game")
        game = find_game(started_as or typed)
        if started_as and not game:
            missing = f"This is a match of {quoted(started_as)}, which is not installed."
            raise BookError(Advice(f"{missing} Install its package, or the latest hostkit.", _LOAD_FILE))
        if started_as and typed and find_game(typed) is not game:
            self.reject("game", f'This match was started as "{started_as}". Put that back.')
        elif typed and not game:
            self.reject("game", unknown_game(typed))
        elif not game and self.table.readable:
            text = (
                'No game is named. Add a tab "Match" with the columns Setting and Value, and set "game" there to '
                f"{listing(game_names(), 'or')}. Or make a new workbook."
            )
            self.reject("game", advise_new(text))
        return game

    def settings(self, game: type[Game[Any]], roster: Roster, before: Settings | None = None) -> Settings:
        """Read every setting. One whose cell is as it was `before` keeps its reading, even a default."""
        cells, reading = {}, {}
        for name, column in (setting_columns(game) | self._changes(game)).items():
            if text := self.text(name):
                cells[name] = text
            # A match has only ever one draw of its seed, so clearing the cell changes nothing.
            unchanged = before and (text == before.cells.get(name, "") or (name == "seed" and not text))
            if before and unchanged and name in before.reading:
                reading[name] = before.reading[name]
                continue
            try:
                spelled = read_cell(column, text, roster)
            except Unreadable as error:
                # A match from before there were these settings may hold a note of the host's under such a name.
                if before and column in (SCHEDULE, STAKES) and (line := self.line(name)):
                    text = f"The {name} {'are' if column is STAKES else 'is'} not used. {error}"
                    self.table.problems.append(self.table.problem("warning", text, line.number, "Value"))
                else:
                    self.reject(name, str(error))
                continue
            if spelled := spelled or ("" if column.default is None else column.kind.write(column.default)):
                reading[name] = spelled
        return Settings(cells, reading | {"game": game.name})

    def _changes(self, game: type[Game[Any]]) -> dict[str, Column]:
        """The rulings that change in mid-match, each under its `change_name`."""
        columns = {setting_key(name): column for name, column in setting_columns(game).items()}
        changes = {}
        for line in self.table.lines:
            column, round = columns.get(setting_key(line.reading["Setting"])), line.reading.get(FROM_ROUND)
            if column is None or round is None:
                continue
            if not column.changeable:
                can = listing(each.header for each in columns.values() if each.changeable) or "none"
                text = f'"{column.header}" holds for the whole match. Clear this cell. Rulings that can change: {can}.'
                self.table.reject(text, line.number, FROM_ROUND)
            elif int(round) not in game.rounds:
                text = f"There is no round {round}. Type one from {game.rounds[0]} to {game.rounds[-1]}."
                self.table.reject(text, line.number, FROM_ROUND)
            elif "Value" not in line.reading:
                self.table.reject(f"Value is blank. Type {column.kind.wanted}.", line.number, "Value")
            else:
                changes[change_name(column.header, round)] = column
        return changes

    def note_strays(self, game: type[Game[Any]]) -> None:
        """Report unknown settings. A misspelt ruling stops the run, since its default would be applied."""
        names = setting_columns(game)
        for line in self.table.lines:
            name = line.reading["Setting"]
            if "Value" not in line.reading or setting_key(name) in map(setting_key, names):
                continue
            if near := nearest(name, names, cutoff=0.75):
                self.table.reject(f'There is no setting {quoted(name)}. Did you mean "{near}"?', line.number)
            else:
                text = f"{quoted(name)} is not a setting of this game, so it is ignored."
                self.table.problems.append(self.table.problem("warning", text, line.number))


def _name(line: Line) -> str:
    setting, round = line.reading["Setting"], line.reading.get(FROM_ROUND)
    return change_name(setting, round) if round else setting


def setting_key(name: str) -> str:
    """A key under which `time zone`, `Time_Zone` and `time-zone` are equal."""
    return fold(name).replace("_", "").replace("-", "")
