"""How a game teaches the Inbox its players' ways of putting things. See docs/kit.md for the patterns."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from hostkit.kit.kinds import Kind
from hostkit.kit.roster import Player
from hostkit.kit.rows import Row

R = TypeVar("R", bound=Row)

Cells = Mapping[str, Any]
"""Values for a row, or for part of one, by field name."""


class Unclear(Exception):
    """The words fit a phrase, but cannot be acted on. The message says why, in sentences fit for the author."""


@dataclass(frozen=True)
class Said:
    """What filled the slots of one phrase, and who said it when."""

    slots: tuple[tuple[str, Any], ...]
    """Each slot's name and value, in the order of the message."""
    author: Player
    round: int
    _visible: Callable[[type[Any]], list[Any]]

    def all(self, slot: str) -> list[Any]:
        return [value for name, value in self.slots if name == slot]

    def one(self, slot: str) -> Any:
        (value,) = self.all(slot)
        return value

    def visible(self, tab: type[R]) -> list[R]:
        """The rows of a setup tab that the author can see, as the `sees` of the game's phrases decides."""
        return self._visible(tab)


Meaning = Callable[[Said], Iterable[Cells]]


@dataclass(frozen=True)
class Phrase:
    """One way to give a row. In a tab that takes one row from a player, several phrases may share the row."""

    pattern: str
    means: Meaning | None = None
    """Yields the cells of each row. Without it, each slot fills the field of its name."""
    cued: bool = False
    """Whether it counts only once the message has turned to this tab, by its cue or by another of its phrases."""
    follows: bool = False
    """Whether it counts only after another of this tab's phrases, and alone would lean on an earlier message."""
    gives: bool = False
    """Whether it opens with something that the author gives up, so that "I want" before it would turn it round."""
    after_cue: bool = True
    """Whether it may come straight after its tab's cue, where it could be taken for what the verb is aimed at."""


@dataclass(frozen=True)
class Phrasebook:
    """The ways to give the rows of one tab. A game's `phrases` module lists its own as `PHRASEBOOKS`."""

    row: type[Row]
    phrases: tuple[Phrase, ...] = ()
    example: str = ""
    """A message that is understood, to show to a player whose own was not."""
    cue: str = ""
    """A pattern for the words, besides the tab's name, that announce its rows. A cue with slots must open its line,
    and fills them for the phrase under it."""
    terms: Mapping[str, str] = field(default_factory=dict)
    """Patterns that the others use by `<name>`."""
    kinds: Mapping[str, Kind[Any]] = field(default_factory=dict)
    """What a slot holds, where it is not a field or holds something other than its field does."""
    needs: tuple[str, ...] = ()
    """Fields that a cell may leave blank but a message must give, since its row replaces the one before."""
    derived: bool = True
    """Whether the phrases derived from the row class count as well."""
    own_example: Callable[[Any, Player], str | None] | None = None
    """Given the game and a player, a message that would be legal for them now, to show in place of `example`, or
    None if they have no such move. It may hold only what they may know."""
