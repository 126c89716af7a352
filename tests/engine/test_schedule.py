"""Deadlines from the schedule, and times given in words."""

from datetime import UTC, datetime

import pytest

from tests.support.corruption import corruption, everyone_bids

DAILY = {"schedule": "daily 9pm", "time zone": "Europe/Paris"}


@pytest.fixture(autouse=True)
def monday_noon_in_paris(monkeypatch):
    monkeypatch.setattr("hostkit.match.session.now", lambda: datetime(2026, 3, 2, 11, tzinfo=UTC))


def deadlines(match):
    return [row[1] for row in match.tabs["Deadlines"][1:]]


@pytest.mark.parametrize("command", ["start", "sync"])
def test_each_round_gets_the_next_time_on_the_schedule(command):
    match = corruption(*everyone_bids(1), settings=DAILY)
    getattr(match, command)()
    assert match.show().endswith("The deadline for round 1 is Mon 2 Mar 2026, 21:00 CET.")
    match.resolve()
    assert deadlines(match) == ["2026-03-02 21:00", "2026-03-03 21:00"]
    assert match.sync().messages == ()


def test_a_typed_or_given_deadline_goes_before_the_schedule():
    match = corruption(*everyone_bids(1), settings=DAILY).type("Deadlines", "1, 2026-03-01 10:00")
    match.start()
    report = match.resolve(deadline="Sat 20:00")
    assert deadlines(match) == ["2026-03-01 10:00", "2026-03-07 20:00"]
    assert report.messages[-1].text == "The deadline for round 2 is Sat 7 Mar 2026, 20:00 CET."


def test_auto_follows_the_schedule():
    match = corruption(settings=DAILY)
    match.start(deadline="auto")
    assert deadlines(match) == ["2026-03-02 21:00"]


def test_a_schedule_may_be_added_in_mid_round_and_its_deadline_deleted():
    match = corruption()
    match.start()
    opening = match.show()
    match.type("Match", "schedule, every 2h").sync()
    assert match.show() == f"{opening}\n\nThe deadline for round 1 is Mon 2 Mar 2026, 13:00 UTC."
    del match.tabs["Deadlines"][1]
    match.sync()
    assert deadlines(match) == []


def test_an_unreadable_schedule_stops_only_a_match_that_has_not_started():
    assert "daily 21:00" in "".join(corruption(settings={"schedule": "evenings"}).problems("unreadable").values())
    match = corruption()
    match.start()
    match.type("Match", "schedule, evenings").sync()
    assert "The schedule is not used" in "".join(match.problems("warning").values())


def test_sent_looks_back():
    match = corruption(settings={"time zone": "Europe/Paris"}, Inbox="Round, Player, Message, Time")
    report = match.add("Ann", "3 on A", sent="9pm")
    assert match.cell("Inbox", "D2") == "2026-03-01 21:00"
    assert report.next_step.startswith("The message is entered as sent on Sun 1 Mar 2026, 21:00 CET.")
