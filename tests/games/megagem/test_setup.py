from collections import Counter

import pytest

import hostkit
from hostkit.games.megagem import setup as setups
from hostkit.games.megagem.tabs import Auction, DeckGem, GemChart, Hand, Mission, Rulings
from hostkit.kit import Setup
from hostkit.match.examples import new_example
from tests.games.megagem.table import AUCTIONS, GEMS, HANDS, match


@pytest.mark.parametrize(("seats", "cards", "for_sale"), [(3, 5, 15), (4, 4, 14), (5, 3, 15)])
def test_every_deal_is_legal(seats, cards, for_sale):
    first_ties, missions = set(), set()
    for seed in range(100):
        setup = Setup(tuple("VWXYZ"[:seats]), Rulings(), str(seed))
        setups.deal(setup)
        hands, deck = [row.cards for row in setup.rows(Hand)], [row.gem for row in setup.rows(DeckGem)]
        assert list(setups.check(setup)) == []
        assert ([len(hand) for hand in hands], len(deck)) == ([cards] * seats, for_sale)
        assert sorted(sum(map(Counter, hands), Counter(deck)).values()) == [6] * 5
        assert Counter(row.card for row in setup.rows(Auction)) == AUCTIONS
        assert sorted(row.chart for row in setup.rows(GemChart)) == list("ABCDE")
        assert len(set(setup.rows(Mission))) == 4
        first_ties.add(setup.rulings.first_tie)
        missions.update(setup.rows(Mission))
    assert len(first_ties) == seats
    assert Counter(mission.reward for mission in missions) == {5: 15, 10: 10, 15: 2}


@pytest.mark.parametrize(("seats", "for_sale"), [(3, 15), (4, 14)])
def test_a_deal_for_25_auctions_has_a_gem_for_every_gem_card(seats, for_sale):
    for seed in range(30):
        setup = Setup(tuple("VWXYZ"[:seats]), Rulings(match_ends="25 auctions"), str(seed))
        setups.deal(setup)
        *offered, last = [row.card.gems for row in setup.rows(Auction) if row.card.gems]
        assert list(setups.check(setup)) == []
        assert sum(offered) < for_sale <= sum(offered) + last


def test_25_auctions_are_played_even_from_a_deck_with_gem_cards_to_spare():
    rounds = match(settings={"match ends": "25 auctions"}).play()["rounds"]
    assert len(rounds) == 25
    assert all(bool(each["gems"]) == ("gem" in each["card"]) for each in rounds)


def test_pair_missions_may_be_for_any_gem():
    needs = set()
    for seed in range(30):
        setup = Setup(("V", "W", "X"), Rulings(pair_missions="any"), str(seed))
        setups.deal(setup)
        needs |= {(row.needs.text, row.reward) for row in setup.rows(Mission)}
        assert list(setups.check(setup)) == []
    assert ("any 2 same", 5) in needs


def test_a_named_pair_does_not_go_with_the_ruling_any():
    played = match(settings={"pair missions": "any"}).set("Missions", "A2", "Blue, Blue")
    assert '"pair missions" is any' in played.problems("unreadable")["Missions!A2"]


def test_a_blank_gem_deck_is_dealt_to_fit_typed_hands():
    played = match(gems=[])
    played.start()
    assert sorted(gem for _, gem in played.tabs["Gem deck"][1:]) == sorted(GEMS)


def test_blank_hands_are_dealt_to_fit_a_typed_gem_deck():
    played = match()
    del played.tabs["Hands"][1:]
    played.start()
    dealt = ", ".join(cards for _, cards in played.tabs["Hands"][1:])
    assert sorted(dealt.split(", ")) == sorted(", ".join(HANDS.values()).split(", "))


def test_the_first_tie_is_dealt_into_match_and_survives_being_cleared():
    played = match(settings={"first tie": ""})
    (facts,) = played.play(1)["rounds"]
    assert played.cell("Match", "B4") == facts["winner"]
    assert played.set("Match", "B4", None).sync().messages == ()


def test_the_decks_go_by_order_and_not_by_row():
    played = match().set("Gem deck", "A2", 99).set("Auctions", "A2", 99).set("Auctions", "A14", 1)
    assert played.play(1)["rounds"][0]["gems"] == ["Blue", "Green"]


