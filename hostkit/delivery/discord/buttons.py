"""The Yes button under a proposal.

A click is in no channel's history, so it is noted in a file, where a run in any process finds it.
"""

import re
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

from hostkit.delivery.discord import config
from hostkit.engine.intake.channels import ChannelMessage
from hostkit.engine.journal import Journal, SaidEntry
from hostkit.engine.journal.connection import ChannelLink
from hostkit.parsing.incoming import time_of_id

_BUTTON = "yes:([0-9a-f]{16}):([0-9]+)"
_CLICK = re.compile(rf"^([0-9]+) ([0-9]+) {_BUTTON}\n", re.MULTILINE)
_ACTION_ROW, _BUTTON_TYPE, _GREEN = 1, 2, 3


def components(said: SaidEntry, journal: Journal) -> list[dict[str, Any]]:
    """A Yes button, if the message puts a proposal."""
    if not said.cause.is_a("inbox") or journal.heard[id := said.cause.number].fate != "proposed":
        return []
    button = {"type": _BUTTON_TYPE, "style": _GREEN, "label": "Yes", "custom_id": f"yes:{_match_name(journal)}:{id}"}
    return [{"type": _ACTION_ROW, "components": [button]}]


def note_click(channel: str, id: int, member: int, button: str) -> None:
    if re.fullmatch(_BUTTON, button):
        with config.writing(), _file(channel).open("a", encoding="ascii") as file:
            file.write(f"{id} {member} {button}\n")


def clicks(link: ChannelLink, journal: Journal) -> Iterator[ChannelMessage]:
    """The clicks of a channel's own player on this match's buttons."""
    file = _file(link.channel)
    for id, member, match, heard in _CLICK.findall(file.read_text("ascii") if file.exists() else ""):
        if (member, match) == (link.member, _match_name(journal)):
            yield ChannelMessage(id, time_of_id(int(id)), "", confirms=int(heard))


def _match_name(journal: Journal) -> str:
    """A season's matches share their channels, so a button says which one it is for."""
    return sha256(f"button {journal.discord_key}".encode()).hexdigest()[:16]


def _file(channel: str) -> Path:
    return config.folder() / f"{int(channel)}.clicks"
