"""The story of a finished match with its secrets, apart from any format."""

from collections.abc import Iterator, Mapping
from copy import copy
from typing import NamedTuple

from hostkit.engine.journal import Journal
from hostkit.engine.replay.commitment import publishable
from hostkit.engine.replay.replay import Replay, in_order
from hostkit.engine.replay.script import Play, Script
from hostkit.kit import Block, Duel, Heading, Player, Rule, Table, counted, listing
from hostkit.kit.causes import START
from hostkit.kit.game_log import Address
from hostkit.kit.tabs import Tab
from hostkit.parsing.announcements import ANNOUNCEMENTS
from hostkit.render.exports.marks import Mark
from hostkit.render.standings import standings_table


class Secret(NamedTuple):
    """Something that the players could not all see at the time."""

    title: str
    blocks: list[Block]
    is_long: bool = False
    """Whether a web page folds it away, and a forum post leaves it out."""


class Chapter(NamedTuple):
    title: str
    public: list[Block]
    secrets: list[Secret]


class Recap(NamedTuple):
    title: str
    summary: str
    chapters: list[Chapter]


def recap_of(journal: Journal, finished: Replay) -> Recap:
    """The recap of a finished match.

    The match is replayed from its publishable rows alone, so that no game can repeat what else they held.
    """
    replay = Replay(Script(finished.script.game, _publishable_rows(journal, finished.script.tabs)))
    script = replay.script
    summary = f"{script.game.title}: {counted(len(script.garnets), 'player')}, {counted(len(replay.facts), 'round')}."
    chapters = [_opening(replay), *(_round(replay, round) for round in replay.facts), _ending(replay)]
    if isinstance(replay.game, Duel) and replay.game.rulings.moves_shown == "never":
        # The opening post promised the players as much.
        return Recap(script.title, summary, [each._replace(secrets=[]) for each in chapters])
    chapters = [each._replace(secrets=[secret for secret in each.secrets if secret.blocks]) for each in chapters]
    return Recap(script.title, summary, chapters)


def _publishable_rows(journal: Journal, tabs: Mapping[str, Tab]) -> Journal:
    """The journal without private announcements, and without the cells that an audit leaves out."""
    cleaned = copy(journal)
    cleaned.records = {
        id: record._replace(cells={}, reading=publishable(record.tab, record.reading))
        for id, record in journal.records.items()
        if not (tabs[record.tab] is ANNOUNCEMENTS and "Player" in record.reading)
    }
    return cleaned


def _opening(replay: Replay) -> Chapter:
    setup = replay.script.setup
    secrets = []
    for kind in replay.script.game.setup_tabs:
        if kind is not Rule and (readings := [row.reading() for row in setup.rows(kind)]):
            columns = [each for each in kind.columns if any(each.header in reading for reading in readings)]
            rows = ([reading.get(each.header, "") for each in columns] for reading in readings)
            secrets.append(Secret(f"The setup: {kind.tab}", [Table((each.header for each in columns), rows)]))
    addresses = [address for address in replay.log.messages if _is_opening(address)]
    # The post's first block is its title, which the recap has already.
    return Chapter("The start", _public(replay, addresses)[1:], [*secrets, _private(replay, addresses)])


def _round(replay: Replay, round: int) -> Chapter:
    addresses = [
        address
        for address, logged in replay.log.messages.items()
        if logged.round == round and not _is_opening(address) and not _is_ending(address)
    ]
    secrets = [
        Secret("The moves", list(_moves(replay, round))),
        Secret("How it was worked out", replay.log.working.get(round, [])),
        _private(replay, addresses),
    ]
    return Chapter(f"Round {round}", _public(replay, addresses), secrets)


def _ending(replay: Replay) -> Chapter:
    addresses = [address for address in replay.log.messages if _is_ending(address)]
    public = [*_public(replay, addresses), Heading("How everyone ended"), _standings(replay)]
    ledger = [movement[:5] for movement in replay.log.ledger.movements]
    tables: list[Block] = [Table(("Round", "From", "To", "Garnets", "Reason"), ledger)] if ledger else []
    secrets = [Secret("The final state", list(replay.game.secrets())), Secret("Every garnet", tables, is_long=True)]
    return Chapter("The end", public, [*secrets, _private(replay, addresses)])


def _standings(replay: Replay) -> Table:
    table, marks = standings_table(replay), {mark.value: mark for mark in Mark}
    return Table(table.header, ((*row, marks.get(str(result), result)) for *row, result in table.rows))


def _is_opening(address: Address) -> bool:
    return address[0] == START


def _is_ending(address: Address) -> bool:
    return address[0].is_a("finish", "answer", "outcome")


def _public(replay: Replay, addresses: list[Address]) -> list[Block]:
    return [block for cause, to in addresses if to is None for block in replay.log.messages[cause, to].blocks]


def _private(replay: Replay, addresses: list[Address]) -> Secret:
    told: dict[Player, list[Block]] = {}
    for cause, to in addresses:
        if to:
            blocks = replay.log.messages[cause, to].blocks
            told.setdefault(to, [Heading(f"To {to}")]).extend(each for each in blocks if not isinstance(each, Heading))
    return Secret("What each player was told", [block for blocks in told.values() for block in blocks], is_long=True)


def _moves(replay: Replay, round: int) -> Iterator[Block]:
    """A table for each tab, of the rows that counted or were refused, and then who sent nothing that counted."""
    refused = replay.log.refused
    for tab in replay.script.tabs.values():
        plays = [play for play in replay.script.plays[round] if play.tab is tab and tab.from_players]
        if tab.timing == "sealed":
            plays = [play for player in replay.host.players for play in _not_replaced(replay, plays, player)]
        moves: dict[str, list[str]] = {}
        for play in plays:
            moves.setdefault(play.sender or "", []).append(_move(play, play.submission.id in refused))
        if moves:
            yield Table(("Player", tab.name), ((player, " \N{MIDDLE DOT} ".join(own)) for player, own in moves.items()))
    if missing := replay.missed.get(round):
        yield f"No move counted for {listing(missing)}."


def _not_replaced(replay: Replay, plays: list[Play], player: Player) -> list[Play]:
    own = in_order([play for play in plays if play.submission.author == player])
    legal = [play for play in own if play.submission.id not in replay.log.refused]
    last = {play.tab.subject(play.submission.row): play for play in legal}
    replaced = [play for play in legal if (key := play.tab.subject(play.submission.row)) and last[key] is not play]
    return [play for play in own if play not in replaced]


def _move(play: Play, is_refused: bool) -> str:
    summary = play.submission.row.summary()
    return f"{summary} (refused)" if is_refused else summary
