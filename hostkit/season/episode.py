"""One episode, as far as it has got."""

from dataclasses import dataclass, field
from enum import Enum, auto

from hostkit.kit import Player
from hostkit.season.results import Ending
from hostkit.season.tabs import Fixture, Stage


class Fate(Enum):
    """How an episode went for a player."""

    WON = auto()
    TOKEN = auto()
    SAFE = auto()
    SURVIVED = auto()
    ELIMINATED = auto()
    LEFT = auto()
    REPLACED = auto()
    CHAMPION = auto()
    RUNNER_UP = auto()


@dataclass
class Episode:
    number: int
    fixtures: list[Fixture]
    title: str = ""
    """Empty until one of its matches has finished, since even the choice of game may be a surprise."""
    main: Ending | None = None
    playing: Fixture | None = None
    """A match that has not finished, or that waits for a decision."""
    duel: tuple[Player, ...] = ()
    """The two players of its Death Match."""
    survivor: Player | None = None
    leavers: list[Player] = field(default_factory=list)
    fates: dict[Player, Fate] = field(default_factory=dict)

    def stage(self, stage: Stage) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.stage == stage]

    @property
    def awaits_death_match(self) -> bool:
        """Whether a Death Match is still to be decided. It is off if one of its players leaves first."""
        return bool(self.duel) and not self.survivor and not set(self.duel) & set(self.leavers)

    @property
    def over(self) -> bool:
        """Whether the season can go on. Neither a game of the final nor a Death Match that is moot holds it up."""
        return not self.awaits_death_match and not (self.playing and self.playing.stage == "main")
