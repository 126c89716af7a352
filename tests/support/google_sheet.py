"""A spreadsheet as Google keeps it: what `batchUpdate` does to it, what it refuses, and how it is read back."""

import copy
import re
from dataclasses import dataclass, field
from datetime import date, datetime, time
from itertools import product

from openpyxl.utils.datetime import to_excel

MOST_CELLS, LONGEST_TEXT, LONGEST_NAME, LONGEST_LIST, MARK_CHARACTERS = 10_000_000, 50_000, 100, 500, 30_000
STRIKETHROUGH = "userEnteredFormat.textFormat.strikethrough"
_LOST_WITH_THE_VALUE = ("effectiveValue", "textFormatRuns", "chipRuns")


class Invalid(Exception):
    """A request that Google answers with 400."""


@dataclass
class Formula:
    text: str
    result: object = None


@dataclass
class Error:
    """A formula's result, such as REF."""

    type: str


@dataclass
class Struck:
    """A value in a cell whose format is strikethrough."""

    value: object


class Runs(list):
    """Rich text, as pairs of a text and its strikethrough: True, False, or None to follow the cell."""


@dataclass
class Link:
    """A link that shows a title. A pasted link may become a smart chip."""

    title: str
    url: str
    is_chip: bool = False


def require(condition, message):
    if not condition:
        raise Invalid(message)


def typed_cell(value):
    """The fields of a cell into which a person has typed this."""
    if isinstance(value, Formula):
        result = typed_cell(value.result)
        shown = {"effectiveValue": result.pop("userEnteredValue")} if result else {}
        return result | shown | {"userEnteredValue": {"formulaValue": value.text}}
    if isinstance(value, Error):
        return {"userEnteredValue": {"errorValue": {"type": value.type}}}
    if isinstance(value, Struck):
        return typed_cell(value.value) | {"userEnteredFormat": {"textFormat": {"strikethrough": True}}}
    if isinstance(value, Runs):
        runs, start = [], 0
        for text, struck in value:
            runs.append({"startIndex": start, "format": {} if struck is None else {"strikethrough": struck}})
            start += len(text.encode("utf-16-le")) // 2
        return typed_cell("".join(text for text, _ in value)) | {"textFormatRuns": runs}
    if isinstance(value, Link):
        chips = {"chipRuns": [{"chip": {"richLinkProperties": {"uri": value.url}}}]}
        return typed_cell(value.title) | (chips if value.is_chip else {"hyperlink": value.url})
    if kind := {datetime: "DATE_TIME", date: "DATE", time: "TIME"}.get(type(value)):
        return typed_cell(to_excel(value)) | {"userEnteredFormat": {"numberFormat": {"type": kind}}}
    if value is None or value == "":
        return {}
    kind = "boolValue" if isinstance(value, bool) else "stringValue" if isinstance(value, str) else "numberValue"
    return {"userEnteredValue": {kind: value}}


@dataclass
class Tab:
    """Rows and columns count from 0. A cell's dictionary is replaced and never changed, so it may be shared."""

    properties: dict
    cells: dict = field(default_factory=dict)
    merges: list = field(default_factory=list)
    pixels: dict = field(default_factory=dict)
    is_table: bool = False
    """Whether someone has converted it to a table with typed columns."""

    @property
    def size(self):
        return self.properties["gridProperties"]

    def twin(self):
        return Tab(
            copy.deepcopy(self.properties), dict(self.cells), list(self.merges), dict(self.pixels), self.is_table
        )

    def set(self, spot, cell, fields):
        require(spot[0] < self.size["rowCount"] and spot[1] < self.size["columnCount"], "Exceeds grid limits.")
        self.set_all([spot], cell, fields)

    def set_all(self, spots, cell, fields):
        """Write these fields to cells within the grid. Cells that shared a dictionary go on sharing one."""
        text = cell.get("userEnteredValue", {}).get("stringValue", "")
        require(len(text.encode("utf-16-le")) <= 2 * LONGEST_TEXT, "More than 50000 characters in a single cell.")
        if self.is_table and "dataValidation" in fields:
            raise Invalid("This operation is not allowed on cells in typed columns.")
        dropped = {*fields, *_LOST_WITH_THE_VALUE} if "userEnteredValue" in fields else fields
        written, results = {name: cell[name] for name in fields if name in cell}, {}
        for spot in spots:
            old = self.cells.pop(spot, None)
            if id(old) not in results:
                new = {name: value for name, value in (old or {}).items() if name not in dropped} | written
                # Holding on to `old` keeps its id from being used again.
                results[id(old)] = _without_strikethrough(new) if STRIKETHROUGH in fields else new, old
            if new := results[id(old)][0]:
                self.cells[spot] = new

    def insert_rows(self, start, count):
        """The new rows look like the one that they push down."""
        model = {column: cell for (row, column), cell in self.cells.items() if row == start}
        self.cells = {(row + count * (row >= start), column): cell for (row, column), cell in self.cells.items()}
        self.size["rowCount"] += count
        for column, cell in model.items():
            for row in range(start, start + count):
                self.set((row, column), cell, ["userEnteredFormat", "dataValidation"])

    def row_data(self, show):
        """`show` gives the fields asked for of one cell. Trailing blanks are left out."""
        rows, shown = [[] for _ in range(max(self.cells)[0] + 1)], {}
        for (row, column), cell in self.cells.items():
            if id(cell) not in shown:
                shown[id(cell)] = show(cell)
            cells = rows[row]
            if column >= len(cells):
                cells += [{}] * (column + 1 - len(cells))
            cells[column] = shown[id(cell)]
        return [{"values": cells} if cells else {} for cells in rows]


