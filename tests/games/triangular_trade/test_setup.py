from collections import Counter
from statistics import mean

import pytest

from hostkit.games.triangular_trade import GAME
from hostkit.games.triangular_trade.goods import Amount, Resource
from hostkit.games.triangular_trade.houses import built_in_words
from hostkit.games.triangular_trade.map import NEIGHBOURS, Continent
from hostkit.games.triangular_trade.rulings import Rulings
from hostkit.games.triangular_trade.tabs import Bonus, Lot
from hostkit.kit import Setup
from tests.games.triangular_trade.table import CONTINENTS, after, match
from tests.support.reports import heard


def test_borders_run_both_ways_and_nothing_is_more_than_two_away():
    for here, neighbours in NEIGHBOURS.items():
        assert list(neighbours) == [there for there in Continent if here in NEIGHBOURS[there]]
        assert {far for near in neighbours for far in (near, *NEIGHBOURS[near])} == set(Continent)
    assert [len(NEIGHBOURS[continent]) for continent in CONTINENTS] == [3, 3, 4, 3, 3, 3, 3]


@pytest.mark.parametrize(
    ("typed", "place", "words"),
    [
        ({"continents": [[name] for name in CONTINENTS[:5]]}, "Continents!A1", "Australia and Antarctica"),
        ({"lots": "1, EU, EU1, A1 \n 2, EU, EU1, A1 \n 1, Asia, eu 1, B2"}, "Lots!A4", "Row 2"),
        ({"lots": "11, Europe, EU1, A1"}, "Lots!A2", "from 1 to 10"),
        ({"lots": "1, Atlantis, AT1, A1"}, "Lots!B2", "North America"),
        ({"lots": "1, Europe, EU1, A0"}, "Lots!D2", "1 or more"),
        ({"lots": "1, Europe, EU1, A1, -1"}, "Lots!E2", "0 or more"),
        ({"rulings": {"start capacity": 0}}, "Match!B4", "Make it 1 or more"),
        ({"players": [[name] for name in ("Ann", "Bo", "Cy", "Di", "Community pool")]}, "Players!A6", "pool"),
        ({"puzzle_times": "Ann, quick"}, "Puzzle times!B2", "seconds"),
        ({"travel": "1, Ann, A"}, "Travel!C2", "Antarctica"),
        ({"bids": "1, Ann, EU1, -3"}, "Bids!D2", "0 or more"),
        ({"exchanges": "1, Ann, 2, dollars"}, "Exchanges!D2", "crons"),
        ({"adjustments": "1, Ann, 12, 1"}, "Adjustments!C2", "K12"),
        ({"trades": "1, Ann, Bo, a favour"}, "Trades!D2", "5 alps"),
        ({"houses": "Ann, CAT, C3; A4+; T5"}, "Houses!C2", "A3+A5"),
    ],
)
def test_a_fault_is_reported_at_its_cell(typed, place, words):
    problems = match(**typed).problems("unreadable")
    assert list(problems) == [place]
    assert words in problems[place]


def test_the_defaults_that_depend_on_the_players_are_announced():
    played = match(players=[[name] for name in ("Ann", "Bo", "Cy", "Di", *"EFGH")])
    assert after(played, 0)["community"] == 16
    assert "Start capacity: 2." in heard(played, None)
    assert "Community garnets: 16." in heard(played, None)


def test_blank_setup_tabs_are_dealt_into_the_workbook():
    played = match(continents=(), lots=())
    played.start()
    assert (len(played.tabs["Continents"]), len(played.tabs["Lots"])) == (1 + 7, 1 + 70)
    assert not played.problems("unreadable")


@pytest.fixture(scope="module", params=[(3, "a"), (7, "b"), (13, "c"), (13, "d"), (24, "e"), (100, "f")], ids=str)
def dealt(request):
    size, seed = request.param
    setup = Setup(tuple(f"P{seat}" for seat in range(size)), Rulings(), seed)
    GAME.deal(setup)
    return setup


def resources_of(lots):
    return [lot.prize for lot in lots if isinstance(lot.prize, Resource)]


