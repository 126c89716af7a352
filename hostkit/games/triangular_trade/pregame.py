"""Round 0: the auction for starting continents."""

from collections.abc import Mapping
from decimal import Decimal

from hostkit.games.triangular_trade.goods import in_words
from hostkit.games.triangular_trade.map import Continent
from hostkit.games.triangular_trade.rulings import Rulings, start_capacity
from hostkit.games.triangular_trade.tabs import Bonus, PuzzleTime, Start
from hostkit.games.triangular_trade.world import World
from hostkit.kit import Host, Player, Setup, Table, allot, counted, listing, ranked, require

_NO_TIME = Decimal("Infinity")


def judge(world: World, player: Player, row: Start) -> None:
    held = world.holdings[player].wallet["crons"]
    require(row.crons <= held, f"That is {counted(row.crons, 'cron')}, and you have {held}.")


def close(world: World, setup: Setup[Rulings]) -> None:
    sent = world.host.last(Start)
    starts = {player: sent.get(player, Start()) for player in world.players}
    times = {row.player: row.seconds for row in setup.rows(PuzzleTime) if row.seconds is not None}
    order = _picking_order(world.host, starts, times)
    wishes = {player: starts[player].continents for player in order}
    places = allot(wishes, room=start_capacity(setup), fallback=list(Continent))
    bonuses = {row.continent: row.amounts for row in setup.rows(Bonus)}

    for player, start in starts.items():
        continent = world.locations[player] = places[player]
        world.holdings[player].wallet["crons"] -= start.crons
        for amount in bonuses[continent]:
            world.grant(player, amount, f"starting bonus of {continent}")
        world.news[player] += [
            f"You paid {counted(start.crons, 'cron')} for your pick." if player in sent else "No bid of yours counted.",
            f"You start in {continent}, with a bonus of {in_words(bonuses[continent])}.",
        ]
    rows = ((p, starts[p].crons, str(times.get(p, "")), places[p], ", ".join(starts[p].continents)) for p in order)
    world.host.show_working(Table(("In picking order", "Crons", "Seconds", "Starts in", "Asked for"), rows))


def _picking_order(host: Host, starts: Mapping[Player, Start], times: Mapping[Player, Decimal]) -> list[Player]:
    """The highest bid first, then the fastest puzzle time, then the earliest seat."""
    groups = ranked({player: (start.crons, -times.get(player, _NO_TIME)) for player, start in starts.items()})
    sent = host.last(Start)
    for tied in groups:
        if len(tied) > 1:
            bid = counted(starts[tied[0]].crons, "cron")
            text = f"{listing(tied)} are tied on {bid}, and Puzzle times does not part them, so they go by seat."
            host.warn(text, next((sent[player] for player in tied if player in sent), None))
    return [player for group in groups for player in group]
