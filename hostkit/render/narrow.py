"""Fitting a table to a phone, where a line that wraps would ruin its columns."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hostkit.kit.messages import Table
from hostkit.render.text import aligned, column_widths, number_columns, width

PHONE, DESKTOP = 34, 72
"""About how many fixed-width characters fit across a chat message."""


class Panel(NamedTuple):
    """Some of a table's columns, as lines."""

    head: list[str]
    rows: list[str]
    groups: Sequence[str] = ()
    """If given, for each row the line under which it stands."""


def panels(table: Table) -> list[Panel]:
    """The plainest layout that fits a phone, or else a desktop. There is none for a table of long sentences."""
    widths = column_widths(table)
    if _span(widths) <= PHONE:
        return [_panel(table, range(len(widths)), widths)]
    if fitted := _grouped(table, widths) or _stacked(table, widths):
        return fitted
    return [_panel(table, range(len(widths)), widths)] if _span(widths) <= DESKTOP else []


def _grouped(table: Table, widths: Sequence[int]) -> list[Panel]:
    """A first column that repeats itself becomes a line above each run of rows."""
    groups = [f"{row[0]}:" for row in table.rows]
    repeats = 0 < len(set(groups)) <= len(groups) / 2 and all(row[0] for row in table.rows)
    if not repeats or number_columns(table)[0] or max(_span(widths[1:]), *map(width, groups)) > PHONE:
        return []
    return [_panel(table, range(1, len(widths)), widths)._replace(groups=groups)]


def _stacked(table: Table, widths: Sequence[int]) -> list[Panel]:
    """The columns are shared among several panels, each of which repeats those that say whose row it is."""
    key = list(range(_key_length(table)))
    shares: list[list[int]] = []
    for column in range(len(key), len(widths)):
        if _span([widths[each] for each in (*key, column)]) > PHONE:
            return []
        if not shares or _span([widths[each] for each in (*shares[-1], column)]) > PHONE:
            shares.append(key.copy())
        shares[-1].append(column)
    return [_panel(table, share, widths) for share in shares]


def _key_length(table: Table) -> int:
    """How many of the first columns it takes to tell the rows apart by name."""
    for length, is_number in enumerate(number_columns(table), 1):
        if not is_number and len({row[:length] for row in table.rows}) == len(table.rows):
            return length
    return len(table.header)


def _panel(table: Table, columns: Iterable[int], widths: Sequence[int]) -> Panel:
    kept = list(columns)
    if len(kept) < len(widths):
        header, *rows = ([row[each] for each in kept] for row in (table.header, *table.rows))
        table = Table(map(str, header), rows)
    lines = aligned(table, 2 if _span([widths[each] for each in kept], gap=2) <= PHONE else 1)
    return Panel(lines[:2], lines[2:])


def _span(widths: Sequence[int], gap: int = 1) -> int:
    return sum(widths) + gap * (len(widths) - 1)
