"""Typed times that could mean two moments, or none."""

from datetime import date, datetime

import pytest

from tests.support.corruption import bid, corruption

LONDON = {"time zone": "Europe/London"}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (date(2026, 3, 14), 'says "2026-03-14". That date has no time of day'),
        ("14 March 2026", "no time of day"),
        *((f"2026-03-14 {span}", "two times") for span in ("19:00-21:00", "09:00-11:00", "9:00-5:00", "22:00-01:00")),
        ("2026-03-14 19:00+21:00", "No time zone has that offset"),
        ("2026-03-29 01:30", "skip 01:30"),
        ("2026-10-25 01:30", "comes twice. Put UTC+01:00 after it for the first, or UTC+00:00 for the second"),
        (datetime(2026, 10, 25, 1, 0), "comes twice"),
    ],
)
def test_an_uncertain_time_is_asked_about_in_every_tab(typed, cause):
    match = corruption(
        bid(1, "Ann", typed, A=1),
        settings=LONDON,
        Deadlines=[["Round", "Deadline"], [1, typed]],
        Inbox=[["Round", "Player", "Message", "Time"], [2, "Bo", "1 on A", typed]],
    )
    problems = match.problems("unreadable")
    assert set(problems) == {"Bids!K2", "Deadlines!B2", "Inbox!D2"}
    assert all(cause in text for text in problems.values())


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (datetime(2026, 3, 14), "00:00 GMT"),
        ("2026-10-25 01:30 UTC+01:00", "01:30 BST"),
        ("2026-10-25 01:30 UTC+00:00", "01:30 GMT"),
        ("2026-10-25 02:00", "02:00 GMT"),
        ("2026-03-14 15:00-05:00", "20:00 GMT"),
        *((f"2026-03-14{each}", "20:00 GMT") for each in (" 09:00 UTC-11:00", "T09:00-11:00", " 09:00 -1100")),
    ],
)
def test_a_certain_time_is_read(typed, shown):
    match = corruption(settings=LONDON, Deadlines=[["Round", "Deadline"], [1, typed]])
    match.start()
    assert match.show().endswith(f"{shown}.")


def test_the_zones_own_offset_is_no_range():
    match = corruption(bid(1, "Ann", "2026-01-14 02:00-05:00", A=1), settings={"time zone": "America/New_York"})
    assert match.problems("unreadable") == {}


@pytest.mark.parametrize("typed", ["2026-10-25 01:30", "2026-03-14 19:00-21:00"])
def test_a_time_that_an_earlier_release_took_keeps_its_meaning(typed, monkeypatch):
    match = corruption(bid(1, "Ann", typed, A=1), settings=LONDON)
    with monkeypatch.context() as earlier:
        earlier.setattr("hostkit.engine.intake.times.require_certain", lambda *_: None)
        result = match.play(1)
    assert match.sync().messages == ()
    assert match.play(1) == result


def test_a_date_that_was_taken_for_midnight_is_still_the_same_row():
    match = corruption(bid(1, "Ann", datetime(2026, 3, 14), A=1))
    match.play(1)
    assert match.set("Bids", "K2", date(2026, 3, 14)).sync().messages == ()
