from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from hostkit.kit import Roster, Unreadable
from hostkit.kit.moments import UnreadableTime
from hostkit.parsing.schedule import SCHEDULE
from hostkit.parsing.when import read_when

ZONE = ZoneInfo("America/New_York")
# In New York it is still Wednesday the 4th, at 20:30. The clocks go forward on Sunday the 8th.
NOW = datetime(2026, 3, 5, 1, 30, tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "ahead", "back"),
    [
        *((typed, "04 21:00", "03 21:00") for typed in ("9pm", "21:00", "at 9 PM", "21h00")),
        ("8:30pm", "05 20:30", "04 20:30"),
        ("noon", "05 12:00", "04 12:00"),
        ("midnight", "05 00:00", "04 00:00"),
        *((typed, "05 21:00", "05 21:00") for typed in ("tomorrow 9pm", "9pm tomorrow")),
        ("Today at 9:14 AM", "04 09:14", "04 09:14"),
        ("yesterday 21:00", "03 21:00", "03 21:00"),
        ("Sat 21:00", "07 21:00", "28 21:00"),
        ("wednesday 9pm", "04 21:00", "25 21:00"),
        ("wednesday 8pm", "11 20:00", "04 20:00"),
        ("03:00 UTC", "04 22:00", "03 22:00"),
        ("24h", "05 20:30", "03 20:30"),
        *((typed, "04 22:00", "04 19:00") for typed in ("90 mins", "1h 30m", "1.5 hours")),
        ("4 days", "08 21:30", "28 20:30"),
        ("2026-03-02 20:00", "02 20:00", "02 20:00"),
    ],
)
def test_words_look_ahead_or_back_on_the_zones_clock(typed, ahead, back):
    assert [f"{read_when(typed, NOW, ZONE, way):%d %H:%M}" for way in ("ahead", "back")] == [ahead, back]


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        *((typed, "no time of day") for typed in ("tomorrow", "Sat", "2026-03-14")),
        ("9pm EST", "time zone"),
        ("Sun 2:30am", "skip 02:30"),
        *((typed, "two times") for typed in ("19:00-21:00", "Sat 7pm-9pm")),
        ("Sat midnight", "start of that day or its end"),
        ("tonight 9:00", "needs pm"),
        ("1h30", "a time of day or a length"),
        ("25:00", "no such time"),
        *((typed, "between a minute and a year") for typed in ("0h", "9999 days")),
        *((typed, "^$") for typed in ("", "9", "next Sat 21:00", "2h ago", "Sat Sun 9pm")),
    ],
)
def test_a_doubtful_deadline_is_not_read(typed, hint):
    with pytest.raises(UnreadableTime, match=hint):
        read_when(typed, NOW, ZONE, "ahead")


def test_a_length_of_time_that_ends_in_a_repeated_hour_keeps_its_offset():
    assert str(read_when("2h", datetime(2026, 11, 1, 4, 30, tzinfo=UTC), ZONE, "ahead")) == "2026-11-01 01:30:00-05:00"


@pytest.mark.parametrize(
    ("typed", "standard", "first"),
    [
        ("Every day at 10pm", "daily 22:00", "04 22:00"),
        ("daily 21:00", "daily 21:00", "05 21:00"),
        ("Sundays and Tues 9pm", "Tue, Sun 21:00", "08 21:00"),
        ("weekdays noon", "Mon, Tue, Wed, Thu, Fri 12:00", "05 12:00"),
        ("2 days", "every 48h", "06 20:30"),
        ("every 90 minutes", "every 1h 30m", "04 22:00"),
    ],
)
def test_schedules(typed, standard, first):
    schedule = SCHEDULE.kind.read(typed, Roster())
    assert SCHEDULE.kind.write(schedule) == standard
    assert SCHEDULE.kind.read(standard, Roster()) == schedule
    assert f"{schedule.next_deadline(NOW, None, ZONE).astimezone(ZONE):%d %H:%M}" == first


@pytest.mark.parametrize("typed", ["daily", "21:00", "daily 9pm EST", "daily 21:00 UTC", "monthly 21:00", "every 0h"])
def test_what_is_no_schedule(typed):
    with pytest.raises(Unreadable, match="daily 21:00"):
        SCHEDULE.kind.read(typed, Roster())
