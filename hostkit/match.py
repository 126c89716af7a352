"""A match in its workbook: the one place where reading, the engine, rendering and writing meet."""

import json
import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import UTC, datetime
from typing import Literal

from hostkit.books import Book, Insist, open_book
from hostkit.engine.findings import find_problems
from hostkit.engine.run import NewDeadline, Obstacle, Run, World
from hostkit.errors import NeedsHost, UsageError
from hostkit.kit import Player, Roster, Unreadable
from hostkit.kit.kinds import Time
from hostkit.kit.words import quoted, tidy
from hostkit.ownership import read_journal, tabs_in_the_way
from hostkit.reading.inputs import read_inputs
from hostkit.reading.players import unknown_player
from hostkit.render import advice
from hostkit.render.export import match_json
from hostkit.render.reports import run_report
from hostkit.render.text import plain_text
from hostkit.render.workbook import output_tabs, run_changes
from hostkit.report import Report

Bots = Mapping[str, str | os.PathLike[str]]
"""The Python file that plays each of these players' seats."""


class Match:
    """A match workbook. Each method reads it afresh, so one `Match` may be kept while the host edits.

    A method that changes the match raises `NeedsHost` where the command would exit with status 1. With
    `dry_run` it reports what it would do, and writes nothing.
    """

    def __init__(
        self, book: str | os.PathLike[str], *, ignore_lock: bool = False, allow_link_sharing: bool = False
    ) -> None:
        self._location = os.fspath(book)
        self._insist = Insist(ignore_lock, allow_link_sharing)

    def start(self, *, deadline: datetime | str | None = None, dry_run: bool = False) -> Report:
        """Deal any setup that is blank, check it, and write the opening post and DMs."""
        when = _deadline(deadline)
        return self._play("start", lambda run: run.start(when), dry_run)

    def check(self) -> Report:
        """Report the open round, who is missing and every problem. Writes nothing."""
        book, run = self._begin("check")
        run.sync(amend=False)
        report = run_report(run, find_problems(run), advice.after_check(run, self._location))
        in_the_way = tuple(tabs_in_the_way(book, run.journal, output_tabs(run.journal)))
        under_way = run.was_started or bool(run.trial and run.trial.sent)
        blocked = under_way and any(problem.kind in ("missing", "question") for problem in report.problems)
        return replace(
            report,
            next_step=advice.RENAME_TABS if in_the_way else report.next_step,
            needs_host=report.needs_host or blocked or bool(in_the_way),
            problems=in_the_way + report.problems,
            messages=(),
        )

    def sync(self, *, amend: bool = False, bots: Bots | None = None, dry_run: bool = False) -> Report:
        """Take in new rows, answer instant actions and write receipts. The round stays open."""
        return self._play("sync", lambda run: run.sync(amend), dry_run, bots)

    def resolve(
        self,
        *,
        through: int | Literal["end"] | None = None,
        allow_missing: bool = False,
        deadline: datetime | str | None = None,
        amend: bool = False,
        bots: Bots | None = None,
        dry_run: bool = False,
    ) -> Report:
        """Sync, then close the open round, or every round up to `through`, and write the results."""
        when = _deadline(deadline)
        book, run = self._begin("resolve", bots)
        rounds = run.inputs.game.rounds
        if through not in (None, "end", *rounds):
            raise UsageError(f"There is no round {through}. The rounds are {rounds[0]} to {rounds[-1]}; or say end.")
        if through in run.journal.closes and not amend:
            run.verify_history()
            return self._conclude(book, run, write=False)
        run.resolve(rounds[-1] if through == "end" else through, allow_missing, amend, when)
        return self._conclude(book, run, write=not dry_run)

    def undo(self, *, dry_run: bool = False) -> Report:
        """Reopen the last resolved round. The report's `withdrawn` is what had been said since it closed."""
        return self._play("undo", Run.undo, dry_run)

    def show(
        self, *, to: str | None = None, round: int | None = None, latest: bool = False, format: Literal["text"] = "text"
    ) -> str:
        """The public messages, or one player's, ready to paste. `latest` keeps only the newest batch."""
        _require_format(format, "text")
        journal = read_journal(self._open())
        player = self._find_player(to, journal.ever_seated) if to is not None else None
        said = [each for each in journal.said.values() if each.to == player and round in (None, each.round)]
        return "\n\n".join(plain_text(each.blocks) for each in said if not latest or each.run == said[-1].run)

    def export(self, *, format: Literal["json"] = "json", full: bool = False) -> str:
        """The match as it was last written: what is public by now, or with `full` its secrets too."""
        _require_format(format, "json")
        _, run = self._begin("export")
        return json.dumps(match_json(run, full), indent=2)

    def _open(self) -> Book:
        return open_book(self._location, self._insist)

    def _begin(self, command: str, bots: Bots | None = None) -> tuple[Book, Run]:
        book = self._open()
        journal = read_journal(book)
        world = World(datetime.now(UTC).replace(microsecond=0), seed=draw_secret(), salt=draw_secret())
        run = Run(command, read_inputs(book, journal.past()), journal, world)
        if bots:
            # Imported late, since starting processes takes modules that no other run needs.
            from hostkit.bots import seat_bots

            run.bots = seat_bots(bots, run.inputs)
        return book, run

    def _play(self, command: str, act: Callable[[Run], None], dry_run: bool, bots: Bots | None = None) -> Report:
        book, run = self._begin(command, bots)
        act(run)
        return self._conclude(book, run, write=not dry_run)

    def _conclude(self, book: Book, run: Run, write: bool) -> Report:
        problems = find_problems(run)
        outputs = output_tabs(run.journal)
        if in_the_way := tabs_in_the_way(book, run.journal, outputs):
            unreadable = (problem for problem in problems if problem.kind == "unreadable")
            raise NeedsHost(Report(advice.RENAME_TABS, needs_host=True, problems=(*in_the_way, *unreadable)))
        if write and run.obstacle not in (Obstacle.HISTORY, Obstacle.NOTHING_TO_UNDO):
            run.journal.claim_tabs(outputs)
            book.commit(run_changes(run, advice.on_host_tab(run, book.label), problems))
        report = run_report(run, problems, advice.after_run(run, self._location))
        if report.needs_host:
            raise NeedsHost(report)
        return report

    def _find_player(self, name: str, seated: list[Player]) -> Player:
        """Names that the journal knows come first, and need no reading of the input tabs."""
        if player := Roster(seated).find(name):
            return player
        roster = self._begin("show")[1].inputs.roster
        if player := roster.find(name):
            return player
        raise UsageError(unknown_player(name, roster.players))


def draw_secret() -> str:
    """128 random bits. The letters in front keep a spreadsheet from taking it for a number."""
    return f"hk{os.urandom(16).hex()}"


def _deadline(given: datetime | str | None) -> NewDeadline:
    if not isinstance(given, str):
        return given
    if given.casefold() == "auto":
        return "auto"
    try:
        return Time().read(tidy(given), Roster())
    except Unreadable as error:
        raise UsageError(f"The deadline {quoted(given)} cannot be read. {error} Or say auto.") from None


def _require_format(given: str, offered: str) -> None:
    if given != offered:
        raise UsageError(f"There is no format {quoted(given)}. Use {offered}.")
