"""A bare accept, a change of one value, a player's own decision, and their status."""

import pytest

from tests.engine.test_conversation import say
from tests.engine.test_inbox import inbox
from tests.games.triangular_trade import table as triangular
from tests.support.corruption import bid, corruption, scores


def with_offer():
    played = triangular.match().type("Inbox", "Round, Player, Message")
    played.play(0)
    assert "You have offered" in say(played, "Bo", "line with Ann") + say(played, "Bo", "offer Ann 2 alps for 1 gam")
    return played


def test_a_bare_accept_takes_the_only_offer_and_a_yes_does_not():
    played = with_offer()
    assert 'say "accept"' in say(played, "Ann", "yes")
    assert "is accepted" in say(played, "Ann", "accept")
    assert "no open offer" in say(played, "Ann", "accept")


def test_curt_words_beside_an_offer_are_told_how_to_answer_it_and_block_nothing():
    played = with_offer()
    for message in ("sounds good", "sure", "i refuse"):
        assert 'say "accept" or "decline"' in say(played, "Ann", message)
    assert not say(played, "Ann", "thanks!")
    assert played.problems("question") == {}
    assert "is accepted" in say(played, "Ann", "accept")


def test_a_yes_that_could_answer_an_offer_confirms_nothing():
    played = with_offer()
    assert say(played, "Ann", "buy rnage").startswith("Did you mean")
    assert "could answer two things" in say(played, "Ann", "yes")
    assert "Read as: Range" in say(played, "Ann", "I meant that")


def test_one_value_of_a_move_is_changed_and_the_rest_stands():
    played = inbox([1, "Ann", "3 on A, 2 on B"])
    played.sync()
    assert "1 on A and 2 on B. This is the one that counts" in say(played, "Ann", "change my bid on A to 1")


class TestDecisions:
    @staticmethod
    def match():
        """Ann wins, and Bo and Cy are tied for last."""
        played = inbox().type("Bids", [bid(1, "Ann", A=3)])
        played.play()
        return played

    def test_each_player_answers_their_own(self):
        played = self.match()
        assert "No decision is waiting for you" in say(played, "Bo", "I pick Cy")
        assert "Bo or Cy" in say(played, "Ann", "my token goes to Bo")
        say(played, "Ann", "I pick Cy")
        say(played, "Ann", "nobody")
        say(played, "Cy", "Bo, please")
        result = played.result()
        assert (result["elimination_candidate"], result["death_match_opponent"]) == ("Cy", "Bo")
        assert result["players"]["Ann"]["tokens"] == 2
        assert played.sync().messages == ()

    @pytest.mark.parametrize("message", ["I pick Cy?", "not Cy", "Bo or Cy", "maybe Cy"])
    def test_an_unsure_answer_is_asked_about(self, message):
        played = self.match()
        assert "yours to choose" in say(played, "Ann", message)
        assert played.result()["elimination_candidate"] is None


def test_status_has_holdings_moves_debts_and_the_deadline():
    played = inbox([1, "Ann", "3 on A"], Deadlines="Round, Deadline\n1, 2099-03-02 20:00")
    played.sync()
    status = played.status("Ann")
    assert all(part in status for part in ("10 chips in hand", "Bids: 3 on A", "owe nothing", "2 Mar 2099, 20:00"))
    assert say(played, "Ann", "status?") == status
    assert "You still owe: Bids" in played.status("Bo")


def test_status_is_the_same_whatever_the_others_have_done_in_secret():
    quiet, busy = (
        inbox(),
        inbox([1, "Bo", "query A beauty\n3 on A\ngive Cy 1 garnet"], [1, "Cy", "4 or 5"]),
    )
    for played in (quiet, busy):
        played.sync()
    assert quiet.status("Ann") == busy.status("Ann")


def test_rules_and_help_are_answered_and_change_nothing():
    played = inbox()
    played.sync()
    assert "How it is played" in say(played, "Ann", "rules please")
    assert '"status"' in say(played, "Ann", "help")
    assert scores(played.play(1))["Ann"] == 0


def test_a_form_takes_a_proposal_and_then_its_yes():
    form = [["Timestamp", "Code", "Message"], ["2026-03-02 09:00", "quince", "3 chpis on A"]]
    played = corruption(Players="Player, Code\nAnn, quince\nBo\nCy", **{"Form Responses 1": form})
    played.sync()
    played.type("Form Responses 1", [["2026-03-02 09:05", "quince", "yes"]])
    assert scores(played.play(1))["Ann"] == 30
