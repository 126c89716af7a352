"""What the journal keeps of a Discord server: whose channel is which, and what has been read in each."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from hostkit.kit import Player


class ChannelLink(NamedTuple):
    """An audience's channel. Discord's ids are kept as text, as it sends them."""

    channel: str
    member: str = ""
    """The one whose messages there are moves. The public channel has none."""
    after: str = "0"
    """The last message that it held when it was connected."""


class Connection(NamedTuple):
    """A `connection` entry: the server, and the channel of each audience that has one. The last entry holds."""

    server: str
    links: Mapping[Player | None, ChannelLink]
    is_waiting: bool = False
    """Whether the channels are a season's, and this match has yet to start. What is said until then is not for it."""
    reminders: tuple[float, ...] = ()
    """How many hours before a deadline."""
    hosts: tuple[str, ...] = ()
    """The members who are let into every channel that is made."""

    def with_links(self, links: Mapping[Player | None, ChannelLink]) -> "Connection":
        return self._replace(links={**self.links, **links})

    def renamed(self, old: Player, new: Player) -> "Connection":
        return self._replace(links={new if to == old else to: link for to, link in self.links.items()})

    def encode(self) -> dict[str, Any]:
        links = [{"to": to, **link._asdict()} for to, link in self.links.items()]
        lists = {"reminders": list(self.reminders), "hosts": list(self.hosts)}
        return {"server": self.server, "links": links, "waiting": self.is_waiting, **lists}

    @classmethod
    def decode(cls, entry: Mapping[str, Any]) -> Self:
        links = {each["to"]: ChannelLink(each["channel"], each["member"], each["after"]) for each in entry["links"]}
        return cls(entry["server"], links, entry["waiting"], tuple(entry["reminders"]), tuple(entry["hosts"]))


class Taken(NamedTuple):
    """A player's message, as it was last dealt with."""

    id: str
    digest: str
    """Of its words. It is empty once there is nothing to compare: for a deleted message, or a click."""
    round: int
    time: str
    """The Time of its row in the Inbox. It is empty if it has no row that counts."""
    entered: str = ""
    """A digest of that row's Message."""


@dataclass
class ChannelLog:
    """What has been read in one player's channel: the sum of its `channel` entries."""

    taken: dict[str, Taken] = field(default_factory=dict)
    counts: Counter[int] = field(default_factory=Counter)
    """How many messages and edits have been dealt with, by round."""
    passed: int = 0
    """Messages up to this id are never read again."""
    is_behind: bool = True
    """Whether the last visit left messages unread, which may then date from a round that has closed since."""
    flags: list[tuple[int, str]] = field(default_factory=list)
    """What the host is to be shown, each with the round in which it was found."""

    def apply(self, entry: Mapping[str, Any]) -> None:
        for each in map(Taken._make, entry.get("took", ())):
            self.taken[each.id] = each
            self.counts[each.round] += bool(each.digest)
        self.passed, self.is_behind = int(entry["passed"]), "behind" in entry
        self.flags += ((entry["round"], text) for text in entry.get("flags", ()))