def _without_strikethrough(cell):
    style = cell.get("userEnteredFormat", {})
    text = {name: value for name, value in style.get("textFormat", {}).items() if name != "strikethrough"}
    return cell | {"userEnteredFormat": style | {"textFormat": text}}


class Spreadsheet:
    def __init__(self, title):
        self.properties = {"title": title, "timeZone": "Etc/GMT"}
        self.tabs, self.marks = [], []
        self.addSheet({"sheetId": 0, "title": "Sheet1"})

    def tab(self, name):
        return next(tab for tab in self.tabs if tab.properties["title"] == name)

    def apply(self, requests):
        """All of them, or none."""
        require(requests, "Must specify at least one request.")
        draft = copy.copy(self)
        draft.tabs, draft.marks = [tab.twin() for tab in self.tabs], list(self.marks)
        for index, request in enumerate(requests):
            [(kind, arguments)] = request.items()
            try:
                getattr(draft, kind)(**arguments)
            except Invalid as error:
                raise Invalid(f"Invalid requests[{index}].{kind}: {error}") from None
        cells = sum(tab.size["rowCount"] * tab.size["columnCount"] for tab in draft.tabs)
        require(cells <= MOST_CELLS, f"This would increase the number of cells above the limit of {MOST_CELLS}.")
        self.tabs, self.marks = draft.tabs, draft.marks

    def marks_at(self, **location):
        return [mark for mark in self.marks if mark["location"] == location]

    # The requests, under Google's names for them and their fields.

    def addSheet(self, properties):
        properties = {"sheetId": 1000 + len(self.tabs), **properties}
        properties["gridProperties"] = {"rowCount": 1000, "columnCount": 26, **properties.get("gridProperties", {})}
        self.tabs.append(Tab(properties))
        self._check_tabs()

    def updateSheetProperties(self, properties, fields):
        tab = self._by_id(properties["sheetId"])
        for path in fields.split(","):
            group, _, name = path.rpartition(".")
            source, target = (properties[group], tab.properties[group]) if group else (properties, tab.properties)
            target[name] = source[name]
        self._check_tabs()

    def updateCells(self, fields, rows=(), start=None, range=None):
        names = fields.split(",")
        if range:
            require(not rows, "The stand-in only clears a range.")
            tab, down, across = self._area(range)
            tab.set_all([spot for spot in tab.cells if spot[0] in down and spot[1] in across], {}, names)
            return
        tab = self._by_id(start["sheetId"])
        for row, data in enumerate(rows, start["rowIndex"]):
            for column, cell in enumerate(data["values"], start["columnIndex"]):
                tab.set((row, column), cell, names)

    def repeatCell(self, range, cell, fields):
        tab, down, across = self._area(range)
        tab.set_all(product(down, across), cell, fields.split(","))

    def setDataValidation(self, range, rule):
        condition = rule["condition"]
        values = [value["userEnteredValue"] for value in condition.get("values", ())]
        if condition["type"] == "ONE_OF_LIST":
            require(0 < len(values) <= LONGEST_LIST, "A list takes from 1 to 500 values.")
            require(not any(value.startswith(("=", "+")) for value in values), "Formulas are not supported.")
        if condition["type"] == "ONE_OF_RANGE":
            name = re.fullmatch(r"='?(.*?)'?![$A-Z0-9:]+", values[0])[1].casefold()
            require(any(tab.properties["title"].casefold() == name for tab in self.tabs), "Invalid range.")
        self.repeatCell(range, {"dataValidation": rule}, "dataValidation")
        if condition["type"] == "BOOLEAN":
            tab, down, across = self._area(range)
            unticked = typed_cell(False)
            for spot in product(down, across):
                tab.cells[spot] = unticked | tab.cells[spot]

    def mergeCells(self, range, mergeType):
        tab, down, across = self._area(range)
        strips = [(row, row + 1) for row in down] if mergeType == "MERGE_ROWS" else [(down.start, down.stop)]
        for top, bottom in strips:
            require(not top < tab.size.get("frozenRowCount", 0) < bottom, "Can't merge frozen and non-frozen rows.")
            for other in tab.merges:
                apart = other["endRowIndex"] <= top or bottom <= other["startRowIndex"]
                beside = other["endColumnIndex"] <= across.start or across.stop <= other["startColumnIndex"]
                require(apart or beside, "You must select all cells in a merged range to merge or unmerge them.")
            tab.merges.append({**range, "startRowIndex": top, "endRowIndex": bottom})

    def unmergeCells(self, range):
        require(range.keys() == {"sheetId"}, "The stand-in only unmerges a whole tab.")
        self._by_id(range["sheetId"]).merges = []

    def clearBasicFilter(self, sheetId):
        self._by_id(sheetId)

    def appendDimension(self, sheetId, dimension, length):
        self._by_id(sheetId).size["rowCount" if dimension == "ROWS" else "columnCount"] += length

    def insertDimension(self, range, inheritFromBefore):
        tab, start = self._by_id(range["sheetId"]), range["startIndex"]
        require(range["dimension"] == "ROWS" and not inheritFromBefore, "The stand-in only inserts rows above one.")
        require(start < tab.size["rowCount"], "range.startIndex must be less than the grid size.")
        tab.insert_rows(start, range["endIndex"] - start)

    def updateDimensionProperties(self, range, properties, fields):
        tab, keys = self._band(range)
        tab.pixels |= dict.fromkeys(keys, properties[fields])

    def autoResizeDimensions(self, dimensions):
        tab, keys = self._band(dimensions)
        for key in keys:
            tab.pixels.pop(key, None)

    def createDeveloperMetadata(self, developerMetadata):
        taken = {mark["metadataId"] for mark in self.marks}
        mark = {"metadataId": min(set(range(1, len(taken) + 2)) - taken), **developerMetadata}
        require(0 < mark["metadataId"] < 2**31, "The ID must be a positive 32-bit number.")
        require(mark["metadataId"] not in taken, "Developer metadata with that ID already exists.")
        self.marks.append(mark)
        used = sum(len(each["metadataKey"] + each["metadataValue"]) for each in self.marks_at(**mark["location"]))
        require(used <= MARK_CHARACTERS, "This would exceed the allowed storage limit.")

    def deleteDeveloperMetadata(self, dataFilter):
        lookup = dataFilter["developerMetadataLookup"]
        wanted = {"location" if name == "metadataLocation" else name: value for name, value in lookup.items()}
        self.marks = [mark for mark in self.marks if any(mark[name] != value for name, value in wanted.items())]

    def _by_id(self, id):
        tab = next((tab for tab in self.tabs if tab.properties["sheetId"] == id), None)
        require(tab, f"No grid with id: {id}")
        return tab

    def _area(self, area):
        tab = self._by_id(area["sheetId"])
        rows, columns = tab.size["rowCount"], tab.size["columnCount"]
        down = range(area.get("startRowIndex", 0), area.get("endRowIndex", rows))
        across = range(area.get("startColumnIndex", 0), area.get("endColumnIndex", columns))
        require(down and across and down.stop <= rows and across.stop <= columns, "Range exceeds grid limits.")
        return tab, down, across

    def _band(self, band):
        tab = self._by_id(band["sheetId"])
        limit = tab.size["rowCount" if band["dimension"] == "ROWS" else "columnCount"]
        require(band["startIndex"] < band["endIndex"] <= limit, "Range exceeds grid limits.")
        return tab, [(band["dimension"], index) for index in range(band["startIndex"], band["endIndex"])]

    def _check_tabs(self):
        titles = [tab.properties["title"].casefold() for tab in self.tabs]
        require(len(set(titles)) == len(titles), "A sheet with that name already exists.")
        require(len({tab.properties["sheetId"] for tab in self.tabs}) == len(titles), "That sheet id is taken.")
        require(all(0 < len(title) <= LONGEST_NAME for title in titles), "A name takes 1 to 100 characters.")
        require(all(t.size.get("frozenRowCount", 0) < t.size["rowCount"] for t in self.tabs), "Can't freeze all rows.")
