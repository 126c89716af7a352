"""The Announcements tab of a match."""

from hostkit.kit import Player, Row, column
from hostkit.kit.own_words import OWN_WORDS
from hostkit.kit.tabs import ROUND, Tab


class Announcement(Row, tab="Announcements"):
    """Your own messages. Each goes out once its round has opened."""

    round: int | None = column(
        "Leave it blank for the open round, and hostkit writes it in.", default=None, kind=ROUND.kind
    )
    text: str = column("What to say. A line that starts with a dash is a bullet.", kind=OWN_WORDS)
    player: Player | None = column("Blank for everyone, or the one player to tell.", default=None, optional=True)


ANNOUNCEMENTS = Tab(Announcement, "host")
