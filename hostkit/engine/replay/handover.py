"""What is said when a player leaves, and when a substitute takes the seat."""

from collections.abc import Iterator, Mapping
from typing import Any

from hostkit.kit import Block, Game, Heading, Player, counted
from hostkit.kit.causes import Cause
from hostkit.kit.game_log import Address, GameLog, LoggedMessage
from hostkit.parsing.standard import Seat


def catch_up_address(substitute: Player) -> Address:
    return Cause.of("catch-up", substitute), substitute


def announce_leaver(log: GameLog, seat: Seat) -> None:
    """Two messages, since a substitute may be found only after the first has gone out."""
    news = {Cause.of("left", seat.player): f"{seat.player} has left the match."}
    if seat.substitute:
        taken_over = f"{seat.substitute} takes {seat.player}'s seat, with all that it holds."
        news[Cause.of("substitute", seat.player)] = taken_over
    for cause, words in news.items():
        log.say(cause, None, [words])
        log.working[log.round].append(words)


def catch_up(game: Game[Any], log: GameLog, seat: Seat, earlier: Mapping[Address, LoggedMessage]) -> None:
    """One DM for the substitute, which takes in what the opening of the round has just told the seat."""
    substitute = Player(seat.substitute)
    opening = log.messages.pop((Cause.of("open", log.round), substitute), None)
    blocks = [
        Heading(f"Welcome: you take over from {seat.player}"),
        f"The seat is yours, with all that it holds. You have {counted(game.host.garnets(substitute), 'garnet')}. "
        "The rules and the results so far are in the public posts.",
        *(game.catch_up(substitute) or _told_so_far(substitute, earlier)),
        *(opening.blocks if opening else ()),
    ]
    log.say(*catch_up_address(substitute), blocks)


def _told_so_far(player: Player, earlier: Mapping[Address, LoggedMessage]) -> Iterator[Block]:
    if told := [logged for (_, to), logged in earlier.items() if to == player]:
        yield "This is all that the seat has been told, oldest first."
        yield from (block for logged in told for block in logged.blocks)
