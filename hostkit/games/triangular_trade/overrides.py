"""What the host may override: a currency, a resource, or where a player is."""

from hostkit.games.triangular_trade import briefing
from hostkit.games.triangular_trade.goods import CURRENCIES, Resource, ResourceKind
from hostkit.games.triangular_trade.holdings import Piece
from hostkit.games.triangular_trade.map import CONTINENT, Continent
from hostkit.games.triangular_trade.tabs import AUCTIONS
from hostkit.games.triangular_trade.world import World
from hostkit.kit import Holding, Player, Roster, Whole, require

_RESOURCE = ResourceKind()
_LOCATION = Holding("location", "The continent. The player is sent its lots, and the next round shows it.", CONTINENT)

HOLDINGS = (
    *(Holding(each, f"The {each} in the wallet.", Whole(units=(each, each[:-1]))) for each in CURRENCIES),
    Holding("resource", 'Type "add K12" or "take K12", or put K12 under What.', Whole(most=99), items=_RESOURCE),
    _LOCATION,
)


def held(world: World, player: Player, what: str) -> int | Continent:
    if what in CURRENCIES:
        return world.holdings[player].wallet[what]
    require(world.locations, f"Nobody has a {what} until the pregame closes. Type 1 under Round.")
    if what == _LOCATION.name:
        return world.locations[player]
    return len(world.holdings[player].copies(_RESOURCE.read(what, Roster())))


def hold(world: World, player: Player, what: str, value: int | Continent) -> None:
    if isinstance(value, Continent):
        world.locations[player] = value
        if world.host.round in AUCTIONS:
            briefing.after_move(world, player)
    elif what in CURRENCIES:
        world.holdings[player].wallet[what] = value
    else:
        _set_copies(world, player, _RESOURCE.read(what, Roster()), value)


def _set_copies(world: World, player: Player, resource: Resource, number: int) -> None:
    """Set how many copies of a resource a player holds. The newest are the first to go."""
    holdings = world.holdings[player]
    copies = holdings.copies(resource)
    for piece in copies[number:]:
        holdings.pieces.remove(piece)
    origin = _origin(world, player, resource)
    holdings.pieces += [Piece(resource, origin) for _ in range(number - len(copies))]


def _origin(world: World, player: Player, resource: Resource) -> Continent:
    """Where it was last on sale, or else where the player is."""
    rounds = range(world.host.round, 0, -1)
    sold_in = (lot.continent for round in rounds for lot in world.lots[round].values() if lot.prize == resource)
    return next(sold_in, world.locations[player])
