"""Signing the bot in, and connecting a match."""

import os
import traceback

import pytest

import hostkit
from hostkit import BookError, Stale, UsageError
from hostkit.delivery.discord.account import token_file
from tests.support.corruption import corruption
from tests.support.discord import FORBIDDEN, REPLY_LOST, Permission
from tests.support.discord.guild import CATEGORY
from tests.support.discord_server import answering
from tests.support.files import parts

TALK = Permission.VIEW_CHANNEL | Permission.SEND_MESSAGES | Permission.READ_MESSAGE_HISTORY | Permission.ATTACH_FILES


@pytest.fixture
def guild(discord):
    hostkit.discord_sign_in(discord.token)
    for name in ("Ann", "Bo", "Cy"):
        discord.guild.join(name)
    return discord.guild


def private(guild, name, *readers):
    channel = guild.add_channel(name)
    channel.overwrite(guild.everyone, deny=Permission.VIEW_CHANNEL)
    for member in (guild.bot, *map(guild.member, readers)):
        channel.overwrite(member, allow=TALK)
    return channel


def test_from_nothing_to_a_posted_round_by_the_command(discord, book):
    guild = discord.guild
    guild.kick(guild.bot)
    login = answering([discord.token], "discord", "login")
    assert "New Application" in login.output and "Signed in as Dealer. It is in no server yet." in login.output
    assert answering([], "discord", "connect", book).exit_code == 2
    guild.invite(next(word for word in login.output.split() if "oauth2" in word))
    ann, _, _ = guild.join("Annie", nick="ann"), guild.join("Bo"), guild.join("Cyrus", username="cy_42")

    connect = answering(["nobody", "cy_42", "yes"], "discord", "connect", book, "--remind", "2")
    assert connect.exit_code == 0 and "Nobody in the server is called" in connect.output
    assert "Cy is Cyrus (@cy_42): make #cy\nReminders: 2 hours before" in connect.output
    assert [guild.channel(name).readers - {"Host"} for name in ("ann", "bo", "cy")] == [{"ann"}, {"Bo"}, {"Cyrus"}]
    assert len(guild.channel("results").readers) == 4

    ann.say(guild.channel("ann"), "query A Coolness")
    assert answering([], "resolve", book).exit_code == answering(["yes"], "post", book).exit_code == 0
    assert "is 70" in guild.channel("ann").text and "Round 1" in guild.channel("results").text
    assert not any(b"s3cret" in part for part in parts(book).values())
    assert [file.name for file in token_file().parent.iterdir() if b"s3cret" in file.read_bytes()] == ["token"]
    assert os.name == "nt" or token_file().stat().st_mode & 0o077 == 0


def test_a_token_from_the_environment_is_not_saved(discord, monkeypatch):
    monkeypatch.setenv("HOSTKIT_DISCORD_TOKEN", discord.token)
    assert "Signed in as Dealer" in answering([], "discord", "login").output
    assert discord.flags and not token_file().exists()


def test_login_again_keeps_the_token_and_gives_the_link(guild):
    assert "oauth2" in answering([""], "discord", "login").output


@pytest.mark.parametrize("token", ["s3cret.wrong.token", "s3cret \N{SNOWMAN}\r\nX: y", ""])
def test_a_wrong_token_is_refused_unseen(discord, token):
    with pytest.raises(UsageError, match="Reset Token") as error:
        hostkit.discord_sign_in(token)
    assert "s3cret" not in "".join(traceback.format_exception(error.value)) and not token_file().exists()


def test_a_token_that_has_been_reset_says_to_sign_in(game, discord):
    game.book.add("Ann", "1 on A")
    discord.token = "another"
    for call in (game.book.sync, game.book.post):
        with pytest.raises(BookError) as error:
            call()
        assert "discord_sign_in" in [step.action.name for step in error.value.steps if step.action]
        assert "s3cret" not in "".join(traceback.format_exception(error.value))


@pytest.mark.parametrize(
    "address",
    ["http://example.invalid:80", "http://127.0.0.1:80@example.invalid", "http://127.0.0.1.example.invalid:80"],
)
def test_only_loopback_may_stand_in(discord, monkeypatch, address):
    monkeypatch.setenv("HOSTKIT_DISCORD_API", address)
    run = answering([discord.token], "discord", "login")
    assert run.exit_code == 2 and "loopback" in run.output


