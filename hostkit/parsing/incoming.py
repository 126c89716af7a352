"""A message that the host hands over with `hostkit add`."""

import re
from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from hostkit.errors import NeedsHost, UsageError
from hostkit.kit import Unreadable
from hostkit.kit.moments import UnreadableTime
from hostkit.kit.tabs import PLAYER, ROUND, TIME
from hostkit.kit.words import quoted, tidy
from hostkit.parsing.cells import read_cell
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.players import require_player
from hostkit.parsing.standard import INBOX, Typed
from hostkit.parsing.table import Line
from hostkit.parsing.when import read_when
from hostkit.report import Report

_LINK = re.compile(r"https://(?:\w+\.)?discord(?:app)?\.com/channels/(?:@me|\d+)/\d+/([0-9]{17,20})/?")
_DISCORD_EPOCH = datetime(2015, 1, 1, tzinfo=UTC)


class Incoming(NamedTuple):
    player: str | None
    """None for text that names its authors."""
    message: str
    time: datetime | str | None
    round: int | None


def add_message(inputs: Inputs, incoming: Incoming, now: datetime, *, once: bool = True) -> Line:
    """Append it to the Inbox. With `once`, a message with a time is not added again if it is there."""
    assert incoming.player is not None
    table, (column,) = inputs.tables[INBOX.name], Typed.columns
    if not table.headed:
        advice = "The message was not added. Put the Inbox's headers right, and try again."
        raise NeedsHost(Report(advice, needs_host=True, problems=tuple(table.problems)))
    if incoming.round not in (None, *inputs.game.rounds):
        raise UsageError(f"There is no round {incoming.round}.")
    message, time = incoming.message, incoming.time
    if len(links := list(_LINK.finditer(message))) == 1:
        message, time = message.replace(links[0][0], " "), time or links[0][0]
    reading = {PLAYER.header: str(require_player(incoming.player, inputs.roster))}
    try:
        reading[column.header] = read_cell(column, message, inputs.roster)
    except Unreadable:
        raise UsageError("The message is empty, or too long for a cell. Give the player's words.") from None
    if incoming.round is not None:
        reading[ROUND.header] = str(incoming.round)
    if time is None:
        return table.append(reading)
    reading[TIME.header] = TIME.kind.write(_sent_at(time, now, inputs.time_zone))
    same = (line for line in table.lines if once and reading.items() <= line.reading.items())
    return next(same, None) or table.append(reading)


def time_of_id(id: int) -> datetime:
    """Above its lowest 22 bits, a Discord id counts the milliseconds since 2015 began."""
    return _DISCORD_EPOCH + timedelta(milliseconds=id >> 22)


def _sent_at(given: datetime | str, now: datetime, zone: ZoneInfo) -> datetime:
    """When a message was sent, from a time or from its Discord link or id."""
    text = tidy(str(given))
    if (link := _LINK.fullmatch(text)) or re.fullmatch("[0-9]{17,19}", text):
        given = time_of_id(int(link[1] if link else text)).replace(microsecond=0)
    try:
        return read_when(given, now, zone, "back")
    except UnreadableTime as hint:
        raise UsageError(
            f"{quoted(text)} is no time, and no Discord message link or id. {hint}"
            'Give a time such as 2026-03-02 20:00, "9:14pm", "yesterday 21:00" or "2h ago".'
        ) from None
