"""Reading a match's result from its workbook. A finished match is replayed once in a process, until it changes."""

import json
from threading import Lock
from typing import Any, NamedTuple

from cachetools import LRUCache

from hostkit.engine.journal import Journal
from hostkit.engine.journal.chain import Link
from hostkit.engine.replay.commitment import commitment, committed
from hostkit.engine.run import Run
from hostkit.games import find_game
from hostkit.kit import Game
from hostkit.match.checkpoint import Checkpoint
from hostkit.match.ownership import read_journal
from hostkit.match.session import Session
from hostkit.parsing.inputs import find_table
from hostkit.parsing.settings import MatchTab, has_stakes
from hostkit.parsing.standard import MATCH, input_tabs
from hostkit.render.exports import render_export
from hostkit.render.exports.json_values import match_json
from hostkit.season.results import MatchResult
from hostkit.storage import Book, WriteOptions, open_book
from hostkit.storage.locations import place
from hostkit.storage.queue import rerun_if_overtaken


class _Finished(NamedTuple):
    """A result, with all that it rests on outside the workbook."""

    result: MatchResult
    game: type[Game[Any]]
    checkpoint: Checkpoint
    last_link: list[Link]

    def is_current(self) -> bool:
        return find_game(self.game.name) is self.game and self.checkpoint.read()[-1:] == self.last_link


_finished: LRUCache[tuple[str, str], _Finished] = LRUCache(128)
"""By each workbook's place and digest."""
_lock = Lock()


def read_result(location: str, remembered: MatchResult | None = None) -> MatchResult:
    """A finished match whose game is not installed keeps its `remembered` result, for as long as it is unchanged."""
    return rerun_if_overtaken(lambda: _read_result(location, remembered))


def _read_result(location: str, remembered: MatchResult | None) -> MatchResult:
    book = open_book(location, WriteOptions())
    key = place(location), book.digest
    with _lock:
        known = _finished.get(key)
    if known and known.is_current():
        return known.result
    if remembered and not find_game(_named_game(book)) and remembered.history == _history(read_journal(book)):
        return remembered
    session = Session("season", book, location, WriteOptions())
    result = _result_of(session.run)
    if result.ending:
        checkpoint = Checkpoint(session.own_location)
        with _lock:
            _finished[key] = _Finished(result, session.run.inputs.game, checkpoint, session.last_written[-1:])
    return result


def _result_of(run: Run) -> MatchResult:
    result = MatchResult.from_export(json.loads(render_export(match_json(run, True), "json")))
    result = result._replace(has_stakes=_has_stakes(run))
    if not run.was_started:
        # The players of a match that was prepared early are provisional.
        return result._replace(opening={}) if run.journal.prepared else result
    identity = commitment(committed(run.journal, input_tabs(run.inputs.game)))
    return result._replace(identity=identity, history=_history(run.journal) if result.ending else "")


def _has_stakes(run: Run) -> bool:
    return (
        run.replay.host.outcome.has_stakes if run.replay else has_stakes(run.inputs.settings.reading, run.inputs.game)
    )


def _named_game(book: Book) -> str:
    return MatchTab(find_table(book, MATCH)).text("game")


def _history(journal: Journal) -> str:
    """A fingerprint of all that a replay reads. Sending the match's messages leaves it as it is."""
    rows = [(record.id, record.tab, record.round, record.reading) for record in journal.records.values()]
    return commitment([journal.settings and journal.settings.reading, rows, list(journal.closes), journal.defaults])
