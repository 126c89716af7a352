"""Values, styles and ranges, as the Sheets API spells them."""

from hostkit.grid import Cell, Style, Value
from hostkit.storage.google.service import Json

_LONGEST_TEXT = 50_000
_RULE = "D0D4DA"
_PIXELS_AN_INDENT = 9


def entered(value: Value) -> Json:
    """A cell's content. `stringValue` is never parsed, so `=1+1`, `007` and `3-4` stay text."""
    if value is None or value == "":
        return {}
    if not isinstance(value, str):
        return {"userEnteredValue": {"numberValue": value}}
    # Google counts UTF-16 units, and would refuse the whole batch over half of a pair.
    units = value.encode("utf-16-le", errors="replace")[: 2 * _LONGEST_TEXT]
    return {"userEnteredValue": {"stringValue": units.decode("utf-16-le", errors="ignore")}}


def content(cell: Cell) -> Json:
    """A cell's value, or its formula."""
    if not cell.formula:
        return entered(cell.value)
    formula = f"=ARRAYFORMULA({cell.formula[2:-1]})" if cell.formula.startswith("{") else cell.formula
    return {"userEnteredValue": {"formulaValue": formula}}


def cell_format(style: Style) -> Json:
    """A style as a `CellFormat`. Defaults are left out, to keep the batch small."""
    text = {"fontFamily": "Calibri", "fontSize": style.size} | _without_empty(
        bold=style.bold,
        italic=style.italic,
        underline=style.underline,
        foregroundColorStyle=style.colour != Style().colour and colour(style.colour),
    )
    indented = "right" if style.align == "right" else "left"
    padding = {"top": 2, "right": 3, "bottom": 2, "left": 3} | {indented: 3 + _PIXELS_AN_INDENT * style.indent}
    return {"textFormat": text, "verticalAlignment": "TOP"} | _without_empty(
        backgroundColorStyle=style.fill and colour(style.fill),
        horizontalAlignment=style.align != "general" and style.align.upper(),
        padding=style.indent and padding,
        wrapStrategy=style.wrap and "WRAP",
        borders=style.ruled and {"bottom": {"style": "SOLID", "colorStyle": colour(_RULE)}},
        numberFormat=_number_format(style.number_format),
    )


def colour(rgb: str) -> Json:
    levels = (round(level / 255, 4) for level in bytes.fromhex(rgb))
    return {"rgbColor": dict(zip(("red", "green", "blue"), levels, strict=True))}


def area(tab_id: int, rows: range, columns: range) -> Json:
    """A `GridRange`. hostkit counts from 1, and Google from 0."""
    return {
        "sheetId": tab_id,
        "startRowIndex": rows.start - 1,
        "endRowIndex": rows.stop - 1,
        "startColumnIndex": columns.start - 1,
        "endColumnIndex": columns.stop - 1,
    }


def band(tab_id: int, dimension: str, numbers: range) -> Json:
    """Whole ROWS or COLUMNS."""
    return {"sheetId": tab_id, "dimension": dimension, "startIndex": numbers.start - 1, "endIndex": numbers.stop - 1}


def only(number: int) -> range:
    return range(number, number + 1)


def put(tab_id: int, row: int, column: int, rows: list[list[Json]], fields: str) -> Json:
    """The request that writes these fields of a block of cells."""
    start = {"sheetId": tab_id, "rowIndex": row - 1, "columnIndex": column - 1}
    return {"updateCells": {"start": start, "rows": [{"values": cells} for cells in rows], "fields": fields}}


def _number_format(code: str) -> Json | None:
    if code == "General":
        return None
    if code == "@":
        return {"type": "TEXT"}
    return {"type": "DATE_TIME" if "hh" in code else "DATE" if "yy" in code else "NUMBER", "pattern": code}


def _without_empty(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value}
