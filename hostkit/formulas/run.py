"""A run of a match that the host's formulas score. To the engine, their values are supplied from outside."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import cast

from hostkit.engine.closing import Obstacle
from hostkit.engine.commands import Command
from hostkit.engine.journal import Journal
from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.trial import Trial
from hostkit.engine.run import Run
from hostkit.engine.run_state import World
from hostkit.formulas import wording
from hostkit.formulas.calculator import Calculator
from hostkit.formulas.counted import CALCULATION, COUNTED, Counted, headers_for
from hostkit.formulas.drift import drift
from hostkit.formulas.headers import misled_formulas
from hostkit.formulas.intrusions import CountedShape
from hostkit.formulas.judging import Judgement, Judging
from hostkit.formulas.moves import changed_columns, missing_players, moves_dropdowns, relaid_moves
from hostkit.formulas.results import RESULTS
from hostkit.formulas.seats import Seats
from hostkit.formulas.standings import before_start, counted_tab, declared_columns, typed_moves
from hostkit.formulas.workings import dice
from hostkit.games.custom.columns import Move, MoveColumn
from hostkit.games.custom.game import Custom
from hostkit.games.custom.values import RoundValues
from hostkit.grid import Changes
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.standard import PLAYERS
from hostkit.render.tabs import look
from hostkit.render.tabs.changes import run_changes
from hostkit.report import Problem

OWN_TABS = {RESULTS.name: look.SETUP, COUNTED: look.SECRET, CALCULATION: look.SECRET}
"""The tabs that no other game has, and that the engine does not read."""
_MOST_WARNINGS = 3
"""Of rows that are out of place, where one slip can shift them all."""


class FormulaRun(Run):
    def __init__(
        self, command: Command, inputs: Inputs, journal: Journal, world: World, is_copy: bool, calculator: Calculator
    ) -> None:
        self._calculator = calculator
        self._new_moves_tab = None if journal.started else relaid_moves(inputs, calculator.former_headers())
        self._stopped_by: Judgement | None = None
        """The verdict on a round that this run failed to close."""
        super().__init__(command, inputs, journal, world, is_copy)

    @cached_property
    def trial(self) -> Trial | None:
        """A trial close has no values to close on, and that stands in nobody's way."""
        if trial := super().trial:
            trial.stop = None
        return trial

    def undo(self) -> None:
        super().undo()
        if self.replay and not self.obstacle and self.inputs.setup_readable and not any(self._obstructions()):
            self._judge(self.replay)

    def changes(self, next_step: str, problems: Sequence[Problem]) -> Changes:
        """Those of any run, with Counted if it is new, and with Moves fitted to Columns at the start."""
        changes = run_changes(self, next_step, problems, OWN_TABS)
        sheets, cells = [*changes.sheets, *self._calculator.unwritten], dict(changes.cells)
        if self._new_moves_tab:
            sheets.append(self._new_moves_tab)
        elif self.journal.started and not self.was_started and self.inputs.tables[Move.tab].exists:
            changes = changes._replace(dropdowns=moves_dropdowns(self.inputs))
        if self._calculator.unwritten and not self.journal.started:
            # Random must come of the same seed when the start is tried again.
            cells[self.inputs.match.table.grid.name] = self.inputs.match.table.written
        return changes._replace(sheets=sheets, cells=cells)

    def _check_setup(self) -> None:
        setup_problems = self.inputs.tables[MoveColumn.tab].problems
        setup_problems += self._obstructions()
        if self.inputs.setup_readable:
            super()._check_setup()
        for step in (self._check_cast, self._check_headers, self._take_opening):
            if self.inputs.setup_readable and not self.journal.started:
                setup_problems += step()

    def _obstructions(self) -> Iterator[Problem]:
        seats, columns = (len(self.journal.records_of(tab)) for tab in (PLAYERS.name, MoveColumn.tab))
        shape = CountedShape(seats, columns) if self.was_started else None
        yield from self._calculator.tabs_in_the_way() or self._calculator.intrusions(shape)
        yield from changed_columns(self.inputs, self.journal)

    def _check_cast(self) -> Iterator[Problem]:
        yield from missing_players(self.inputs)
        # The season reads a prepared match with its provisional players.
        if self.journal.prepared and self.command != "season":
            seats = Seats(self.inputs, self.journal)
            if (laid_out := self._calculator.saved(seats).seat_count()) not in (0, len(seats)):
                yield wording.another_cast(laid_out, len(seats))

    def _check_headers(self) -> list[Problem]:
        """Stop once for formulas whose columns have moved. They may mean the new ones, which only the host knows."""
        calculator, headers = self._calculator, headers_for(declared_columns(self.inputs))
        problems = misled_formulas(calculator.workings, calculator.former_headers(), headers)
        if any(problem.kind != "warning" for problem in problems):
            seats = Seats(self.inputs, self.journal)
            calculator.calculate(self._opening_counted(seats), seats)
            self.hold_up = wording.how_to_check_letters(calculator)
        return problems

    def _opening_counted(self, seats: Seats) -> Counted:
        return before_start(self.inputs, seats, seats.names(self._calculator.saved(seats).typed_names()))

    def _take_opening(self) -> list[Problem]:
        """Record the opening messages, or return why that cannot be done. Typed ones need no calculation."""
        calculator, seats = self._calculator, Seats(self.inputs, self.journal)
        results, counted = calculator.saved(seats), self._opening_counted(seats)
        if results.opening_has_formulas():
            if current := calculator.calculate(counted, seats):
                results = current
            elif calculator.is_live and self.command == "check":
                # The start will have them calculated, and a check shows no messages.
                results = results.blank()
            else:
                self.hold_up = wording.how_to_recalculate(calculator, "start")
                return [wording.out_of_date(results, 0, calculator)]
        if not results.is_usable:
            # The formulas may be written once Counted is there to write them on.
            results = results.blank()
        results.check_rows([0], counted)
        opening = results.result(0, counted.rounds[1])
        if results.is_sound:
            self.journal.supply(0, {"result": opening})
        return results.problems

    def _close(self, replay: Replay, allow_missing: bool, guarded: bool) -> Obstacle | None:
        round, verdict = replay.round, self._judge(replay)
        frozen: RoundValues = {**verdict.values, "result": verdict.result} if verdict.result else verdict.values
        replay.script.supplied[round] = frozen
        if obstacle := self.closing(replay).close(allow_missing, guarded):
            self.replay = self._replay()
            self._stopped_by = None if obstacle is Obstacle.NOBODY_SUBMITTED else verdict
            return Obstacle.UNREADABLE if obstacle is Obstacle.QUESTION and not verdict.is_stale else obstacle
        self.journal.supply(round, frozen)
        self.closed.append(round)
        if not replay.finished:
            self._remember(replay, {"excused": verdict.excused_next} if verdict.excused_next else {})
        return None

    def _publish(self) -> None:
        assert self.replay
        verdict = None if self.replay.finished else self._stopped_by or self._judge(self.replay)
        super()._publish()
        if verdict and self.trial:
            self._report(verdict, self.replay, self.trial)
        self._report_drift(self.replay)
        self.inputs.warnings += dice(self._calculator.workings)

    def _judge(self, replay: Replay) -> Judgement:
        """Bring Counted up to date, and remember what the formulas say of the open round's moves."""
        later = (each.reading for each in self.journal.records_of(Move.tab) if (each.round or 0) > replay.round)
        waiting = (line.reading for line in self.intake.waiting if line.tab.name == Move.tab)
        seats = Seats(self.inputs, self.journal)
        ahead = list(typed_moves(self.inputs, seats, (*later, *waiting)))
        verdict = Judging(self._calculator, self.inputs, seats, replay.script, ahead).verdict()
        self._remember(replay, verdict.values)
        return verdict

    def _remember(self, replay: Replay, values: RoundValues) -> None:
        self.journal.supply(replay.round, values)
        replay.script.supplied[replay.round] = values

    def _report(self, verdict: Judgement, replay: Replay, trial: Trial) -> None:
        """Tell the host what keeps the open round's values from being used, once it matters."""
        calculator, found = self._calculator, self.inputs.warnings
        is_due = self._stopped_by is not None or bool(trial.sent and not trial.missing)
        saved = calculator.saved(Seats(self.inputs, self.journal))
        if verdict.is_stale and is_due and (self._stopped_by or not calculator.is_live):
            found.append(wording.out_of_date(saved, replay.round, calculator))
            if self.obstacle in (None, Obstacle.QUESTION):
                self.hold_up = wording.how_to_recalculate(calculator, "resolve")
        # A formula may well give an error until there are moves for it to work on.
        if verdict.problems and (is_due or trial.sent):
            found += verdict.problems
            # A run that has closed a round has done its work, whatever is amiss in the next.
            if is_due and verdict.result is None and self.obstacle is None and not self.closed:
                self.obstacle = Obstacle.UNREADABLE
        elif not saved.has_formulas_for_rows:
            saved.check_rows(range(replay.round, len(verdict.counted.rounds) + 1), verdict.counted)
            found += (replace(problem, kind="warning") for problem in saved.problems[:_MOST_WARNINGS])

    def _report_drift(self, replay: Replay) -> None:
        seats = Seats(self.inputs, self.journal)
        results, closed = self._calculator.saved(seats), cast(Custom, replay.game).closed
        garnets = [replay.host.garnets(player) for player in replay.host.players]
        counted = counted_tab(self.inputs, seats, seats.names(results.typed_names()), closed, garnets, ())
        if results.is_usable and self._calculator.has_seen(counted, through=len(closed)):
            frozen = {round: self.journal.supplied[round]["result"] for round in (0, *closed)}
            self.inputs.warnings += drift(results, counted, frozen)
