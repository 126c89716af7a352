"""A whole worksheet, and its notes, as XML."""

from collections.abc import Iterator, Mapping

from hostkit.grid import MAX_ROWS, Cell, Dropdown, Sheet, Spot, cell_name, quoted_tab
from hostkit.storage.xlsx import markup
from hostkit.storage.xlsx.markup import escape, quote
from hostkit.storage.xlsx.styles import Styles
from hostkit.storage.xlsx.text import shorten

SIGNATURE = "Written by hostkit"
"""In the page footer, which outlasts edits to the cells and a save from another program."""

_LONGEST_LIST = 255


def sheet_xml(sheet: Sheet, styles: Styles, notes_id: str | None) -> str:
    """A whole worksheet, with its elements in the order that the format demands."""
    last = cell_name(max(len(sheet.rows), 1), max(len(sheet.widths), 1))
    frozen = sheet.frozen_rows
    pane = f'<pane ySplit="{frozen}" topLeftCell="A{frozen + 1}" activePane="bottomLeft" state="frozen"/>'
    # Tick boxes are too new in Excel to rely on.
    ticks = (Dropdown(column, ("\u2713",)) for column in sheet.tick_columns)
    rows, merged, links = _rows(sheet, styles)
    return "".join(
        (
            f'{markup.DECLARATION}<worksheet xmlns="{markup.MAIN}" xmlns:r="{markup.RELATIONS}">',
            f'<sheetPr><tabColor rgb="FF{sheet.colour}"/><pageSetUpPr fitToPage="1"/></sheetPr>',
            f'<dimension ref="A1:{last}"/>',
            f'<sheetViews><sheetView showGridLines="{int(sheet.gridlines)}" workbookViewId="0">',
            f"{pane}</sheetView></sheetViews>",
            '<sheetFormatPr defaultRowHeight="15"/>',
            _group("cols", list(_columns(sheet, styles))),
            f"<sheetData>{''.join(rows)}</sheetData>",
            _group("mergeCells", merged),
            _group("dataValidations", [xml for each in (*sheet.dropdowns, *ticks) if (xml := dropdown_xml(each))]),
            _group("hyperlinks", links),
            '<pageSetup orientation="landscape" fitToHeight="0"/>',
            f"<headerFooter><oddFooter>&amp;L{SIGNATURE}</oddFooter></headerFooter>" if sheet.signed else "",
            f'<ignoredErrors><ignoredError sqref="A1:Z{MAX_ROWS}" numberStoredAsText="1"/></ignoredErrors>',
            f'<legacyDrawing r:id="{notes_id}"/>' if notes_id else "",
            "</worksheet>",
        )
    )


def notes_of(sheet: Sheet) -> dict[Spot, str]:
    """The notes on a sheet's cells."""
    return {
        (n, column): cell.note
        for n, row in enumerate(sheet.rows, 1)
        for column, cell in _with_columns(row)
        if cell.note
    }


def comments_xml(notes: Mapping[Spot, str]) -> str:
    """The part that holds the text of a sheet's notes."""
    comments = "".join(
        f'<comment ref="{cell_name(*spot)}" authorId="0">'
        f'<text><t xml:space="preserve">{escape(note)}</t></text></comment>'
        for spot, note in notes.items()
    )
    authors = "<authors><author>hostkit</author></authors>"
    return (
        f'{markup.DECLARATION}<comments xmlns="{markup.MAIN}">{authors}<commentList>{comments}</commentList></comments>'
    )


def note_boxes_xml(notes: Mapping[Spot, str], block: int) -> str:
    """The boxes without which Excel shows no note. `block` numbers them, and differs for each sheet."""
    boxes = "".join(
        f'<v:shape id="_x0000_s{block * 1024 + index}" type="#_x0000_t202" fillcolor="#ffffe1" '
        f'style="position:absolute;width:220pt;height:{30 + len(note) // 3}pt;visibility:hidden">'
        '<v:fill color2="#ffffe1"/><v:textbox/><x:ClientData ObjectType="Note"><x:MoveWithCells/><x:SizeWithCells/>'
        f"<x:AutoFill>False</x:AutoFill><x:Row>{row - 1}</x:Row><x:Column>{column - 1}</x:Column>"
        "</x:ClientData></v:shape>"
        for index, ((row, column), note) in enumerate(notes.items(), 1)
    )
    return (
        '<xml xmlns:v="urn:schemas-microsoft-com:vml" xmlns:o="urn:schemas-microsoft-com:office:office" '
        'xmlns:x="urn:schemas-microsoft-com:office:excel">'
        f'<o:shapelayout v:ext="edit"><o:idmap v:ext="edit" data="{block}"/></o:shapelayout>'
        '<v:shapetype id="_x0000_t202" coordsize="21600,21600" o:spt="202" path="m,l,21600r21600,l21600,xe">'
        f'<v:stroke joinstyle="miter"/><v:path gradientshapeok="t" o:connecttype="rect"/></v:shapetype>{boxes}</xml>'
    )


def _group(name: str, items: list[str]) -> str:
    """The items inside one element, or nothing if there are none."""
    return f"<{name}>{''.join(items)}</{name}>" if items else ""


def _with_columns(row: list[Cell]) -> Iterator[tuple[int, Cell]]:
    """Each cell with the column in which it starts."""
    column = 1
    for cell in row:
        yield column, cell
        column += cell.span


def _columns(sheet: Sheet, styles: Styles) -> Iterator[str]:
    for index, width in enumerate(sheet.widths):
        style = f' style="{styles.index(sheet.column_styles[index])}"' if sheet.column_styles else ""
        yield f'<col min="{index + 1}" max="{index + 1}" width="{width}" customWidth="1"{style}/>'


def _rows(sheet: Sheet, styles: Styles) -> tuple[list[str], list[str], list[str]]:
    """The XML of the rows, of the merged cells and of the links."""
    rows, merged, links = [], [], []
    for number, row in enumerate(sheet.rows, 1):
        cells = []
        for column, cell in _with_columns(row):
            name = cell_name(number, column)
            if cell.formula:
                cells.append(markup.formula_cell(name, cell.formula, cell.value, styles.index(cell.style)))
            else:
                cells.append(markup.cell(name, cell.value, styles.index(cell.style)))
            if cell.span > 1:
                merged.append(f'<mergeCell ref="{name}:{cell_name(number, column + cell.span - 1)}"/>')
            if cell.link:
                links.append(f'<hyperlink ref="{name}" location={quote(quoted_tab(cell.link) + "!A1")}/>')
        height = f' ht="{sheet.heights[number]}" customHeight="1"' if number in sheet.heights else ""
        rows.append(f'<row r="{number}"{height}>{"".join(cells)}</row>')
    return rows, merged, links


def dropdown_xml(dropdown: Dropdown) -> str:
    """A dropdown, or nothing if Excel cannot hold its list.

    It warns but never blocks, since aliases and other spellings are read too.
    """
    column, choices, row = dropdown
    if not isinstance(choices, str):
        listed = ",".join(choices)
        if shorten(listed, _LONGEST_LIST) != listed or any(mark in choice for choice in choices for mark in ',"'):
            return ""
        choices = f'"{listed}"'
    cells = cell_name(row, column) if row else f"{cell_name(2, column)}:{cell_name(MAX_ROWS, column)}"
    return (
        '<dataValidation type="list" errorStyle="warning" allowBlank="1" showErrorMessage="1" '
        f'errorTitle="Not in the list" error="That is not in the list for this cell." sqref="{cells}">'
        f"<formula1>{escape(choices)}</formula1></dataValidation>"
    )
