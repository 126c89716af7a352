"""The editor of a match's input tabs."""

from collections.abc import Callable

from hostkit.engine.findings import refused_rows
from hostkit.errors import BadValue
from hostkit.grid import Sheet
from hostkit.kit.kinds import Time
from hostkit.kit.moments import UnreadableTime
from hostkit.kit.tabs import TIME, Tab
from hostkit.kit.words import quoted
from hostkit.match.editing import Attempt, Editor, RowEdit
from hostkit.match.ownership import read_journal
from hostkit.match.session import Session, now
from hostkit.parsing.editing import standard_text
from hostkit.parsing.inputs import read_inputs
from hostkit.parsing.settings import setting_columns
from hostkit.parsing.standard import DECISIONS
from hostkit.parsing.table import InputTab
from hostkit.parsing.when import read_when
from hostkit.render.tabs.inputs import blank_tab
from hostkit.report import Report
from hostkit.steps import Action
from hostkit.storage import Book


class MatchEditor(Editor):
    def __init__(self, book: Book, open_session: Callable[[InputTab | None], Session]) -> None:
        journal = read_journal(book)
        inputs = read_inputs(book, journal.past())
        super().__init__(book, inputs.tables, inputs.roster, setting_columns(inputs.game), journal.started)
        self._inputs, self._open_session = inputs, open_session

    def apply(self, change: RowEdit, call: Action, amend: bool, dry_run: bool) -> Report:
        """A time may be given in words, such as `tomorrow 9pm`. Its cell gets the date that they mean now."""
        cells = dict(change.cells)
        for column in change.table.tab.columns:
            text = cells.get(column.header)
            if text and isinstance(column.kind, Time) and not standard_text(column, text, self._roster):
                try:
                    moment = read_when(text, now(), self._inputs.time_zone, "back" if column is TIME else "ahead")
                except UnreadableTime as hint:
                    example = '2026-03-02 20:00, "Sat 21:00" or "9pm"'
                    fault = f"{column.header} says {quoted(text)}. {hint}Type a time such as {example}."
                    raise BadValue({column.header: fault}) from None
                cells[column.header] = column.kind.write(moment)
        return super().apply(change._replace(cells=cells), call, amend, dry_run)

    def _answer(self, question: str, answer: object) -> RowEdit:
        return self.new_row(DECISIONS.name, None, {"Question": question, "Answer": answer})

    def _attempt(self, edited: InputTab | None, amend: bool) -> Attempt:
        session = self._open_session(edited)
        run = session.run
        # A setup is typed a row at a time, so before the start it need not be sound as a whole.
        faults = run.inputs.problems
        session.gather()
        run.sync(amend)
        if self._started:
            faults = run.inputs.problems
        faults = [problem for problem in faults if problem.kind == "unreadable"]
        if run.taken and run.replay and edited and edited.tab is DECISIONS:
            faults += refused_rows(run, run.replay)
        if self._started:
            return Attempt(faults, run.taken, session.conclude)
        return Attempt(faults, False, lambda write: session.preview())

    def _blank_tab(self, tab: Tab) -> Sheet:
        return blank_tab(self._inputs.game, tab, self._roster.players, self._roster.players)
