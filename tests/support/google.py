"""A stand-in for Google Sheets and Drive, on loopback.

Import the `google` fixture into a conftest. While it is in use hostkit talks to the stand-in, and waits take no time:

    sheet = google.blank()
    hostkit.new("performance-corruption", sheet.url, players=["Ann", "Bo", "Cy"])
    sheet.type("Bids", [1, "Ann", 2])
    google.fail("write", 503)
    google.before("write", lambda: sheet.set("Bids", "B3", "Bo"))
    hostkit.open(sheet.url).sync()
    assert google.requests.count("write") == 3

The kinds of request are read, write, create, sharing and token.
"""

import json
import re
import threading
from collections import defaultdict
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest
from openpyxl.utils.cell import coordinate_to_tuple

from tests.support.google_sheet import Invalid, Spreadsheet, typed_cell
from tests.support.google_specs import masked, parse_mask, validate

DROPPED, REPLY_LOST = "dropped", "reply lost"
"""Faults: the connection closes before the request has had its effect, or after."""

QUOTA, LARGEST_REQUEST = 60, 10 * 2**20

_ROUTES = {
    "read": r"GET /v4/spreadsheets/([\w-]+)",
    "write": r"POST /v4/spreadsheets/([\w-]+):batchUpdate",
    "create": r"POST /v4/spreadsheets()",
    "sharing": r"GET /drive/v3/files/([\w-]+)/permissions",
    "token": r"POST /token()",
}


def refusal(status, message="Refused.", reason="", headers=None):
    """An error reply in Google's form, for `FakeGoogle.fail`."""
    if status == 502:
        return status, "<html>Bad Gateway</html>", {}
    return status, {"error": {"code": status, "message": message, "details": [{"reason": reason}]}}, headers or {}


class FakeSheet(Spreadsheet):
    """A spreadsheet, as a person in a browser uses it."""

    def __init__(self, id, title):
        super().__init__(title)
        self.url = f"https://docs.google.com/spreadsheets/d/{id}"
        self.audiences = ["user"]
        """Add "anyone" to share it by link. Publishing to the web adds nothing here."""
        self.role = "writer"
        """hostkit's access: writer, reader or None."""

    @property
    def names(self):
        return [tab.properties["title"] for tab in self.tabs]

    def set(self, tab, cell, value):
        """`value` may also be a date or time, `Formula`, `Struck`, `Runs`, `Link` or None. A missing tab is added."""
        self._put(tab, *coordinate_to_tuple(cell), value)

    def type(self, tab, *rows):
        """Add rows below the last one that holds more than unticked boxes."""
        for number, row in enumerate(rows, len(self.rows(tab)) + 1 if tab in self.names else 1):
            for column, value in enumerate(row, 1):
                if value is not None:
                    self._put(tab, number, column, value)

    def data(self, tab, cell):
        """All of a cell's fields: format, note, validation and so on."""
        row, column = coordinate_to_tuple(cell)
        return self.tab(tab).cells.get((row - 1, column - 1), {})

    def cell(self, tab, cell):
        return _plain(self.data(tab, cell))

    def rows(self, tab):
        """The values, without trailing blanks, down to the last row that holds more than unticked boxes."""
        values = {spot: value for spot, cell in self.tab(tab).cells.items() if (value := _plain(cell)) is not None}
        rows = [[] for _ in range(max((row + 1 for (row, _), v in values.items() if v is not False), default=0))]
        for (row, column), value in sorted(values.items()):
            if row < len(rows):
                rows[row] += [*[None] * (column - len(rows[row])), value]
        return rows

    def text(self, tab):
        return "\n".join(" | ".join(str(value) for value in row if value is not None) for row in self.rows(tab))

    def read(self, mask):
        """The reply to `spreadsheets.get`."""
        of_cell = mask["sheets"]["data"]["rowData"]["values"]
        of_tab = {name: inner for name, inner in mask["sheets"].items() if name != "data"}
        formats = {}

        def show(cell):
            style = cell.get("userEnteredFormat")
            if id(style) not in formats:
                formats[id(style)] = masked({"effectiveFormat": style, "userEnteredFormat": style}, of_cell)
            if "userEnteredValue" not in cell and "effectiveValue" not in cell:
                return formats[id(style)]
            shown = formats[id(style)] | {name: value for name, value in _contents(cell).items() if name in of_cell}
            if rich := cell.keys() & {"textFormatRuns", "chipRuns", "hyperlink"}:
                shown |= masked({name: cell[name] for name in rich}, of_cell)
            return shown

        def sheet(tab):
            marks = self.marks_at(sheetId=tab.properties["sheetId"])
            whole = {"properties": tab.properties, "merges": tab.merges, "developerMetadata": marks}
            about = masked(whole | ({"tables": [{"tableId": "1"}]} if tab.is_table else {}), of_tab)
            return about | {"data": [{"rowData": tab.row_data(show)} if tab.cells else {}]}

        about = masked({"properties": self.properties, "developerMetadata": self.marks_at(spreadsheet=True)}, mask)
        return about | {"sheets": [sheet(tab) for tab in self.tabs]}

    def _put(self, name, row, column, value):
        if name not in self.names:
            self.addSheet({"title": name})
        tab, cell = self.tab(name), typed_cell(value)
        tab.size["rowCount"] = max(tab.size["rowCount"], row)
        tab.size["columnCount"] = max(tab.size["columnCount"], column)
        tab.set((row - 1, column - 1), cell, list({"userEnteredValue", *cell}))


