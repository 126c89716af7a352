"""An xlsx workbook, as a `Book`."""

import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import NamedTuple, Self
from xml.etree.ElementTree import Element, ParseError
from zipfile import BadZipFile

from openpyxl import Workbook

from hostkit.errors import BookError
from hostkit.grid import Changes, Grid, Sheet, Spot
from hostkit.storage import files
from hostkit.storage.backups import BACKUP_FOLDER
from hostkit.storage.xlsx import markup, reader, styles, writer
from hostkit.storage.xlsx.caches import XmlCache
from hostkit.storage.xlsx.dropdowns import patch_dropdowns
from hostkit.storage.xlsx.formulas import read_formulas
from hostkit.storage.xlsx.heights import fit_rows
from hostkit.storage.xlsx.package import Package, TooLarge
from hostkit.storage.xlsx.patch import patch_cells
from hostkit.storage.xlsx.tables import extend_tables, table_parts
from hostkit.storage.xlsx.text import protect_escapes, unescape

_OLE_HEADER = b"\xd0\xcf\x11\xe0"
_SAVE_AS = 'In your spreadsheet program, choose Save As and "Excel Workbook (.xlsx)".'
_STRICT = "{http://purl.oclc.org/ooxml/spreadsheetml/main}"
_FORMULA = re.compile(r"<(?:\w+:)?f[ >/]")
_DAMAGE = (BadZipFile, EOFError, LookupError, OverflowError, ParseError, RuntimeError, ValueError, zlib.error)
_ROWS_PEEKED = 100

_drawn: XmlCache[str] = XmlCache()
"""Worksheets that have been written, by their fingerprints and the style sheet that they refer to."""


class _Tab(NamedTuple):
    id: int
    part: str
    hidden: bool = False


