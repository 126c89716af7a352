"""The desk with the bot, against the stand-in for Discord."""

# ruff: noqa: F811

import pytest

import hostkit
from tests.support.desk import Visitor
from tests.support.discord import Permission, discord  # noqa: F401


@pytest.fixture
def guild(discord):
    """A server that the players have joined, Cy under another name."""
    for name in ("Ann", "Bo", "cyborg"):
        discord.guild.join(name)
    return discord.guild


@pytest.fixture
def signed_in(discord):
    hostkit.discord_sign_in(discord.token)


@pytest.fixture
def connected(match, guild, signed_in):
    match.connect_discord(members={"Cy": "cyborg"})


def say(guild, name, text):
    member = guild.member(name)
    return member.say(guild.private_channel(member), text)


def test_a_newcomer_signs_in_invites_the_bot_and_connects(at_round, match, discord, guild):
    guild.kick(guild.bot)
    sign_in = at_round.follow("Setup").follow("Connect to Discord")
    refused = sign_in.press("Sign the bot in", _token="s3cret.but.wrong")
    assert refused.status == 422 and "s3cret" not in refused.response.text
    invite = sign_in.press("Sign the bot in", _token=discord.token)
    guild.invite(invite.link("Open the invite link"))

    pairs = invite.follow("I have invited it")
    assert "No member is paired with Cy." in pairs.text
    chosen = {"Member for Cy": guild.member("cyborg").id, "Public channel": "general", "Reminders": "12, 0.5"}
    preview = pairs.press("See what will be done", chosen)
    assert "Public: use #general" in preview.text and len(guild.channels) == 1
    assert (
        preview.follow("Change something").form("See what")["fields"].items()
        >= {k: [v] for k, v in chosen.items()}.items()
    )
    assert "Connected." in preview.press("Confirm").text
    assert guild.private_channel(guild.member("cyborg")).readers == {"Host", "cyborg"}
    assert match.plan_discord().reminders == (12, 0.5)


def test_a_preview_warns_of_an_administrator_and_goes_stale(at_round, match, guild, signed_in):
    guild.member("Bo").roles.append(guild.add_role("Admins", Permission.ADMINISTRATOR))
    pairs = at_round.follow("Setup").follow("Connect to Discord")
    assert pairs.press("See what", Reminders="soon").status == 422
    assert pairs.press("See what", {"Member for Cy": guild.member("Ann").id}).status == 422
    preview = pairs.press("See what")
    assert "Bo is an Administrator" in preview.text
    guild.join("Cy")
    assert preview.press("Confirm").status == 409 and not match.state().connected


def test_the_host_chooses_among_servers(at_round, discord, guild, signed_in):
    (other := discord.add_guild("Practice")).invite()
    ann = other.join("Ann")
    at_round.follow("Setup").follow("Connect to Discord").follow("Practice").press("See what").press("Confirm")
    assert other.private_channel(ann).readers == {"Host", "Ann"} and len(guild.channels) == 1


def test_an_evening_is_close_confirm_and_post(connected, host, guild):
    for name, bid in {"Ann": "3 on A", "Bo": "2 on B", "cyborg": "1 on C"}.items():
        say(guild, name, bid)
    post = host.go("/").follow("Performance Corruption").follow("Close round 1").press("Confirm")
    assert not any("Round 1" in channel.text for channel in guild.channels.values())
    assert "Everything is sent" in post.press("Post them").text
    assert "Your round 1" in guild.private_channel(guild.member("Ann")).text


def test_a_message_for_the_host_is_flagged_with_its_link(connected, host, guild):
    message = say(guild, "Ann", "host, can you help me?")
    page = host.go("/").follow("Performance Corruption")
    assert "Ann may be asking you something" in page.text and page.link("see it in Discord").endswith(message["id"])


def test_while_open_it_answers_and_shows_what_it_could_not_post(connected, discord, guild, tmp_path):
    ann, bo = (guild.private_channel(guild.member(name)) for name in ("Ann", "Bo"))
    with Visitor(tmp_path, watch=True) as host:
        page = host.go("/").follow("Performance Corruption")
        discord.wait_until(lambda: discord.gateway.is_connected)
        say(guild, "Ann", "query A beauty")
        discord.wait_until(lambda: "Beauty" in ann.text)
        page.press("Remind them")
        bo.overwrite(guild.member("Ann"), allow=Permission.VIEW_CHANNEL)
        say(guild, "Bo", "query B beauty")
        discord.wait_until(lambda: "Ann can read it too" in page.follow("Round").text)
    assert "Beauty" not in bo.text
    assert any(message["pinged"] for message in ann.messages)


def test_a_token_that_was_reset_leads_to_the_sign_in(connected, discord, tmp_path):
    discord.token = "s3cret.reset"
    with Visitor(tmp_path, watch=True) as host:
        page = host.go("/").follow("Performance Corruption")
        discord.wait_until(lambda: "New moves are not being taken in" in page.follow("Round").text)
        page.follow("Round").follow("Sign the bot in").press("Sign the bot in", _token=discord.token)
        discord.wait_until(lambda: "The bot is reading" in page.follow("Round").text)


def test_a_season_is_connected_once_and_posts_its_own_messages(host, guild, signed_in, tmp_path):
    season = hostkit.new_season(tmp_path / "season.xlsx", players=["Ann", "Bo", "cyborg"], settings={"title": "Winter"})
    episode = hostkit.new("scoresheet", tmp_path / "episode.xlsx", season=season.location)
    pairs = host.go("/").follow("Winter").follow("Setup").follow("Connect to Discord")
    pairs.press("See what").press("Confirm", _sent_by_hand="none")
    assert episode.state().connected
    started = host.go("/").follow("Main Match 1").press("Start the match")
    started.follow("Post the season's messages").press("Post them")
    assert "The season has news" not in host.go("/").follow("Main Match 1").follow("Post").text
    assert any("Winter" in channel.text for channel in guild.channels.values())
    pairs.follow("Setup").follow("Discord channels").press("Stop using the bot")
    assert not episode.state().connected


@pytest.mark.parametrize("desk_is_open", [True, False])
def test_a_decision_after_the_last_round_is_read_from_its_channel(discord, guild, signed_in, tmp_path, desk_is_open):
    match = hostkit.new("scoresheet", tmp_path / "match.xlsx", players=["Ann", "Bo", "cyborg"])
    match.connect_discord()
    match.start()
    for points, player in enumerate(("cyborg", "Bo", "Ann")):
        match.submit("Scores", player, {"Points": points})
    match.resolve()
    match.decide("token gift", "nobody")
    match.post()
    if not desk_is_open:
        say(guild, "cyborg", "I pick Bo")
    with Visitor(tmp_path, watch=True) as host:
        host.go("/")
        if desk_is_open:
            discord.wait_until(lambda: discord.gateway.is_connected)
            say(guild, "cyborg", "I pick Bo")
        discord.wait_until(lambda: "Entered as your death match opponent: Bo" in guild.channel("cyborg").text)
