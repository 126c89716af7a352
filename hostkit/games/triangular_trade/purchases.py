"""What garnets buy at any time: range, currency, and a change to a resource."""

from hostkit.games.triangular_trade.briefing import lots_on_sale
from hostkit.games.triangular_trade.goods import Amount
from hostkit.games.triangular_trade.map import Continent, is_near
from hostkit.games.triangular_trade.tabs import Adjustment, Exchange
from hostkit.games.triangular_trade.world import World
from hostkit.kit import BANK, Player, counted, require

_RANGE_PRICE = 1
_ADJUSTMENT_PRICE = 2
_CURRENCY_FOR_A_GARNET = 2


def buy_range(world: World, player: Player) -> None:
    host = world.host
    require(player not in world.ranged, "You already have Range for this round.")
    host.pay(player, BANK, _RANGE_PRICE, "range")
    world.ranged.add(player)
    farther = [continent for continent in Continent if not is_near(world.locations[player], continent)]
    host.tell(
        player,
        f"With Range, you can also bid on these in round {host.round}. {_cost(world, player, _RANGE_PRICE)}",
        lots_on_sale(world, host.round, farther),
    )


def exchange(world: World, player: Player, row: Exchange) -> None:
    require(row.garnets > 0, "An exchange must be of 1 garnet or more.")
    if row.currency == "crons":
        require(row.garnets % 2 == 0, "Crons are sold 2 at a time, for 2 garnets, so the number must be even.")
        bought = Amount(row.garnets, "crons")
    else:
        bought = Amount(row.garnets * _CURRENCY_FOR_A_GARNET, row.currency)
    world.host.pay(player, BANK, row.garnets, f"exchange for {bought}")
    world.grant(player, bought, "exchange")
    held = world.balance(player, row.currency)
    world.host.tell(player, f"You bought {bought}, and now have {held}. {_cost(world, player, row.garnets)}")


def adjust(world: World, player: Player, row: Adjustment) -> None:
    old = row.resource
    new = old._replace(number=old.number + row.change)
    copies = world.holdings[player].copies(old)
    require(abs(row.change) == 1, "The change must be 1 or -1.")
    require(player not in world.adjusted, "You have already adjusted a resource this round.")
    require(copies, f"You do not hold {old}.")
    require(new.number >= 1, "A resource's number cannot fall below 1.")
    world.host.pay(player, BANK, _ADJUSTMENT_PRICE, f"adjustment of {old} to {new}")
    world.adjusted.add(player)
    copies[0].resource = new
    world.host.tell(player, f"Your {old} is now {new}. {_cost(world, player, _ADJUSTMENT_PRICE)}")


def _cost(world: World, player: Player, garnets: int) -> str:
    return f"That cost {counted(garnets, 'garnet')}, which leaves you {world.host.garnets(player)}."
