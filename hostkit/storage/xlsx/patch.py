"""Writing single cells into a host's worksheet, with the rest of its XML left as it is."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping

from openpyxl.utils.cell import coordinate_to_tuple

from hostkit.grid import Spot, Value, cell_name
from hostkit.storage.xlsx import markup

_ROW, _CELL, _COLUMN = markup.element("row"), markup.element("c"), markup.opening("col")


def patch_cells(xml: str, values: Mapping[Spot, Value], struck_styles: Collection[int] = ()) -> str:
    """A worksheet with these cells written. Each keeps its style, unless that would strike it out."""
    xml = _widen_dimension(xml, max(row for row, _ in values), max(column for _, column in values))
    data = markup.opening("sheetData").search(xml)
    if data is None:
        raise ValueError("a tab has no cells")
    prefix, head = data["prefix"], xml[: data.start()]
    end = data.end() if data["empty"] else xml.rindex(f"</{prefix}sheetData")
    tail = xml[end:] if not data["empty"] else f"</{prefix}sheetData>{xml[end:]}"
    by_row: dict[int, dict[int, Value]] = defaultdict(dict)
    for (row, column), value in values.items():
        by_row[row][column] = value
    spans = [
        [markup.attribute(col["attributes"], key) for key in ("min", "max", "style")] for col in _COLUMN.finditer(head)
    ]

    def write_row(number: int, old: re.Match[str] | None) -> str:
        def write_cell(column: int, old: re.Match[str] | None) -> str:
            inherited = (style for first, last, style in spans if int(first or 0) <= column <= int(last or 0))
            style = markup.attribute(old["attributes"], "s") if old else next(inherited, None)
            if style and int(style) in struck_styles:
                style = None
            return markup.prefixed(markup.cell(cell_name(number, column), by_row[number][column], style or 0), prefix)

        attributes = markup.with_attribute(old["attributes"], "spans", None) if old else f' r="{number}"'
        cells = _splice(old["inside"] or "" if old else "", _CELL, by_row[number], _column_number, write_cell)
        return f"<{prefix}row{attributes}>{cells}</{prefix}row>"

    rows = _splice(xml[data.end() : end], _ROW, by_row, int, write_row)
    return f"{head}<{prefix}sheetData>{rows}{tail}"


def _splice(
    xml: str,
    pattern: re.Pattern[str],
    numbers: Mapping[int, object],
    number_of: Callable[[str], int],
    write: Callable[[int, re.Match[str] | None], str],
) -> str:
    """Replace or insert the rows, or the cells, of these numbers. One with no number follows the one before."""
    due = sorted(numbers, reverse=True)
    pieces: list[str] = []
    copied = number = 0
    for old in pattern.finditer(xml):
        reference = markup.attribute(old["attributes"], "r")
        number = number_of(reference) if reference else number + 1
        while due and due[-1] <= number:
            replaces = due[-1] == number
            pieces += xml[copied : old.start()], write(due.pop(), old if replaces else None)
            copied = old.end() if replaces else old.start()
        if not due:
            break
    return "".join((*pieces, xml[copied:], *(write(number, None) for number in reversed(due))))


def _column_number(reference: str) -> int:
    return coordinate_to_tuple(reference)[1]


def _widen_dimension(xml: str, row: int, column: int) -> str:
    """Make the stated dimension reach this cell, since some programs read nothing beyond it."""
    tag = markup.opening("dimension").search(xml)
    stated = re.search(r"[A-Z]+[0-9]+$", markup.attribute(tag["attributes"], "ref") or "") if tag else None
    rows, columns = coordinate_to_tuple(stated[0]) if stated else (1, 1)
    if rows >= row and columns >= column:
        return xml
    return markup.set_attribute(xml, "dimension", "ref", f"A1:{cell_name(max(rows, row), max(columns, column))}")
