"""The editor of a season's input tabs."""

from hostkit.errors import BadValue
from hostkit.grid import Sheet
from hostkit.kit import fold
from hostkit.kit.tabs import Tab
from hostkit.kit.words import quoted
from hostkit.match.editing import Attempt, Editor, RowEdit
from hostkit.parsing.inputs import find_table
from hostkit.parsing.table import InputTab
from hostkit.report import Report
from hostkit.season import advice
from hostkit.season.changes import blank_tab
from hostkit.season.session import DEATH_MATCH_WINNER, SeasonSession
from hostkit.season.tabs import EPISODES, INPUT_TABS, SEASON, Settings
from hostkit.storage import Book

_CHAMPION = "champion"


class SeasonEditor(Editor):
    def __init__(self, book: Book, session: SeasonSession, location: str) -> None:
        session.require_newest()
        run = session.run("check")
        tables = {tab.name: find_table(book, tab) for tab in INPUT_TABS}
        super().__init__(book, tables, run.inputs.roster, [each.header for each in Settings.columns], session.started)
        self._session, self._location, self._progress = session, location, run.progress

    def _answer(self, question: str, answer: object) -> RowEdit:
        """The edit that answers a question. A Death Match winner is for the latest episode that has a Death Match."""
        if fold(question) == fold(_CHAMPION):
            return self.new_row(SEASON.name, None, {"Setting": _CHAMPION, "Value": answer})
        if fold(question) != fold(DEATH_MATCH_WINNER):
            text = f'A season has no question {quoted(question)}. It has "{DEATH_MATCH_WINNER}" and "{_CHAMPION}".'
            raise BadValue({"Question": text})
        episodes = self._progress.episodes if self._progress else []
        if (episode := next((each for each in reversed(episodes) if each.duel), None)) is None:
            raise BadValue({"Question": "No episode has a Death Match yet. Play a main match to its end first."})
        fixture = next((each for each in episode.fixtures if each.death_match_winner), episode.fixtures[0])
        return self.new_row(EPISODES.name, None, {"Match": fixture.match, DEATH_MATCH_WINNER: answer})

    def _attempt(self, edited: InputTab | None, amend: bool) -> Attempt:
        session = self._session.editing(edited) if edited else self._session
        run = session.run("sync", amend=amend)
        report = session.report(run, advice.after_run(run, self._location)) if self._started else session.preview(run)

        def finish(write: bool) -> Report:
            if write:
                session.write(run)
            return report

        faults = [problem for problem in run.problems if problem.kind == "unreadable"]
        return Attempt(faults, self._started and not report.needs_host, finish)

    def _blank_tab(self, tab: Tab) -> Sheet:
        return blank_tab(tab, self._roster.players, self._roster.players)
