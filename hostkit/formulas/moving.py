"""Moving a formula to a Results tab that is laid out for another cast, or for more rounds."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

from hostkit.formulas.counted import COUNTED
from hostkit.formulas.layout import ResultsLayout
from hostkit.formulas.references import End, Reference, references, with_rows
from hostkit.formulas.results import RESULTS, Key
from hostkit.kit import fold

_NOWHERE: Key = (0, None)
"""In place of a row's key, for a formula that stands outside the table."""


@dataclass
class Mover:
    """Keeps what each reference to Counted or Results means: a player's own row, a whole round, the whole table."""

    old: ResultsLayout
    new: ResultsLayout
    old_results: Mapping[int, Key]
    """Whose each row of the old Results was."""
    table_places: Collection[int]
    """The columns of Results that go with its rows."""
    is_circle: bool = False
    """Whether the seat before the first is the last of the same round, and not of the round before."""

    def moved(self, formula: str, source: Key = _NOWHERE, target: Key = _NOWHERE, home: str = RESULTS.name) -> str:
        """A formula of the tab `home`, taken from the row of one key to the row of another."""
        picks_round = any(1 in each.places and len(set(each.ends)) == 2 for each in references(formula))

        def rows(reference: Reference) -> tuple[int, ...]:
            tab = fold(reference.tab or home)
            if tab == fold(RESULTS.name) and reference.places.start in self.table_places:
                return _Move(self, self.old_results, source, target).ends(reference.ends, picks_round)
            if tab == fold(COUNTED):
                return _Move(self, self._old_counted, source, target).ends(reference.ends, picks_round)
            # A tab of the host's own is taken to run level with Counted.
            shift = self.new_rows[target] - self._old_rows.get(source, 0) if _is_move(source) else 0
            return tuple(end.row if end.is_fixed else max(end.row + shift, 1) for end in reference.ends)

        return with_rows(formula, rows)

    @cached_property
    def new_rows(self) -> dict[Key, int]:
        return self.new.rows

    @cached_property
    def _old_rows(self) -> dict[Key, int]:
        return self.old.rows

    @cached_property
    def _old_counted(self) -> dict[int, Key]:
        return {row: key for key, row in self._old_rows.items() if _is_move(key)}


@dataclass
class _Move:
    """One formula's move, as it bears on references to one of the two tabs."""

    mover: Mover
    keys: Mapping[int, Key]
    """Whose each row of that tab was."""
    source: Key
    target: Key

    def ends(self, ends: tuple[End, ...], picks_round: bool) -> tuple[int, ...]:
        """A formula that `picks_round` from a range of rounds wants all of them in its other ranges too."""
        old, new = self.mover.old, self.mover.new
        first, last = self.keys.get(ends[0].row), self.keys.get(ends[-1].row)
        is_block = ends[0].is_fixed == ends[-1].is_fixed and ends[0] != ends[-1] and (first is None or first[1] == 0)
        if not (is_block and last and last[1] == old.seats - 1 and last[0]):
            return tuple(self._end(end, is_bottom=place > 0) for place, end in enumerate(ends))
        is_one_round = first is not None and first[0] == last[0] and not (old.rounds == 1 and picks_round)
        is_whole = last[0] == old.rounds and not is_one_round and (picks_round or self.source[0] != last[0])
        bottom = self._row(new.rounds if is_whole else self._round(last[0]), new.seats - 1)
        if first is None:
            return ends[0].row, bottom
        return self._row(self._round(first[0]) if is_one_round else first[0], 0), bottom

    def _end(self, end: End, is_bottom: bool) -> int:
        old, new, key = self.mover.old, self.mover.new, self.keys.get(end.row)
        (_, own), (_, new_own) = self.source, self.target
        if not end.is_fixed and _is_move(self.source) and not self.mover.is_circle:
            # The row above or below is still that, even where it is the header or another round's.
            for step in (-1, 1):
                if self.keys.get(end.row - step) == self.source:
                    return self.mover.new_rows[self.target] + step
        if is_bottom and end.row >= max(self.keys) and (key is None or end.is_fixed):
            return max(end.row, len(self.mover.new_rows) + 1)
        if key is None:
            return end.row
        round, seat = key
        if not end.is_fixed or round == self.source[0] > 1:
            round = self._round(round)
        if seat is None or (old.seats, own) == (new.seats, new_own):
            return self._row(round, seat)
        if end.is_fixed or own is None or new_own is None:
            return self._row(round, new.seats - 1 if seat == old.seats - 1 else min(seat, new.seats - 1))
        distance = min(((seat - own) % old.seats - lap for lap in (0, old.seats)), key=abs)
        return self._row(round, (new_own + distance) % new.seats)

    def _round(self, round: int) -> int:
        """A round moves on with the formula, unless it is the first seen from afar, which is where roles are dealt."""
        return round if round == 0 or (round == 1 and self.source[0] > 2) else round + self.target[0] - self.source[0]

    def _row(self, round: int, seat: int | None) -> int:
        return self.mover.new_rows[max(min(round, self.mover.new.rounds), 0), seat]


def _is_move(key: Key) -> bool:
    """Whether it is a player's row in a round of play, which Counted has too."""
    return key[0] > 0 and key[1] is not None
