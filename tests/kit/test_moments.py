import pytest

from hostkit.kit.moments import UnreadableTime, read_moment


@pytest.mark.parametrize(
    "typed",
    [
        *("2026-03-14 20:00", "2026/3/14 8:00 PM", "2026-03-14T20:00:00.000", "14/03/2026 20:00", "3/14/26, 8pm"),
        *("14.03.2026 20h00", "14 Mar 2026 20:00", "Saturday, March 14th, 2026 at 8:00 p.m.", "8 PM on 14-Mar-26"),
        *("46095.8333333333", "2026\u5e743\u670814\u65e5 \uff12\uff10\uff1a\uff10\uff10", "8pm Sat 14 March 2026"),
    ],
)
def test_the_usual_spellings(typed):
    assert str(read_moment(typed)) == "2026-03-14 20:00:00"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2026-03-14T20:00Z", "2026-03-14 20:00:00+00:00"),
        ("2026-03-14 20:00:07-05:00", "2026-03-14 20:00:07-05:00"),
        ("14 March 2026 8pm UTC+5:30", "2026-03-14 20:00:00+05:30"),
        ("<t:1773518400:F>", "2026-03-14 20:00:00+00:00"),
        ("3/3/2026 12am", "2026-03-03 00:00:00"),
        ("3/3/2026 12:30 pm", "2026-03-03 12:30:00"),
    ],
)
def test_zones_noon_and_midnight(typed, meant):
    assert str(read_moment(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("03/04/2026 10:00", "That could be 3 April or 4 March. "),
        ("Friday 14 March 2026 10:00", "That date is a Saturday. "),
        ("2026-02-30 10:00", "There is no such date or time. "),
        ("2026-03-14 24:00", "There is no such date or time. "),
        ("1926-03-14 10:00", "Check the year. "),
        ("2026-03-14", "That date has no time of day. "),
        *(
            (f"2026-03-14 {span}", "That looks like two times, and only one is wanted. ")
            for span in ("19:00 - 21:00", "7pm-9pm", "7-9pm", "19:00\u201321:00", "7pm to 9pm")
        ),
        *((text, "") for text in ("14 March 10:00", "today at 8pm", "46095")),
        *((text, "") for text in ("2026-03-14 20:00 21:00", "9" * 5000)),
    ],
)
def test_what_is_doubtful_is_not_read(typed, hint):
    with pytest.raises(UnreadableTime) as doubt:
        read_moment(typed)
    assert str(doubt.value) == hint


@pytest.mark.parametrize("zone", ["EST", "(CEST)", "ET", "Eastern", "Europe/Paris"])
def test_a_zones_name_is_named_as_the_trouble(zone):
    with pytest.raises(UnreadableTime, match=f'time zone "{zone.strip("()").upper()}"'):
        read_moment(f"2 March 2037 7 PM {zone}")
