"""Having the formulas judge the open round, until the moves in Counted are all legal."""

from dataclasses import dataclass, field
from hashlib import sha256
from typing import cast

from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.script import Script
from hostkit.formulas.calculator import Calculator
from hostkit.formulas.counted import Counted
from hostkit.formulas.results import Results
from hostkit.formulas.seats import Seats
from hostkit.formulas.standings import TypedMove, counted_tab
from hostkit.games.custom.columns import Move
from hostkit.games.custom.game import Custom, Standing, as_cells
from hostkit.games.custom.values import Cells, Refused, RoundResult, RoundValues
from hostkit.parsing.inputs import Inputs
from hostkit.report import Problem


@dataclass
class Judgement:
    """What the formulas make of the open round."""

    counted: Counted
    values: RoundValues
    """The refusals and who need not move. Until the formulas have seen the moves, they are as last known."""
    result: RoundResult | None = None
    """None while the values are out of date or faulty."""
    is_stale: bool = False
    problems: list[Problem] = field(default_factory=list)
    excused_next: list[int] = field(default_factory=list)
    """The seats that need not move in the round after."""


class Judging:
    """A move that Refuse turns down gives way in Counted to its author's last one before, or to the default.

    The formulas then no longer see it, so the refusal is remembered. It is put to them again whenever a move, a
    balance or the host's working changes, so that no round closes on a refusal that is out of date.
    """

    def __init__(
        self, calculator: Calculator, inputs: Inputs, seats: Seats, script: Script, ahead: list[TypedMove]
    ) -> None:
        """`ahead` are for later rounds, or for one that has only just opened."""
        self._calculator, self._inputs, self._seats = calculator, inputs, seats
        self._round = round = script.next_round
        self._known = cast(RoundValues, script.supplied.get(round, {}))
        replay = _judged_by_columns_alone(script, round)
        game, host = cast(Custom, replay.game), replay.host
        self._closed = game.closed
        self._sent: list[list[Cells]] = [[] for _ in host.players]
        """Each seat's moves that Columns allows, oldest first."""
        for player, move in host.legal(Move):
            self._sent[game.seats[player]].append(as_cells(move, game.seats))
        for typed in (each for each in ahead if each.round == round):
            self._sent[typed.seat].append(typed.move)
        self._garnets = [host.garnets(player) if player in host.present else None for player in host.players]
        self._ahead = ahead
        saved = calculator.saved(seats)
        self._names = seats.names(saved.typed_names())
        judged_on = self._sent, self._garnets, saved.working(), calculator.own_tabs()
        self._basis = sha256(ascii(judged_on).encode()).hexdigest()[:16]

    def verdict(self) -> Judgement:
        refused = [each for each in self._known.get("refused", ()) if each["move"] in self._sent[each["seat"]]]
        while True:
            standings = self._standings(refused)
            so_far = {**self._closed, self._round: standings}
            counted = counted_tab(self._inputs, self._seats, self._names, so_far, self._garnets, self._ahead)
            if (results := self._calculator.calculate(counted, self._seats)) is None:
                return Judgement(counted, _values(refused, self._known.get("excused", [])), is_stale=True)
            results.check_rows([self._round], counted)
            if not results.is_sound:
                return Judgement(counted, _values(refused, self._known.get("excused", [])), problems=results.problems)
            tried = [(seat, standing.move) for seat, standing in enumerate(standings) if standing.move is not None]
            turned_down: list[Refused] = [
                {"seat": seat, "move": move, "reason": reason, "basis": self._basis}
                for seat, move in tried
                if (reason := results.refusal(self._round, seat))
            ]
            refused = [each for each in refused if (each["seat"], each["move"]) not in tried] + turned_down
            if not turned_down:
                return self._read(results, counted, refused)

    def _standings(self, refused: list[Refused]) -> list[Standing]:
        barred = [(each["seat"], each["move"]) for each in refused if each["basis"] == self._basis]
        return [
            Standing(next((move for move in reversed(moves) if (seat, move) not in barred), None), garnets)
            for seat, (moves, garnets) in enumerate(zip(self._sent, self._garnets, strict=True))
        ]

    def _read(self, results: Results, counted: Counted, refused: list[Refused]) -> Judgement:
        values = _values(refused, results.excused(self._round))
        result = results.result(self._round, counted.rounds[self._round])
        verdict = Judgement(counted, values, result if results.is_sound else None, problems=list(results.problems))
        verdict.excused_next = results.excused(self._round + 1)
        return verdict


def _judged_by_columns_alone(script: Script, round: int) -> Replay:
    """A replay in which the open round has been judged, with no refusal by the formulas."""
    replay = Replay(script)
    replay.game.setup._supplied = {**script.supplied, round: {}}
    replay.judge()
    return replay


def _values(refused: list[Refused], excused: list[int]) -> RoundValues:
    """Empty lists are left out, so that a round with nothing to remember leaves no trace in the journal."""
    values: RoundValues = {}
    if refused:
        values["refused"] = refused
    if excused:
        values["excused"] = excused
    return values
