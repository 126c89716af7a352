"""What all three duels share."""

import json

import pytest

import hostkit
from hostkit.match.ownership import read_journal
from hostkit.render.images import said_pictures
from hostkit.render.images.results import final_results
from tests.support.duels import duel, played
from tests.support.reports import column

FIRST_ROUND = {
    "black-and-white": "1, Ann, 8; 1, Bo, 0",
    "black-and-white-2": "1, Ann, 8; 1, Bo, 0",
    "indian-poker": "1, Ann, raise, 1; 1, Bo, fold",
}
pytestmark = pytest.mark.parametrize("game", FIRST_ROUND)


def test_the_first_leader_is_a_ruling(game):
    assert duel(game).start().missing == ("Ann",)
    assert duel(game, settings={"first leader": "bo"}).start().missing == ("Bo",)


def test_a_leaver_forfeits_though_ahead_and_nothing_else_is_at_stake(game):
    match = duel(game, FIRST_ROUND[game])
    match.sync()
    result = played(match.set("Players", "C2", 1))
    assert (result["finished"], result["winners"], column(result, "place")) == (True, ["Bo"], [2, 1])
    assert (result["elimination_candidate"], column(result, "tokens"), result["pending"]) == (None, [0, 0], [])
    assert "Ann forfeits." in match.show()
    journal = read_journal(match)
    assert final_results(journal.told()["finish", None], journal).keys() == {"Bo"}


def test_a_player_may_forfeit_in_the_first_round(game):
    match = duel(game, FIRST_ROUND[game].partition(";")[0])
    match.sync()
    assert played(match.set("Players", "C3", 0))["winners"] == ["Ann"]


def test_a_substitute_plays_on(game):
    match = duel(game, FIRST_ROUND[game])
    match.sync()
    report = match.set("Players", "C2", 1).set("Players", "D2", "Cy").sync()
    assert (report.finished, report.missing) == (False, ("Cy",))
    assert "It is your turn" in match.show(to="Cy")


def test_an_audit_with_missed_turns_is_verified(game, tmp_path):
    match = duel(game, FIRST_ROUND[game], Decisions="Question, Answer\ntiebreaker, Bo")
    match.play()
    assert hostkit.verify(match.save_audit(tmp_path / "audit.json")).faults == ()


def test_the_public_export_has_each_rounds_leader_and_winner(game):
    match = duel(game, FIRST_ROUND[game])
    match.sync()
    (round,) = json.loads(match.export())["rounds"]
    assert round.items() >= {"leader": "Ann", "winner": "Ann"}.items()
    assert not round.keys() & {"tiles", "bids"}


def test_a_rounds_result_has_a_picture(game):
    match = duel(game, FIRST_ROUND[game])
    match.sync()
    journal = read_journal(match)
    (picture,) = said_pictures(journal.told()["close 1", None], journal)
    assert "1 results: a table of Player" in picture.alt


def test_curt_words_from_the_player_on_turn_are_never_passed_over(game):
    match = duel(game, Inbox="Round, Player, Message")
    match.start()
    for message in ("ship it", "the usual", "sure"):
        assert "It is still your turn" in match.add("Ann", message).reply
    assert not match.add("Ann", "good luck!").reply
    assert not match.add("Bo", "ship it").reply


@pytest.mark.parametrize(("ruling", "is_told"), [("at the end", True), ("never", False)])
def test_the_recap_tells_the_moves_only_if_they_are_to_be_shown(game, ruling, is_told):
    match = duel(game, FIRST_ROUND[game], {"moves shown": ruling}).set("Players", "C2", 1)
    match.sync()
    assert ("[spoiler]" in match.recap(format="bbcode")) == is_told
