import pytest

import hostkit
from hostkit import BadValue, NeedsHost, Stale


def test_a_season_is_set_up_without_being_started(season):
    season.submit("Players", "Ed", {"Garnets": 2})
    season.submit("Season", None, {"Setting": "title", "Value": "Spring"})
    state = season.state()
    assert (state.started, state.title, state.episodes, season.messages()) == (False, "Spring", (), ())
    assert [(each.name, each.garnets) for each in state.players][-1] == ("Ed", 2)


def test_an_episode_from_its_main_match_to_the_champion(season):
    with pytest.raises(BadValue, match="No episode"):
        season.decide("death match winner", "Cy")
    season.first_main_match().sync()
    (episode,) = season.state().episodes
    assert (episode.number, episode.over, episode.duel) == (1, False, ("Di", "Cy"))
    assert [(each.location, each.stage, each.finished) for each in episode.matches] == [
        (str(season.folder / "e1.xlsx"), "main", True)
    ]
    with pytest.raises(BadValue, match="not in this Death Match"):
        season.decide("death match winner", "Ann")
    season.decide(season.check().pending[0].question, "Cy")
    assert season.state().chart.rows == (
        ("", "Ann", "Won", 9),
        ("", "Bo", "Token", 8),
        ("", "Cy", "Survived", 7),
        (4, "Di", "Out", ""),
    )
    with pytest.raises(NeedsHost) as stop:
        season.decide("death match winner", "Di")
    assert stop.value.report.changes
    season.decide("champion", "Bo")
    assert season.state().champion == "Bo"


def test_transfers_are_added_voided_and_guarded(season):
    season.sync()
    seen, gift = season.revision(), {"Episode": 0, "To": "Bo", "Garnets": 2}
    assert "2 garnets" in season.submit("Transfers", "Ann", gift, revision=seen).reply
    with pytest.raises(Stale):
        season.submit("Transfers", "Ann", gift, revision=seen)
    season.submit("Transfers", "Cy", gift | {"Garnets": 6})
    assert [row.status for row in season.state().tabs["Transfers"].rows] == ["counted", "refused"]
    with pytest.raises(NeedsHost):
        season.void("Transfers", 2)
    season.void("Transfers", 2, amend=True)
    assert set(season.column("garnets").values()) == {5}


def test_a_seasons_message_is_marked_as_sent(season):
    season.sync()
    first = season.messages()[0].id
    season.mark_sent([first])
    season.sync()
    assert [each.id for each in season.messages() if each.delivered == "hand"] == [first]


def test_a_season_on_google(google):
    season = hostkit.new_season(google.blank().url, players=["Ann", "Bo"], garnets=3)
    season.sync()
    season.submit("Transfers", "Ann", {"Episode": 0, "To": "Bo", "Garnets": 2}, revision=season.state().revision)
    season.mark_sent([season.messages()[0].id])
    assert [(each.name, each.garnets) for each in season.state().players] == [("Bo", 5), ("Ann", 1)]
    assert season.messages()[0].delivered == "hand"
