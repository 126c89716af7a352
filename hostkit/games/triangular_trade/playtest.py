"""Random players who bid on real lots, trade what they hold, answer offers and build houses that stand."""

from collections.abc import Iterator
from itertools import combinations, permutations

from hostkit.games.triangular_trade.game import TriangularTrade
from hostkit.games.triangular_trade.goods import CURRENCIES, UNITS, Amount, Goods, Resource, Terms
from hostkit.games.triangular_trade.houses import built_in_words
from hostkit.kit import Draws, Player
from hostkit.kit.phrases import Cells


def bid(game: TriangularTrade, player: Player, draws: Draws) -> Iterator[Cells]:
    world = game.world
    lots = [lot for lot in world.lots[game.host.round].values() if world.can_reach(player, lot.continent)]
    for lot in draws.sample(lots, min(draws.between(1, 3), len(lots))):
        money: dict[str, int] = {each: least + draws.below(2) for each, least in lot.minimums.items()}
        yield {"lot": lot.lot, "crons": int(not any(money.values())), **money}


def buy_range(game: TriangularTrade, player: Player, draws: Draws) -> Iterator[Cells]:
    if not draws.below(10):
        yield {}


def exchange(game: TriangularTrade, player: Player, draws: Draws) -> Iterator[Cells]:
    if not draws.below(10):
        yield {"garnets": draws.between(1, 2), "currency": draws.choice(CURRENCIES)}


def adjust(game: TriangularTrade, player: Player, draws: Draws) -> Iterator[Cells]:
    if (held := game.world.holdings[player].resources) and not draws.below(10):
        yield {"resource": draws.choice(held), "change": draws.choice((-1, 1))}


def offer_line(game: TriangularTrade, player: Player, draws: Draws) -> Iterator[Cells]:
    if (far := [other for other in game.host.present if not game.world.can_talk(player, other)]) and not draws.below(6):
        yield {"other": draws.choice(far)}


def offer_trade(game: TriangularTrade, player: Player, draws: Draws) -> Iterator[Cells]:
    def goods_of(owner: Player) -> Terms:
        goods: list[Goods] = [Amount(draws.between(1, 3), draws.choice(UNITS)), *game.world.holdings[owner].resources]
        chosen = draws.choice(goods)
        return (chosen,)

    if (contacts := game.world.contacts(player)) and not draws.below(4):
        other = draws.choice(contacts)
        yield {"other": other, "gives": goods_of(player), "gets": goods_of(other), "agreed": not draws.below(4)}


def reply(game: TriangularTrade, player: Player, draws: Draws) -> Iterator[Cells]:
    for author, other in list(game.dealings.offers.open):
        if other == player and draws.below(5):
            yield {"other": author, "answer": draws.choice(("accept", "accept", "decline"))}
        elif author == player and not draws.below(8):
            yield {"other": other, "answer": "withdraw"}


def build(game: TriangularTrade, player: Player, draws: Draws) -> Iterator[Cells]:
    """Houses of three resources, for as long as any is left to build."""
    spare = draws.shuffled(game.world.holdings[player].resources)
    while house := next(_houses(spare), None):
        word, resources = house
        yield {"word": word, "sides": tuple((resource,) for resource in resources)}
        for resource in resources:
            spare.remove(resource)


def _houses(resources: list[Resource]) -> Iterator[tuple[str, tuple[Resource, ...]]]:
    for three in combinations(resources, 3):
        short, middle, long = sorted(resource.number for resource in three)
        spellings = ("".join(resource.letter for resource in order) for order in permutations(three))
        if long < short + middle:
            yield from ((word, three) for word in spellings if word.casefold() in built_in_words())
