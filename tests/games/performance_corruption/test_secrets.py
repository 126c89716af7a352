"""Twins: two matches that differ in one secret must look the same to everyone who may not know it."""

import json

import pytest

from tests.support.corruption import bid, corruption, everyone_bids, queries
from tests.support.twins import assert_twins

ALL_BUT_ANN = [None, "Bo", "Cy"]


@pytest.fixture
def match():
    return corruption(*everyone_bids(1), *everyone_bids(2)).type("Queries", "1, Bo, C, Beauty")


def test_that_anyone_asked_or_paid(match):
    assert_twins(match.twin().type("Queries", queries(1, "Ann", 9)), match, ALL_BUT_ANN, through=5)


def test_a_stat_that_is_never_tested(match):
    assert_twins(match.twin().set("Performers", "F2", 33), match, [*ALL_BUT_ANN, "Ann"], through="end")


def test_scores_that_leave_the_order_alone(match):
    assert_twins(match.twin().set("Performers", "B5", 44), match, [*ALL_BUT_ANN, "Ann"], through="end")


def test_the_seed(match):
    assert_twins(match.twin().set("Match", "B3", "another"), match, [*ALL_BUT_ANN, "Ann"], through="end")


@pytest.mark.parametrize("rows", [[bid(3, "Ann")], [bid(3, "Ann", A=99)], [bid(3, "Ann", H=1), bid(3, "Ann")]])
def test_why_a_player_placed_no_chips(match, rows):
    assert_twins(match.twin().type("Bids", rows), match, ALL_BUT_ANN, through=3)


def test_a_bid_before_its_round_closes(match):
    twin = match.twin().type("Bids", [bid(3, "Ann", H=2)])
    for each in (match, twin):
        each.play(2)
        each.sync()
    assert "2 on H" in twin.show(to="Ann")
    assert_twins(twin, match, ALL_BUT_ANN, through=2)


def test_a_gift_between_others(match):
    assert_twins(match.twin().type("Transfers", "1, Ann, Bo, 2"), match, [None, "Cy"], through=5)


def test_a_gift_that_bounces(match):
    assert_twins(match.twin().type("Transfers", "1, Ann, Bo, 99"), match, ALL_BUT_ANN, through="end")


def test_another_players_extension(match):
    assert_twins(match.twin().type("Deadlines", "3, 2099-01-01 12:00, Ann"), match, ALL_BUT_ANN, through=2)


def test_money_is_not_public_until_the_end(match):
    match.play(5)
    public = json.loads(match.export())
    assert public["players"]["Ann"] == {"score": None, "place": None, "garnets": 5, "tokens": 0}
    assert public["rounds"][0] == {"round": 1, "rankings": {"1": "ABFHGECD"}}
    assert not {"ledger", "refused"} & public.keys()
    assert {message["to"] for message in public["messages"]} == {None}
    match.play()
    assert json.loads(match.export())["players"]["Ann"] == {"score": 340, "place": 1, "garnets": 22, "tokens": 2}
