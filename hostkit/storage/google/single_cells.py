"""The requests that write single cells into a tab in which people may be typing."""

from collections.abc import Iterator, Mapping

from hostkit.grid import Spot, Value, cell_name
from hostkit.storage.google.cells import band, entered, put
from hostkit.storage.google.service import Json
from hostkit.storage.google.snapshot import TabSnapshot


def write_cells(tab_id: int, values: Mapping[Spot, Value]) -> Iterator[Json]:
    """One request for each rectangle of cells, so that the cells in between are left alone."""
    blocks: list[tuple[Spot, list[list[Json]]]] = []
    growing: dict[tuple[int, int, int], list[list[Json]]] = {}  # By next row, first column and width.
    for row, column in sorted(values):
        if (row, column - 1) not in values:
            stretch: list[Json] = []
            while (spot := (row, column + len(stretch))) in values:
                stretch.append(entered(values[spot]))
            if not (block := growing.pop((row, column, len(stretch)), [])):
                blocks.append(((row, column), block))
            block.append(stretch)
            growing[row + 1, column, len(stretch)] = block
    return (put(tab_id, *corner, block, "userEnteredValue") for corner, block in blocks)


def make_room(tab_id: int, row_count: int, column_count: int, rows: int, columns: int) -> Iterator[Json]:
    """Grow a tab to so many rows and columns, since Google refuses a write beyond its edge."""
    for dimension, lacking in (("ROWS", rows - row_count), ("COLUMNS", columns - column_count)):
        if lacking > 0:
            yield {"appendDimension": {"sheetId": tab_id, "dimension": dimension, "length": lacking}}


class Patch:
    """The cells to change in a tab that is already there.

    Google cannot make a write depend on what a cell holds, and someone may type between the last read and the
    write. So new rows are inserted, which pushes down whatever has just been typed in their place.
    """

    def __init__(self, tab: TabSnapshot, values: Mapping[Spot, Value]) -> None:
        self.tab, self._typed = tab, tab.typed()
        self._values = {
            spot: value
            for spot, value in values.items()
            if entered(value).get("userEnteredValue") != self._typed.get(spot)
        }
        written = {row for row, _ in self._values}
        # Tick boxes are often filled down far below the rows in use.
        used = {row for row, cells in tab.grid().rows.items() if any(found is not False for found in cells.values())}
        first = end = max(written, default=0) + 1
        while first - 1 in written and first - 1 not in used:
            first -= 1
        self._new_rows = range(first, end)
        self.filled_in = [spot for spot in self._values if spot[0] not in self._new_rows]
        """The cells that go into rows already in use."""

    def requests(self) -> Iterator[Json]:
        """Make room, write the cells, and take off any strikethrough, which would strike the new values out."""
        if not self._values:
            return
        tab, new_rows = self.tab, self._new_rows
        last_row = new_rows.start if new_rows else new_rows.stop - 1
        yield from make_room(tab.id, tab.row_count, tab.column_count, last_row, max(c for _, c in self._values))
        if new_rows:
            # They take their dropdowns and formats from below, since the row above may be the header.
            yield {"insertDimension": {"range": band(tab.id, "ROWS", new_rows), "inheritFromBefore": False}}
        yield from write_cells(tab.id, self._values)
        struck = tab.struck_formats()
        for row, column in self._values:
            if (new_rows.start if row in new_rows else row, column) in struck:
                yield put(tab.id, row, column, [[{}]], "userEnteredFormat.textFormat.strikethrough")

    def misplaced(self, after: TabSnapshot) -> list[str]:
        """The cells that were filled in beside something other than what was read, as after a sort."""
        now = after.typed()
        others = (now.keys() | self._typed.keys()) - self._values.keys()
        moved = {row for row, column in others if now.get((row, column)) != self._typed.get((row, column))}
        return [f"{after.name}!{cell_name(*spot)}" for spot in self.filled_in if spot[0] in moved]
