"""A player's own sheet. It is a mailbox and never the truth: only ticked rows, and only the game's columns, count."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import cache, cached_property
from itertools import islice
from typing import Any, NamedTuple

from hostkit.grid import Broken, Found
from hostkit.kit import Game, Player, fold
from hostkit.kit.kinds import YesNo
from hostkit.kit.rows import Column
from hostkit.kit.tabs import ROUND, Tab
from hostkit.parsing.cells import cell_text, is_marked
from hostkit.parsing.inputs import Tabs
from hostkit.parsing.standard import INBOX, TRANSFERS, input_tabs
from hostkit.parsing.table import InputTab
from hostkit.report import Problem

START, MESSAGES = "Start here", "Messages"
SEND = Column("send", "Send", YesNo(), "Tick this last. Until you do, the row is only a draft.")
_ROUND = replace(ROUND, note="Leave it blank for the round that is open.", optional=True)
_NOTES = {
    (INBOX.name, "Message"): "A move in your own words, a yes or a no, or help.",
    (TRANSFERS.name, "To"): "Who gets your garnets.",
    (TRANSFERS.name, "Reason"): "The other player is told this.",
}
"""In place of the notes that speak to the host."""
_MOST_ROWS_READ = 2000


class Letter(NamedTuple):
    """A row that a player has sent for themselves, not yet judged readable."""

    tab: Tab
    """The host's tab that it is bound for."""
    cells: Mapping[str, Found]
    sent: datetime | None = None
    """When it was sent, if a form has stamped it."""
    proof: str = ""
    """The email or code that a form's response came with."""
    doubt: Problem | None = None
    """What the host must put right before it can be taken."""
    with_struck: Mapping[str, Found] | None = None
    """The cells of a sheet's row with their struck-through text, which is how it may have been taken before."""


class CollectedMail(NamedTuple):
    """All that one mailbox holds from one player."""

    player: Player
    letters: list[Letter]
    faults: Mapping[str, str]
    """Why a tab could not be read, by tab. It is empty for one that the sheet never had."""
    from_form: bool = False
    drafts: Sequence[Letter] = ()
    """The rows that are not ticked."""
    unreadable: bool = False
    """Whether the mailbox could not be read at all. It may hold a move, so its player is missing."""
    outdated: bool = False
    """Whether it lacks messages that were written for it, as an older copy of a sheet does."""
    kind: str = "sheet"
    """What the host calls the mailbox."""

    @property
    def is_whole_sheet(self) -> bool:
        """Whether it is a sheet, and every tab of it was read."""
        return not (self.from_form or self.unreadable or self.faults)


class MailTab(Tab):
    """A submission tab as a player has it."""

    @cached_property
    def columns(self) -> tuple[Column, ...]:
        own = (replace(each, note=_NOTES.get((self.name, each.header), each.note)) for each in players_columns(self))
        return (*((_ROUND,) if self.stage is None else ()), *own, SEND)


def players_columns(tab: Tab) -> list[Column]:
    """The columns of a tab that its author may fill in."""
    return [column for column in tab.row.columns if column.header != tab.author and not column.hosts_alone]


@cache
def mail_tabs(game: type[Game[Any]]) -> dict[Tab, MailTab]:
    """The tabs that players may send rows to."""
    return {
        tab: MailTab(tab.row, tab.timing, rounds=tab.rounds, stage=tab.stage, author=tab.author, in_turn=tab.in_turn)
        for tab in input_tabs(game).values()
        if tab.from_players and not (tab.row is TRANSFERS.row and game.gift_refusal)
    }


def read_mailbox(book: Tabs, game: type[Game[Any]], player: Player) -> CollectedMail:
    """The rows of a player's sheet, and the faults of the tabs that cannot be read."""
    names = {fold(name): name for name in reversed(book.names)}
    letters, drafts, faults = [], [], {}
    for tab, theirs in mail_tabs(game).items():
        if fold(tab.name) not in names:
            had_it = START in book.names
            # The sheets of the first release have no tab for messages.
            if tab.name != INBOX.name:
                faults[tab.name] = "It has been renamed or deleted. Give it its name back." if had_it else ""
            continue
        table = InputTab(theirs, book.grid(names[fold(tab.name)]))
        # Even a header that is only doubtful: a misspelt Round would send a move to the wrong round.
        if table.problems:
            faults[tab.name] = table.problems[-1].text
            continue
        rows = zip(table.found_rows(), table.found_rows(with_struck=True), strict=True)
        for row, with_struck in islice(rows, _MOST_ROWS_READ):
            tick = row.get(SEND.header)
            letter = Letter(tab, _filled(row), with_struck=_filled(with_struck))
            if is_marked(tick) and not isinstance(tick, Broken) and fold(cell_text(tick)) != fold(SEND.header):
                letters.append(letter)
            elif letter.cells:
                drafts.append(letter)
    return CollectedMail(player, letters, faults, drafts=drafts)


def _filled(row: Mapping[str, Found]) -> dict[str, Found]:
    return {header: found for header, found in row.items() if header != SEND.header and cell_text(found)}