def _contents(cell):
    contents = {name: cell[name] for name in ("userEnteredValue", "effectiveValue") if name in cell}
    typed = contents.get("userEnteredValue")
    return {"effectiveValue": typed, **contents} if typed and "formulaValue" not in typed else contents


def _plain(cell):
    return next(iter(_contents(cell).get("effectiveValue", {}).values()), None)


class FakeGoogle:
    def __init__(self):
        self.sheets = {}
        self.refused_for_quota = 0
        self.requests = []
        """The kind of each request so far. Clear it to start counting."""
        self.batches = []
        """The requests of each batch that has landed."""
        self.headers = []
        self.token_reply = {"access_token": "access", "refresh_token": "refresh", "expires_in": 3600}
        self.can_create = True
        self.now = 0.0
        """The seconds that hostkit has waited. The quota is counted on this clock."""
        self.bugs = []
        self._faults, self._hooks, self._times = defaultdict(list), defaultdict(list), defaultdict(list)
        self._one_at_a_time = threading.Lock()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.google = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def blank(self, title="Untitled spreadsheet"):
        id = f"1sheet-{len(self.sheets):04}_{'x' * 32}"
        self.sheets[id] = FakeSheet(id, title)
        return self.sheets[id]

    def sheet(self, url):
        return next(sheet for sheet in self.sheets.values() if url.startswith(sheet.url))

    def fail(self, kind, *faults):
        """The next requests of a kind meet these: a status, a `refusal`, DROPPED, REPLY_LOST, or None for no fault."""
        self._faults[kind] += [refusal(fault) if isinstance(fault, int) else fault for fault in faults]

    def before(self, kind, *edits):
        """Call each of these as one of the next requests of a kind arrives. None lets a request pass."""
        self._hooks[kind] += edits

    def sleep(self, seconds):
        self.now += seconds

    def answer(self, verb, target, headers, data):
        """The status, body and headers of the reply, or None to hang up."""
        url = urlsplit(target)
        [(kind, id)] = [(k, m[1]) for k, route in _ROUTES.items() if (m := re.fullmatch(route, f"{verb} {url.path}"))]
        self.requests.append(kind)
        self.headers.append(headers)
        if self._hooks[kind] and (edit := self._hooks[kind].pop(0)):
            edit()
        fault = self._faults[kind].pop(0) if self._faults[kind] else None
        if fault not in (None, REPLY_LOST):
            return None if fault == DROPPED else fault
        if kind == "token":
            return 200, self.token_reply, {}
        query, body = dict(parse_qsl(url.query)), json.loads(data or "null")
        validate(kind, verb, url.path, query, body)
        try:
            with self._one_at_a_time:
                reply = self._limit(kind, data) or self._serve(kind, id, parse_mask(query["fields"]), body)
        except Invalid as error:
            reply = refusal(400, str(error))
        return None if fault else reply

    def _limit(self, kind, data):
        times = self._times["write" if kind == "create" else kind]
        if kind != "sharing" and sum(self.now - time < 60 for time in times) >= QUOTA:
            self.refused_for_quota += 1
            return refusal(429, "Quota exceeded.", "RATE_LIMIT_EXCEEDED")
        times.append(self.now)
        return refusal(400, "Request payload size exceeds the limit.") if len(data) > LARGEST_REQUEST else None

    def _serve(self, kind, id, mask, body):
        if kind == "create" and self.can_create:
            return 200, {"spreadsheetId": self.blank(body["properties"]["title"]).url.rpartition("/")[2]}, {}
        sheet = self.sheets.get(id)
        if kind != "create" and sheet is None:
            return refusal(404, "Requested entity was not found.")
        if kind == "create" or sheet.role is None or (sheet.role == "reader" and kind != "read"):
            return refusal(403, "The caller does not have permission")
        if kind == "read":
            return 200, sheet.read(mask), {}
        if kind == "sharing":
            return 200, masked({"permissions": [{"type": each} for each in sheet.audiences]}, mask), {}
        sheet.apply(body["requests"])
        self.batches.append(body["requests"])
        return 200, {"spreadsheetId": id}, {}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        google, data = self.server.google, self.rfile.read(int(self.headers.get("Content-Length", 0)))
        try:
            reply = google.answer(self.command, self.path, dict(self.headers), data)
        except Exception as bug:
            google.bugs.append(bug)
            reply = refusal(400, repr(bug))
        if reply:
            status, body, headers = reply
            content = (body if isinstance(body, str) else json.dumps(body)).encode()
            self.send_response(status)
            for name, value in {"Content-Type": "application/json", "Content-Length": len(content), **headers}.items():
                self.send_header(name, value)
            # A client that has timed out is no longer listening.
            with suppress(ConnectionError):
                self.end_headers()
                self.wfile.write(content)

    do_POST = do_GET

    def log_message(self, *arguments):
        """Keeps the log of requests out of the output that tests look at."""


@pytest.fixture
def google(monkeypatch):
    from hostkit.storage.google import service, waiting

    fake = FakeGoogle()
    monkeypatch.setenv("HOSTKIT_GOOGLE_API", fake.url)
    monkeypatch.setattr(waiting, "sleep", fake.sleep)
    monkeypatch.setattr(waiting, "monotonic", lambda: fake.now)
    yield fake
    fake.close()
    service._service.cache_clear()
    assert not fake.bugs, "a request was not one that Google takes"
