"""Carrying out a trade that both sides have agreed to."""

from typing import NamedTuple

from hostkit.games.triangular_trade.goods import Amount, Resource, Terms, in_words
from hostkit.games.triangular_trade.holdings import Piece
from hostkit.games.triangular_trade.tabs import Trade
from hostkit.games.triangular_trade.world import World
from hostkit.kit import Player


class Breach(Exception):
    """Why a trade fails. It is for the host alone."""


Cargo = list[Piece] | Amount
"""What one side hands over."""


class _Shipment(NamedTuple):
    giver: Player
    taker: Player
    cargo: Cargo


def carry_out(world: World, author: Player, trade: Trade) -> None:
    """Make the swap, or raise `Breach` and move nothing. Neither side may give what it is about to get."""
    shipments = [
        _Shipment(author, trade.other, _cargo(world, author, trade.gives)),
        _Shipment(trade.other, author, _cargo(world, trade.other, trade.gets)),
    ]
    for shipment in shipments:
        _ship(world, shipment)


def _cargo(world: World, giver: Player, terms: Terms) -> Cargo:
    resources = [each for each in terms if isinstance(each, Resource)]
    money = [each for each in terms if isinstance(each, Amount) and each.number]
    units = {amount.unit for amount in money}
    if "crons" in units:
        raise Breach(f"{giver} cannot give crons")
    if len(units) + bool(resources) > 1:
        raise Breach(f"{giver} cannot give more than one kind of thing")
    if money:
        total = Amount(sum(amount.number for amount in money), units.pop())
        if total.number > world.balance(giver, total.unit):
            raise Breach(f"{giver} does not hold {total}")
        return total
    pieces = world.holdings[giver].of_one_origin(resources) if resources else []
    if pieces is None:
        origin = " from one continent" if len(resources) > 1 else ""
        raise Breach(f"{giver} does not hold {in_words(resources)}{origin}")
    return pieces


def _ship(world: World, shipment: _Shipment) -> None:
    giver, taker, cargo = shipment
    if isinstance(cargo, list):
        for piece in cargo:
            world.holdings[giver].pieces.remove(piece)
            world.holdings[taker].pieces.append(piece)
    elif cargo.unit == "garnets":
        world.host.pay(giver, taker, cargo.number, "trade")
    else:
        world.holdings[giver].wallet[cargo.unit] -= cargo.number
        world.holdings[taker].wallet[cargo.unit] += cargo.number
