"""Run the stand-in for Discord, and speak as its members.

Ann: bid 3 on A       Ann writes in her private channel
Ann #general: hello   Ann writes in another channel
edit Ann: bid 4 on A  Ann edits her last message
delete Ann            Ann deletes her last message
click Ann             Ann presses the last button in her channel
join Di               Di joins the server
channels              list the channels, and who can read each
drop                  cut the bot's connection, and end its session
"""

import argparse
import re
import sys

from tests.support.discord.fake import FakeDiscord

_SPEECH = re.compile(r"(?P<edit>edit )?(?P<name>[^:#]+?)(?: #(?P<channel>\S+))?: (?P<text>.+)")


def show(event, channel, message):
    what = {"MESSAGE_UPDATE": " (edited)", "MESSAGE_DELETE": " (deleted)"}.get(event, "")
    extras = [each["filename"] for each in message["attachments"]]
    extras += [button["label"] for row in message["components"] for button in row["components"]]
    print(f"#{channel.name} {message['author'].name}{what}: {message['content']}", *(f"[{each}]" for each in extras))


def obey(discord, line):
    guild, (word, _, name) = discord.guild, line.partition(" ")
    if speech := _SPEECH.fullmatch(line):
        member = guild.member(speech["name"])
        channel = guild.channel(speech["channel"]) if speech["channel"] else guild.private_channel(member)
        if speech["edit"]:
            channel.edit(last_message(member, channel), speech["text"])
        else:
            member.say(channel, speech["text"])
    elif word in ("delete", "click"):
        channel = guild.private_channel(member := guild.member(name))
        if word == "delete":
            channel.remove(last_message(member, channel))
        else:
            member.click([each for each in channel.messages if each["components"]][-1])
    elif word == "join":
        guild.join(name)
    elif word == "channels":
        for channel in guild.channels.values():
            print(f"#{channel.name}: {', '.join(sorted(channel.readers))}. Its webhook is {channel.url}")
    elif word == "drop":
        discord.gateway.invalidate()
    else:
        print(__doc__)


def last_message(member, channel):
    return [each for each in channel.messages if each["author"] is member.user][-1]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("members", nargs="*")
    parser.add_argument("--port", type=int, default=0)
    arguments = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    discord = FakeDiscord(arguments.port)
    discord.observers.append(show)
    for name in arguments.members:
        discord.guild.join(name)
    print(f"HOSTKIT_DISCORD_API={discord.origin}\nThe bot's token is {discord.token}\n\n{__doc__}")
    for line in sys.stdin:
        try:
            obey(discord, line.strip())
        except (AssertionError, IndexError, ValueError):
            print("There is no such member, channel or message, or they may not write there.")
    discord.close()
    sys.exit(f"These requests were not ones that Discord takes: {discord.bugs}" if discord.bugs else 0)


if __name__ == "__main__":
    main()
