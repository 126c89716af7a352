"""The steps that settle a finished match: tokens, the candidate, and the decisions that go with them."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal

from hostkit.kit.game_log import NOBODY
from hostkit.kit.host import Host
from hostkit.kit.kinds import ListOf, PlayerName
from hostkit.kit.roster import Player, Roster
from hostkit.kit.words import counted, fold, listing

QuestionName = Literal["elimination candidate", "tiebreaker", "token gift", "death match opponent"]


class AnswerKind(ListOf[Player]):
    """The answer to a question: one or more players, or `nobody`. A player of that name comes first."""

    def __init__(self) -> None:
        super().__init__(PlayerName())
        self.wanted = "a name from the Players tab, several with commas between, or nobody"

    def read(self, text: str, roster: Roster) -> tuple[Player, ...]:
        if fold(text) in map(fold, NOBODY) and not roster.find(text):
            return (Player(next(spelling for spelling in NOBODY if not roster.find(spelling))),)
        return super().read(text, roster)


def standard_outcome(host: Host, groups: Sequence[list[Player]], tokens: Mapping[Player, int] | None = None) -> None:
    """Settle a main match from its players in groups of equal score, best first.

    Unless `tokens` says otherwise, a sole winner earns two Tokens of Life and tied winners one each. In a match
    with no stakes, it stops once it has named the winners.
    """
    outcome = host.outcome
    outcome.place(groups)
    winners = outcome.winners
    worst = [outcome.named_candidate] if outcome.named_candidate else outcome.contenders(groups)[-1]
    if tokens is None:
        tokens = dict.fromkeys(winners, 2 if len(winners) == 1 else 1)
    announce_winners(host)
    if not outcome.has_stakes:
        return
    if len(host.present) == 1 and not outcome.named_candidate:
        host.announce("Nobody else is left, so there is no Elimination Candidate.")
        return
    # The candidate holds no token, so a token for anyone tied for last waits for the pick.
    _give_tokens(host, {player: count for player, count in tokens.items() if player not in worst})
    candidate = pick_candidate(host, worst)
    _give_tokens(host, {player: tokens.get(player, 0) for player in worst if player != candidate})
    gift_token(host)
    pick_opponent(host)


def announce_winners(host: Host) -> None:
    """Say who has won, once the places are given."""
    host.announce(who_wins(host.outcome.winners))


def who_wins(winners: Sequence[Player]) -> str:
    return f"{listing(winners)} {'wins' if len(winners) == 1 else 'share the win'}."


def _give_tokens(host: Host, tokens: Mapping[Player, int]) -> None:
    """Hand out Tokens of Life, and say so."""
    for player, count in tokens.items():
        if count and player in host.present:
            host.outcome.tokens[player] = count
            host.announce(f"{player} receives {counted(count, 'Token of Life', 'Tokens of Life')}.")


def pick_candidate(host: Host, tied: Sequence[Player]) -> Player:
    """Name the Elimination Candidate, asking the winners if several players are tied for it."""
    if host.outcome.named_candidate:
        tied = [host.outcome.named_candidate]
    candidate = tied[0]
    if not host.outcome.has_stakes:
        return candidate
    if len(tied) > 1:
        winners = host.outcome.winners
        decider = winners[0] if len(winners) == 1 else f"{listing(winners)} (or the host, if they cannot agree)"
        host.announce(f"{listing(tied)} are tied for Elimination Candidate. The pick goes to {decider}.")
        (candidate,) = host._ask("elimination candidate", decider, tied)
    host.outcome.candidate = candidate
    host.announce(f"{candidate} is the Elimination Candidate.")
    return candidate


def break_tie(host: Host, tied: Sequence[Player]) -> tuple[Player, ...]:
    """Have the host order players whom the game's own tiebreaks leave equal."""
    host.announce(f"{listing(tied)} are still tied, so a tiebreaker will decide between them.")
    order = host._ask("tiebreaker", "the host", tied, order=True)
    host.announce(f"The tiebreaker puts {', then '.join(order)}.")
    return order


def gift_token(host: Host, barred: Collection[Player] = ()) -> None:
    """Have a player who holds two tokens keep both, or give one to anyone but the candidate and the `barred`."""
    tokens = host.outcome.tokens if host.outcome.has_stakes else {}
    giver = next((player for player, count in tokens.items() if count == 2), None)
    options = [p for p in host.present if p not in (giver, host.outcome.candidate) and p not in barred]
    # An override can leave the giver nothing to give, but does not take back a gift that has been made.
    if giver and options and (host._has_answer("token gift") or host.outcome.tokens_as_ruled().get(giver, 0) > 1):
        host.announce(f"{giver} chooses who gets the second Token of Life, if anyone.")
        chosen = host._ask("token gift", giver, options)
        if not chosen:
            host.announce(f"{giver} keeps the second Token of Life.")
            return
        (receiver,) = chosen
        tokens[giver] -= 1
        tokens[receiver] = tokens.get(receiver, 0) + 1
        host.announce(f"{giver} gives a Token of Life to {receiver}.")


def pick_opponent(host: Host) -> None:
    """Have the candidate pick a Death Match opponent from the players with no token."""
    outcome = host.outcome
    outcome.overrule_tokens()
    options = [p for p in host.present if p != outcome.candidate and not outcome.tokens.get(p)]
    if outcome.has_stakes and outcome.candidate in host.present and options:
        host.announce(f"{outcome.candidate} chooses a Death Match opponent: {listing(options, 'or')}.")
        (outcome.opponent,) = host._ask("death match opponent", outcome.candidate, options)
        host.announce(f"{outcome.candidate} will face {outcome.opponent} in the Death Match.")
