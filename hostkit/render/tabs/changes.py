"""All that a run writes into the workbook."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from hostkit.engine.journal import Journal
from hostkit.engine.journal.chain import Link
from hostkit.engine.run import Run
from hostkit.grid import Changes, Sheet
from hostkit.kit import Player
from hostkit.parsing.inputs import Inputs, require_room
from hostkit.render.state.moves import move_states
from hostkit.render.tabs import look, names
from hostkit.render.tabs.host import host_tab, unstarted_host_tab
from hostkit.render.tabs.inputs import blank_tab, theme_of
from hostkit.render.tabs.messages import dm_tab, public_tab
from hostkit.render.tabs.outcomes import outcome_cells
from hostkit.render.tabs.records import journal_tab, ledger_tab, problems_tab, standings_tab
from hostkit.report import Problem


def output_tabs(journal: Journal) -> dict[str, look.Theme]:
    """The tabs that hostkit writes whole, in the order in which they are added."""
    return {
        names.HOST: look.SECRET,
        names.PROBLEMS: look.SECRET,
        names.PUBLIC: look.PUBLIC,
        names.STANDINGS: look.PUBLIC,
        names.LEDGER: look.SECRET,
        names.JOURNAL: look.SECRET,
        **dict.fromkeys(_dm_tabs(journal).values(), look.PRIVATE),
    }


def run_changes(run: Run, next_step: str, problems: Sequence[Problem], others: Mapping[str, look.Theme]) -> Changes:
    """`others` are the tabs that the Host tab links to, besides the inputs and the outputs."""
    inputs, replay = run.inputs, run.replay
    tables = [table for table in inputs.tables.values() if table.exists or (run.taken and table.written)]
    if run.taken:
        require_room(tables)
    added = [
        blank_tab(inputs.game, t.tab, inputs.roster.players, inputs.roster.players) for t in tables if not t.exists
    ]
    moves = move_states(run) if replay else {}
    if replay:
        index = {table.grid.name: theme_of(table.tab) for table in tables} | {**others} | output_tabs(run.journal)
        inbox = defaultdict(list)
        for said in run.journal.said.values():
            inbox[said.to].append(said)
        outputs = [
            host_tab(run, replay, next_step, problems, index, moves),
            problems_tab(problems),
            public_tab(inbox[None]),
            standings_tab(replay),
            ledger_tab(replay, replay.host.players),
            journal_tab(run.journal.chain),
            *(dm_tab(name, player, inbox[player]) for player, name in _dm_tabs(run.journal).items()),
        ]
    else:
        index = {table.grid.name: theme_of(table.tab) for table in tables} | {**others}
        outputs = unstarted_tabs(inputs, next_step, problems, index, run.journal.chain)
    cells = {
        table.grid.name: table.written | outcome_cells(table, moves.get(table.tab.name, {})) if run.taken else {}
        for table in tables
    }
    return Changes([*added, *outputs], cells, names.HOST)


def unstarted_tabs(
    inputs: Inputs, next_step: str, problems: Sequence[Problem], index: Mapping[str, look.Theme], chain: Sequence[Link]
) -> list[Sheet]:
    title = inputs.settings.reading.get("title", inputs.game.title)
    return [
        unstarted_host_tab(title, next_step, {**index, **output_tabs(Journal())}),
        problems_tab(problems),
        public_tab([]),
        standings_tab(None),
        ledger_tab(None, inputs.roster.players),
        journal_tab(chain),
    ]


def _dm_tabs(journal: Journal) -> dict[Player, str]:
    """The name of each player's DM tab. A substitute gets a tab with their first message."""
    return names.dm_tabs(dict.fromkeys((*journal.ever_seated, *journal.addressees)))
