"""Moving a formula to a Results tab that is laid out for another cast, or for more rounds."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from openpyxl.utils.cell import column_index_from_string

from hostkit.formulas.counted import COUNTED
from hostkit.formulas.layout import Layout
from hostkit.formulas.references import End, Reference, references, with_rows
from hostkit.formulas.results import RESULTS, Key
from hostkit.kit import fold

_NOWHERE: Key = (0, None)
"""In place of a row's key, for a formula that stands outside the table."""


@dataclass
class Mover:
    """Keeps what each reference to Counted or Results means: a player's own row, a whole round, the whole table."""

    old: Layout
    new: Layout
    old_results: Mapping[int, Key]
    """Whose each row of the old Results was."""
    table_width: int

    def moved(self, formula: str, source: Key = _NOWHERE, target: Key = _NOWHERE, home: str = RESULTS.name) -> str:
        """A formula of the tab `home`, taken from the row of one key to the row of another."""
        picks_round = any(each.column == "A" and len(each.ends) == 2 for each in references(formula))

        def rows(reference: Reference) -> tuple[int, ...]:
            tab = fold(reference.tab or home)
            if tab == fold(RESULTS.name) and column_index_from_string(reference.column) <= self.table_width:
                return self._in_table(reference.ends, self.old_results, source, target, picks_round)
            if tab == fold(COUNTED):
                return self._in_table(reference.ends, self._old_counted, source, target, picks_round)
            # A tab of the host's own is taken to run level with Counted.
            is_move = source[0] > 0 and source[1] is not None
            shift = self._new_rows[target] - self._old_rows.get(source, self._new_rows[target]) if is_move else 0
            return tuple(end.row if end.is_fixed else max(end.row + shift, 1) for end in reference.ends)

        return with_rows(formula, rows)

    @cached_property
    def _old_rows(self) -> dict[Key, int]:
        return self.old.rows

    @cached_property
    def _new_rows(self) -> dict[Key, int]:
        return self.new.rows

    @cached_property
    def _old_counted(self) -> dict[int, Key]:
        return {row: key for key, row in self._old_rows.items() if key[0] and key[1] is not None}

    def _in_table(
        self, ends: tuple[End, ...], keys: Mapping[int, Key], source: Key, target: Key, picks_round: bool
    ) -> tuple[int, ...]:
        first, last = keys.get(ends[0].row), keys.get(ends[-1].row)
        is_block = len(ends) == 2 and ends[0].is_fixed == ends[1].is_fixed and ends[0] != ends[1]
        if not (is_block and last and last[0] and last[1] == self.old.seats - 1 and (first is None or first[1] == 0)):
            return tuple(self._one_end(end, keys, source, target, place > 0) for place, end in enumerate(ends))
        is_one_round = first is not None and first[0] == last[0] and not (self.old.rounds == 1 and picks_round)
        is_whole = last[0] == self.old.rounds and not is_one_round and (picks_round or source[0] != last[0])
        later = target[0] - source[0]
        top = ends[0].row if first is None else self._row(first[0] + (later if is_one_round else 0), 0)
        return top, self._row(self.new.rounds if is_whole else last[0] + later, self.new.seats - 1)

    def _one_end(self, end: End, keys: Mapping[int, Key], source: Key, target: Key, is_bottom: bool) -> int:
        if (key := keys.get(end.row)) is None or (is_bottom and end.is_fixed and end.row == max(keys)):
            reaches_the_end = is_bottom and end.row >= max(keys)
            return max(end.row, max(self._new_rows.values())) if reaches_the_end else end.row
        round, seat = key
        # From a late round, a reference to the first is for what was dealt in it.
        if round and (round == source[0] or not (end.is_fixed or (round == 1 and source[0] > 2))):
            round += target[0] - source[0]
        if seat is None or self.old.seats == self.new.seats and source[1] == target[1]:
            return self._row(round, seat)
        if end.is_fixed or source[1] is None or target[1] is None:
            return self._row(round, self.new.seats - 1 if seat == self.old.seats - 1 else min(seat, self.new.seats - 1))
        # The table is a circle, so that the last seat's neighbour is the first.
        distance = min(((seat - source[1]) % self.old.seats - lap for lap in (0, self.old.seats)), key=abs)
        return self._row(round, (target[1] + distance) % self.new.seats)

    def _row(self, round: int, seat: int | None) -> int:
        return self._new_rows[min(round, self.new.rounds), seat]
