"""Naming a lot by its prize teaches a player nothing about lots that they cannot see."""

from types import SimpleNamespace

import pytest

from hostkit.games.triangular_trade.game import TriangularTrade
from hostkit.games.triangular_trade.map import Continent
from hostkit.games.triangular_trade.tabs import Lot
from hostkit.games.triangular_trade.world import World
from hostkit.kit import Row, Setup
from tests.parsing.freetext.corpus import ROSTER, read, spelled

NEAR = Lot(round=2, continent=Continent.ASIA, lot="AS1", prize="Q14")
FAR = Lot(round=2, continent=Continent.AUSTRALIA, lot="Opal", prize="K12")
FAR_TWIN = Lot(round=2, continent=Continent.ANTARCTICA, lot="AN1", prize="Q14")
LATER = Lot(round=3, continent=Continent.ASIA, lot="AS1", prize="K12")


def from_europe(text, *lots, open_round=2, ranged=()):
    setup = Setup(ROSTER.players, Row(), "seed", {Lot: list(lots)})
    host = SimpleNamespace(round=open_round, present=ROSTER.players)
    world = World(host, setup)
    world.locations["Ann"] = Continent.EUROPE
    world.holdings["Ann"].wallet["crons"] += 5
    world.ranged.update(ranged)
    return read(TriangularTrade, text, setup=setup, live=SimpleNamespace(host=host, world=world))


@pytest.mark.parametrize("name", ["Q14", "K12", "Opal", "Opel", "AN1", "AN2"])
def test_lots_out_of_sight_change_nothing(name):
    text = f"3 alps on {name}"
    assert from_europe(text, NEAR, FAR, FAR_TWIN, LATER) == from_europe(text, NEAR)


@pytest.mark.parametrize("name", ["Q14", "K12", "Opal", "Opel"])
def test_nor_do_they_change_a_proposal(name):
    text = f"ugh, stuff it, 3 alsp on {name}"
    assert from_europe(text, NEAR, FAR, FAR_TWIN, LATER) == from_europe(text, NEAR)


def test_nor_do_they_change_the_example_in_a_reply():
    assert '"1 cron on AS1"' in from_europe("bid 3 or 4 alps on AS1", FAR, NEAR).reply


def test_a_prize_in_sight_names_its_lot_for_good():
    result = from_europe("3 alps on Q14", NEAR, FAR_TWIN)
    assert (spelled(result), result.provisional) == ("Bids: Lot=AS1; Alps=3", False)


def test_range_brings_a_prize_into_sight():
    assert spelled(from_europe("3 alps on K12", FAR, ranged=["Ann"])) == "Bids: Lot=Opal; Alps=3"


@pytest.mark.parametrize("lots", [[FAR], []])
def test_before_its_round_opens_whatever_is_made_of_a_prize_is_provisional(lots):
    assert from_europe("3 alps on K12", *lots, open_round=1).provisional


@pytest.mark.parametrize("lots", [[FAR], []])
def test_so_is_a_reading_that_stands_only_because_no_lot_has_that_prize(lots):
    assert from_europe("offer Bo T9 for A3 and K12, 3 alps", *lots, open_round=1).provisional


@pytest.mark.parametrize("text", ["3 alps on K12", "3 alps on Opal", "bid 3 alps on AU1"])
def test_a_closed_rounds_lots_change_nothing(text):
    assert from_europe(text, NEAR, FAR, open_round=3) == from_europe(text, open_round=3)


def test_a_dealt_name_needs_no_look_at_the_lots():
    result = read(TriangularTrade, "bid 3 alps on an1", setup=None)
    assert (spelled(result), result.provisional) == ("Bids: Lot=AN1; Alps=3", False)
