"""The order in which actions from the Inbox are played."""

import pytest

from tests.support.corruption import corruption

ASK, GIVE = "query B cuteness", "give Ann 2 garnets"


def played_tabs(match):
    """The tab of each submission, in the journal's order."""
    journal = match._journal(match._open())
    return [record.tab for record in journal.records.values() if record.round is not None]


def with_inbox(*messages, **tabs):
    return corruption(Inbox=[["Round", "Player", "Message", "Time"], *messages], **tabs)


@pytest.mark.parametrize("time", [None, "2026-03-02 20:00"])
@pytest.mark.parametrize(
    ("messages", "tabs"),
    [
        ([f"{ASK}. {GIVE}"], ["Queries", "Transfers"]),
        ([f"{GIVE}. {ASK}"], ["Transfers", "Queries"]),
        ([ASK, GIVE], ["Queries", "Transfers"]),
        ([GIVE, f"{ASK}. give Cy 1 garnet", "query A beauty"], ["Transfers", "Queries", "Transfers", "Queries"]),
    ],
)
def test_actions_are_played_as_written(messages, tabs, time):
    match = with_inbox(*([1, "Bo", message, time] for message in messages))
    match.sync()
    assert played_tabs(match) == tabs


def test_times_go_before_the_order_of_the_rows():
    match = with_inbox([1, "Bo", ASK, "2026-03-02 20:05"], [1, "Bo", GIVE, "2026-03-02 20:00"])
    match.sync()
    assert played_tabs(match) == ["Transfers", "Queries"]


def test_a_gift_in_the_inbox_still_goes_before_a_typed_query():
    match = with_inbox([1, "Bo", f"1 on A. {GIVE}"], Queries="Round, Player, Performer, Stat\n1, Ann, A, Beauty")
    match.sync()
    assert played_tabs(match) == ["Transfers", "Queries", "Bids"]


@pytest.mark.parametrize("words", [f"{ASK}. {GIVE}", f"{GIVE}. {ASK}"])
def test_a_message_added_to_a_closed_round_is_played_as_written(words):
    match = with_inbox()
    match.play(1)
    match.tabs["Inbox"].append([1, "Bo", words])
    match.sync(amend=True)
    assert played_tabs(match) == (["Queries", "Transfers"] if words.startswith(ASK) else ["Transfers", "Queries"])
