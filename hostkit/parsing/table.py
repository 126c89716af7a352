"""One input tab of the host's workbook: where its columns are, what its rows say, and what is added to it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice

from hostkit.grid import Broken, Found, Grid, Spot, Value, cell_name
from hostkit.kit import Roster, Text, Unreadable, fold, listing
from hostkit.kit.rows import Column, RowReading
from hostkit.kit.tabs import NOTE, ROUND, TIME, VOID, Tab
from hostkit.kit.words import nearest, quoted
from hostkit.parsing.cells import UNSURE_TIME, cell_text, column_text, is_marked, read_cell
from hostkit.parsing.locations import Location, with_link_targets
from hostkit.parsing.struck import standing_cells
from hostkit.report import Problem, ProblemKind

Cells = dict[str, str]
"""The text of a row's cells by header, blanks left out. With its tab, this is the row's identity."""

RowKey = frozenset[tuple[str, str]]

Remembered = Mapping[RowKey, RowReading]
"""How the journal read rows before, by their cells. They keep that reading, so the past cannot shift."""

_HEADER_SEARCH_ROWS = 30
_ENVELOPE = (ROUND.header, TIME.header, VOID.header, "Send")
"""The columns that say when and whether a row is played, but not what it does."""
_REASON = "Reason"
"""Like a note, it makes no second move of the cells that are merged down beside it."""


def message_key(cells: Cells) -> RowKey:
    """What a played row of the Inbox is known by: its round and its words, which the journal has as typed."""
    return frozenset(item for item in cells.items() if item[0] in (ROUND.header, "Message"))


@dataclass(eq=False)
class Line:
    """A row of the sheet that is filled in, readable and not void."""

    tab: Tab
    number: int
    cells: Cells
    reading: RowReading


class InputTab:
    """A tab's rows by header, with the problems found in them and the cells that the run writes."""

    def __init__(self, tab: Tab, grid: Grid | None, played: Mapping[RowKey, int] | None = None) -> None:
        """`played` counts the rows that have had their effect, which no later formatting takes back."""
        self.tab = tab
        self.exists = grid is not None
        self.grid = grid or Grid(tab.name)
        self.lines: list[Line] = []
        self.problems: list[Problem] = []
        self.written: dict[Spot, Value] = {}
        self._columns = {column.header: column for column in tab.columns}
        self.header_row = 1
        self.places: dict[str, int] = {}
        """The column in which each header was found."""
        if self.grid.rows:
            self._find_header()
        self.headed = self.readable
        """Whether its columns could be found, if it has any."""
        if self.grid.links:
            places = [
                place for header, place in self.places.items() if isinstance(self._columns[header].kind, Location)
            ]
            self.grid = with_link_targets(self.grid, places, self.header_row)
        self._rows_with_struck = self.grid.rows
        self.struck_moves: dict[int, dict[int, Found]] = {}
        """The moves that strikethrough has taken out of the grid. They are as good as marked Void."""
        self._struck_out: list[int] = []
        self._struck_too_late: list[int] = []
        if self.grid.struck or self.grid.spread:
            self._apply_formatting(played or {})

    @property
    def readable(self) -> bool:
        """Whether nothing in it is unreadable or waits for the host's answer."""
        return not any(problem.kind in ("unreadable", "question") for problem in self.problems)

    @property
    def fits(self) -> bool:
        """Whether it has this tab's headers, and rows under them."""
        return self.headed and len(self.places) > 1 and next(self.found_rows(), None) is not None

    @property
    def rows_in_use(self) -> int:
        """How many rows are filled, with those that this run writes."""
        return len(self.grid.rows.keys() | {number for number, _ in self.written})

    def problem(
        self, kind: ProblemKind, text: str, number: int | None = None, header: str = "", player: str | None = None
    ) -> Problem:
        """A problem at a row's cell under this header, or at its first cell; with no row, at the header."""
        row = number or self.header_row
        column = self.places.get(header) or min(self.places.values(), default=1)
        return Problem(kind, text, self.grid.name, row, cell_name(row, column), player)

    def reject(self, text: str, number: int | None = None, header: str = "", player: str | None = None) -> None:
        """Report a cell as unreadable."""
        self.problems.append(self.problem("unreadable", text, number, header, player))

    def texts(self, header: str) -> dict[int, str]:
        """The filled cells of one column, by row."""
        place = self.places.get(header, 0)
        below = ((number, row.get(place)) for number, row in self.grid.rows.items() if number > self.header_row)
        return {number: text for number, found in below if (text := cell_text(found))}

    def read(self, roster: Roster, remembered: Remembered | None = None) -> None:
        """Read each row into `lines`, or report why it cannot be read."""
        if not self.headed:
            return
        self._warn_of_strikethrough()
        for number, row, cells in self._rows_as_text():
            if number < self.header_row and self._is_misplaced_data(cells, roster):
                self.reject("This row stands above the headers. Move the header row back to the top.", number)
            if number <= self.header_row or self._is_filler(cells) or self._is_void(number, row):
                continue
            if cells.get(TIME.header) == UNSURE_TIME:
                self.ask_about_time(number, roster.find(cells.get(self.tab.author, "")))
                continue
            reading = (remembered or {}).get(frozenset(cells.items())) or self._read_row(number, row, roster)
            if reading is not None:
                self.lines.append(Line(self.tab, number, cells, reading))

    def has_unreadable_above(self, line: Line) -> bool:
        """Whether an earlier row by the same player has a problem."""
        author = line.reading.get(self.tab.author)
        return any(each.player == author and (each.row or 0) < line.number for each in self.problems if each.player)

    def found_rows(self, *, with_struck: bool = False) -> Iterator[dict[str, Found]]:
        """Each row below the header as it was found, by header."""
        for number, row in (self._rows_with_struck if with_struck else self.grid.rows).items():
            if number > self.header_row:
                yield {header: row[place] for header, place in self.places.items() if place in row}

    def ask_about_time(self, number: int, player: str | None) -> None:
        text = (
            "The deadline fell between two collections, so this row may or may not have been on time. "
            "Clear this cell to accept the row, or mark it Void to refuse it."
        )
        self.problems.append(self.problem("question", text, number, TIME.header, player))

    def drop_repeats(self, *, identical_too: bool) -> None:
        """Reject all rows that share a key, since they contradict each other."""
        by_key = defaultdict(list)
        dropped: set[Line] = set()
        for line in self.lines:
            by_key[tuple(fold(line.reading.get(header, "")) for header in self.tab.key)].append(line)
        for first, *others in by_key.values() if self.tab.key else ():
            if others and (identical_too or any(line.reading != first.reading for line in others)):
                about = listing(f"{h} {quoted(first.reading[h])}" for h in self.tab.key if h in first.reading)
                for line in others:
                    text = f"Row {first.number} is for {about} too. Change or delete one of the two rows."
                    self.reject(text, line.number, self.tab.key[0])
                dropped.update((first, *others))
        self.lines = [line for line in self.lines if line not in dropped]

    def can_write(self, number: int, header: str) -> bool:
        """Whether a cell is free of formulas and merges."""
        return (number, self.places.get(header)) not in self.grid.reserved

    def write(self, line: Line, header: str, text: str) -> None:
        """Put a value, in its standard spelling, into a cell of the host's row."""
        line.cells, line.reading = line.cells | {header: text}, line.reading | {header: text}
        self.written[line.number, self.place_of(header)] = self._columns[header].kind.in_cell(text)

    def append(self, reading: RowReading) -> Line:
        """Add a row below the last one in use."""
        if not self.places:
            for header in self._columns:
                self.place_of(header)
        line = Line(self.tab, self._last_row() + 1, {}, {})
        for header, text in reading.items():
            self.write(line, header, text)
        self.lines.append(line)
        return line

    def append_unread(self, cells: Cells, note: str) -> int:
        """Add a row that is not to be played, and return its number."""
        self.add_note(self.append(cells), note)
        return self.lines.pop().number

    def annotate(self, number: int, header: str, text: str) -> None:
        """Put a remark of hostkit's beside a row."""
        if self.can_write(number, header) and self.grid.rows.get(number, {}).get(self.place_of(header)) != text:
            self.written[number, self.places[header]] = text

    def add_note(self, line: Line, text: str) -> None:
        """Annotate a row that has just been appended, if the tab has a column for notes."""
        if NOTE.header in self.places:
            self.written[line.number, self.places[NOTE.header]] = text

    def place_of(self, header: str) -> int:
        """The header's column. One that the tab lacks is added to the right of everything."""
        if header not in self.places:
            used = [column for row in self.grid.rows.values() for column in row]
            place = max([*used, *(column for _, column in self.grid.reserved), *self.places.values(), 0]) + 1
            self.places[header] = place
            self.written[self.header_row, place] = header
        return self.places[header]

    def _rows_as_text(self) -> Iterator[tuple[int, dict[int, Found], Cells]]:
        """Each row's number, its cells as found, and the text of those that are read."""
        places = [(h, place) for h, place in self.places.items() if self._columns[h].is_read and h != VOID.header]
        for number, row in self.grid.rows.items():
            cells = {
                h: text for h, place in places if place in row and (text := column_text(self._columns[h], row[place]))
            }
            yield number, row, cells

    def _apply_formatting(self, played: Mapping[RowKey, int]) -> None:
        """Change the grid to what a person sees: no struck-through text, and no row that only a merge fills."""
        changed = self._formatted_rows()
        rows, reserved = dict(self.grid.rows), set(self.grid.reserved)
        void, is_message = self.places.get(VOID.header, 0), self.tab.name == "Inbox"
        keys = {
            number: message_key(cells) if is_message else frozenset(cells.items())
            for number, row, cells in self._rows_as_text()
            if not is_marked(row.get(void))
        }
        # Of two rows alike, the one without strikethrough is the one that was played.
        unclaimed = Counter(played) - Counter(key for number, key in keys.items() if number not in changed)
        struck = {number for number, _ in self.grid.struck}
        for number, row in changed.items():
            if number in keys and unclaimed[keys[number]]:
                unclaimed[keys[number]] -= 1
                if number in struck:
                    self._struck_too_late.append(number)
            elif row is None:
                reserved.update((number, place) for place in rows[number])
                if number in struck and self.tab.takes_submissions:
                    self.struck_moves[number] = rows[number]
                if number in struck and number in keys:
                    self._struck_out.append(number)
                rows[number] = {}
            else:
                rows[number] = row
        self.grid = replace(self.grid, rows=rows, reserved=reserved)

    def _formatted_rows(self) -> dict[int, dict[int, Found] | None]:
        """The rows whose meaning strikethrough or a merge changes: each as it then reads, or None if it is no row."""
        read = {header: place for header, place in self.places.items() if self._columns[header].is_read}
        envelope = [place for header, place in read.items() if header in _ENVELOPE]
        content = [place for header, place in read.items() if header not in _ENVELOPE]
        changed: dict[int, dict[int, Found] | None] = {}
        for number in {number for number, place in self.grid.struck if place in read.values()}:
            changed[number] = standing_cells(self.grid, number, content, envelope)
        telling = [place for header, place in read.items() if header != _REASON]
        for number in {number for number, place in self.grid.spread if place in content}:
            row = self.grid.rows[number]
            own = (row.get(place) for place in telling if (number, place) not in self.grid.spread)
            if all(found is False or not cell_text(found) for found in own):
                changed[number] = None
        return {number: changed[number] for number in sorted(changed) if number > self.header_row}

    def _warn_of_strikethrough(self) -> None:
        """Say once for the tab what was made of struck rows, since some hosts strike a row to mark it done."""
        remove = "mark it Void" if VOID.header in self.places else "delete it"
        for numbers, outcome in (
            (self._struck_out, f"is not read. If it should count, take the strikethrough off. If not, {remove}."),
            (self._struck_too_late, f"still counts, since it had been taken in already. To take it back, {remove}."),
        ):
            if numbers:
                others = f" The same goes for {len(numbers) - 1} more below it." if numbers[1:] else ""
                text = f"This row has struck-through text, and {outcome}{others}"
                self.problems.append(self.problem("warning", text, numbers[0]))

    def _last_row(self) -> int:
        """The last row in use in the tab's own columns. An unticked Void box does not count."""
        places, void = set(self.places.values()), self.places.get(VOID.header)
        filled = (
            number
            for number, row in self.grid.rows.items()
            if any(place in places and (place != void or is_marked(row[place])) for place in row)
        )
        taken = (row for row, column in (*self.grid.reserved, *self.written) if column in places)
        return max([self.header_row, *filled, *taken])

    def _find_header(self) -> None:
        """Find the header row and its columns. It is the top row that names the most, so titles may stand above."""
        known, most = {fold(header): header for header in self._columns}, -1
        for number, row in islice(self.grid.rows.items(), _HEADER_SEARCH_ROWS):
            if len(row) > most and (named := len(known.keys() & map(fold, map(cell_text, row.values())))) > most:
                self.header_row, most = number, named
        own = {}
        for place, found in self.grid.rows[self.header_row].items():
            text = cell_text(found)
            if (header := known.get(fold(text))) is None:
                own[place] = text
            elif self.places.setdefault(header, place) != place:
                twin = cell_name(self.header_row, self.places[header])
                self._report_at_header("unreadable", f"{twin} is headed {header} too. Rename one of the two.", place)
        if not self.places:
            self.reject(f"This tab has no header row. Start it with {listing(self._columns)}.")
            return
        for column in self._columns.values():
            if column.header not in self.places and column.is_read:
                self._report_missing_column(column, own)

    def _report_missing_column(self, column: Column, own: Mapping[int, str]) -> None:
        """Report a column that was not found, if it may be there under another name, which would drop moves."""
        header = column.header
        if near := nearest(header, filter(None, own.values()), cutoff=0.7):
            place = next(place for place, text in own.items() if text == near)
            text = f'The column {quoted(near)} is not read. If it is meant to be "{header}", rename it.'
            self._report_at_header("warning" if column.optional else "unreadable", text, place)
        elif not column.optional and (column.required or column is ROUND or self._has_unknown_columns()):
            self.reject(f'There is no "{header}" column. Add one, or give its header that name.')

    def _has_unknown_columns(self) -> bool:
        """Whether any row has a cell outside the columns that were found."""
        places = set(self.places.values())
        return any(row.keys() - places for number, row in self.grid.rows.items() if number > self.header_row)

    def _report_at_header(self, kind: ProblemKind, text: str, place: int) -> None:
        self.problems.append(Problem(kind, text, self.grid.name, self.header_row, cell_name(self.header_row, place)))

    def _is_misplaced_data(self, cells: Cells, roster: Roster) -> bool:
        """Whether a row above the header is no title, but data that a sort has carried there."""
        try:
            read = [each for each in self._columns.values() if read_cell(each, cells.get(each.header), roster)]
        except Unreadable:
            return False
        return len(read) > 1 and not all(isinstance(each.kind, Text) for each in read)

    def _is_filler(self, cells: Cells) -> bool:
        """Whether a row is blank, has only its round filled in ahead, or is the header over again."""
        if cells.keys() <= {ROUND.header}:
            return True
        return len(cells) > 1 and all(fold(text) == fold(header) for header, text in cells.items())

    def _is_void(self, number: int, row: Mapping[int, Found]) -> bool:
        mark = row.get(self.places.get(VOID.header, 0))
        if isinstance(mark, Broken):
            self.reject(f"Void holds {mark.cause}. Type x to strike the row out, or clear it.", number, VOID.header)
        return is_marked(mark)

    def _read_row(self, number: int, row: Mapping[int, Found], roster: Roster) -> RowReading | None:
        reading, errors = {}, {}
        for header, column in self._columns.items():
            if header in self.places and column.is_read and column is not VOID:
                try:
                    if text := read_cell(column, row.get(self.places[header]), roster):
                        reading[header] = text
                except Unreadable as error:
                    errors[header] = str(error)
        for header, text in errors.items():
            self.reject(text, number, header, roster.find(reading.get(self.tab.author, "")))
        return None if errors else reading
