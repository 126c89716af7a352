"""Row heights for the tabs that people type in. LibreOffice does not fit rows on opening, so long texts overlap."""

import re
from collections.abc import Collection, Mapping

from hostkit.grid import TALLEST_ROW, line_count
from hostkit.storage.xlsx import markup

_ROW, _COLUMN = markup.opening("row"), markup.opening("col")
_LINE_HEIGHT = 15
_LAST_COLUMN = 16_384


def fit_rows(xml: str, rows: Mapping[int, Mapping[int, object]], wrapping_styles: Collection[int]) -> str:
    """A worksheet with each row tall enough for its values. A height that someone set by hand is kept.

    The heights are not marked as custom, so a spreadsheet program still refits a row that is edited.
    """
    widths = _wrapping_widths(xml, wrapping_styles)

    def lines(column: int, text: str) -> int:
        return line_count(text, max(widths[column] - 1, 1)) if column in widths else text.count("\n") + 1

    needed = {
        str(number): min(most * _LINE_HEIGHT + 2, TALLEST_ROW)
        for number, row in rows.items()
        if (most := max((lines(at, text) for at, text in row.items() if isinstance(text, str)), default=1)) > 1
    }

    def fit(row: re.Match[str]) -> str:
        attributes = row["attributes"]
        height = needed.get(markup.attribute(attributes, "r") or "", 0)
        is_custom = markup.attribute(attributes, "customHeight") in ("1", "true")
        if is_custom or height <= float(markup.attribute(attributes, "ht") or 0):
            return row[0]
        return f"<{row['prefix']}row{markup.with_attribute(attributes, 'ht', height)}{row['empty']}>"

    return _ROW.sub(fit, xml) if needed else xml


def _wrapping_widths(xml: str, wrapping_styles: Collection[int]) -> dict[int, float]:
    """The width of each column whose style wraps text."""
    widths: dict[int, float] = {}
    for column in _COLUMN.finditer(xml, 0, xml.find("sheetData")):
        first, last, style, width = (
            markup.attribute(column["attributes"], k) for k in ("min", "max", "style", "width")
        )
        if first and last and width and int(style or 0) in wrapping_styles:
            widths |= dict.fromkeys(range(max(int(first), 1), min(int(last), _LAST_COLUMN) + 1), float(width))
    return widths
