"""Twins: matches that differ in one secret give the very same bytes to all who may not know it."""

import re

import pytest

from hostkit.kit import Shape, Sketch
from hostkit.match.ownership import read_journal
from hostkit.render.text.plain import plain_text
from tests.games.triangular_trade.table import USUAL, match
from tests.support.corruption import corruption, everyone_bids, queries


def who_can_tell(one, other, audiences, through):
    one.play(through), other.play(through)
    albums = {to: (one._pictures(to), other._pictures(to)) for to in audiences}
    assert all(first for first, _ in albums.values()), "an audience has no picture, so nothing is proved"
    return [to for to, (first, second) in albums.items() if first != second]


def test_a_winning_amount_shows_only_on_the_winners_map():
    one, other = (match(bids=f"1, Ann, EU1, 2 \n 1, Bo, EU1, {alps}") for alps in (3, 19))
    assert who_can_tell(one, other, (None, "Ann", "Bo", "Cy"), 1) == ["Bo"]


def test_a_lot_shows_only_on_maps_in_sight_of_it():
    # Antarctica borders Cy's Australia and Di's South America, but not Ann's Europe or Bo's Asia.
    one, other = match(), match(lots=USUAL["Lots"].replace("Z9", "Q20"))
    assert who_can_tell(one, other, (None, "Ann", "Bo", "Cy", "Di"), 0) == ["Cy", "Di"]


def test_the_podium_shows_neither_scores_nor_queries():
    played = corruption(*everyone_bids(1))
    other = played.twin().set("Performers", "B5", 44).type("Queries", queries(1, "Ann", 8))
    assert who_can_tell(played, other, [None], 1) == []


@pytest.mark.parametrize(
    "played",
    [
        match(bids="1, Ann, EU1, 1 \n 1, Ann, EU2, 1 \n 1, Ann, AS1, 1", houses=[["Ann", "CAT", "C3, A4, T5"]]),
        corruption(*everyone_bids(1)),
    ],
)
def test_a_sketch_has_no_name_or_number_that_its_message_lacks(played):
    played.play()
    checked = set()
    for said in read_journal(played).said.values():
        sketches = [block for block in said.body if isinstance(block, Sketch)]
        drawn = " ".join(mark.text for each in sketches for mark in each.marks if not isinstance(mark, Shape))
        facts = set(re.findall(r"\b(?:Ann|Bo|Cy|Di|[A-Z]*[0-9.]*[0-9]|[A-Z]+)\b", drawn))
        assert facts <= set(re.findall(r"[\w.]*\w", plain_text(said.body)))
        checked |= facts
    assert checked & {"CAT", "30.00"}
