"""The requests that write a tab whole."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from hashlib import sha256
from math import ceil
from typing import TypeVar

from hostkit.grid import Cell, Dropdown, Sheet, Spot, Style
from hostkit.storage.google.cells import area, band, cell_format, colour, content, only, put
from hostkit.storage.google.layers import layers
from hostkit.storage.google.service import Json
from hostkit.storage.google.snapshot import TabSnapshot

_K = TypeVar("_K", bound=Hashable)

SIGNED, _UNSIGNED = "hostkit.signed", "hostkit.unsigned"
"""The keys of the hidden mark on a tab. Its value is a digest of what was last written there."""

# Every formatted row is read again on each run, so there are only so many. Google offers more below the last.
_ROWS_TO_TYPE_IN, _ROWS_TO_SPARE = 300, 50
_COLUMNS_TO_SPARE = 4
_LONGEST_LIST = 500


def is_current(sheet: Sheet, tab: TabSnapshot) -> bool:
    """Whether the tab was last written from this very sheet, and nobody has typed in it since."""
    key, digest = _mark(sheet)
    if tab.marks.get(key) != digest:
        return False
    wanted = {spot: held["userEnteredValue"] for spot, cell in _cells_by_spot(sheet) if (held := content(cell))}
    return wanted == {spot: typed for spot, typed in tab.typed().items() if typed != {"boolValue": False}}


class WholeTab:
    """The requests for one tab. It keeps its id and never shrinks, so the host's links and formulas still hold."""

    def __init__(self, sheet: Sheet, id: int, old: TabSnapshot | None) -> None:
        self._sheet, self.id, self._old = sheet, id, old
        self._cells = dict(_cells_by_spot(sheet))
        used = max([len(sheet.widths), *(column + cell.span - 1 for (_, column), cell in self._cells.items())])
        spare = _ROWS_TO_SPARE if sheet.signed else _ROWS_TO_TYPE_IN
        self.row_count = max(len(sheet.rows) + spare, old.row_count if old else 0)
        self.column_count = max(used + _COLUMNS_TO_SPARE, old.column_count if old else 0)

    def clear(self) -> Iterator[Json]:
        """Add the tab, or empty it."""
        sheet, whole = self._sheet, {"sheetId": self.id}
        grid = {
            "rowCount": self.row_count,
            "columnCount": self.column_count,
            "frozenRowCount": sheet.frozen_rows,
            "frozenColumnCount": 0,
            "hideGridlines": not sheet.gridlines,
        }
        properties = {**whole, "tabColorStyle": colour(sheet.colour), "gridProperties": grid}
        if self._old is None:
            yield {"addSheet": {"properties": {**properties, "title": sheet.name}}}
            return
        yield {"clearBasicFilter": whole}
        yield {"unmergeCells": {"range": whole}}
        yield {"updateCells": {"range": whole, "fields": "userEnteredValue,userEnteredFormat,note,dataValidation"}}
        fields = ",".join(["tabColorStyle", *(f"gridProperties.{name}" for name in grid)])
        yield {"updateSheetProperties": {"properties": properties, "fields": fields}}
        yield {"autoResizeDimensions": {"dimensions": band(self.id, "ROWS", range(1, self.row_count + 1))}}
        for key in sorted(self._old.marks.keys() & {SIGNED, _UNSIGNED}):
            lookup = {"metadataKey": key, "metadataLocation": whole}
            yield {"deleteDeveloperMetadata": {"dataFilter": {"developerMetadataLookup": lookup}}}

    def fill(self, tab_ids: Mapping[str, int]) -> Iterator[Json]:
        """Write the cleared tab. `tab_ids` has each tab that a link or dropdown may lead to, by lower-case name."""
        yield from self._formats()
        yield from self._merges()
        yield from self._values()
        yield from self._notes_and_links(tab_ids)
        yield from self._sizes()
        yield from self._validations(tab_ids)
        key, digest = _mark(self._sheet)
        mark = {"metadataKey": key, "metadataValue": digest, "location": {"sheetId": self.id}, "visibility": "DOCUMENT"}
        yield {"createDeveloperMetadata": {"developerMetadata": mark}}

    def _values(self) -> Iterator[Json]:
        rows: list[list[Json]] = [[] for _ in self._sheet.rows]
        for (number, column), cell in self._cells.items():
            if held := content(cell):
                row = rows[number - 1]
                row += [*[{}] * (column - 1 - len(row)), held]
        if any(rows):
            yield put(self.id, 1, 1, rows, "userEnteredValue")

    def _formats(self) -> Iterator[Json]:
        """A rectangle at a time, which takes a fraction of the bytes of a cell at a time."""
        for column, style in enumerate(self._sheet.column_styles, 1):
            yield self._paint(range(1, self.row_count + 1), only(column), style)
        styles = {(row, at + n): cell.style for (row, at), cell in self._cells.items() for n in range(cell.span)}
        # Someone may type in a blank of an unsigned tab, so there every style counts.
        blanks = {spot for spot, cell in self._cells.items() if not content(cell) and self._sheet.signed}
        for rows, columns, style in layers(styles, blanks, spill=self._sheet.signed):
            yield self._paint(rows, columns, style)

    def _merges(self) -> Iterator[Json]:
        """The requests that merge cells.

        In a signed tab, an empty row is merged like the row above, so that a gap does not take a new request.
        """
        spans: dict[int, list[range]] = defaultdict(list)
        for (row, at), cell in self._cells.items():
            if cell.span > 1:
                spans[row].append(range(at, at + cell.span))
        for row, cells in enumerate(self._sheet.rows, 1):
            if self._sheet.signed and not cells:
                spans[row] = spans[row - 1]
        for rows, columns in _runs((row, columns) for row in sorted(spans) for columns in spans[row]):
            yield {"mergeCells": {"range": area(self.id, rows, columns), "mergeType": "MERGE_ROWS"}}

    def _paint(self, rows: range, columns: range, style: Style) -> Json:
        cell = {"userEnteredFormat": cell_format(style)}
        return {"repeatCell": {"range": area(self.id, rows, columns), "cell": cell, "fields": "userEnteredFormat"}}

    def _notes_and_links(self, tab_ids: Mapping[str, int]) -> Iterator[Json]:
        for spot, cell in self._cells.items():
            if cell.note:
                yield put(self.id, *spot, [[{"note": cell.note}]], "note")
            if (target := tab_ids.get(cell.link.casefold())) is not None:
                # Google recolours a link, unless its colour is set in the same request.
                linked = cell_format(cell.style)
                linked["textFormat"]["link"] = {"uri": f"#gid={target}"}
                yield put(self.id, *spot, [[{"userEnteredFormat": linked}]], "userEnteredFormat")

    def _sizes(self) -> Iterator[Json]:
        widths = ((column, round(characters * 7 + 5)) for column, characters in enumerate(self._sheet.widths, 1))
        for dimension, sizes in (("COLUMNS", _runs(widths)), ("ROWS", _row_heights(self._sheet.heights))):
            for numbers, pixels in sizes:
                change = {"properties": {"pixelSize": pixels}, "fields": "pixelSize"}
                yield {"updateDimensionProperties": {"range": band(self.id, dimension, numbers), **change}}

    def _validations(self, tab_ids: Mapping[str, int]) -> Iterator[Json]:
        """Dropdowns and tick boxes. They warn but never block, since aliases and other spellings are read too."""
        yield from set_dropdowns(self.id, self.row_count, self._sheet.dropdowns, tab_ids)
        for column in self._sheet.tick_columns:
            yield _validation(area(self.id, range(2, self.row_count + 1), only(column)), {"type": "BOOLEAN"})


