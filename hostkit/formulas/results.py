"""Reading the Results tab: the values that the host's formulas gave, with a problem for each that will not do."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any

from hostkit.formulas.counted import COUNTED, Counted
from hostkit.formulas.references import references, spelling
from hostkit.formulas.seats import Seats
from hostkit.games.custom.game import Standing
from hostkit.games.custom.values import RoundResult, SeatResult
from hostkit.games.scoresheet.points import Points, figure
from hostkit.grid import Broken, Found, Grid, Spot
from hostkit.kit import Player, Roster, Row, Unreadable, Whole, YesNo, column, counted, fold
from hostkit.kit.own_words import OWN_WORDS
from hostkit.kit.tabs import ROUND, Tab
from hostkit.kit.words import quoted
from hostkit.parsing.cells import cell_lines, cell_text
from hostkit.parsing.table import InputTab
from hostkit.report import Problem, ProblemKind


class Result(Row, tab="Results"):
    """Your formulas. hostkit reads the values that they give, and never changes this tab."""

    round: int = column("Round 0 holds the opening messages.", kind=ROUND.kind)
    player: Player = column("Whose result this is. A row with no player holds the round's public post.")
    points: Fraction = column("What the player scores in this round alone.", kind=Points())
    garnets: int = column("Won, or paid if negative.", default=0, kind=Whole(None), optional=True)
    message: str = column(
        "Sent to this player alone. In a row with no player, everyone reads it.",
        default="",
        kind=OWN_WORDS,
        optional=True,
    )
    refuse: str = column(
        "A reason, if the move is against the rules. Its author is told before the close, so give nothing away.",
        default="",
        kind=OWN_WORDS,
        optional=True,
    )
    owes: bool = column("No, for a player who need not move in this round.", default=True, optional=True)
    match_over: bool = column("Yes, in any row of a round, makes it the last.", default=False, optional=True)


RESULTS = Tab(Result, "host")

_LARGEST, _MOST_SHARES = 10**12, 1000
_OR_LAY_OUT = "Before play begins, you can instead make a new match like this one, which lays the rows out afresh."

Key = tuple[int, int | None]
"""A round, and a seat or None for the public."""


class Results:
    """The tab as it was saved. Only the cells that are asked for can add to `problems`."""

    def __init__(self, grid: Grid | None, formulas: Mapping[Spot, str], seats: Seats) -> None:
        self.table, self._formulas, self._seats = InputTab(RESULTS, grid), formulas, seats
        self.problems: list[Problem] = list(self.table.problems)
        if grid is None or not grid.rows:
            text = f'There is no tab "{RESULTS.name}" with the columns Round, Player and Points. Add one.'
            self.problems.append(Problem("unreadable", text, RESULTS.name))
        self.is_usable = self.is_sound
        """Whether the tab and its columns were found."""
        self._rows: dict[Key, int] = {}
        self._strays: list[tuple[int | None, Problem]] = []
        """The rows that stand for nobody, each with its round if that is known."""
        for number in self.table.grid.rows if self.is_usable else ():
            if number > self.table.header_row:
                self._place(number)

    @property
    def is_sound(self) -> bool:
        """Whether all that has been asked for so far could be read."""
        return all(problem.kind == "warning" for problem in self.problems)

    @property
    def has_saved_values(self) -> bool:
        grid = self.table.grid
        return any(not isinstance(grid.rows.get(row, {}).get(place), Broken) for row, place in self._formulas)

    @property
    def has_formulas_for_rows(self) -> bool:
        """Whether formulas say whose rows they are, so that only a calculation can show which rows there are."""
        places = [self.table.places.get(header) for header in ("Round", "Player")]
        return any(place in places for _, place in self._formulas)

    def blank(self) -> "Results":
        """A tab with its headers and no rows."""
        return Results(Grid(RESULTS.name, {1: {1: "Round", 2: "Player", 3: "Points"}}), {}, self._seats)

    def typed_names(self) -> list[str]:
        """The names under Player that no formula gives."""
        names = self.table.texts("Player") if self.is_usable else {}
        return [name for number, name in names.items() if (number, self.table.places["Player"]) not in self._formulas]

    def seat_count(self) -> int:
        """How many players have a row in round 1, or 0 if formulas give the rounds."""
        if not self.is_usable or any(place == self.table.places["Round"] for _, place in self._formulas):
            return 0
        rounds, players = self.table.texts("Round"), self.table.places["Player"]
        named = {*self.table.texts("Player"), *(number for number, place in self._formulas if place == players)}
        return sum(rounds.get(number) == "1" for number in named)

    def opening_has_formulas(self) -> bool:
        """Whether a formula has a say in the opening messages."""
        places = [self.table.places.get(header) for header in ("Round", "Player", "Message")]
        opening = [number for (round, _), number in self._rows.items() if round == 0]
        unknown = [problem.row for round, problem in self._strays if round in (0, None)]
        return any((number, place) in self._formulas for number in opening + unknown for place in places)

    def working(self) -> list[tuple[Spot, object]]:
        """What a refusal may rest on: every formula but those under Message, and what is typed in other columns."""
        places, rows = self.table.places, self.table.grid.rows
        typed = {(n, place): row[place] for n, row in rows.items() for place in row.keys() - places.values()}
        formulas = {spot: spelling(text) for spot, text in self._formulas.items() if spot[1] != places.get("Message")}
        return sorted({**typed, **formulas}.items())

    def locate(self, kind: ProblemKind, text: str, key: Key, header: str) -> Problem:
        """A problem at a cell of a round's or a player's row."""
        return self.table.problem(kind, text, self._rows.get(key), header)

    def check_rows(self, rounds: Sequence[int], tab: Counted) -> None:
        """Report the rows that these rounds lack, those that stand for nobody, and those that read another's move."""
        keys = [(round, seat) for round in rounds for seat in self._seats.present(max(round, 1))]
        if self.is_usable and (absent := [key for key in keys if key[0] and key not in self._rows]):
            (round, seat), more = absent[0], f", and {len(absent) - 1} more are missing" if absent[1:] else ""
            text = f"There is no row for {tab.names[seat]} in round {round}{more}. Add what is missing. {_OR_LAY_OUT}"
            self.problems.append(self.table.problem("unreadable", text))
        self.problems += (problem for round, problem in self._strays if round is None or round in rounds)
        for round, seat in keys:
            if number := self._rows.get((round, seat)):
                self.problems += self._misread(number, round, seat, tab)

    def refusal(self, round: int, seat: int) -> str:
        """Why a seat's move is refused, or nothing if it is not."""
        found = self._found((round, seat), "Refuse")
        if isinstance(found, str):
            return " ".join(self._words((round, seat), "Refuse").split())
        if found:
            self._reject((round, seat), "Refuse", 'Have it give a reason in words, or "" for a legal move.')
        return ""

    def excused(self, round: int) -> list[int]:
        """The seats that need not move."""
        return [seat for seat in self._seats.present(round) if not self._yes_or_no((round, seat), "Owes", default=True)]

    def result(self, round: int, standings: Sequence[Standing]) -> RoundResult:
        """All that a close, or for round 0 the start, would publish."""
        present = self._seats.present(max(round, 1))
        seats: list[SeatResult | None] = [
            self._seat_result((round, seat), standing) if seat in present else None
            for seat, standing in enumerate(standings)
        ]
        endings = [self._yes_or_no((round, seat), "Match over", default=False) for seat in (None, *present) if round]
        return {"seats": seats, "post": self._words((round, None), "Message"), "is_last": any(endings)}

    def _seat_result(self, key: Key, standing: Standing) -> SeatResult:
        message = self._words(key, "Message")
        if key[0] == 0 or key not in self._rows:
            return {"move": None, "points": "0", "garnets": 0, "message": message}
        points, garnets = self._number(key, "Points"), self._number(key, "Garnets")
        if self._found(key, "Points") is None and self._yes_or_no(key, "Owes", default=True):
            self._reject(key, "Points", "Have it give a number, which is 0 for no points.")
        if garnets.denominator > 1:
            self._reject(key, "Garnets", "Have it give a whole number.")
        elif standing.garnets is not None and standing.garnets + garnets < 0:
            held = counted(standing.garnets, "garnet")
            self._reject(key, "Garnets", f"The player has only {held}. Take less, or give a reason under Refuse.")
        return {"move": standing.move, "points": _exactly(points), "garnets": int(garnets), "message": message}

    def _place(self, number: int) -> None:
        """Find whose row this is."""
        cells = {header: self.table.grid.rows[number].get(place) for header, place in self.table.places.items()}
        name, round = cell_text(cells["Player"]), None
        with suppress(Unreadable):
            round = ROUND.kind.read(cell_text(cells["Round"]), Roster())
        seat = self._seats.find(name) if name else None
        if round is None and (name or cell_text(cells.get("Message"))):
            text, header = f"{_says('Round', cells['Round'])} Type the round that this row is for.", "Round"
        elif round is None or (round == 0 and name and seat is None and not cell_text(cells.get("Message"))):
            return
        elif name and (seat is None or isinstance(cells["Player"], Broken)):
            text, header = f"{_says('Player', cells['Player'])} Type a name from Players. {_OR_LAY_OUT}", "Player"
        elif (first := self._rows.setdefault((round, seat), number)) != number:
            whose = f"for {name} in" if name else "the public post of"
            text, header = f"Row {first} is {whose} round {round} too. Change or delete one of the two.", "Player"
        else:
            return
        self._strays.append((round, self.table.problem("unreadable", text, number, header)))

    def _misread(self, number: int, round: int, seat: int, tab: Counted) -> Iterator[Problem]:
        """A problem if a row's formulas pick single rows of Counted, and not the one that goes with it.

        That is what sorting the tab, or changing the cast, leaves behind.
        """
        spots = {
            reference.first_row: spot
            for spot in ((number, place) for place in range(1, max(self.table.grid.rows[number]) + 1))
            for reference in references(self._formulas.get(spot, ""))
            if fold(reference.tab) == fold(COUNTED) and reference.is_relative_row
        }
        own_row = tab.row_number(max(round, 1), seat)
        # A formula may look back at the player's other rounds. One that reads the row level with it has been sorted.
        other_rounds = {tab.row_number(each, seat) for each in tab.rounds} - {number}
        if spots and own_row not in spots and other_rounds.isdisjoint(spots):
            text = (
                f"This row is {tab.names[seat]}'s, whose move is in row {own_row} of {COUNTED}, but its formulas "
                f"read row {min(spots)}. Put them right. {_OR_LAY_OUT}"
            )
            # A row that is level with its own in Counted may well mean to read a neighbour's.
            yield self.table.problem("warning" if number == own_row else "unreadable", text, number, "Player")

    def _found(self, key: Key, header: str) -> Found | None:
        found = self.table.grid.rows.get(self._rows.get(key, 0), {}).get(self.table.places.get(header, 0))
        return None if isinstance(found, str) and not found.strip() else found

    def _number(self, key: Key, header: str) -> Fraction:
        found = self._found(key, header)
        if isinstance(found, int | float) and not isinstance(found, bool) and abs(found) < _LARGEST:
            return _meant(Fraction(cell_text(found)))
        if found is not None:
            self._reject(key, header, "Have it give a number of up to 12 digits, and no text or date.")
        return Fraction(0)

    def _words(self, key: Key, header: str) -> str:
        found = self._found(key, header)
        if isinstance(found, str) and len(found) > OWN_WORDS.longest:
            self._reject(key, header, f"Have it give at most {OWN_WORDS.longest:,} characters.")
        elif isinstance(found, str) or (type(found) in (int, float) and found):
            return cell_lines(found)
        elif found is not None:
            # FALSE comes of an IF with no last part, and 0 of a reference to a blank cell.
            self._reject(key, header, 'Have it give text, or "" for no message.')
        return ""

    def _yes_or_no(self, key: Key, header: str, default: bool) -> bool:
        if text := cell_text(self._found(key, header)):
            try:
                return YesNo().read(text, Roster())
            except Unreadable:
                self._reject(key, header, "Have it give yes or no, or TRUE or FALSE.")
        return default

    def _reject(self, key: Key, header: str, fix: str) -> None:
        found = self._found(key, header)
        text = f"{_says(header, found)} {'Mend the formula.' if isinstance(found, Broken) else fix}"
        self.problems.append(self.locate("unreadable", text, key, header))


def _meant(saved: Fraction) -> Fraction:
    """The number that a spreadsheet's 15 digits stand for, so that three thirds of a point tie with a whole one."""
    simple = saved.limit_denominator(_MOST_SHARES)
    return simple if math.isclose(simple, saved, rel_tol=1e-14, abs_tol=1e-13) else round(saved, 15)


def _exactly(points: Fraction) -> str:
    """As a decimal if it is one, or else such as `8/3`."""
    return str(figure(points) if Fraction(figure(points)) == points else points)


def _says(header: str, found: Any) -> str:
    if isinstance(found, Broken):
        return f"{header} holds {found.cause}."
    return f"{header} says {quoted(cell_text(found))}." if cell_text(found) else f"{header} is blank."
