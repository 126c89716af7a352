"""The sealed bids of rounds 1 to 10: which are legal, which stand, and who wins each lot."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from hostkit.games.triangular_trade.goods import Amount, Resource, amounts, in_words
from hostkit.games.triangular_trade.holdings import Piece
from hostkit.games.triangular_trade.tabs import Bid, Lot
from hostkit.games.triangular_trade.world import World
from hostkit.kit import Player, Refusal, Table, fold, listing, ranked, require, settle_bids


class Sale(NamedTuple):
    lot: Lot
    winner: Player


def judge(world: World, player: Player, bid: Bid) -> None:
    lot = _lot_of(world, player, bid)
    if not bid.total:
        return
    taken = (*lot.minimums, "crons")
    require(bid.money.keys() <= set(taken), f"{lot.lot} takes only {listing(taken)}.")

    gaps = [max(least - bid.money.get(currency, 0), 0) for currency, least in lot.minimums.items()]
    needs_all = world.rulings.minimum_bid == "all"
    if bid.crons < (sum(gaps) if needs_all else min(gaps, default=0)):
        minimums = listing(amounts(lot.minimums), "and" if needs_all else "or")
        raise Refusal(f"{lot.lot} needs at least {minimums}, with crons making up for any that are short.")


def sell(world: World) -> list[Sale]:
    """Find the winners and take the payments. The sales are in the order of the Lots tab."""
    standing, rulings = _standing_bids(world), world.rulings
    sales, working = [], []
    for name, lot in world.lots[world.host.round].items():
        bids = standing.get(name, {})
        totals = {player: bid.total for player, bid in bids.items()}
        winner, paid = settle_bids(totals, unique=rulings.tied_bids == "next unique", all_pay=rulings.payment == "all")
        for player, bid in bids.items():
            _settle(world, player, bid, lot, won=player == winner, pays=player in paid)
        if winner:
            sales.append(Sale(lot, winner))
        if bids:
            working.append((lot.lot, str(lot.prize), winner or "nobody", _in_order(totals)))
    world.host.show_working(Table(("Lot", "Prize", "Winner", "Bids"), working) if working else "No bid stood.")
    return sales


def deliver(world: World, sales: Iterable[Sale]) -> None:
    for lot, winner in sales:
        if isinstance(lot.prize, Resource):
            world.holdings[winner].pieces.append(Piece(lot.prize, lot.continent))
        elif isinstance(lot.prize, Amount):
            world.grant(winner, lot.prize, f"prize of {lot.lot}")
        else:
            world.host.warn(f'{winner} won "{lot.prize}", which is for you to deliver.', lot)


def _lot_of(world: World, player: Player, bid: Bid) -> Lot:
    """The lot that a bid is for. The bid is refused unless there is exactly one."""
    lots = world.lots_meant(player, bid.lot)
    # A lot out of reach is refused like one that does not exist, or a bid would be a free look at what is far away.
    require(lots, "No lot of that name is within your reach this round.")
    if len(lots) > 1:
        raise Refusal(f"{listing(lot.lot for lot in lots)} have that prize. Name the one that you mean.")
    return lots[0]


def _last_bids(world: World) -> Iterator[tuple[Player, Bid, Lot]]:
    """Each player's last legal row for each lot, whether it names the lot or its prize."""
    bids = [(player, bid, _lot_of(world, player, bid)) for player, bid in world.host.legal(Bid)]
    last = {(player, lot.lot): bid for player, bid, lot in bids}
    for player, bid, lot in bids:
        if last[player, lot.lot] is not bid:
            world.host.note(bid, "Replaced by a later one.")
            continue
        if fold(bid.lot) != fold(lot.lot):
            world.host.note(bid, f"That is lot {lot.lot}.")
        yield player, bid, lot


def _standing_bids(world: World) -> dict[str, dict[Player, Bid]]:
    """The bids that stand, by folded lot name: each player's last row for it, if the standing rows above it leave
    enough money.
    """
    standing: dict[str, dict[Player, Bid]] = defaultdict(dict)
    left = {player: Counter(holdings.wallet) for player, holdings in world.holdings.items()}
    for player, bid, lot in _last_bids(world):
        purse = left[player]
        if short := [Amount(purse[each], each) for each, number in bid.money.items() if number > purse[each]]:
            world.host.refuse(bid, f"That is more than the {listing(short)} you have, after any earlier bids.")
        elif bid.total:
            purse.subtract(bid.money)
            standing[fold(lot.lot)][player] = bid
    return standing


def _settle(world: World, player: Player, bid: Bid, lot: Lot, *, won: bool, pays: bool) -> None:
    """Being tied reads the same as being outbid."""
    if pays:
        world.holdings[player].wallet.subtract(bid.money)
    price = in_words(amounts(bid.money)) if pays else "nothing"
    world.news[player].append(f"You {'won' if won else 'did not win'} {lot.lot} ({lot.prize}), and paid {price}.")


def _in_order(totals: Mapping[Player, int]) -> str:
    groups = ((listing(group), "tied on " if len(group) > 1 else "", totals[group[0]]) for group in ranked(totals))
    return "; ".join(f"{players} {tied}{total}" for players, tied, total in groups)
