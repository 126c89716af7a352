"""What the host alone is shown."""

from collections.abc import Iterator, Mapping, Sequence

from hostkit.games.kingmaker import posts
from hostkit.games.kingmaker.bribes import Paid
from hostkit.games.kingmaker.pregame import Terms
from hostkit.games.kingmaker.scoring import Result
from hostkit.games.kingmaker.tabs import Bot, Bribe, Vote
from hostkit.kit import Block, Bullets, Player, Table, counted, listing


def standing(
    terms: Terms, helped: Mapping[Player, Sequence[Bot]], public: Mapping[Player, int], helping: Mapping[Player, int]
) -> Iterator[Block]:
    def row(player: Player) -> Iterator[str | int]:
        yield from (player, listing(terms.kingmaker_rounds(player)), ", ".join(helped[player]))
        yield from (public[player], helping[player], public[player] + helping[player])

    yield f"Bribe option {terms.option}, at {terms.price} garnets a bribe."
    yield Table(("Player", "Kingmaker in", "Helps", "Public total", "Bot Helping", "True total"), map(row, helped))


def votes(cast: Mapping[Player, Vote]) -> Bullets:
    return Bullets(f"{player}: {vote.summary()}." for player, vote in cast.items())


def bribes(paid: Sequence[Paid]) -> Bullets:
    return Bullets([_fate(*each) for each in paid] or ["Nobody paid for a bribe."])


def _fate(player: Player, bribe: Bribe, conflicts: Sequence[tuple[Player, Bribe]]) -> str:
    causes = listing(f"{rival}'s ({other.summary()})" for rival, other in conflicts)
    return f"{player}'s bribe ({bribe.summary()}) {f'is cancelled by {causes}' if conflicts else 'stands'}."


def scores(result: Result, helped: Mapping[Bot, int]) -> Iterator[Block]:
    yield posts.groups(result)
    yield posts.verdict(result)
    yield Table(
        ("Player", "Account points", "This round", "Bot Helping"),
        (
            (player, result.account_points[player], points, sum(helped.values()) if player == result.kingmaker else "")
            for player, points in result.points.items()
        ),
    )
    each = listing(f"{counted(points, 'point')} from {bot}" for bot, points in helped.items())
    yield f"{result.kingmaker}'s helped bots bring {each}."
