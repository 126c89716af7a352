from collections import Counter

import pytest

from hostkit.games.indian_poker.game import IndianPoker
from hostkit.testing import GameSuite
from tests.support.corruption import scores
from tests.support.duels import duel, facts, played
from tests.support.twins import assert_twins


def poker(cards, moves="", **settings):
    rows = [["Hand", "First seat", "Second seat"], *([hand, *pair] for hand, pair in enumerate(cards, 1))]
    return duel("indian-poker", moves, settings, Cards=rows)


def chips(result):
    return [(each["Ann"], each["Bo"]) for each in facts(result, "chips")]


@pytest.mark.parametrize(
    ("cards", "moves", "after"),
    [
        ((8, 3), "1, Ann, raise, 2; 1, Bo, call", (23, 17)),
        ((3, 8), "1, Ann, raise, 2; 1, Bo, raise, 3; 1, Ann, call", (14, 26)),
        ((9, 3), "1, Ann, fold", (19, 21)),
        ((3, 9), "1, Ann, raise, 2; 1, Bo, fold", (21, 19)),
        ((9, 3), "1, Ann, raise, 2; 1, Bo, raise, 5; 1, Ann, fold", (17, 23)),
        ((10, 3), "1, Ann, fold", (9, 31)),
        ((10, 10), "1, Ann, raise, 1; 1, Bo, fold", (31, 9)),
        ((10, 3), "1, Ann, raise, 14; 1, Bo, raise, 1; 1, Ann, fold", (0, 40)),
        ((5, 5), "1, Ann, raise, 2; 1, Bo, call", (17, 17)),
    ],
)
def test_a_hand(cards, moves, after):
    result = played(poker([cards], moves))
    assert (chips(result), result["refused"], result["finished"]) == ([after], [], 0 in after)


@pytest.mark.parametrize(
    "moves",
    [
        "1, Ann, call",
        "1, Ann, raise",
        "1, Ann, raise, 0",
        "1, Ann, raise, 20",
        "1, Ann, raise, 10; 1, Bo, raise, 10",
        "1, Ann, raise, 19; 1, Bo, raise, 1",
        # Ann has 15 chips and Bo 25, so after the ante neither may add more than 14.
        "1, Ann, raise, 4; 1, Bo, call; 2, Bo, raise, 15",
        "1, Ann, raise, 4; 1, Bo, call; 2, Bo, raise, 4; 2, Ann, raise, 11",
    ],
)
def test_the_last_of_these_is_refused(moves):
    match = poker([(1, 2), (3, 4)], moves)
    match.sync()
    assert match.refused() == [("Actions", moves.count(";") + 2)]


def test_a_carried_pot_has_no_ante_and_keeps_its_leader():
    result = played(poker([(1, 2), (5, 5), (7, 2)], "1, Ann, fold; 2, Bo, raise, 2; 2, Ann, call; 3, Bo, fold"))
    assert chips(result) == [(19, 21), (16, 18), (22, 18)]
    assert facts(result, "leader") == ["Ann", "Bo", "Bo"]


def test_a_drawn_all_in_is_settled_by_showdowns():
    result = played(poker([(5, 5), (6, 6), (1, 2)], "1, Ann, raise, 19; 1, Bo, call"))
    assert (chips(result), result["winners"]) == ([(0, 0), (0, 0), (0, 40)], ["Bo"])


def test_an_ante_that_takes_the_last_chip_leads_to_a_showdown():
    result = played(poker([(1, 2), (9, 2)], "1, Ann, fold", chips=2))
    assert (chips(result), result["finished"]) == ([(1, 3), (2, 2)], False)


def test_after_the_last_hand_a_pot_is_split_and_more_chips_wins():
    result = played(poker([(1, 2), (5, 5)], "1, Ann, fold; 2, Bo, raise, 3; 2, Ann, call", hands=2))
    assert (chips(result)[-1], scores(result), result["winners"]) == ((15, 17), {"Ann": 19, "Bo": 21}, ["Bo"])


def test_missed_turns_fold_and_level_chips_go_to_the_tiebreaker():
    result = poker([(1, 2), (3, 4)], hands=2).play()
    assert chips(result) == [(19, 21), (20, 20)]
    assert [each["question"] for each in result["pending"]] == ["tiebreaker"]


def test_each_ten_hands_are_dealt_from_two_of_every_card():
    match = duel("indian-poker")
    match.start()
    rows = match.tabs["Cards"][1:]
    assert len(rows) == 30
    for first in (0, 10, 20):
        assert Counter(int(card) for row in rows[first : first + 10] for card in row[1:3]) == Counter(
            2 * [*range(1, 11)]
        )


def test_hands_that_are_not_typed_come_from_the_rest_of_the_deck():
    result = poker([(10, 10), (9, 9)], chips=100).play(10)
    assert sorted(card for hand in facts(result, "cards") for card in hand.values()) == sorted(2 * [*range(1, 11)])


def test_a_player_is_told_the_others_card_and_nothing_of_their_own():
    one, other = (poker([(1, 2), (anns, 4), (later, 6)], "1, Ann, fold") for anns, later in ((3, 5), (8, 7)))
    assert_twins(one, other, [None, "Ann"], through=1)
    assert one.status("Ann") == other.status("Ann")
    assert "In hand 2, Ann's card is 8." in other.show(to="Bo")


class TestIndianPoker(GameSuite):
    game = IndianPoker

    def may_know(self, game, viewer, rows):
        return rows, viewer and game.cards[game.other(viewer)]


def test_a_pot_that_is_left_at_a_forfeit_is_split():
    match = poker([(5, 5)], "1, Ann, raise, 4; 1, Bo, call").set("Players", "C2", 1)
    assert [player["score"] for player in played(match)["players"].values()] == [20, 20]