def test_a_deal_has_no_faults_and_seven_different_bonuses(dealt):
    assert not list(GAME.check(dealt))
    assert len({tuple(row.amounts) for row in dealt.rows(Bonus)}) == 7


def test_every_round_has_lots_everywhere_and_its_share_of_vowels(dealt):
    for round in range(1, 11):
        lots = [lot for lot in dealt.rows(Lot) if lot.round == round]
        stalls = Counter(lot.continent for lot in lots)
        assert len(stalls) == 7
        assert max(stalls.values()) - min(stalls.values()) <= 1
        assert len({lot.lot for lot in lots}) == len(lots) >= 1.5 * len(dealt.players)
        assert 0.3 <= mean(each.letter in "AEIOU" for each in resources_of(lots)) <= 0.42


def test_the_resources_make_three_houses_for_each_player(dealt):
    spellings = {tuple(sorted(word.upper())) for word in built_in_words()}
    left = sorted(resources_of(dealt.rows(Lot)), key=lambda each: each.number)
    assert 1 <= left[0].number <= left[-1].number <= 20
    houses = 0
    while left:
        longest = left.pop()
        pairs = ((one, other) for index, one in enumerate(left[-12:]) for other in left[-12:][:index])
        for pair in pairs:
            letters, numbers = zip(longest, *pair, strict=True)
            if tuple(sorted(letters)) in spellings and 2 * longest.number < sum(numbers):
                left.remove(pair[0])
                left.remove(pair[1])
                houses += 1
                break
    assert houses >= 3 * len(dealt.players)


def test_the_minimums_leave_room_to_bid_in_every_currency(dealt):
    lots = dealt.rows(Lot)
    asked = sum((Counter(lot.minimums) for lot in lots), Counter())
    assert all(1 <= sum(lot.minimums.values()) <= 6 for lot in lots)
    # A dozen lots at their minimums take about half of a wallet of 70.
    assert 24 <= 12 * asked.total() / len(lots) <= 42
    assert min(asked.values()) >= 0.2 * asked.total()


def test_some_lots_are_money_and_none_is_currency_that_comes_too_late(dealt):
    money = [lot for lot in dealt.rows(Lot) if isinstance(lot.prize, Amount)]
    assert 0.08 <= len(money) / len(dealt.rows(Lot)) <= 0.15
    assert {lot.prize.unit for lot in money} == {"alps", "gams", "delts", "crons", "garnets"}
    assert {lot.prize.unit for lot in money if lot.round == 10} == {"garnets"}


def test_every_lot_has_a_minimum_in_each_currency(dealt):
    assert all(lot.alps and lot.gams and lot.delts for lot in dealt.rows(Lot))


def test_a_ruling_deals_minimums_in_only_some_currencies_and_never_the_prizes_own():
    setup = Setup(tuple("ABCDEFG"), Rulings(dealt_minimums="some currencies"), "a")
    GAME.deal(setup)
    assert {len(lot.minimums) for lot in setup.rows(Lot)} == {1, 2, 3}
    assert not any(lot.prize.unit in lot.minimums for lot in setup.rows(Lot) if isinstance(lot.prize, Amount))


def test_the_deal_is_stated_only_if_hostkit_dealt_the_lots():
    assert "Dealt minimums: every currency." in match(lots=()).start().messages[0].text
    assert "Dealt minimums" not in match().start().messages[0].text


def test_start_asks_for_a_puzzle_unless_it_has_times():
    assert any("Post a puzzle" in each.text for each in match().start().problems)
    assert not any("Post a puzzle" in each.text for each in match(puzzle_times="Ann, 9").start().problems)


def test_the_puzzle_is_not_asked_for_once_the_pregame_is_over():
    assert not any("Post a puzzle" in each.text for each in match().resolve(allow_missing=True).problems)


def test_far_too_few_lots_are_warned_of_before_the_start_and_clearing_them_deals_again():
    played = match()
    assert "only 6 lots, and 4 players are usually dealt 70" in str(played.problems("warning"))
    del played.tabs["Lots"][1:]
    assert "usually dealt" not in str(played.start().problems)
    assert len(played.tabs["Lots"][1:]) == 70
