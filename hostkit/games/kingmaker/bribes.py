"""Which bribes are legal, which cancel each other, and what the rest do to the bots."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from hostkit.games.kingmaker.pregame import Terms
from hostkit.games.kingmaker.tabs import Bot, Bribe, Change, Move, king
from hostkit.kit import Player, require

ONE_BOT, GROUPS_ONLY, KINGMAKER_ONLY = 1, 2, 3
"""The bribe options."""
BRIBES_A_ROUND = 2


class Paid(NamedTuple):
    """A bribe that has been paid for, and the others that it conflicts with. Any conflict cancels it whole."""

    player: Player
    bribe: Bribe
    conflicts: list[tuple[Player, Bribe]]


def judge_bribe(player: Player, bribe: Bribe, terms: Terms, round: int, earlier: int) -> None:
    """Refuse a bribe that is against the rules.

    `earlier` is how many bribes the player has already paid for in this round.
    """
    require(bribe.bot, "A bribe must name a first bot.")
    require(bribe.bot != bribe.second_bot, f"A bribe cannot name bot {bribe.bot} twice.")
    for bot, change in bribe.halves:
        require(bot, "A second finger or group needs a second bot.")
        require(bot != king(round), f"Bot {bot} is the king in round {round}, and cannot be bribed.")
        require(any(change), f"A bribe must give bot {bot} something to change.")

    under = f"Under option {terms.option},"
    if terms.option == ONE_BOT:
        require(not bribe.second_bot, f"{under} a bribe is for one bot only.")
    if terms.option == GROUPS_ONLY:
        require(not bribe.finger and not bribe.second_finger, f"{under} a bribe can change groups, but not fingers.")
    if terms.option == KINGMAKER_ONLY:
        kingmaker = terms.kingmaker(round)
        require(player == kingmaker, f"{under} only the kingmaker may bribe, and in round {round} that is {kingmaker}.")
    else:
        require(earlier < BRIBES_A_ROUND, f"{under} a player may make only {BRIBES_A_ROUND} bribes in a round.")


def find_conflicts(bribes: Sequence[tuple[Player, Bribe]], *, by_bot: bool) -> list[Paid]:
    """The bribes that are in any conflict.

    Conflicts are found all at once, so a bribe that is cancelled still cancels others.
    """

    def against(bribe: Bribe) -> list[tuple[Player, Bribe]]:
        return [(player, other) for player, other in bribes if other is not bribe and _conflict(bribe, other, by_bot)]

    return [Paid(player, bribe, against(bribe)) for player, bribe in bribes]


def _conflict(one: Bribe, other: Bribe, by_bot: bool) -> bool:
    shared = one.changes.keys() & other.changes.keys()
    return any(by_bot or _disagree(one.changes[bot], other.changes[bot]) for bot in shared)


def _disagree(one: Change, other: Change) -> bool:
    return any(mine and theirs and mine != theirs for mine, theirs in zip(one, other, strict=True))


def final_moves(defaults: Mapping[Bot, Move], bribes: Iterable[Paid]) -> dict[Bot, Move]:
    moves = dict(defaults)
    for paid in bribes:
        if not paid.conflicts:
            moves |= {bot: change.applied_to(moves[bot]) for bot, change in paid.bribe.changes.items()}
    return moves