def test_with_nothing_listening_a_command_exits_3(guild, discord, book):
    hostkit.open(book).connect_discord()
    hostkit.open(book).start()
    discord.close()
    for command in (
        ["discord", "login"],
        ["discord", "connect", book],
        ["check", book],
        ["sync", book],
        ["resolve", book],
        ["post", book],
    ):
        run = answering(["yes"], *command)
        assert (run.exit_code, "Discord cannot be reached" in run.output) == (3, True), command


def test_nothing_is_made_before_the_host_agrees(guild, book):
    before = book.read_bytes()
    for answers, flags, status in ((["no"], [], 0), ([], [], 2), ([], ["--dry-run"], 0)):
        run = answering(answers, "discord", "connect", book, *flags)
        assert run.exit_code == status and "Ann is Ann (@ann): make #ann" in run.output
    assert len(guild.channels) == 1 and book.read_bytes() == before


def test_a_plan_that_no_longer_holds_is_not_carried_out(guild):
    match = corruption()
    plan = match.plan_discord()
    guild.kick(guild.member("Bo"))
    guild.join("Eve", nick="Bo")
    with pytest.raises(Stale):
        match.connect_discord(token=plan.token)


def test_two_members_of_one_name_are_not_guessed_between(guild):
    impostor = guild.join("Eve", nick="Bo")
    match = corruption()
    assert [each.to for each in match.plan_discord().channels if each.channel] == [None, "Ann", "Cy"]
    assert match.plan_discord(members={"bo": impostor.id}).channels[2].member == impostor.id
    with pytest.raises(UsageError, match="same member"):
        match.plan_discord(members={"Bo": "eve", "Cy": "eve"})


def test_a_fit_channel_is_adopted_and_its_past_is_not_read(guild):
    guild.member("Ann").say(private(guild, "ann", "Ann"), "10 on A")
    private(guild, "bo", "Bo", "Cy")
    private(guild, "moves-cy", "Cy")
    match, wishes = corruption(), {"channels": {None: "#general", "Cy": "moves-cy"}}
    assert [each.is_new for each in match.plan_discord(**wishes).channels] == [False, False, True, False]
    with pytest.raises(UsageError, match="Cy can read it too"):
        match.plan_discord(channels={"Bo": "bo"})
    match.connect_discord(**wishes)
    assert match.sync().missing == ("Ann", "Bo", "Cy")


@pytest.mark.parametrize("fault", [FORBIDDEN, REPLY_LOST])
def test_connecting_again_makes_only_what_is_lacking(guild, discord, fault):
    match = corruption()
    discord.fail(None, None, None, fault, on="POST /guilds")
    with pytest.raises(BookError):
        match.connect_discord()
    for _ in range(2):
        match.connect_discord()
    assert sorted(each.name for each in guild.channels.values()) == ["ann", "bo", "cy", "general", "hostkit", "results"]


def test_a_co_host_is_let_in_and_a_player_is_not(guild):
    guild.join("Helper")
    with pytest.raises(UsageError, match="Bo is a player"):
        corruption().connect_discord(hosts=["bo"])
    match = corruption()
    match.connect_discord(hosts=["helper"])
    guild.channel("ann").delete()
    match.connect_discord()
    assert [guild.channel(name).readers - {"Host"} for name in ("ann", "bo")] == [{"Helper", "Ann"}, {"Helper", "Bo"}]


def test_with_several_servers_the_host_chooses(guild, discord):
    discord.add_guild("Another").invite()
    with pytest.raises(UsageError, match="Another"):
        corruption().plan_discord()
    assert corruption().plan_discord(server="the genius").server == "The Genius"


def test_in_mid_match_what_was_sent_by_hand_is_not_posted_again(guild):
    match = corruption()
    match.start()
    with pytest.raises(UsageError, match="sent by hand"):
        match.connect_discord()
    assert len(guild.channels) == 1
    match.connect_discord(sent_by_hand="all")
    assert match.post().posted == ()


def test_a_category_that_is_full_is_followed_by_another(guild):
    full = guild.add_channel("hostkit", CATEGORY)
    for number in range(48):
        guild.add_channel(f"old-{number}", parent=full)
    corruption().connect_discord()
    assert [guild.channel(name).parent is full for name in ("results", "ann", "bo")] == [True, True, False]
