"""Gathering a run's mail from Discord: which channels are to be read, and what an outage means."""

from collections.abc import Iterator

from hostkit.delivery.discord.reading import read_channels
from hostkit.engine.intake.channels import ChannelMail
from hostkit.engine.journal.connection import ChannelLink, Connection
from hostkit.engine.run import Run
from hostkit.errors import BookError
from hostkit.kit import Player
from hostkit.report import Problem
from hostkit.steps import advise, with_prefix


def channel_mail(run: Run, connection: Connection, must_read: bool) -> list[ChannelMail]:
    """What the players have written. Unless the run `must_read` it, an outage only makes them missing."""
    run.inputs.warnings += _unconnected_substitutes(run, connection)
    if not (links := _links_to_read(run, connection)):
        return []
    try:
        mail, warnings = read_channels(run.journal, links)
    except BookError as error:
        if must_read:
            raise
        mail = [ChannelMail(link.channel, unreadable=True) for link in links.values()]
        warnings = [Problem("warning", with_prefix("The players' channels were not read.", error.steps))]
    run.inputs.warnings += warnings
    return mail


def _links_to_read(run: Run, connection: Connection) -> dict[Player, ChannelLink]:
    """A match reads its channels from its start until its last decision, after which the next may have them."""
    if connection.is_waiting or (run.replay and run.replay.finished and not run.replay.log.pending):
        return {}
    # A name that has left the Players tab is about to be corrected, and the channel then goes with the seat.
    players = {*run.reachable(), *(set(run.journal.players()) - set(run.inputs.roster.names))}
    return {to: link for to, link in connection.links.items() if to and to in players}


def _unconnected_substitutes(run: Run, connection: Connection) -> Iterator[Problem]:
    for player in run.players_to_connect():
        if player not in run.inputs.roster.players and player not in connection.links:
            text = advise(
                f"{player} is a substitute, and has no channel. Connect again to make one.", "connect_discord"
            )
            yield Problem("warning", text, player=player)
