"""A workbook with a tab for each table, in the look of hostkit's own tabs."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from hostkit.grid import Cell, Changes, Sheet
from hostkit.render.exports.document import Document, Section, document
from hostkit.render.exports.frames import Data
from hostkit.render.exports.marks import COLOURS, Mark
from hostkit.render.tabs import look
from hostkit.render.tabs.page import Page
from hostkit.storage.xlsx import XlsxBook

_ROWS_ABOVE_THE_PLAYERS = 3


def render(data: Data) -> bytes:
    whole = document(data)
    theme = look.SECRET if "ledger" in data else look.PUBLIC
    sheets = [_sheet(whole, section, theme) for section in whole.sections]
    with TemporaryDirectory() as folder:
        path, first = Path(folder, "export.xlsx"), sheets[0].name
        XlsxBook.blank(path, first).commit(Changes(sheets, {}, first))
        return path.read_bytes()


def _sheet(whole: Document, section: Section, theme: look.Theme) -> Sheet:
    page = Page(section.name, theme, whole.title)
    page.across(whole.status, theme.heading)
    page.add([section.table])
    for note in section.notes:
        page.across(note, look.ASIDE)
    sheet = page.sheet(frozen_rows=_ROWS_ABOVE_THE_PLAYERS)
    # An export has no Host tab to link to, and is never rewritten.
    rows = [[_coloured(cell) for cell in row if cell is not look.TO_HOST] for row in sheet.rows]
    return replace(sheet, rows=rows, signed=False)


def _coloured(cell: Cell) -> Cell:
    if not isinstance(mark := cell.value, Mark):
        return cell
    colour = COLOURS[mark]
    style = cell.style._replace(fill=colour.fill, colour=colour.ink, bold=mark is not Mark.SAFE)
    return cell._replace(value=mark.value, style=style)
