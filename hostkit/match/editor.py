"""The editor of a match's input tabs."""

from collections.abc import Callable

from hostkit.engine.findings import refused_rows
from hostkit.grid import Sheet
from hostkit.kit.tabs import Tab
from hostkit.match.editing import Attempt, Editor, RowEdit
from hostkit.match.ownership import read_journal
from hostkit.match.session import Session
from hostkit.parsing.inputs import read_inputs
from hostkit.parsing.settings import setting_columns
from hostkit.parsing.standard import DECISIONS
from hostkit.parsing.table import InputTab
from hostkit.render.tabs.inputs import blank_tab
from hostkit.storage import Book


class MatchEditor(Editor):
    def __init__(self, book: Book, open_session: Callable[[InputTab | None], Session]) -> None:
        journal = read_journal(book)
        inputs = read_inputs(book, journal.past())
        super().__init__(book, inputs.tables, inputs.roster, setting_columns(inputs.game), journal.started)
        self._game, self._open_session = inputs.game, open_session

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
        return blank_tab(self._game, tab, self._roster.players, self._roster.players)
