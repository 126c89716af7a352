"""Giving dropdowns to columns of a host's worksheet, with the rest of its XML left as it is."""

import re
from collections.abc import Sequence

from openpyxl.worksheet.cell_range import MultiCellRange

from hostkit.grid import Dropdown
from hostkit.storage.xlsx import markup
from hostkit.storage.xlsx.writer import dropdown_xml

_RULE, _RULES, _CELLS = map(markup.element, ("dataValidation", "dataValidations", "sqref"))
_LATER = markup.opening(
    "(?:hyperlinks|printOptions|pageMargins|pageSetup|headerFooter|rowBreaks|colBreaks|customProperties|cellWatches"
    "|ignoredErrors|smartTags|drawing|legacyDrawing|legacyDrawingHF|picture|oleObjects|controls|webPublishItems"
    "|tableParts|AlternateContent|extLst)"
)
"""The elements that the format puts after the rules."""
_EARLIER_END = re.compile(r"</(?P<prefix>(?:\w+:)?)(?:sheetData|customSheetViews|conditionalFormatting)\s*>")
"""The ends of the elements before the rules that can hold one of the later kind."""


def patch_dropdowns(xml: str, dropdowns: Sequence[Dropdown]) -> str:
    """A worksheet with these dropdowns. A cell may have one rule, so a column that shares its own keeps that."""
    start, prefix = _after_cells(xml)
    later = _LATER.search(xml, start)
    end = later.start() if later else xml.rindex("</")
    group = _RULES.search(xml, start, end)
    rules = [(rule[0], _columns(rule)) for rule in _RULE.finditer(group[0] if group else "")]
    # Excel keeps the rules that draw on another tab in an extension.
    extended = {column for rule in _RULE.finditer(xml, end) for column in _columns(rule)}
    for dropdown in (each for each in dropdowns if each.column not in extended):
        others = [(rule, columns) for rule, columns in rules if columns != {dropdown.column}]
        if not any(dropdown.column in columns for _, columns in others) and (new := dropdown_xml(dropdown)):
            rules = [*others, (markup.prefixed(new, prefix), {dropdown.column})]
    if not rules:
        return xml
    start, end = group.span() if group else (end, end)
    attributes = markup.with_attribute(group["attributes"] if group else "", "count", len(rules))
    inside = "".join(rule for rule, _ in rules)
    return f"{xml[:start]}<{prefix}dataValidations{attributes}>{inside}</{prefix}dataValidations>{xml[end:]}"


def _after_cells(xml: str) -> tuple[int, str]:
    """Where the search for the rules' place begins, and the worksheet's namespace prefix."""
    first, *others = _EARLIER_END.finditer(xml)
    return max(each.end() for each in (first, *others) if each["prefix"] == first["prefix"]), first["prefix"]


def _columns(rule: re.Match[str]) -> set[int]:
    inner = _CELLS.search(rule[0])
    ranges = MultiCellRange(inner["inside"] if inner else markup.attribute(rule["attributes"], "sqref") or "")
    return {column for each in ranges for column in range(each.min_col, each.max_col + 1)}
