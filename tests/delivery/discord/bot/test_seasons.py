"""A season is connected once, for all its matches and its own messages."""

import shutil

import pytest

import hostkit
from hostkit import UsageError
from tests.support.discord_bot import Connected
from tests.support.discord_server import answering

PLAYERS = ("Ann", "Bo", "Cy", "Di")


@pytest.fixture
def season(tmp_path, monkeypatch):
    monkeypatch.setattr("hostkit.delivery.discord.courier.said_pictures", lambda said, journal: [])
    monkeypatch.chdir(tmp_path)
    return hostkit.new_season("season.xlsx", players=PLAYERS, garnets=5)


def win_by_ann(match):
    """Ann wins and Di comes last. Their decisions are yet to be made."""
    for points, player in enumerate(reversed([each.name for each in match.state().players]), 1):
        match.submit("Scores", player, {"Points": points})
    match.resolve()


def test_one_connection_serves_the_season_and_each_match_in_its_turn(discord, clock, season):
    game = Connected(discord, clock, season, PLAYERS)
    main, channels = hostkit.new("scoresheet", "e1.xlsx", season="season.xlsx"), len(game.guild.channels)
    main.start()
    win_by_ann(main)
    for player, text in (("Ann", "my token goes to Bo"), ("Di", "I pick Cy")):
        game.say(player, text)
        main.sync(post=True)
    main.post()
    assert "post" in [step.action.name for step in season.sync().steps if step.action]
    posting = answering(["yes"], "post", "season.xlsx")
    assert posting.exit_code == 0 and "(episodes 0 and 1)" in posting.output
    assert sum("Cy is the Death Match opponent" in text for text in game.heard(None)) >= 1
    assert {message.delivered for message in season.messages()} == {"discord"} and season.post().posted == ()

    duel = hostkit.new("black-and-white", "dm.xlsx", season="season.xlsx", stage="death-match")
    game.say("Cy", "play 8")
    duel.start()
    game.say("Cy", "play 3")
    game.say("Ann", "play 5")
    assert duel.sync(post=True).missing == ("Di",)
    assert [row.values["Message"] for row in duel.state().tabs["Inbox"].rows] == ["play 3"]
    assert main.sync(post=True).posted == () and len(game.guild.channels) == channels


def test_a_pick_that_comes_early_waits_for_its_turn_and_the_rest_is_answered(discord, clock, season):
    game = Connected(discord, clock, season, PLAYERS)
    match = hostkit.new("scoresheet", "e1.xlsx", season="season.xlsx")
    match.start()
    win_by_ann(match)
    match.post()
    for player, text in (("Bo", "help"), ("Di", "I pick Cy"), ("Ann", "my token goes to Bo")):
        game.say(player, text)
    with game.watching(match) as news:
        discord.wait_until(lambda: news and not news[-1].pending)
    assert '"death_match_opponent": "Cy"' in match.export()
    assert "status" in game.heard("Bo")[-1]
    game.say("Bo", "play 3")
    match.sync()
    assert "play 3" not in [row.values["Message"] for row in match.state().tabs["Inbox"].rows]


def test_a_pick_by_one_of_several_winners_is_answered_and_shown_to_the_host(discord, clock, season):
    game = Connected(discord, clock, season, PLAYERS)
    match = hostkit.new("scoresheet", "e1.xlsx", season="season.xlsx")
    match.start()
    for player, points in zip(PLAYERS, (3, 3, 1, 1), strict=True):
        match.submit("Scores", player, {"Points": points})
    pending = match.resolve().pending
    match.post()
    pick = game.say("Ann", "I pick Cy")
    report = match.sync(post=True)
    assert report.pending == pending and "tell the host what is agreed" in game.heard("Ann")[-1]
    assert any(each.player == "Ann" and pick["id"] in each.text for each in match.check().problems)


@pytest.mark.parametrize("again", ["again.xlsx", "./e1.xlsx"])
def test_only_a_match_that_the_season_lists_uses_its_channels(discord, clock, season, again):
    game = Connected(discord, clock, season, PLAYERS)
    first = hostkit.new("performance-corruption", "e1.xlsx", season="season.xlsx")
    first.start()
    (row,) = season.state().tabs["Episodes"].rows
    if again == "again.xlsx":
        season.edit("Episodes", row.number, dict.fromkeys(row.values, ""), seen=row.values, amend=True)
        hostkit.new("performance-corruption", again, season="season.xlsx").start()
    else:
        season.edit("Episodes", row.number, {"Match": again}, seen=row.values, amend=True)
    game.say("Ann", "1 on A")
    assert ("Ann" in first.sync().missing) == (again == "again.xlsx")
    assert "Ann" not in hostkit.open(again).sync().missing


def test_a_duel_whose_winner_the_host_names_reads_nothing_more(discord, clock, season):
    game = Connected(discord, clock, season, PLAYERS)
    main = hostkit.new("scoresheet", "e1.xlsx", season="season.xlsx")
    main.start()
    win_by_ann(main)
    main.decide("token gift", "Bo")
    main.decide("death match opponent", "Cy")
    duel = hostkit.new("black-and-white", "dm.xlsx", season="season.xlsx", stage="death-match")
    duel.start()
    assert duel.state().connected
    season.decide("death match winner", "Cy")
    season.connect_discord(reminders=[1])
    game.say("Cy", "6")
    assert duel.sync(post=True).posted == () and duel.state().tabs["Inbox"].rows == ()


def test_a_match_that_is_under_way_is_connected_with_its_season(discord, clock, season):
    match = hostkit.new("performance-corruption", "e1.xlsx", season="season.xlsx")
    match.start()
    game = Connected(discord, clock, season, PLAYERS, sent_by_hand="all")
    game.say("Ann", "1 on A")
    season.connect_discord(reminders=[3])
    assert match.sync().missing == ("Bo", "Cy", "Di") and match.plan_discord().reminders == (3,)
    assert {message.to for message in match.post().posted} == {"Ann"} and season.post().posted == ()


def test_a_substitute_keeps_their_channel_for_the_season_and_the_leaver_hears_no_more(discord, clock, season):
    game = Connected(discord, clock, season, PLAYERS)
    match = hostkit.new("scoresheet", "e1.xlsx", season="season.xlsx", settings={"rounds": "2"})
    match.start()
    match.submit("Players", None, {"Player": "Bo", "Left after round": 1, "Substitute": "Eve"})
    game.members["Eve"] = game.guild.join("Eve")
    match.connect_discord()
    win_by_ann(match)
    win_by_ann(match)
    match.decide("token gift", "Eve")
    match.decide("death match opponent", "Cy")
    season.decide("death match winner", "Cy")
    season.post()
    assert any("Bo's place" in text for text in game.heard("Eve")) and game.heard("Bo") == []
    assert any("Your season is over" in text for text in game.heard("Di"))
    following = hostkit.new("performance-corruption", "e2.xlsx", season="season.xlsx")
    following.start()
    game.say("Eve", "1 on A")
    assert following.sync().missing == ("Ann", "Cy")


def test_a_copy_of_a_season_posts_nothing_until_it_is_claimed(discord, clock, season):
    Connected(discord, clock, season, PLAYERS)
    season.sync()
    copy = hostkit.open_season(shutil.copy("season.xlsx", "copy.xlsx"))
    with pytest.raises(UsageError, match="a copy"):
        copy.post()
    assert not hostkit.new("scoresheet", "e1.xlsx", season="copy.xlsx").state().connected
    copy.claim()
    assert copy.post().posted
    with pytest.raises(UsageError, match="a copy"):
        season.post()
