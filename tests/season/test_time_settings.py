"""The time zone and the schedule that a season gives its matches."""

from tests.support.files import values


def test_a_match_inherits_them_unless_it_is_given_its_own(season):
    rows = {row[0]: number for number, row in enumerate(values(season.path, "Season"), 1)}
    season.set("Season", f"B{rows['time zone']}", "asia/tokyo").set("Season", f"B{rows['schedule']}", "daily 9pm")
    assert "UTC" not in season.new("e1.xlsx").next_step
    assert season.settings("e1.xlsx").items() >= {("time zone", "Asia/Tokyo"), ("schedule", "daily 21:00")}
    season.score("e1.xlsx", {"Ann": 40, "Bo": 30, "Cy": 20, "Di": 10}, gift="Bo", opponent="Cy")
    season.set("Episodes", "C2", "Cy").new("e2.xlsx", schedule="every 48h")
    assert season.settings("e2.xlsx").items() >= {("time zone", "Asia/Tokyo"), ("schedule", "every 48h")}


def test_the_host_is_told_when_a_match_falls_back_to_utc(season):
    assert "The match is in UTC" in season.new("e1.xlsx").next_step
