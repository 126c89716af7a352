"""Examples of moves that a player can make now. A house gets none, since finding one is the player's puzzle."""

from collections.abc import Iterable, Iterator

from hostkit.games.triangular_trade.game import TriangularTrade
from hostkit.games.triangular_trade.goods import amounts
from hostkit.kit import Player, listing


def bid(game: TriangularTrade, player: Player) -> str | None:
    world = game.world
    for lot in world.lots[game.host.round].values():
        money = {each: least for each, least in lot.minimums.items() if least} or {"crons": 1}
        if world.can_reach(player, lot.continent) and all(world.balance(player, each) >= money[each] for each in money):
            return f"{listing(amounts(money))} on {lot.lot}"
    return None


def adjustment(game: TriangularTrade, player: Player) -> str | None:
    return next((f"increase {each} by 1" for each in game.world.holdings[player].resources), None)


def line(game: TriangularTrade, player: Player) -> str | None:
    far = (other for other in game.host.present if not game.world.can_talk(player, other))
    return next((f"open a line with {other}" for other in _with_no_offer(game, player, far)), None)


def trade(game: TriangularTrade, player: Player) -> str | None:
    others = _with_no_offer(game, player, game.world.contacts(player))
    goods = next(iter(game.world.holdings[player].resources), "2 alps")
    return next((f"trade my {goods} for {other}'s 2 delts" for other in others), None)


def reply(game: TriangularTrade, player: Player) -> str | None:
    return next((f"accept {author}'s offer" for author, to in game.dealings.offers.open if to == player), None)


def _with_no_offer(game: TriangularTrade, player: Player, others: Iterable[Player]) -> Iterator[Player]:
    return (
        other for other in others if other in game.host.present and (player, other) not in game.dealings.offers.open
    )
