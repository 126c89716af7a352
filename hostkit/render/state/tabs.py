"""An input tab as plain values: its columns, and its rows with what became of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from hostkit.kit import BANK, Kind, Roster
from hostkit.kit.kinds import AccountName, ListOf, PlayerName, Time, Whole
from hostkit.kit.rows import Column
from hostkit.kit.tabs import ROUND, VOID, Tab
from hostkit.parsing.cells import is_marked
from hostkit.parsing.editing import filled_rows, player_header, standard_text
from hostkit.parsing.settings import FROM_ROUND, setting_key
from hostkit.parsing.table import Cells, InputTab
from hostkit.render.state.values import ColumnKind, ColumnState, RowState, RowStatus, SettingState, TabState
from hostkit.report import Problem, ProblemKind

_STATUS_OF_PROBLEM: dict[ProblemKind, RowStatus] = {"unreadable": "unreadable", "changed": "changed"}


def tab_state(
    table: InputTab,
    roster: Roster,
    problems: Iterable[Problem],
    rounds: Sequence[int] = (),
    moves: Mapping[int, RowState] | None = None,
) -> TabState:
    """`moves` says what became of the rows that are played, by their numbers."""
    rows = tuple(_rows(table, roster, problems, moves or {}))
    return replace(empty_tab_state(table.tab, roster, rounds), rows=rows)


def empty_tab_state(tab: Tab, roster: Roster, rounds: Sequence[int]) -> TabState:
    own_rounds = tuple(tab.rounds or ()) if tab.takes_submissions else ()
    columns = (_column_state(each, roster, own_rounds or rounds) for each in tab.typed_columns)
    return TabState(
        name=tab.name,
        about=tab.about,
        timing=tab.timing,
        rounds=own_rounds,
        player_header=player_header(tab),
        from_players=tab.from_players,
        columns=tuple(columns),
        rows=(),
    )


def setting_states(columns: Iterable[Column], table: InputTab, roster: Roster) -> tuple[SettingState, ...]:
    """Each setting with the value that it has from the start."""
    rows = (cells for cells in filled_rows(table).values() if "Value" in cells and FROM_ROUND not in cells)
    typed = {setting_key(cells.get("Setting", "")): cells["Value"] for cells in rows}
    return tuple(setting_state(column, roster, typed.get(setting_key(column.header), "")) for column in columns)


def setting_state(column: Column, roster: Roster, value: str = "") -> SettingState:
    return SettingState(
        **vars(_column_state(column, roster, ())),
        value=value,
        meanings={column.kind.write(choice): text for choice, text in column.meanings.items()},
        changeable=column.changeable,
    )


def _column_state(column: Column, roster: Roster, rounds: Sequence[int]) -> ColumnState:
    kind = column.kind
    return ColumnState(
        header=column.header,
        kind=_kind_name(kind),
        note=column.note,
        wanted=kind.wanted,
        choices=tuple(map(str, rounds)) if kind is ROUND.kind else _choices(kind, roster),
        required=column.required or column.needed,
        default="" if column.required or column.default is None else kind.write(column.default),
    )


def _kind_name(kind: Kind[Any]) -> ColumnKind:
    match kind:
        case Whole():
            return "number"
        case Time():
            return "time"
        case PlayerName() | AccountName():
            return "player"
        case ListOf():
            return "list"
    if kind.choices:
        return "choice"
    return "paragraphs" if kind.multiline else "text"


def _choices(kind: Kind[Any], roster: Roster) -> tuple[str, ...]:
    match kind:
        case PlayerName():
            return roster.names
        case AccountName():
            return (*roster.names, BANK)
        case ListOf():
            return _choices(kind.item, roster)
    return kind.choices


def _rows(
    table: InputTab, roster: Roster, problems: Iterable[Problem], moves: Mapping[int, RowState]
) -> Iterator[RowState]:
    at_row = defaultdict(list)
    for problem in problems:
        if problem.tab == table.grid.name:
            at_row[problem.row].append(problem)
    read = {line.number for line in table.lines}
    for number, cells in filled_rows(table).items():
        found = at_row[number]
        row = moves.get(number) or row_as_typed(table, roster, number, cells)
        status = row.status
        if is_marked(cells.get(VOID.header)) or number in table.struck_moves:
            status = "void"
        elif found and found[0].kind in _STATUS_OF_PROBLEM and status != "proposed":
            status = _STATUS_OF_PROBLEM[found[0].kind]
        elif not table.tab.takes_submissions and number in read:
            status = "refused" if any(problem.kind == "illegal" for problem in found) else "counted"
        why = " ".join(problem.text for problem in found)
        is_complete = (cells, status, why) == (row.values, row.status, row.why)
        yield row if is_complete else replace(row, values=cells, status=status, why=why)


def row_as_typed(table: InputTab, roster: Roster, number: int, cells: Cells) -> RowState:
    """A row that has not been played, with its player and its round if those cells can be read."""
    round = standard_text(ROUND, cells.get(ROUND.header, ""), roster)
    return RowState(
        table.tab.name,
        number,
        cells,
        "waiting",
        player=roster.find(cells.get(player_header(table.tab) or "", "")),
        round=int(round) if round else table.tab.stage,
    )
