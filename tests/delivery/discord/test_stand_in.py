"""The bot's tests prove only as much as the stand-in enforces, so discord.py's own client is tried against it."""

import asyncio

import discord as discord_py
import pytest
import yarl

from tests.support.discord import Permission

CONTENT = 1 << 19


@pytest.fixture
def connect(discord, monkeypatch):
    """Run a coroutine function with a client that is connected."""
    monkeypatch.setattr(discord_py.http.Route, "BASE", f"{discord.origin}/api/v10")
    monkeypatch.setattr(discord_py.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(discord.gateway.url))

    async def run(scene):
        intents = discord_py.Intents(guilds=True, guild_messages=True, message_content=bool(discord.flags))
        async with asyncio.timeout(30), discord_py.Client(intents=intents) as client:
            await client.login(discord.token)
            ready = client.wait_for("guild_available")
            listening = asyncio.create_task(client.connect())
            await scene(client, await ready)
        await listening

    return lambda scene: asyncio.run(run(scene))


def test_a_client_hears_messages_and_clicks_and_what_it_missed(discord, connect):
    ann, general = discord.guild.join("Ann"), discord.guild.channel("general")
    discord.flags = CONTENT

    async def scene(client, guild):
        buttons = discord_py.ui.View().add_item(discord_py.ui.Button(label="Yes", custom_id="yes"))
        await guild.text_channels[0].send("Sure?", view=buttons, allowed_mentions=discord_py.AllowedMentions.none())
        click = ann.click(general.messages[0])
        await (await client.wait_for("interaction")).response.defer()
        assert click.answer == {"type": 6}

        discord.gateway.is_silent = True
        message = ann.say(general, "bid 3", files=["bid.png"])
        discord.gateway.is_silent = False
        discord.gateway.ask_to_reconnect()
        heard = await client.wait_for("message", check=lambda each: not each.author.bot)
        assert (heard.content, heard.attachments[0].filename, discord.gateway.resumes) == ("bid 3", "bid.png", 1)

        general.edit(message, "bid 4")
        assert (await client.wait_for("raw_message_edit")).message.content == "bid 4"
        general.remove(message)
        assert (await client.wait_for("raw_message_delete")).message_id == heard.id

    connect(scene)


def test_history_is_paged_and_needs_its_intent_and_its_permissions(discord, connect):
    ann, general = discord.guild.join("Ann"), discord.guild.channel("general")
    for number in range(120):
        ann.say(general, str(number))

    async def scene(client, guild):
        async def history():
            return [each.content async for each in guild.text_channels[0].history(limit=None, oldest_first=True)]

        assert await history() == [""] * 120
        discord.flags = CONTENT
        assert await history() == [str(number) for number in range(120)]
        general.overwrite(discord.guild.everyone, deny=Permission.READ_MESSAGE_HISTORY)
        assert await history() == []
        general.overwrite(discord.guild.everyone, deny=Permission.VIEW_CHANNEL)
        with pytest.raises(discord_py.Forbidden):
            await history()

    connect(scene)


def test_who_can_read_a_channel_is_what_discord_py_works_out(discord, connect):
    guild, view = discord.guild, Permission.VIEW_CHANNEL
    admins, let_in, shut_out = guild.add_role("A", Permission.ADMINISTRATOR), guild.add_role("B"), guild.add_role("C")
    roles = {"Ann": [], "Bo": [admins], "Cy": [let_in, shut_out], "Di": [let_in], "Ed": [shut_out], "Flo": []}
    members = {name: guild.join(name, roles=held) for name, held in roles.items()}
    channel = guild.add_channel("ann")
    for holder in (guild.everyone, shut_out, members["Bo"], members["Di"]):
        channel.overwrite(holder, deny=view)
    for holder in (let_in, members["Ann"]):
        channel.overwrite(holder, allow=view)

    async def scene(client, server):
        everyone = [await server.fetch_member(id) for id in guild.members]
        seen = server.get_channel(int(channel.id)).permissions_for
        assert {each.display_name for each in everyone if seen(each).view_channel} == channel.readers

    connect(scene)
    assert channel.readers == {"Host", "Ann", "Bo", "Cy"}
