"""A match whose audiences have channels on the stand-in for Discord."""

from click.testing import CliRunner

import hostkit
from hostkit.cli.commands import hostkit_command


def answering(answers, *arguments):
    """Run the command, and type these lines. Whatever it does, it must not show a webhook's token."""
    typed = "".join(f"{answer}\n" for answer in answers)
    run = CliRunner().invoke(hostkit_command, list(map(str, arguments)), input=typed, catch_exceptions=False)
    assert "s3cret" not in run.output
    return run


class Server:
    """Each channel starts empty, as if the host had cleared the greeting away."""

    def __init__(self, discord, book, names=("public", "Ann", "Bo", "Cy"), pasted="all"):
        self.book, self.match = book, hostkit.open(book)
        self.match.start()
        self._channels = {name: discord.channel() for name in names}
        for name, channel in self._channels.items():
            token = self.match.greet_webhook(name, channel.url)
            self.match.add_webhook(name, channel.url, token=token, sent_by_hand=pasted)
            channel.messages.clear()

    def __getitem__(self, name):
        return self._channels[name]

    def run(self, command, *arguments, answers=()):
        return answering(answers, command, self.book, *arguments)

    def texts(self):
        return {name: channel.texts for name, channel in self._channels.items() if channel.texts}
