from fractions import Fraction

import pytest

from hostkit.kit import Host, Offers, Refusal, allot, best_first, most_voted, ranked, settle_bids, split_pot
from hostkit.kit.game_log import GameLog

TIED = {"Ann": 5, "Bo": 5, "Cy": 2, "Di": 0}


@pytest.mark.parametrize(
    ("bids", "rules", "winner", "paid"),
    [
        ({"Ann": 1, "Bo": 3}, {}, "Bo", {"Bo": 3}),
        ({"Ann": 0}, {}, "Ann", {"Ann": 0}),
        ({}, {"unique": True}, None, {}),
        (TIED, {}, None, {}),
        (TIED, {"tie_order": ["Cy", "Bo", "Ann"]}, "Bo", {"Bo": 5}),
        (TIED, {"unique": True}, "Cy", {"Cy": 2}),
        ({"Ann": 5, "Bo": 5}, {"unique": True, "tie_order": ["Ann"]}, None, {}),
        (TIED, {"all_pay": True}, None, TIED),
    ],
)
def test_sealed_bids(bids, rules, winner, paid):
    assert settle_bids(bids, **rules) == (winner, paid)


def test_a_pot_is_split_exactly():
    assert split_pot(10, {"Ann": 1, "Bo": 2, "Cy": 0}) == {"Ann": Fraction(10, 3), "Bo": Fraction(20, 3)}
    assert split_pot(5, ["Ann", "Bo"]) == {"Ann": Fraction(5, 2), "Bo": Fraction(5, 2)}
    assert split_pot(5, {"Ann": 0}) == split_pot(5, []) == {}


def test_everyone_tries_their_own_list_before_anyone_falls_back():
    wishes = {"Ann": [0], "Bo": [0], "Cy": [1], "Di": []}
    assert allot(wishes, fallback=[0, 1, 2]) == {"Ann": 0, "Cy": 1, "Bo": 2}
    assert allot(wishes, room=2) == {"Ann": 0, "Bo": 0, "Cy": 1}


def test_a_casting_vote_breaks_only_a_tie_that_it_is_part_of():
    votes = {"Ann": "x", "Bo": "x", "Cy": "y", "Di": "y", "Ed": "z"}
    assert most_voted(votes) == most_voted(votes, casting="Ed") == most_voted(votes, casting="Flo") == ["x", "y"]
    assert most_voted(votes, casting="Di") == ["y"]
    assert most_voted({}) == []


def test_a_tuple_is_a_chain_of_tiebreaks():
    values = {"Ann": (1, 9), "Bo": (2, 0), "Cy": (2, 1), "Di": (2, 0)}
    assert ranked(values) == [["Cy"], ["Bo", "Di"], ["Ann"]]
    assert best_first(values) == ["Cy", "Bo", "Di", "Ann"]


class TestOffers:
    def setup_method(self):
        self.log = GameLog(1, {}, absent={"Cy"})
        self.offers = Offers(Host(("Ann", "Bo", "Cy"), self.log))
        self.offers.make("Ann", "Bo", "tea")

    @pytest.mark.parametrize("to", ["Ann", "Bo", "Cy"])
    def test_none_goes_to_oneself_or_a_leaver_or_on_top_of_another(self, to):
        with pytest.raises(Refusal):
            self.offers.make("Ann", to, "cake")
        assert self.offers.lapse() == {("Ann", "Bo"): "tea"}
        assert not self.offers.open

    def test_only_its_recipient_accepts_and_only_once(self):
        with pytest.raises(Refusal):
            self.offers.accept("Ann", "Bo")
        assert self.offers.accept("Bo", "Ann") == "tea"
        with pytest.raises(Refusal):
            self.offers.decline("Bo", "Ann")

    def test_terms_cannot_be_swapped_under_an_acceptance(self):
        self.offers.withdraw("Ann", "Bo")
        self.offers.make("Ann", "Bo", "water")
        with pytest.raises(Refusal, match="had not been sent"):
            self.offers.accept("Bo", "Ann")
        self.log.run += 1
        assert self.offers.accept("Bo", "Ann") == "water"