def set_dropdowns(id: int, row_count: int, dropdowns: Iterable[Dropdown], tab_ids: Mapping[str, int]) -> Iterator[Json]:
    for each in dropdowns:
        if condition := _condition(each, tab_ids):
            rows = only(each.row) if each.row else range(2, row_count + 1)
            yield _validation(area(id, rows, only(each.column)), condition)


def _validation(cells: Json, condition: Json) -> Json:
    return {"setDataValidation": {"range": cells, "rule": {"condition": condition, "showCustomUi": True}}}


def _row_heights(points: Mapping[int, float]) -> list[tuple[range, int]]:
    """Stretches of rows with their height in pixels: the commonest height for all, and then the exceptions."""
    # Three points are four pixels. Rounding up to that gives most rows the same height.
    pixels = {row: 4 * ceil(points[row] / 3) for row in sorted(points)}
    if not pixels:
        return []
    [(usual, _)] = Counter(pixels.values()).most_common(1)
    return [*_runs((row, usual) for row in pixels), *_runs(item for item in pixels.items() if item[1] != usual)]


def _condition(dropdown: Dropdown, tab_ids: Mapping[str, int]) -> Json | None:
    """A dropdown's rule, or None if Google would refuse it, and the whole batch with it."""
    choices = dropdown.choices
    if isinstance(choices, str):
        tab = choices.rpartition("!")[0].removeprefix("'").removesuffix("'").replace("''", "'")
        if tab and tab.casefold() not in tab_ids:
            return None
        return {"type": "ONE_OF_RANGE", "values": [{"userEnteredValue": f"={choices}"}]}
    if not 0 < len(choices) <= _LONGEST_LIST or any(choice.startswith(("=", "+")) for choice in choices):
        return None
    return {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": choice} for choice in choices]}


def _mark(sheet: Sheet) -> tuple[str, str]:
    """The key and the value of the hidden mark that a tab gets from this sheet."""
    return SIGNED if sheet.signed else _UNSIGNED, sha256(ascii(sheet).encode()).hexdigest()[:32]


def _cells_by_spot(sheet: Sheet) -> Iterator[tuple[Spot, Cell]]:
    for number, row in enumerate(sheet.rows, 1):
        column = 1
        for cell in row:
            yield (number, column), cell
            column += cell.span


def _runs(numbered: Iterable[tuple[int, _K]]) -> list[tuple[range, _K]]:
    """Join consecutive numbers that have the same thing. The numbers must come in order."""
    runs: dict[_K, list[range]] = defaultdict(list)
    for number, thing in numbered:
        spans = runs[thing]
        start = spans.pop().start if spans and spans[-1].stop == number else number
        spans.append(range(start, number + 1))
    return [(span, thing) for thing, spans in runs.items() for span in spans]
