"""What players are told as the match and each round open. Nothing here may look beyond their sight."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from hostkit.games.triangular_trade.auction import Sale
from hostkit.games.triangular_trade.goods import Amount, in_words
from hostkit.games.triangular_trade.map import NEIGHBOURS, Continent, can_gather, in_map_order
from hostkit.games.triangular_trade.sketches import map_marks
from hostkit.games.triangular_trade.tabs import AUCTIONS, BUILDING, VOYAGES, Bonus
from hostkit.games.triangular_trade.world import POOL, World
from hostkit.kit import Block, Bullets, Heading, Mark, Player, Sketch, Table, counted, listing

_HOW_TO_READ_LOTS = {
    "all": "Meet every minimum shown. A blank currency is not taken, and crons can stand in for any.",
    "any": "Meet any one minimum shown. A blank currency is not taken, and crons can stand in for any.",
}


def open_match(world: World, bonuses: Iterable[Bonus]) -> None:
    amounts = {row.continent: row.amounts for row in bonuses}
    world.host.announce(
        Heading("The map, in map order"),
        Bullets(f"{continent} borders {listing(NEIGHBOURS[continent])}." for continent in Continent),
        Heading("Starting bonuses"),
        Bullets(f"{continent}: {in_words(amounts[continent])}." for continent in Continent),
    )
    for player in world.players:
        world.host.tell(
            player,
            Heading("Welcome aboard"),
            inventory(world, player),
            "For the pregame, send a bid in crons and the continents where you would like to start, best first. "
            "The bid may be 0, and you pay it whatever you get.",
        )


def open_auction(world: World, last_sales: Sequence[Sale]) -> None:
    host = world.host
    host.announce(*_bulletin(world))
    markets = {here: list(_market(world, here, last_sales)) for here in set(world.locations.values())}
    maps = {here: _own_map(world, here) for here in markets}
    for player, here in world.locations.items():
        host.tell(
            player,
            Heading(f"Round {host.round}: you are in {here}"),
            Sketch(maps[here], inventory(world, player)),
            *_own_affairs(world, player),
            _contacts(world, player),
            *markets[here],
            _what_to_send(host.round, here),
        )


def open_building(world: World, last_sales: Sequence[Sale]) -> None:
    heading = Heading(f"Round {BUILDING}: build your houses")
    world.host.announce(heading, "The auctions are over. Send in your houses.")
    for player, here in world.locations.items():
        world.host.tell(
            player,
            heading,
            *_own_affairs(world, player),
            *_winners(AUCTIONS[-1], last_sales, _in_sight(here)),
            "Send each house as a word and its three sides, in a form like CAT: C7, A3+A5, T9, but with your own "
            "resources. They are built in the order that you send them, and each resource can be used once.",
        )


def after_move(world: World, player: Player) -> None:
    """Brief a player whom the host has moved in mid-round. Last round's winners there stay unseen."""
    world.host.tell(player, _contacts(world, player), *_lots(world, world.locations[player]))


def inventory(world: World, player: Player) -> str:
    holdings = world.holdings[player]
    money = listing([*holdings.money, Amount(world.host.garnets(player), "garnets")])
    return f"You have {money}. Your resources: {', '.join(map(str, holdings.resources)) or 'none'}."


def lots_on_sale(world: World, round: int, continents: Sequence[Continent]) -> Block:
    lots = world.lots[round].values()
    rows = [lot.table_row for continent in continents for lot in lots if lot.continent is continent]
    if not rows:
        return f"Nothing is on sale in {listing(continents, 'or')}."
    return Table(("Where", "Lot", "Prize", "Alps", "Gams", "Delts"), rows)


def _bulletin(world: World) -> Iterator[Block]:
    locations = world.locations
    yield Heading(f"Round {world.host.round} is open")
    crowds = {
        continent: listing(player for player in locations if locations[player] is continent)
        for continent in in_map_order(locations.values())
    }
    yield Bullets(f"{continent}: {crowd}" for continent, crowd in crowds.items())
    lounge = "open" if can_gather(locations.values()) else "closed"
    state = f"The lounge is {lounge}. The community pool holds {counted(world.host.garnets(POOL), 'garnet')}."
    yield from (state, Sketch(map_marks(crowds), state))


def _own_affairs(world: World, player: Player) -> Iterator[Block]:
    if news := world.news.pop(player, None):
        yield Bullets(news)
    yield inventory(world, player)


def _contacts(world: World, player: Player) -> str:
    return f"You can talk to {listing(world.contacts(player)) or 'nobody, unless you open a line'}."


def _in_sight(here: Continent) -> tuple[Continent, ...]:
    return here, *NEIGHBOURS[here]


def _own_map(world: World, here: Continent) -> tuple[Mark, ...]:
    """The prizes of the lots that the briefing lists."""
    now = world.host.round
    rounds = {"Now": now, "Next": now + 1} if now + 1 in AUCTIONS else {"Now": now}

    def prizes(round: int, continent: Continent) -> str:
        return ", ".join(str(lot.prize) for lot in world.lots[round].values() if lot.continent is continent)

    notes = {
        continent: "\n".join(f"{when}: {prizes(round, continent) or 'nothing'}" for when, round in rounds.items())
        for continent in _in_sight(here)
    }
    return map_marks(notes, here)


def _market(world: World, here: Continent, last_sales: Sequence[Sale]) -> Iterator[Block]:
    """The part of a briefing that is the same for everyone on a continent."""
    yield from _lots(world, here)
    if (last := world.host.round - 1) in AUCTIONS:
        yield from _winners(last, last_sales, _in_sight(here))


def _lots(world: World, here: Continent) -> Iterator[Block]:
    round, in_sight = world.host.round, _in_sight(here)
    yield Heading("On sale now")
    yield _HOW_TO_READ_LOTS[world.rulings.minimum_bid]
    yield lots_on_sale(world, round, in_sight)
    if round + 1 in AUCTIONS:
        yield Heading(f"Coming in round {round + 1}")
        yield lots_on_sale(world, round + 1, in_sight)


def _winners(round: int, sales: Sequence[Sale], in_sight: Collection[Continent]) -> Iterator[Block]:
    """Unsold lots are left out, so one that was tied looks like one that nobody wanted."""
    rows = [(lot.lot, str(lot.prize), winner) for lot, winner in sales if lot.continent in in_sight]
    yield Heading(f"Sold nearby in round {round}")
    yield Table(("Lot", "Prize", "Winner"), rows) if rows else "Nothing."


def _what_to_send(round: int, here: Continent) -> str:
    if round not in VOYAGES:
        return "Send a bid for each lot that you want. This is the last auction, and it has no travel or trades."
    return (
        "Send a bid for each lot that you want, and your travel list, best first. "
        f"{listing(NEIGHBOURS[here], 'or')} is a free move, unless a win draws you elsewhere."
    )
