"""Fitting a table to a phone, where a line that wraps would ruin its columns."""

from collections.abc import Sequence
from itertools import chain, islice
from textwrap import wrap
from typing import NamedTuple

from hostkit.grid import width
from hostkit.kit.messages import Table
from hostkit.render.text.plain import aligned, column_widths, number_columns

PHONE, DESKTOP = 34, 72
"""About how many fixed-width characters fit across a chat message."""
_LEAST_ROOM = 14


class Panel(NamedTuple):
    """Some of a table's columns, as lines."""

    head: list[str]
    """The header, and a rule as wide as the panel."""
    rows: list[str]
    groups: Sequence[str] = ()
    """If given, for each row the line under which it stands."""


def panels(table: Table) -> list[Panel]:
    """The plainest layout that fits a phone, or else a desktop. There is none for a table of very long cells."""
    widths = column_widths(table)
    if _span(widths) <= PHONE:
        return [_panel(table)]
    if fitted := _grouped(table, widths) or _stacked(table, widths):
        return fitted
    whole = _panel(table)
    return [whole] if width(whole.head[-1]) <= DESKTOP else []


def _grouped(table: Table, widths: Sequence[int]) -> list[Panel]:
    """A first column that repeats itself becomes a line above each run of rows."""
    groups = [f"{row[0]}:" for row in table.rows]
    repeats = 0 < len(set(groups)) <= len(groups) / 2 and all(row[0] for row in table.rows)
    if not repeats or number_columns(table)[0] or max(_span(widths[1:]), *map(width, groups)) > PHONE:
        return []
    return [_panel(_columns(table, range(1, len(widths))))._replace(groups=groups)]


def _stacked(table: Table, widths: Sequence[int]) -> list[Panel]:
    """A table as several panels, each of which repeats the columns that say whose row it is."""
    key = list(range(_key_length(table)))
    shares: list[list[int]] = []
    for column in range(len(key), len(widths)):
        if not shares or _span([widths[each] for each in (*shares[-1], column)]) > PHONE:
            shares.append(key.copy())
        shares[-1].append(column)
    stack = [_panel(_columns(table, share)) for share in shares]
    return stack if all(width(panel.head[-1]) <= PHONE for panel in stack) else []


def _key_length(table: Table) -> int:
    """How many of the first columns it takes to tell the rows apart by name."""
    for length, is_number in enumerate(number_columns(table), 1):
        if not is_number and len({row[:length] for row in table.rows}) == len(table.rows):
            return length
    return len(table.header)


def _columns(table: Table, kept: Sequence[int]) -> Table:
    return Table([table.header[each] for each in kept], ([row[each] for each in kept] for row in table.rows))


def _panel(table: Table) -> Panel:
    widths = column_widths(table)
    if _span(widths) > PHONE and (room := PHONE - _span([*widths[:-1], 0])) >= _LEAST_ROOM:
        return _wrapped(table, room)
    header, rule, *rows = aligned(table, 2 if _span(widths, gap=2) <= PHONE else 1)
    return Panel([header, rule], rows)


def _wrapped(table: Table, room: int) -> Panel:
    """The last column runs over several lines."""
    rows: list[list[tuple[str | int, ...]]] = []
    for *others, last in table.rows:
        first, *rest = wrap(str(last), room, break_long_words=False, break_on_hyphens=False) or [""]
        rows.append([(*others, first), *((*[""] * len(others), line) for line in rest)])
    lines = iter(aligned(Table(table.header, chain(*rows)), gap=1))
    return Panel([next(lines), next(lines)], ["\n".join(islice(lines, len(row))) for row in rows])


def _span(widths: Sequence[int], gap: int = 1) -> int:
    return sum(widths) + gap * (len(widths) - 1)