@pytest.mark.parametrize(
    ("tab", "cell", "value", "place", "words"),
    [
        ("Hands", "B3", "Green, Green, Pink, Purple", "Hands!B3", "Bo has 4 cards, and with 3 players a hand has 5"),
        ("Hands", "B2", "Blue, Pink, Blue, Green, Purple", "Hands!B2", "1 in Ann's hand, 1 in Bo's hand and 5 in"),
        ("Hands", "B4", "Pink, Pink, Pink, Green, Yellow", "Hands!B4", "Change a Pink to Yellow."),
        ("Hands", "B2", "Blue, Pink, Blue, Green, Red", "Hands!B2", 'The trouble is "Red"'),
        ("Gem deck", "A3", 1, "Gem deck!A3", "Row 2 is for Order"),
        ("Auctions", "B5", "loan 15", "Auctions!B5", "loan 10, loan 20"),
        ("Charts", "B2", "F", "Charts!B2", "A, B, C, D or E"),
        ("Missions", "A2", "any 6 different", "Missions!A2", "from 1 to 5 for different"),
        ("Missions", "A2", "two pair", "Missions!A2", 'Did you mean "two pairs"?'),
        ("Missions", "A2", "Blue, Pnik", "Missions!A2", 'Did you mean "Pink"?'),
        ("Missions", "A2", ", ".join(["Blue"] * 7), "Missions!A2", "only 6 of each"),
        ("Match", "B4", "Zed", "Match!B4", "a name from the Players tab"),
    ],
)
def test_a_bad_cell_is_reported_at_its_place(tab, cell, value, place, words):
    found = match().set(tab, cell, value).problems("unreadable")
    assert list(found) == [place]
    assert words in found[place]


@pytest.mark.parametrize(
    ("tab", "words"),
    [
        ("Hands", "There is no row for Cy."),
        ("Gem deck", "This has 14 gems, and this match takes 15. Add 1"),
        ("Auctions", "This has 24 cards, and this match takes 25."),
        ("Charts", "There is no row for Yellow."),
        ("Missions", "This has 3 missions, and this match takes 4."),
    ],
)
def test_a_tab_that_is_a_row_short_stops_the_start(tab, words):
    played = match()
    played.tabs[tab].pop()
    with pytest.raises(hostkit.NeedsHost) as stopped:
        played.start()
    (problem,) = stopped.value.report.problems
    assert (problem.place, words in problem.text) == (f"{tab}!A1", True)


def test_faulty_hands_are_blamed_and_no_deck_is_dealt_around_them():
    played = match(hands={"Cy": ", ".join(["Blue"] * 5)}, gems=[])
    with pytest.raises(hostkit.NeedsHost):
        played.start()
    assert list(played.problems("unreadable")) == ["Hands!B4"]
    assert len(played.tabs["Gem deck"]) == 1


@pytest.mark.parametrize(("gems", "places"), [(["Blue"] * 15, ["Gem deck!B8"]), (GEMS + GEMS[:2], ["Gem deck!A1"])])
def test_a_faulty_deck_is_blamed_and_not_the_hands_dealt_around_it(gems, places):
    played = match(gems=gems)
    del played.tabs["Hands"][1:]
    assert list(played.problems("unreadable")) == places


def test_the_auction_cards_must_be_able_to_sell_every_gem():
    played = match()
    played.tabs["Auctions"][1:] = [[order, "1 gem" if order < 15 else "loan 10"] for order in range(1, 26)]
    assert played.problems("unreadable") == {
        "Auctions!B1": "These cards sell 14 gems, and there are 15 to sell. Use more gem cards."
    }


def test_an_unusual_mix_of_auction_cards_is_played_and_stated():
    played = match().set("Auctions", "B26", "loan 10")
    (warning,) = (problem for problem in played.start().problems if problem.kind == "warning")
    assert "not the usual mix" in warning.text
    assert '3 of "loan 10"' in played.show()


def test_the_example_resolves_with_nobody_missing(tmp_path):
    new_example("megagem", tmp_path / "example.xlsx")
    report = hostkit.open(tmp_path / "example.xlsx").resolve(through="end")
    assert (report.finished, report.pending) == (True, ())
    assert sorted(problem.kind for problem in report.problems) == ["illegal", "warning", "warning"]
