"""The secret state, for the Host tab."""

from collections.abc import Iterable, Iterator, Sequence

from hostkit.games.triangular_trade.goods import UNITS
from hostkit.games.triangular_trade.map import can_gather, in_map_order
from hostkit.games.triangular_trade.offers import Offer
from hostkit.games.triangular_trade.tabs import Alliance
from hostkit.games.triangular_trade.world import POOL, World
from hostkit.kit import Block, Bullets, Heading, Player, Table, counted, listing


def overview(world: World, offers: Iterable[Offer], alliances: Sequence[Alliance]) -> Iterator[Block]:
    if world.locations:
        yield from _talk(world, alliances)
    else:
        yield "Nobody is on the map until the pregame closes, so every chat is open."
    yield Heading("Offers and the pool")
    yield f"The community pool holds {counted(world.host.garnets(POOL), 'garnet')}."
    waiting = [f"{offer.author}'s offer awaits a reply: {offer.row.summary()}." for offer in offers]
    yield Bullets(waiting) if waiting else "No offer is open."
    yield from _holdings(world)


def _talk(world: World, alliances: Sequence[Alliance]) -> Iterator[Block]:
    yield Heading("Who may talk to whom")
    rows = ((player, here, ", ".join(world.contacts(player)) or "nobody") for player, here in world.locations.items())
    yield Table(("Player", "Where", "May talk to"), rows)
    if lines := sorted(listing(sorted(pair)) for pair in world.lines):
        yield f"Open lines: {'; '.join(lines)}."
    chats = [("The lounge", world.players), *((row.name, row.players) for row in alliances)]
    yield Table(("Chat", "This round", "Why"), ((name, *_chat_status(world, members)) for name, members in chats))
    if not alliances:
        yield "List the players' group chats in Alliances, and sync, to see here which are open."


def _chat_status(world: World, members: Sequence[Player]) -> tuple[str, str]:
    occupied = in_map_order(world.locations[player] for player in members if player in world.locations)
    if not occupied:
        return "closed", "They have all left."
    where = f"They are in {listing(occupied)}"
    if can_gather(occupied):
        return "open", f"They are all in {occupied[0]}." if len(occupied) == 1 else f"{where}, which are adjacent."
    return "closed", f"{where}, which are not adjacent." if len(occupied) == 2 else f"{where}: more than two."


def _holdings(world: World) -> Iterator[Block]:
    yield Heading("Holdings")
    yield Table(("Player", *map(str.title, UNITS)), (_money(world, player) for player in world.players))
    yield "Resources are listed oldest first, each with the continent where it was first sold."
    yield Table(("Player", "Resources"), ((player, _resources(world, player)) for player in world.players))
    for what, players in (("Range", world.ranged), ("An adjustment", world.adjusted)):
        if players:
            yield f"{what} has been bought this round by {listing(p for p in world.players if p in players)}."


def _money(world: World, player: Player) -> list[str | int]:
    return [player, *(world.balance(player, unit) for unit in UNITS)]


def _resources(world: World, player: Player) -> str:
    return ", ".join(f"{piece.resource} ({piece.origin.code})" for piece in world.holdings[player].pieces) or "none"
