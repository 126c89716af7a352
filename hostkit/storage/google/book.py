"""A Google Sheet, as a `Book`.

A run makes at most five requests: it reads, asks who the sheet is shared with, reads again, writes one batch, and
if it filled in cells of the host's rows, looks where they landed. Each `recalculate` takes four more.
"""

from collections.abc import Sequence
from contextlib import suppress
from datetime import tzinfo
from hashlib import sha256
from typing import Self

from hostkit.errors import BookBusy, BookError, MaybeWritten
from hostkit.grid import Changes, Grid, Sheet, Spot
from hostkit.report import Problem
from hostkit.steps import Advice, advise, with_prefix
from hostkit.storage.book import TurnLost, WriteOptions
from hostkit.storage.google.batch import Batch
from hostkit.storage.google.links import sheet_id, sheet_url
from hostkit.storage.google.refusals import Rejected
from hostkit.storage.google.service import Json, connect
from hostkit.storage.google.single_cells import Patch
from hostkit.storage.google.snapshot import FIELDS, Snapshot, TabSnapshot
from hostkit.storage.google.turns import Turn
from hostkit.storage.google.waiting import TransientError, with_retries
from hostkit.storage.google.whole_tabs import SIGNED


class GoogleBook:
    recalculates = True
    is_in_memory = False

    def __init__(self, url: str, options: WriteOptions) -> None:
        self._id, self._options = sheet_id(url), options
        self.warnings: list[Problem] = []
        self._service = connect()
        self._opened = with_retries(self._read)
        self._tab_list = _tab_list(self._opened)
        self._preamble: list[Json] = []
        self._relied_on: set[str] = set()
        """The tabs in which an edit would make the run out of date, by their names in lower case."""

    @classmethod
    def blank(cls, url: str, first_tab: str, options: WriteOptions) -> Self:
        """A sheet with nothing in it, whose first tab is renamed by its commit."""
        book = cls(url, options)
        if any(book.grid(tab.name).rows or tab.typed() or not tab.row_count for tab in book._opened.tabs):
            raise BookError(
                f"{book.label} is not blank, and hostkit never overwrites a workbook. Make a blank sheet at "
                "https://sheets.new, and use its link."
            )
        tab = book._opened.find(first_tab) or book._opened.tabs[0]
        tab.name = first_tab
        book._relied_on.add(first_tab.casefold())
        properties = {"sheetId": tab.id, "title": first_tab}
        book._preamble.append({"updateSheetProperties": {"properties": properties, "fields": "title"}})
        return book

    @property
    def label(self) -> str:
        return sheet_url(self._id)

    @property
    def time_zone(self) -> tzinfo | None:
        return self._opened.time_zone

    @property
    def names(self) -> list[str]:
        return [tab.name for tab in self._opened.tabs]

    @property
    def digest(self) -> str:
        """A hash that changes with any edit to any tab."""
        return sha256(ascii([(tab.name, tab.edits()) for tab in self._opened.tabs]).encode()).hexdigest()

    def grid(self, name: str) -> Grid:
        self._relied_on.add(name.casefold())
        return self.peek(name)

    def peek(self, name: str) -> Grid:
        return self._tab(name).grid()

    def formulas(self, name: str) -> dict[Spot, str]:
        return self._tab(name).formulas()

    def recalculate(self, sheets: Sequence[Sheet]) -> None:
        """Write the tabs, and go on from a new reading, unless anything else that the run relies on has changed."""
        self.commit(Changes(sheets, {}, ""))
        now, written = with_retries(self._read), {sheet.name.casefold() for sheet in sheets}
        for name in self._relied_on - written:
            old, new = self._opened.find(name), now.find(name)
            if old and (new is None or old.edits() != new.edits()):
                raise TurnLost(self.label)
        self._opened, self._tab_list = now, _tab_list(now)

    def is_signed(self, name: str) -> bool:
        return SIGNED in self._tab(name).marks

    def commit(self, changes: Changes) -> None:
        batch = Batch(changes, self._opened)
        if not (requests := [*self._preamble, *batch.requests]):
            return
        self._relied_on.update(map(str.casefold, (*changes.cells, *(sheet.name for sheet in changes.sheets))))
        if not self._options.allow_link_sharing:
            self._require_private()
        self._write(requests)
        self._warn_of_misplaced([patch for patch in batch.patches if patch.filled_in])

    def _tab(self, name: str) -> TabSnapshot:
        return self._opened.tabs[self.names.index(name)]

    def _read(self) -> Snapshot:
        return Snapshot(self._service.read(self._id, FIELDS))

    def _require_private(self) -> None:
        try:
            audiences = with_retries(lambda: set(self._service.audiences(self._id)))
        except Rejected as refusal:
            unseen = f"hostkit cannot see who {self.label} is shared with, so no secrets were written."
            regardless = _open_anyway('If Share > General access says "Restricted", you may write regardless.')
            raise BookError(Advice(with_prefix(unseen, refusal.steps), regardless)) from None
        if audiences & {"anyone", "domain"}:
            who = "Anyone" if "anyone" in audiences else "Anyone in your organisation"
            restrict = (
                f"{who} with the link can read {self.label}, hidden tabs and all, so no secrets were written. In the "
                'sheet, click Share and set General access to "Restricted". Check File > Share > Publish to web too, '
                "which hostkit cannot see."
            )
            raise BookError(Advice(restrict, _open_anyway("Or allow link sharing, to write regardless.")))

    def _write(self, requests: Sequence[Json]) -> None:
        """Send the batch, once. Each attempt reads first, since the last may have landed with its reply lost."""
        turn = Turn(self._opened)
        in_doubt = False

        def attempt() -> None:
            nonlocal in_doubt
            now = self._read()
            if turn.has_landed(now):
                return
            if not turn.is_free(now):
                in_doubt = in_doubt and turn.is_forgotten(now)
                raise TurnLost(self.label)
            if self._is_edited(now):
                raise BookBusy(f"{self.label} changed while hostkit was working, so nothing was written. Try again.")
            try:
                self._service.write(self._id, [*turn.requests(), *requests])
            except TransientError as error:
                in_doubt = in_doubt or not error.refused
                raise
            except Rejected:
                # A second host, an edit, or an earlier attempt of our own may have got in since that read.
                now = self._read()
                if turn.is_free(now) and not self._is_edited(now):
                    in_doubt = False
                    raise
                attempt()

        try:
            with_retries(attempt)
        except BookError:
            if not in_doubt:
                raise
            text = (
                f"Google did not confirm the write to {self.label}, which holds either all of it or none. Before you "
                "try again, wait a few minutes, and then look at the sheet or check it to see which."
            )
            raise MaybeWritten(advise(text, "check")) from None

    def _is_edited(self, now: Snapshot) -> bool:
        return _tab_list(now) != self._tab_list or any(
            old.name.casefold() in self._relied_on and old.edits() != new.edits()
            for old, new in zip(self._opened.tabs, now.tabs, strict=True)
        )

    def _warn_of_misplaced(self, patches: Sequence[Patch]) -> None:
        """Tell the host of cells that went into moved rows. The write has landed, so this never fails the run."""
        if not patches:
            return
        with suppress(TransientError, BookError):
            now = self._read()
            if cells := [cell for p in patches if (tab := now.find(p.tab.name)) for cell in p.misplaced(tab)]:
                text = (
                    f"Rows were edited or moved just as hostkit filled in {', '.join(cells)}. Check those cells in "
                    f"{self.label}. File > Version history shows what they held before."
                )
                self.warnings.append(Problem("warning", text))


def _open_anyway(text: str) -> Advice:
    return advise(text, "open", allow_link_sharing=True)


def _tab_list(snapshot: Snapshot) -> list[tuple[int, str]]:
    return [(tab.id, tab.name) for tab in snapshot.tabs]
