"""A game that the host has written in formulas. It calculates nothing, and plays out the values that it is supplied."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import ClassVar, NamedTuple, cast

from hostkit.games.custom.columns import Move, MoveColumn, column_faults, move_row, usable
from hostkit.games.custom.values import Cells, RoundResult, RoundValues
from hostkit.games.scoresheet.tabs import Rulings
from hostkit.games.scoresheet.totals import PointsGame
from hostkit.kit import (
    BANK,
    Bullets,
    Facts,
    Fault,
    Heading,
    Host,
    Player,
    PlayerName,
    Roster,
    Row,
    Rule,
    Setup,
    Stop,
    as_blocks,
    counted,
    fold,
    require,
    sealed,
)


class NotCalculated(Stop):
    """The formulas' values for the round have not been supplied."""


class Standing(NamedTuple):
    """What counts for one seat in one round."""

    move: Cells | None
    garnets: int | None
    """None once the seat is empty."""


class Custom(PointsGame):
    name = "custom"
    title = "Your own game"
    blurb = "Say what players send, and score it with your own spreadsheet formulas."
    credit = "The host sets the rules, and the host's formulas work out the results."
    rules = (
        "Each round, you send one sealed move, and your last legal one counts. You are told your own points after "
        "every round.",
        "The totals decide the places. Players with equal totals share a place.",
    )
    setup_tabs = (Rule, MoveColumn)
    move_row: ClassVar[type[Move]] = Move

    def __init__(self, host: Host, setup: Setup[Rulings]) -> None:
        super().__init__(host, setup)
        self.seats = {player: seat for seat, player in enumerate(self.players)}
        self.closed: dict[int, list[Standing]] = {}
        """By round, what counted when it closed."""

    @classmethod
    def _for_setup(cls, readings: Callable[[str], Iterable[dict[str, str]]]) -> type["Custom"]:
        if cls is not Custom:
            return cls
        return _with_columns(usable([MoveColumn.from_reading(each, Roster()) for each in readings(MoveColumn.tab)]))

    @classmethod
    def check(cls, setup: Setup[Rulings]) -> Iterator[Fault]:
        yield from column_faults(setup.rows(MoveColumn))

    def start(self) -> None:
        self.host.announce(Heading("What you send"), Bullets(map(_explained, self.setup.rows(MoveColumn))))
        super().start()
        self._pass_on_messages(self._result(0))

    @sealed(Move, one_row=True, owed="with default")
    def move(self, player: Player, row: Move) -> None:
        reason = objection(row, self.setup.rows(MoveColumn), self.host.present)
        require(not reason, reason)
        sent = self.seats[player], as_cells(row, self.seats)
        for refused in self._values(self.host.round).get("refused", ()):
            require((refused["seat"], refused["move"]) != sent, refused["reason"])

    def owes(self, player: Player, kind: type[Row]) -> bool:
        return self.seats[player] not in self._values(self.host.round).get("excused", ()) and super().owes(player, kind)

    def close_round(self) -> Facts:
        round, rows, present = self.host.round, self.host.last(Move), self.host.present
        result = self._result(round)
        moves = {player: as_cells(row, self.seats) for player, row in rows.items()}
        self.closed[round] = [
            Standing(moves.get(player), self.host.garnets(player) if player in present else None)
            for player in self.players
        ]
        points, garnets = dict.fromkeys(self.players, Fraction(0)), {}
        for player in present:
            own = result["seats"][self.seats[player]]
            if own is None or own["move"] != moves.get(player):
                raise Stop(f"Round {round} was calculated for another move by {player}. {_UNDO}", rows.get(player))
            if self.host.garnets(player) + own["garnets"] < 0:
                raise Stop(f"{player} would have too few garnets to pay for round {round}. {_UNDO}")
            points[player], garnets[player] = Fraction(own["points"]), own["garnets"]

        self.add_points(points)
        for player, change in garnets.items():
            self._settle(player, change)
        self._pass_on_messages(result)
        self.reveal_points(points, is_last=result["is_last"])
        return {"moves": {player: row.reading() for player, row in rows.items()}, "points": points, "garnets": garnets}

    def _settle(self, player: Player, change: int) -> None:
        if change:
            source, target = (BANK, player) if change > 0 else (player, BANK)
            self.host.pay(source, target, abs(change), f"{'won' if change > 0 else 'paid'} in round {self.host.round}")
            amount, held = counted(abs(change), "garnet"), self.host.garnets(player)
            self.host.tell(player, f"You {'win' if change > 0 else 'pay'} {amount}, and have {held}.")

    def _pass_on_messages(self, result: RoundResult) -> None:
        for player, own in zip(self.players, result["seats"], strict=True):
            if own and own["message"]:
                self.host.tell(player, *as_blocks([own["message"]]))
        if result["post"]:
            self.host.announce(*as_blocks([result["post"]]))

    def _values(self, round: int) -> RoundValues:
        return cast(RoundValues, self.setup._supplied.get(round, {}))

    def _result(self, round: int) -> RoundResult:
        if (result := self._values(round).get("result")) is None:
            raise NotCalculated(f"Round {round} has not been calculated.")
        if len(result["seats"]) != len(self.players):
            raise Stop("The formulas have a row for each seat, so no seat can be added or removed after the start.")
        return result


_UNDO = "To change a closed round, put the cells back, undo it, and then make the change."


@cache
def _with_columns(declared: tuple[MoveColumn, ...]) -> type[Custom]:
    row = move_row(declared)

    class Designed(Custom):
        move_row = row

        @sealed(row, one_row=True, owed="with default")
        def move(self, player: Player, row: Move) -> None:
            super().move(player, row)

    return Designed


def objection(move: Move, declared: Sequence[MoveColumn], present: Sequence[Player]) -> str:
    """Why a move is against what Columns says, or nothing if it is not."""
    values = {fold(each.header): getattr(move, each.name) for each in move.columns}
    for each in declared:
        if (value := values.get(fold(each.header))) is None:
            continue
        if each.kind == "number" and not each.allows(value):
            return f"{each.header} must be {each.wanted}."
        if each.kind == "player" and value not in present:
            return f"{value} is not in the match."
    return ""


def as_cells(move: Move, seats: Mapping[Player, int]) -> Cells:
    names = {each.header for each in move.columns if isinstance(each.kind, PlayerName)}
    return {header: seats[Player(text)] if header in names else text for header, text in move.reading().items()}


def _explained(declared: MoveColumn) -> str:
    default = f" If you send none, it is {declared.default}." if declared.default else ""
    note = f"{declared.note}." if declared.note[-1:].isalnum() else declared.note
    return f"{declared.header}: {declared.wanted}. {note}".rstrip() + default
