"""Messages that make sense only against the match as it stands: a bare `accept`, `change A to 5`, `I pick Cy`."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime

from hostkit.engine.replay.replay import Replay, in_order
from hostkit.kit import Player, Roster, Unreadable, fold, listing
from hostkit.kit.game_log import NOBODY, Asked
from hostkit.kit.kinds import PlayerName
from hostkit.kit.rows import RowReading
from hostkit.kit.tabs import Tab
from hostkit.parsing.cells import read_cell
from hostkit.parsing.mailbox import players_columns
from hostkit.parsing.requests import Amendment, Answer
from hostkit.parsing.table import InputTab, Line

Move = tuple[Tab, RowReading]


class NotTaken(Exception):
    """The shorthand fits nothing, or several things. The message is the reply to its author."""


def offers_to(player: Player, replay: Replay) -> list[Player]:
    """Those who have an offer open to this player."""
    return [author for offers in replay.host._offers for author, to in offers.open if to == player]


def reply_to_offer(answer: str, player: Player, sent: datetime | None, replay: Replay) -> Move:
    """The row that gives this answer to the player's only offer, as it stood before this run's rows."""
    authors = offers_to(player, replay)
    if not authors:
        raise NotTaken(f"You have no open offer to {answer}.")
    tabs = (tab for tab in replay.script.tabs.values() if tab.timing == "instant" and tab.from_players)
    moves = [(tab, row) for tab in tabs if (row := _reply_row(tab, answer, authors[0], replay.script.names))]
    # They may have been looking at an offer that has since been withdrawn, or have written before this one came.
    withdrawn = any(to == player for offers in replay.host._offers for _, to in offers._withdrawn)
    theirs = (play for play in replay.script.plays[replay.round] if play.submission.author in authors)
    is_early = any(
        sent and play.time and play.time > sent and player in play.submission.row.reading().values() for play in theirs
    )
    if len(authors) > 1 or len(moves) != 1 or withdrawn or is_early:
        choices = listing((f'"{answer} {author}\'s offer"' for author in authors), "or")
        raise NotTaken(f"Please say whose offer you mean: {choices}.")
    return moves[0]


def _reply_row(tab: Tab, answer: str, author: Player, roster: Roster) -> RowReading | None:
    """A tab answers offers if it has two columns: one for a player, and one that offers this answer."""
    columns = players_columns(tab)
    who = [each for each in columns if isinstance(each.kind, PlayerName)]
    what = [each for each in columns if answer in map(fold, each.kind.choices)]
    if len(columns) == 2 and who and what:
        return {who[0].header: author, what[0].header: read_cell(what[0], answer, roster)}
    return None


def standing_moves(player: Player, replay: Replay) -> list[Move]:
    """The last row that a player has sent for the open round, in each tab that takes one."""
    plays = [play for play in replay.script.plays[replay.round] if play.submission.author == player]
    tabs = dict.fromkeys(play.tab for play in plays if play.tab.one_row)
    rows = ((tab, in_order([play for play in plays if play.tab is tab])[-1].submission.row) for tab in tabs)
    return [(tab, row.reading()) for tab, row in rows]


def amended(amendment: Amendment, moves: Iterable[Move], roster: Roster) -> Move | None:
    """The one move that has a column of this name, with its new value and all else as it was."""
    found = []
    for tab, reading in moves:
        columns = players_columns(tab)
        for column in (each for each in columns if fold(each.header) == fold(amendment.what)):
            with suppress(Unreadable):
                row = tab.row.from_reading(
                    reading | {column.header: read_cell(column, amendment.value, roster)}, roster
                )
                given = {each.header for each in columns if getattr(row, each.name) != each.default}
                found.append((tab, {header: text for header, text in row.reading().items() if header in given}))
    return found[0] if len(found) == 1 else None


def own_decision(player: Player, replay: Replay) -> Asked | None:
    """The open question, if it is for this player alone to answer."""
    pending = replay.log.pending
    return pending if pending and pending.decider == player else None


def how_to_answer(pending: Asked) -> str:
    return f'The {pending.question} is yours to choose: {listing(pending.answers, "or")}. Say "I pick" and the name.'


def decide(choice: Answer, player: Player, replay: Replay, decisions: InputTab) -> str:
    """Write a player's answer into Decisions, and return it in words."""
    if (pending := own_decision(player, replay)) is None:
        raise NotTaken("No decision is waiting for you alone. If you share one, tell the host what is agreed.")
    answer = choice.answer or NOBODY[0]
    if choice.question not in ("", pending.question) or answer not in pending.answers:
        raise NotTaken(how_to_answer(pending))
    cells = {"Question": pending.question, "Answer": answer if choice.answer else _nobody(replay.host.players)}
    numbers = [n for n, text in decisions.texts("Question").items() if fold(text) == fold(pending.question)]
    if decisions.written or not decisions.readable or not all(decisions.can_write(n, "Answer") for n in numbers):
        raise NotTaken("Your answer could not be taken just now. Wait for the host, and send it again.")
    if numbers:
        line = Line(decisions.tab, numbers[0], cells, cells)
        decisions.lines = [*(each for each in decisions.lines if each.number != line.number), line]
        decisions.write(line, "Answer", cells["Answer"])
    else:
        decisions.append(cells)
    return f"{pending.question}: {answer}"


def _nobody(players: Sequence[Player]) -> str:
    return next(spelling for spelling in NOBODY if fold(spelling) not in map(fold, players))
