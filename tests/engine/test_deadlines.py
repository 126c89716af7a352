from datetime import UTC, datetime, timedelta

import pytest

from hostkit import Message, UsageError
from tests.support.corruption import bid, corruption, everyone_bids


@pytest.mark.parametrize(
    ("time", "late"),
    [
        ("2026-07-02 20:00", False),
        ("2026-07-02 20:00:01", True),
        (None, False),
        ("2026-07-03 00:00 UTC", False),
        ("2026-07-03T00:01Z", True),
        (datetime(2026, 7, 2, 19, 59, 59, 999_000), False),
    ],
)
def test_lateness_is_judged_in_the_matchs_time_zone(time, late):
    match = corruption(bid(1, "Ann", time, A=1), settings={"time zone": "america/new york"})
    match.type("Deadlines", "1, 2026-07-02 8:00 pm").play(1)
    assert match.refused() == [("Bids", 2)] * late


def test_an_extension_is_for_one_player_and_told_to_them_alone():
    match = corruption(bid(1, "Ann", "2026-03-02 21:00"), bid(1, "Bo", "2026-03-02 21:00"))
    match.type("Deadlines", "1, 2026-03-02 20:00\n1, 2026-03-02 22:00, Bo").sync()
    assert "22:00" in match.show(to="Bo")
    assert "22:00" not in match.show() + match.show(to="Ann")
    match.play(1)
    assert match.refused() == [("Bids", 2)]


def test_queries_and_transfers_are_never_late():
    match = corruption().type("Deadlines", "1, 2026-03-02 20:00")
    match.type("Queries", "1, Ann, A, Beauty, 2026-03-09 10:00").type("Transfers", "1, Ann, Bo, 1, , 2026-03-09 10:00")
    assert match.play(1)["refused"] == []


def test_a_deadline_is_announced_when_its_round_opens_and_when_it_moves():
    match = corruption(*everyone_bids(1)).type("Deadlines", "2, 2026-03-03 20:00")
    match.start()
    assert "deadline" not in match.show()
    match.resolve()
    assert match.show(round=2) == "The deadline for round 2 is Tue 3 Mar 2026, 20:00 UTC."
    moved = match.set("Deadlines", "B2", "2026-03-04 09:30").sync()
    assert moved.messages == (Message(2, None, "The deadline for round 2 is Wed 4 Mar 2026, 09:30 UTC."),)


def test_two_deadlines_for_one_round_are_not_guessed_between():
    match = corruption().type("Deadlines", "1, 2026-03-03 20:00\n1, 2026-03-04 20:00")
    assert list(match.problems("unreadable")) == ["Deadlines!A3"]


def test_auto_is_the_games_usual_length():
    match = corruption(*everyone_bids(1))
    del match.tabs["Deadlines"]
    before = datetime.now(UTC).replace(tzinfo=None)
    match.start(deadline="auto")
    match.resolve(deadline="auto")
    after = datetime.now(UTC).replace(tzinfo=None)
    for cell, hours in (("B2", 48), ("B3", 24)):
        given = datetime.fromisoformat(match.cell("Deadlines", cell)) - timedelta(hours=hours)
        assert before - timedelta(minutes=1) <= given <= after
    assert match.sync().messages == ()


def test_a_given_deadline_replaces_the_one_in_the_tab():
    match = corruption(*everyone_bids(1)).type("Deadlines", "2, 2026-03-03 20:00")
    match.resolve(deadline="2026-03-05 18:00")
    assert match.tabs["Deadlines"][1:] == [["2", "2026-03-05 18:00"]]
    assert match.show(round=2) == "The deadline for round 2 is Thu 5 Mar 2026, 18:00 UTC."


def test_a_deadline_that_cannot_be_read_is_wrong_usage():
    with pytest.raises(UsageError, match="such as 2026-03-02 20:00"):
        corruption().start(deadline="tomorrow")