class XlsxBook:
    """A file as it was when it was read. Its commit replaces it in one step."""

    warnings = ()
    recalculates = False
    is_in_memory = False

    def __init__(self, path: Path, data: bytes, *, is_new: bool = False, ignore_lock: bool = False) -> None:
        self._path, self._data, self._is_new, self._ignore_lock = path, data, is_new, ignore_lock
        self._tabs: dict[str, _Tab] = {}
        self._grids: dict[str, Grid] = {}
        """The tabs that have been read."""
        self._require_xlsx()
        with self._explained():
            self._package = Package(data)
            self._main = self._package.related("", "officeDocument") or ""
            self._workbook = self._package.tree(self._main) if self._main.endswith(".xml") else Element("")
            if self._workbook.tag.startswith(_STRICT):
                raise BookError(f'{path} was saved as "Strict Open XML", which hostkit does not read. {_SAVE_AS}')
            if self._workbook.tag != f"{{{markup.MAIN}}}workbook":
                raise BookError(f"{path} is not an ordinary xlsx workbook. {_SAVE_AS}")
            parts = {relation.id: relation.part for relation in self._package.relations(self._main)}
            self._tabs = {
                unescape(tab.attrib["name"]): _Tab(
                    int(tab.attrib["sheetId"]),
                    parts.get(tab.get(f"{{{markup.RELATIONS}}}id", ""), ""),
                    tab.get("state", "visible") != "visible",
                )
                for tab in self._workbook.iterfind("{*}sheets/*")
            }
            self._package.require_small()
            self._reader = reader.Reader(self._package, self._main, self._workbook)

    @classmethod
    def open(cls, path: Path, *, ignore_lock: bool = False) -> Self:
        return cls(path, files.read_file(path), ignore_lock=ignore_lock)

    @classmethod
    def blank(cls, path: Path, first_tab: str) -> Self:
        """A workbook whose file is made by its commit."""
        workbook, buffer = Workbook(), BytesIO()
        workbook.worksheets[0].title = first_tab
        workbook.properties.creator = "hostkit"
        workbook.save(buffer)
        return cls(path, buffer.getvalue(), is_new=True)

    @property
    def label(self) -> str:
        return self._path.name

    @property
    def time_zone(self) -> None:
        return None

    @property
    def names(self) -> list[str]:
        return list(self._tabs)

    @property
    def digest(self) -> str:
        return sha256(self._data).hexdigest()

    def grid(self, name: str) -> Grid:
        with self._explained():
            grid = self._grids[name] = self._reader.grid(name, self._tabs[name].part)
        return grid

    def peek(self, name: str) -> Grid:
        with self._explained():
            return self._reader.grid(name, self._tabs[name].part, _ROWS_PEEKED)

    def formulas(self, name: str) -> dict[Spot, str]:
        with self._explained():
            return read_formulas(self._package.xml(self._tabs[name].part))

    def recalculate(self, sheets: Sequence[Sheet]) -> None:
        raise NotImplementedError("Only a spreadsheet program can recalculate a file.")

    def is_signed(self, name: str) -> bool:
        with self._explained():
            xml = self._package.data(self._tabs[name].part)
            return writer.SIGNATURE.encode() in xml[xml.rfind(b"sheetData") :]

    def commit(self, changes: Changes) -> None:
        if not self._ignore_lock:
            files.require_closed(self._path)
        with self._explained(written=changes.sheets):
            self._apply(changes)
            data = self._package.to_bytes() if self._package.is_changed else None
        if data and self._is_new:
            files.create_file(self._path, data)
        elif data:
            files.replace_file(self._path, self._data, data)

    def _apply(self, changes: Changes) -> None:
        """Make the changes in the package, in memory."""
        package = self._package
        styles_part = package.related(self._main, "styles")
        if styles_part is None or styles_part not in package:
            package.drop_related(self._main, "styles")
            # openpyxl looks for the styles only under the usual name, which has no number.
            styles_part = package.add("xl/styles{}.xml", styles.EMPTY, "spreadsheetml.styles+xml", first="")
            package.relate(self._main, "styles", styles_part)
        our_styles = styles.Styles(package.text(styles_part))

        ours = {self._name_in_file(sheet.name): self._sheet_xml(sheet, our_styles) for sheet in changes.sheets}
        for name, cells in changes.cells.items():
            xml = ours.get(name) or package.text(self._tabs[name].part)
            ours[name] = patch_cells(xml, cells, self._reader.struck_styles) if cells else xml
            if cells:
                extend_tables(package, self._tabs[name].part, cells)
        for name, dropdowns in changes.dropdowns.items():
            ours[name] = patch_dropdowns(ours[name], dropdowns)
        for name, rows in self._typed_rows(changes).items():
            ours[name] = fit_rows(ours[name], rows, our_styles.wrapping)
        self._bring_to_front(self._name_in_file(changes.front), ours)
        lists_formulas = package.related(self._main, "calcChain") is not None
        for name, xml in ours.items():
            old = package.text(self._tabs[name].part)
            if xml != old and lists_formulas and len(_FORMULA.findall(xml)) < len(_FORMULA.findall(old)):
                # Excel rebuilds this list of formulas, but calls a file damaged if it lists one that is gone.
                package.drop_related(self._main, "calcChain")
            package.put(self._tabs[name].part, xml)
        package.put(styles_part, our_styles.xml)
        if package.is_changed:
            # The host's formulas may draw on our tabs.
            package.put(self._main, markup.set_attribute(package.text(self._main), "calcPr", "fullCalcOnLoad", 1))

    def _typed_rows(self, changes: Changes) -> dict[str, dict[int, dict[int, object]]]:
        """The values that each changed input tab will hold, by row and column."""
        tabs: dict[str, dict[int, dict[int, object]]] = {
            self._name_in_file(sheet.name): {
                number: {column: cell.value for column, cell in enumerate(row, 1)}
                for number, row in enumerate(sheet.rows, 1)
            }
            for sheet in changes.sheets
            if not sheet.signed
        }
        for name, cells in changes.cells.items():
            if cells and name not in tabs:
                saved = self._grids[name].rows if name in self._grids else {}
                tabs[name] = {number: dict(row) for number, row in saved.items()}
            for (number, column), value in cells.items():
                tabs[name].setdefault(number, {})[column] = value
        return tabs

    def _name_in_file(self, name: str) -> str:
        """A tab's name as the workbook has it, which may differ in case."""
        return next((each for each in self._tabs if each.casefold() == name.casefold()), name)

    def _sheet_xml(self, sheet: Sheet, our_styles: styles.Styles) -> str:
        """A sheet's XML. Its tab and its notes are added to the package."""
        package = self._package
        tab = self._tabs.get(self._name_in_file(sheet.name)) or self._add_tab(sheet.name)
        if table_parts(package, tab.part):
            raise BookError(
                f'Nothing was written, since the tab "{sheet.name}" of {self._path} has a Table, which hostkit '
                "would break when it rewrites that tab. In Excel, click in the Table and choose Table Design > "
                "Convert to Range. Then save and close the workbook, and try again."
            )
        package.drop_relations(tab.part)
        if xml := _drawn.get((sheet.fingerprint, our_styles.xml)):
            return xml
        boxes_id = None
        if notes := writer.notes_of(sheet):
            comments = package.add("xl/comments{}.xml", writer.comments_xml(notes), "spreadsheetml.comments+xml")
            boxes = package.add(
                "xl/drawings/vmlDrawing{}.vml", writer.note_boxes_xml(notes, 100 + tab.id), "vmlDrawing"
            )
            package.relate(tab.part, "comments", comments)
            boxes_id = package.relate(tab.part, "vmlDrawing", boxes)
        xml = writer.sheet_xml(sheet, our_styles, boxes_id)
        if sheet.fingerprint and not notes:
            _drawn.put((sheet.fingerprint, our_styles.xml), xml, len(xml) + len(our_styles.xml))
        return xml

    def _add_tab(self, name: str) -> _Tab:
        """Add an empty tab. It goes at the end, since defined names refer to tabs by their position."""
        package = self._package
        part = package.add("xl/worksheets/sheet{}.xml", "", "spreadsheetml.worksheet+xml")
        tab = self._tabs[name] = _Tab(max((tab.id for tab in self._tabs.values()), default=0) + 1, part)
        relation_id = package.relate(self._main, "worksheet", part)
        quoted = markup.quote(protect_escapes(name))
        entry = f'<sheet xmlns:r="{markup.RELATIONS}" name={quoted} sheetId="{tab.id}" r:id="{relation_id}"/>'
        package.put(self._main, markup.append_children(package.text(self._main), "sheets", entry))
        return tab

    def _bring_to_front(self, front: str, ours: dict[str, str]) -> None:
        """Open on this tab, unless the host left the workbook on one of their own, which is not touched.

        Only one tab may stay selected: Excel would otherwise copy whatever is typed into all of them.
        """
        view = self._workbook.find("{*}bookViews/*")
        active = int(view.get("activeTab", 0)) if view is not None else -1
        if not 0 <= active < len(self.names) or self.names[active] not in ours or self._tabs[front].hidden:
            return
        for name, xml in ours.items():
            ours[name] = markup.set_attribute(xml, "sheetView", "tabSelected", 1 if name == front else None)
        xml = markup.set_attribute(self._package.text(self._main), "workbookView", "activeTab", self.names.index(front))
        self._package.put(self._main, markup.set_attribute(xml, "workbookView", "firstSheet", 0))

    def _require_xlsx(self) -> None:
        """Refuse a file that is encrypted or of another kind."""
        data, path = self._data, self._path
        if data.startswith(_OLE_HEADER) and (path.suffix.lower() != ".xls" or "Encrypt".encode("utf-16-le") in data):
            raise BookError(
                f"{path} is encrypted with a password, or is an old .xls file. In Excel, clear the password "
                f"under File > Info > Protect Workbook. {_SAVE_AS}"
            )
        if not data.startswith(b"PK") and path.suffix.lower() not in (".xlsx", ".xlsm"):
            raise BookError(f"{path} is not an xlsx workbook. {_SAVE_AS}")

    def _too_large(self, error: TooLarge, written: Sequence[Sheet]) -> BookError:
        """The refusal, with advice that fits whose tabs take up most of the room."""
        sizes = {name: error.sizes.get(tab.part.lower(), 0) for name, tab in self._tabs.items()}
        rewritten = {self._name_in_file(sheet.name) for sheet in written}
        ours = {name: size for name, size in sizes.items() if name in rewritten or (size and self.is_signed(name))}
        subject = f"Nothing was written, since the new {self._path}" if written else str(self._path)
        if 2 * sum(ours.values()) <= sum(error.sizes.values()):
            return files.too_large(subject, str(error))
        largest = max(ours, key=ours.__getitem__)
        return BookError(
            f'{subject} is too large: {error}. Most of it is in hostkit\'s own tabs, above all "{largest}", which '
            "grow with every move. Delete any rows that need not be played, or go on in a new match."
        )

    @contextmanager
    def _explained(self, written: Sequence[Sheet] = ()) -> Iterator[None]:
        """Turn a fault in the file into a `BookError` that says what to do."""
        try:
            yield
        except TooLarge as error:
            raise self._too_large(error, written) from None
        except _DAMAGE as error:
            raise BookError(
                f"{self._path} is damaged, or is not an xlsx workbook ({error}). If your spreadsheet program opens "
                f"it, save it again as .xlsx. If not, take the newest copy from the {BACKUP_FOLDER} folder."
            ) from error
