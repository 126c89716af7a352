"""An honest audit lists each time that the host stepped in, and fails if the setup was changed."""

import pytest

from hostkit.testing.memory import MemoryMatch
from tests.support.corruption import bid, corruption
from tests.support.last_word import leave, override, rule
from tests.support.reports import stopped


def test_ordinary_play_lists_nothing(match, verify):
    match.type("Bids", [bid(3, "Ann", A=1), bid(3, "Bo", B=1)]).type("Transfers", "3, Ann, Cy, 1")
    match.type("Deadlines", "3, 2099-01-01 10:00").sync()
    match.set("Bids", "C8", 2).set("Bids", "L9", "x").set("Bids", "B2", "ann").set(
        "Deadlines", "B2", "2099-01-02 10:00"
    )
    match.set("Players", "C1", "Aliases").set("Players", "C2", "Annie")
    verdict = verify(match)
    assert (verdict.passed, verdict.amendments) == (True, ())


def test_an_amended_bid(match, verify):
    match.set("Bids", "C2", 2).sync(amend=True)
    verdict = verify(match)
    assert verdict.passed
    assert verdict.amendments[:2] == (
        "After round 2: Bids was changed (Round 1, Player Ann): A was 1, and became 2.",
        "After round 2: Corrections were written for round 1.",
    )


def test_an_undone_round_and_what_was_changed_in_it(match, verify):
    match.undo()
    match.set("Bids", "L6", "x").type("Bids", [bid(2, "Cy", A=1)])
    assert verify(match).amendments == (
        "After round 2: Round 2 was undone.",
        "After round 1: A row was taken out of Bids: Round 2, Player Bo, B 1.",
        "After round 1: A row was added to Bids: Round 2, Player Cy, A 1.",
    )


def test_overrides_the_bank_and_leavers(match, verify):
    leave(override(match, "3, Cy, chips, add 3"), "Bo", 2, "Zed").type("Transfers", "3, Bank, Cy, 2")
    leave(match, "Ann", 3).type("Bids", [bid(3, "Zed", A=1)])
    verdict = verify(match)
    assert verdict.passed
    assert "Zed" in verdict.standings
    assert set(verdict.amendments) == {
        "After round 2: Ann left after round 3.",
        "After round 2: Bo left after round 2, and Zed took the seat.",
        "After round 2: A transfer through the Bank: Round 3, From Bank, To Cy, Garnets 2.",
        "After round 2: An override: Round 3, Player Cy, What chips, Value add 3.",
    }


def test_a_ruling_changed_for_a_later_round(verify):
    match = MemoryMatch("scoresheet", {"Players": "Player\nAnn\nBo", "Scores": "Round, Player, Points\n1, Ann, 3"})
    match.type("Match", "rounds, 2").play(1)
    verdict = verify(rule(match, "stakes", "none", 2))
    assert verdict.passed
    assert verdict.amendments == ("After round 1: Match was changed: stakes from round 2 was blank, and became none.",)


def test_a_new_name_is_no_new_deal(verify):
    match = MemoryMatch("megagem", {"Players": "Player, Aliases\nAnn\nBo\nCy"})
    match.play(1)
    match.set("Players", "A2", "Anna").set("Players", "B2", "Ann").sync(amend=True)
    verdict = verify(match)
    assert verdict.passed
    assert "After round 1: Ann was renamed Anna." in verdict.amendments
    assert not [each for each in verdict.amendments if "Hands" in each]


@pytest.mark.parametrize(
    ("edit", "fault", "note"),
    [
        (("Performers", "F9", 47), "the tab Performers", "(Performer H): Toughness was 48, and became 47"),
        (("Match", "B3", "another"), "the seed", "seed was a seed long enough for tests, and became another"),
        (("Players", "B4", 4), "opening garnets", "(Player Cy): Garnets was 0, and became 4"),
    ],
)
def test_a_setup_changed_after_the_start_fails(match, verify, edit, fault, note):
    match.set(*edit).sync(amend=True)
    verdict = verify(match)
    assert [fault in each for each in verdict.faults] == [True]
    assert note in verdict.amendments[0]


def test_a_ruling_changed_for_the_whole_match_fails(verify):
    match = MemoryMatch("scoresheet", {"Players": "Player\nAnn\nBo", "Scores": "Round, Player, Points\n1, Ann, 3"})
    match.start()
    match.type("Match", "best, lowest").sync(amend=True)
    assert verify(match).faults == ('What was played is not what was committed to: the ruling "best" changed.',)


def test_a_setup_that_was_put_back_passes_but_shows(match, verify):
    match.set("Performers", "F9", 47).sync()
    verdict = verify(match.set("Performers", "F9", 48))
    assert (verdict.passed, len(verdict.amendments)) == (True, 2)


def test_there_is_no_audit_before_the_end(match):
    for each in (corruption(), match):
        assert "until the match has finished" in stopped(each.audit).next_step


def test_there_is_no_audit_of_an_edit_that_is_yet_to_be_accepted(match):
    match.play()
    assert stopped(match.set("Bids", "C2", 2).audit).changes


def test_what_is_private_stays_out(verify):
    match = corruption(
        Players=[
            ["Player", "Garnets", "Aliases", "Email", "Code"],
            ["Ann", 5, "hush1", "hush2@example.org", "hush3"],
            ["Bo"],
            ["Cy"],
        ],
        Inbox=[["Round", "Player", "Message"], [1, "hush1", "2 on A please"]],
        Queries="Round, Player, Performer, Stat, Note\n1, hush1, A, Beauty, hush4",
        Transfers="Round, From, To, Garnets, Reason\n1, Ann, Bo, 1, hush5",
    )
    override(match, "1, Bo, chips, add 1, hush6").play()
    match.set("Players", "F1", "Sheet").set("Players", "F2", "hush7.xlsx").set("Players", "E2", "hush8").sync()
    assert "hush7" in match.text("Journal")
    text = match.audit()
    assert [word for word in ("hush", "please", "hk") if word in text] == []
    assert '"A": "2"' in text
