"""A match or a season that is connected to the bot on the stand-in for Discord."""

import threading
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import hostkit


class Clock:
    """The time of Discord and of the host's computer, which is `ahead` of it. It moves only when it is told to."""

    def __init__(self):
        self.now, self.ahead = datetime.now(UTC).replace(microsecond=0), timedelta()

    def advance(self, **duration):
        self.now += timedelta(**duration)
        return self.now


class Connected:
    """Each player is a member of their own name."""

    def __init__(self, discord, clock, book, players=("Ann", "Bo", "Cy"), **wishes):
        self.discord, self.guild, self.clock, self.book = discord, discord.guild, clock, book
        self.members = {name: self.guild.join(name) for name in players}
        hostkit.discord_sign_in(discord.token)
        book.connect_discord(**wishes)

    def __getitem__(self, player):
        return self.guild.channel("results") if player is None else self.guild.private_channel(self.members[player])

    def say(self, player, text, **options):
        """Write in one's own channel, a second after whatever came before."""
        self.clock.advance(seconds=1)
        return self.members[player].say(self[player], text, **options)

    def edit(self, player, message, text):
        self[player].edit(message, text, at=self.clock.advance(seconds=1))

    def heard(self, player):
        """All that the bot has posted to an audience."""
        return [each["content"] for each in self[player].messages if each["author"].is_bot]

    def answer(self, player=None):
        """Sync and post, and return what the player got by that."""
        before = len(self.heard(player))
        self.clock.advance(seconds=1)
        self.book.sync(post=True)
        return "\n".join(self.heard(player)[before:])

    def close(self, **options):
        self.clock.advance(seconds=1)
        return self.book.resolve(**options)

    def warnings(self):
        return "\n".join(problem.text for problem in self.book.check().problems if problem.kind == "warning")

    def inbox(self):
        """Each row's round, player and message."""
        rows = self.book.state().tabs["Inbox"].rows
        return [(int(row.values["Round"]), row.values["Player"], row.values["Message"]) for row in rows]

    @contextmanager
    def watching(self, match=None):
        """Watch in a thread, with so long an interval that only the gateway can bring a second sync about."""
        stop, news = threading.Event(), []
        thread = threading.Thread(target=lambda: news.extend((match or self.book).watch(interval=3600, stop=stop)))
        thread.start()
        try:
            self.discord.wait_until(lambda: self.discord.gateway.is_connected)
            yield news
        finally:
            stop.set()
            thread.join()
