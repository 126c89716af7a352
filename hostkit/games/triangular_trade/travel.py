"""The move that ends each of rounds 1 to 9."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from hostkit.games.triangular_trade.auction import Sale
from hostkit.games.triangular_trade.map import NEIGHBOURS, Continent, in_map_order
from hostkit.games.triangular_trade.tabs import Travel
from hostkit.games.triangular_trade.world import World
from hostkit.kit import BANK, Player, Table, counted, listing


def move_everyone(world: World, sales: Iterable[Sale]) -> None:
    """Move each player, and charge their fare.

    This comes before the prizes, since a garnet just won cannot pay the fare.
    """
    wins: dict[Player, set[Continent]] = defaultdict(set)
    for lot, winner in sales:
        wins[winner].add(lot.continent)
    rows = world.host.last(Travel)
    working = [_move(world, player, rows.get(player, Travel()), wins[player]) for player in world.host.present]
    world.host.show_working(Table(("Player", "From", "Free moves", "To", "Fare"), working))


def free_continents(here: Continent, wins: set[Continent]) -> Sequence[Continent]:
    """Where a player may go for nothing, in map order.

    A win next door draws the player there, and so do wins that are all 2 away.
    """
    if adjacent := [continent for continent in NEIGHBOURS[here] if continent in wins]:
        return adjacent
    return in_map_order(wins) if wins and here not in wins else NEIGHBOURS[here]


def fare(here: Continent, there: Continent, free: Sequence[Continent]) -> int:
    if there in free:
        return 0
    return 1 if there in NEIGHBOURS[here] else 2


def _move(world: World, player: Player, row: Travel, wins: set[Continent]) -> tuple[str | int, ...]:
    """Move one player, and return their row of the working."""
    here = world.locations[player]
    free = free_continents(here, wins)
    budget = min(row.garnets, world.host.garnets(player))
    allowed = (each for each in row.continents if each is not here or world.rulings.staying_put != "forbidden")
    there = next((each for each in allowed if fare(here, each, free) <= budget), free[0])
    cost = fare(here, there, free)
    world.host.pay(player, BANK, cost, f"travel to {there}")
    world.locations[player] = there

    move = f"stayed in {here}" if there is here else f"travelled from {here} to {there}"
    news = f"You {move}, for {counted(cost, 'garnet') if cost else 'free'}."
    if not row.continents:
        news += " You had named no continent, so this is the first free one in map order."
    elif there is not row.continents[0]:
        news += f" You could not have {row.continents[0]}: {_obstacle(world, here, row.continents[0], free)}."
    world.news[player].append(news)
    return player, here, ", ".join(continent.code for continent in free), there, cost


def _obstacle(world: World, here: Continent, wanted: Continent, free: Sequence[Continent]) -> str:
    if wanted is here and world.rulings.staying_put == "forbidden":
        return "everyone must move"
    price = counted(fare(here, wanted, free), "garnet")
    return f"it cost {price}, more than you allowed or held, as only {listing(free, 'or')} was free"
