"""The examples of moves that a player is shown, fitted to that player where the match allows."""

import re
from collections.abc import Iterable
from typing import Any

from hostkit.kit import Game, Player
from hostkit.parsing.freetext.topic import Topic

_ANYONE = re.compile(r"\bSam\b")
"""The name that a fixed example gives to another player."""


def own_examples(topics: Iterable[Topic], live: Game[Any], player: Player) -> list[str]:
    """A message for each of these topics in which the player has a move in the open round."""
    played = (topic for topic in topics if topic.tab.played_in(live.host.round))
    return [text for topic in played if (text := _example(topic, live, player))]


def _example(topic: Topic, live: Game[Any], player: Player) -> str | None:
    if topic.book.own_example:
        return topic.book.own_example(live, player)
    other = next((each for each in live.host.present if each != player), player)
    return _ANYONE.sub(lambda _: other, topic.book.example)
