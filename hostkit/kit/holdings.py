"""What the host may override in a game, and how an override changes it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from hostkit.kit.kinds import Kind, Whole


@dataclass(frozen=True)
class Holding:
    """Something that each player has, such as chips or a location. A whole number can be adjusted as well as set."""

    name: str
    about: str
    kind: Kind[Any] = field(default_factory=Whole)
    items: Kind[Any] | None = None
    """For a holding of many things that are counted one by one, how each is named: `K12`."""


class OverrideValue(NamedTuple):
    """An override's value: a new one, or with `adjusts` a signed amount to add."""

    value: Any
    adjusts: bool = False

    def applied_to(self, held: Any) -> Any:
        return held + self.value if self.adjusts else self.value
