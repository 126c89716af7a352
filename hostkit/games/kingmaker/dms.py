"""What one player is told. Each function is handed that player's secrets and nobody else's."""

from collections.abc import Iterator, Mapping, Sequence

from hostkit.games.kingmaker.scoring import Result
from hostkit.games.kingmaker.tabs import PRICES, Bot, Bribe, Rulings
from hostkit.kit import Block, Heading, Player, counted, listing


def welcome(player: Player, rulings: Rulings, garnets: int) -> Iterator[Block]:
    owed = "your vote for bribe option 1, 2 or 3"
    if player == rulings.main_match_winner:
        owed += f", together with the price of a bribe, from {PRICES[0]} to {PRICES[-1]} garnets"
    if player == rulings.death_match_winner:
        owed += ", together with the order of the kingmakers: who takes round 1, who round 2 and who round 3"
    yield Heading("Welcome to The Kingmaker")
    yield f"You have {counted(garnets, 'garnet')}. For the pregame, send {owed}."
    yield (
        "To change a vote or a move, send the whole of it again before the round closes. Bribes are different: each "
        "one that you send is charged, so say so if it is meant to replace an earlier one."
    )


def helped_bots(bots: Sequence[Bot], rounds: Sequence[int]) -> Iterator[Block]:
    yield Heading("Your helped bots")
    yield (
        f"You help bots {listing(bots)}. In rounds {listing(rounds)}, when you are the kingmaker, you secretly "
        "collect whatever they score."
    )


def move_line(player: Player, result: Result, sent: bool) -> str:
    moves = ", ".join(f"{move} ({result.worth[move]})" for move in result.accounts[player])
    if not moves:
        return "You had no move that counted, so your accounts sat out."
    lead = "Your accounts, with their points" if sent else "You had no move that counted, so your last was repeated"
    return f"{lead}: {moves}." + (" The round was rigged, so these do not count." if result.rigged else "")


def bribe_lines(bribes: Sequence[Bribe], price: int, refund: int) -> Iterator[str]:
    """What a player is told of their own bribes.

    No bribe is called cancelled, as that would give away a rival's. A refund shows in the balance anyway.
    """
    for bribe in bribes:
        yield f"You paid {price} garnets for {bribe.summary()}."
    if refund:
        yield f"You were refunded {refund} garnets."


def helping_line(scored: Mapping[Bot, int]) -> str:
    each = listing(f"{points} from {bot}" for bot, points in scored.items())
    return f"As the kingmaker you collected {counted(sum(scored.values()), 'Bot Helping point')}: {each}."


def balance_line(public: int, helping: int, garnets: int) -> str:
    return (
        f"You have {counted(public + helping, 'point')} ({public} in public and {helping} from Bot Helping) and "
        f"{counted(garnets, 'garnet')}."
    )
