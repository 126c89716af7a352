"""A season's own settings at its making, and its Announcements tab."""

import pytest

import hostkit


def texts(report):
    return [(message.to, message.text) for message in report.messages]


def test_each_goes_out_once_when_its_episode_begins(season):
    season.type("Announcements", [None, "Welcome"], [1, "Psst", "Bo"], [2, "Later"])
    assert (None, "Welcome") in texts(season.sync())
    assert texts(season.new("e1.xlsx")) == [("Bo", "Psst")]
    assert texts(season.sync()) == []


def test_a_published_one_is_history(season):
    season.type("Announcements", [0, "Helo"]).sync()
    assert season.stop(season.set("Announcements", "B2", "Hello").sync).changes
    retraction, new = texts(season.sync(amend=True))
    assert "no longer holds" in retraction[1] and new == (None, "Hello")


def test_a_new_season_takes_settings(tmp_path):
    settings = {"Time Zone": "Europe/London", "schedule": "daily 21:00"}
    hostkit.new_season(tmp_path / "s.xlsx", players=["Ann", "Bo"], settings=settings)
    match = hostkit.new("scoresheet", tmp_path / "e1.xlsx", season=tmp_path / "s.xlsx")
    match.start()
    assert (match.state().time_zone.key, match.state().deadline.hour) == ("Europe/London", 21)


@pytest.mark.parametrize("settings", [{"time zoen": "UTC"}, {"time zone": "Mars"}])
def test_a_bad_setting_makes_nothing(tmp_path, settings):
    with pytest.raises(hostkit.UsageError, match="time zone"):
        hostkit.new_season(tmp_path / "s.xlsx", players=["Ann", "Bo"], settings=settings)
    assert not (tmp_path / "s.xlsx").exists()
