"""Taking the design out of a match's workbook, with none of its moves, results or secrets."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import count

from hostkit.errors import UsageError
from hostkit.formulas.counted import CALCULATION, COUNTED, headers_for, written_headers
from hostkit.formulas.design import Design, Formulas
from hostkit.formulas.headers import misled_formulas
from hostkit.formulas.layout import EXPLANATION, ResultsLayout, results_sheet, whoever_sits
from hostkit.formulas.moving import Mover
from hostkit.formulas.own_tabs import as_typed, own_tab
from hostkit.formulas.results import RESULTS, Key
from hostkit.formulas.standings import last_round
from hostkit.formulas.wording import RECALCULATE
from hostkit.formulas.workings import find_workings
from hostkit.games.custom.columns import MoveColumn
from hostkit.grid import Broken, Cell, Sheet, Spot, cell_name
from hostkit.kit import Roster, Rule, Unreadable, fold
from hostkit.kit.roster import MAX_PLAYERS
from hostkit.kit.tabs import ROUND
from hostkit.parsing.cells import cell_text
from hostkit.parsing.inputs import Inputs, find_table
from hostkit.report import Problem
from hostkit.storage import Book


def design_of(book: Book, inputs: Inputs, output_tabs: Sequence[str]) -> Design:
    """The design of a game in formulas, as its workbook has it now."""
    tables = [inputs.tables[kind.tab] for kind in (Rule, MoveColumn)]
    columns = [MoveColumn.from_reading(line.reading, Roster()) for line in inputs.tables[MoveColumn.tab].lines]
    results = _OldResults(book, [*output_tabs, *inputs.tables, COUNTED, CALCULATION], headers_for(columns))
    for problem in (each for table in (inputs.match.table, *tables, results.table) for each in table.problems):
        if problem.kind == "unreadable":
            raise UsageError(f"First put {problem.place} right in {book.label}. {problem.text}")
    names = [column.header for column in inputs.game.rulings_row.columns]
    rulings = {name: text for name, text in inputs.settings.reading.items() if name in names}
    rows = {table.tab.name: [line.reading for line in table.lines] for table in tables}
    return Design(rulings | {"rounds": str(last_round(inputs))}, rows, results.lay_out)


class _OldResults:
    """Results as it was typed. Its own rows say what cast it was laid out for, whatever Players says by now."""

    def __init__(self, book: Book, ours: Sequence[str], counted_headers: Sequence[str]) -> None:
        """`counted_headers` are those that a new match will have."""
        self._book, self._counted_headers = book, counted_headers
        self.table = table = find_table(book, RESULTS)
        self._workings = find_workings(book, table.grid.name, ours) if table.exists else {}
        self._cells = as_typed(table.grid, self._workings.get(table.grid.name, {}))
        self._rows: dict[Key, int] = {}
        self._cast: dict[int, list[str]] = defaultdict(list)
        """By round, the names in its rows."""
        if table.readable:
            self._find_rows()
        if table.readable and not self._cast[1]:
            table.reject("This tab has no player's row for round 1, so there are no formulas to take. Add the rows.")
        self._headers = self._find_headers()

    def lay_out(self, names: Sequence[Cell], rounds: int) -> Formulas:
        old = ResultsLayout(len(self._cast[1]), max(round for round, _ in self._rows))
        new = ResultsLayout(len(names), rounds)
        mover = Mover(old, new, {number: key for key, number in self._rows.items()}, self._headers.keys())
        warnings: list[Problem] = []

        @cache
        def model(round: int, place: int) -> tuple[int | None, Mover]:
            return self._model(round, place, mover, warnings)

        def content(key: Key, number: int, place: int) -> Cell:
            round, seat, fitting = min(key[0], old.rounds), key[1], mover
            if seat is not None and not (old.seats == new.seats and self._cell((round, seat), place).formula):
                seat, fitting = model(round, place)
                if seat is None:
                    return Cell(None)
            cell = self._cell((round, seat), place)
            return cell._replace(formula=fitting.moved(cell.formula, (round, seat), key))

        aside = {
            spot: cell._replace(formula=mover.moved(cell.formula))
            for spot, cell in self._cells.items()
            if spot[1] not in self._headers
        }
        sheets = [results_sheet(names, rounds, self._headers, content, aside)]
        for name in list(self._workings)[1:]:
            sheets.append(self._own_tab(name, names, mover))
            also = "" if old == new else ", and fill it down if it has a row for each move"
            text = f"Your formulas use this tab, so it came too. Clear whatever belongs to the old match{also}."
            warnings.append(Problem("warning", text, name))
        warnings += [*self._spills(), *self._outside_rows(), *self._typed_aside(), *self._misled(sheets)]
        return Formulas(sheets, list(dict.fromkeys(warnings)))

    def _find_rows(self) -> None:
        table, unnamed = self.table, {whoever_sits(seat).formula for seat in range(MAX_PLAYERS)}
        for number, row in table.grid.rows.items():
            round, name = (row.get(table.places[header]) for header in ("Round", "Player"))
            if (formula := self._cells.get((number, table.places["Player"]), Cell(None)).formula) in unnamed:
                name = formula if isinstance(name, Broken) else name
            if isinstance(round, Broken) or isinstance(name, Broken):
                table.reject(f"hostkit cannot tell whose row this is. {RECALCULATE}", number)
            with suppress(Unreadable):
                round = ROUND.kind.read(cell_text(round), Roster())
                cast = self._cast[round]
                self._rows.setdefault((round, len(cast) if cell_text(name) else None), number)
                cast += filter(None, [cell_text(name)])

    def _find_headers(self) -> dict[int, str]:
        """By place, those of the columns that go with the table's rows. The others stand aside from it."""
        table = self.table
        found = {place: cell_text(text) for place, text in table.grid.rows.get(table.header_row, {}).items()}
        titled = {place for place, text in found.items() if text != EXPLANATION}
        gap = next(place for place in count(max(table.places.values(), default=0) + 1) if place not in titled)
        places = {place for _, place in self._cells if place >= gap and found.get(place) != EXPLANATION}
        return {place: found.get(place, "") for place in (*range(1, gap), *filter(self._runs_level, sorted(places)))}

    def _runs_level(self, place: int) -> bool:
        """Whether a column has nothing outside the table's rows, and something for every player of a round."""
        filled = {number for number, at in self._cells if at == place} - {self.table.header_row}
        casts = ({self._rows[round, seat] for seat in range(len(cast))} for round, cast in self._cast.items() if cast)
        return filled <= set(self._rows.values()) and any(cast <= filled for cast in casts)

    def _cell(self, key: Key, place: int) -> Cell:
        return self._cells.get((self._rows.get(key, 0), place), Cell(None))

    def _model(self, round: int, place: int, mover: Mover, warnings: list[Problem]) -> tuple[int | None, Mover]:
        """The seat whose cell stands for a round's in one column, and the mover under which the most agree.

        That is the commonest formula, or a value that all have. One typed for some alone belongs to the old match.
        """
        cells = [self._cell((round, seat), place) for seat in range(len(self._cast[round]))]
        header = self._headers[place]
        if not any(cell.formula for cell in cells):
            if len({cell.value for cell in cells}) <= 1 and len(cells) >= mover.old.seats:
                return 0, mover
            if any(cell.value is not None for cell in cells):
                text = f"What was typed under {header} for single players was left behind. Type it afresh."
                warnings.append(Problem("warning", text, RESULTS.name))
            return None, mover
        movers = mover, replace(mover, is_circle=True)
        seats, mover = max(((_agreeing(cells, round, each), each) for each in movers), key=lambda pair: len(pair[0]))
        if len(seats) < len(cells):
            text = f"Under {header}, not every player had the same formula. Check those that they have now."
            warnings.append(Problem("warning", text, RESULTS.name))
        return seats[0], mover

    def _own_tab(self, name: str, names: Sequence[Cell], mover: Mover) -> Sheet:
        """A tab of the host's, with the new players in the old ones' places, and nothing that was typed beside them."""
        cells = as_typed(self._book.grid(name), self._workings[name])
        seats = {fold(player): seat for seat, player in enumerate(self._cast[1])}
        seats |= {whoever_sits(seat).formula: seat for seat in range(len(self._cast[1]))}
        keys = {spot: cell.formula or fold(str(cell.value or "")) for spot, cell in cells.items()}
        named = {spot: seats[key] for spot, key in keys.items() if key in seats}
        players_rows = {number for number, _ in named}
        rounds = {place for (_, place), cell in cells.items() if fold(str(cell.value)) == "round"}
        kept: dict[Spot, Cell] = {
            (number, place): cell._replace(formula=mover.moved(cell.formula, home=name))
            for (number, place), cell in cells.items()
            if (number, place) not in named and (cell.formula or number not in players_rows or place in rounds)
        }
        return own_tab(name, kept | {spot: names[seat] for spot, seat in named.items() if seat < len(names)})

    def _outside_rows(self) -> Iterator[Problem]:
        rows = {self.table.header_row, *self._rows.values()}
        if lost := [spot for spot in self._cells if spot[1] in self._headers and spot[0] not in rows]:
            text = f"What was above or below the table, such as {cell_name(*min(lost))}, was left behind."
            yield Problem("warning", f"{text} If formulas read it, keep it in a tab of your own.", RESULTS.name)

    def _typed_aside(self) -> Iterator[Problem]:
        explained = {place for (_, place), cell in self._cells.items() if cell.value == EXPLANATION}
        if beside := [spot for spot in self._cells if spot[1] not in (*self._headers, *explained)]:
            text = f"What stands beside the table, such as {cell_name(*min(beside))}, came just as it was."
            yield Problem("warning", f"{text} Clear whatever belongs to the old match.", RESULTS.name)

    def _misled(self, sheets: Sequence[Sheet]) -> Iterator[Problem]:
        """Warnings for the new formulas, if Columns has changed since the old Counted was written."""
        workings = {
            sheet.name: {
                (number, place): cell.formula
                for number, row in enumerate(sheet.rows, 1)
                for place, cell in enumerate(row, 1)
            }
            for sheet in sheets
        }
        for problem in misled_formulas(workings, written_headers(self._book), self._counted_headers):
            yield replace(problem, kind="warning")

    def _spills(self) -> Iterator[Problem]:
        for name, formulas in self._workings.items():
            if spilled := [spot for spot, formula in formulas.items() if not formula]:
                text = f"{cell_name(*min(spilled))} was filled by an array formula in another cell. Enter that again."
                yield Problem("warning", text, name)


def _agreeing(cells: Sequence[Cell], round: int, mover: Mover) -> list[int]:
    """The most seats whose formulas come out the same when they are moved to one row."""
    first: Key = min(round, mover.new.rounds), 0
    alike = defaultdict(list)
    for seat, cell in enumerate(cells):
        if cell.formula:
            alike[mover.moved(cell.formula, (round, seat), first)].append(seat)
    return max(alike.values(), key=len)
