"""Which messages may go out by themselves, and which wait for `hostkit post`."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from hostkit.engine.journal import Journal, SaidEntry
from hostkit.engine.status import RESULTS_HELD
from hostkit.kit import Game, Player
from hostkit.kit.causes import FINISH, START, Cause
from hostkit.parsing.standard import input_tabs


def deliverable(journal: Journal, game: type[Game[Any]], player: Player) -> list[SaidEntry]:
    """What a player's sheet shows, oldest first."""
    shown = _audiences_on_sheets(game, [player])
    messages = [said for said in journal.said.values() if said.to in shown and not _is_held(journal, game, said)]
    return sorted([*messages, *_withdrawal_notices(journal, game, player)], key=lambda said: said.id)


def held_messages(journal: Journal, game: type[Game[Any]], players: Collection[Player]) -> list[SaidEntry]:
    shown = _audiences_on_sheets(game, players)
    return [said for said in journal.said.values() if said.to in shown and _is_held(journal, game, said)]


def are_results_held(journal: Journal, game: type[Game[Any]], has_sheet: bool) -> bool:
    """Whether a round's results wait for the host to post them, to a player's sheet or to Discord."""
    if has_sheet:
        return any(said.id > journal.released for said in _results(journal, game))
    return bool(journal.discord_key and _unposted(journal, _results(journal, game)))


def answers_behind_results(journal: Journal, game: type[Game[Any]]) -> list[SaidEntry]:
    """What the bot would post by itself, but for results that must come first.

    Once the host has posted, only a channel that has yet to take its own results still waits.
    """
    channels, results = journal.connection.links if journal.connection else {}, _results(journal, game)
    unposted, unsent = _unposted(journal, results), [said for said in results if not journal.is_sent(said)]
    return [
        said
        for said in journal.said.values()
        if said.to in channels and not journal.is_sent(said) and goes_by_itself(journal, game, said)
        if _is_behind(said, unposted) or _is_behind(said, (each for each in unsent if each.to == said.to))
    ]


def goes_by_itself(journal: Journal, game: type[Game[Any]], said: SaidEntry) -> bool:
    """Whether a message may go out by any route with no word from the host.

    Answers do. Where rounds close by themselves, so does all else but a correction.
    """
    return (game.closes_itself and said.kind in ("message", "notice")) or _is_answer(journal, game, said)


def _results(journal: Journal, game: type[Game[Any]]) -> list[SaidEntry]:
    """The messages that closes have brought about, in a game whose results wait for the host."""
    if game.closes_itself:
        return []
    causes = {FINISH, *(Cause.of("close", round) for round in journal.closes)}
    causes |= {Cause.of("open", round + 1) for round in journal.closes}
    return [said for said in journal.said.values() if said.cause in causes]


def _unposted(journal: Journal, results: Iterable[SaidEntry]) -> list[SaidEntry]:
    """The results that the host has neither released nor begun to send by hand."""
    held = [said for said in results if said.id > journal.released]
    last_sent = max((said.run for said in held if journal.is_sent(said)), default=0)
    return [said for said in held if said.run > last_sent]


def _is_behind(said: SaidEntry, results: Iterable[SaidEntry]) -> bool:
    """Whether it was said with these results or since, and so may give them away.

    The reply that they are yet to be published gives nothing away, and explains the silence.
    """
    return any(result.run <= said.run for result in results) and said.body != RESULTS_HELD


def _is_answer(journal: Journal, game: type[Game[Any]], said: SaidEntry) -> bool:
    """Whether it is a receipt, or what an instant row brought about."""
    if said.kind == "notice":
        return not said.cause.is_a("deadline")
    record = journal.records.get(said.cause.number) if said.cause.is_a("row") and said.kind == "message" else None
    return record is not None and input_tabs(game)[record.tab].timing == "instant"


def _audiences_on_sheets(game: type[Game[Any]], players: Collection[Player]) -> Collection[Player | None]:
    """The audiences whose messages these players' sheets show.

    Where rounds close by themselves, a sheet shows the public messages too, since no host is there to post them.
    """
    return (None, *players) if players and game.closes_itself else players


def _withdrawal_notices(journal: Journal, game: type[Game[Any]], player: Player) -> Iterator[SaidEntry]:
    """One for each undo that took back something which the player's sheet could have shown."""
    shown = _audiences_on_sheets(game, [player])
    for undo in journal.undos:
        theirs = (journal.withdrawn[id] for id in undo.withdraws if journal.withdrawn[id].to in shown)
        if any(said.id <= undo.released or _goes_at_once(journal, game, said) for said in theirs):
            text = (
                f"The host has reopened round {undo.round}. What you were told since it closed no longer stands, "
                "and has been taken off this sheet."
            )
            yield SaidEntry(undo.id, undo.run, undo.round, "notice", Cause.of("undo", undo.round), player, (), (text,))


def _is_held(journal: Journal, game: type[Game[Any]], said: SaidEntry) -> bool:
    return said.id > journal.released and not _goes_at_once(journal, game, said)


def _goes_at_once(journal: Journal, game: type[Game[Any]], said: SaidEntry) -> bool:
    """The opening DMs, answers and receipts go at once. Results and corrections wait for `hostkit post`."""
    if said.kind == "notice" or goes_by_itself(journal, game, said):
        return True
    return said.kind == "message" and said.cause in (START, Cause.of("open", game.rounds[0]))
