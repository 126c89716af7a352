"""The class that every game fills in."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from functools import cache
from typing import Any, ClassVar, Generic, Literal, get_args

from hostkit.kit.holdings import Holding
from hostkit.kit.host import Host, Refusal
from hostkit.kit.messages import Block, Bullets, Figure, Heading, Table
from hostkit.kit.outcome import Score, best_first, ranked
from hostkit.kit.roster import MAX_PLAYERS, Player
from hostkit.kit.rows import Row, RowReading
from hostkit.kit.setup import Fault, Rulings, Setup
from hostkit.kit.stakes import standard_outcome
from hostkit.kit.tabs import OPEN_ENDED, Tab

Facts = dict[str, Any]
"""A round's result without wording: JSON values, with Fractions allowed."""


class NoRulings(Row):
    """The rulings of a game that leaves the host nothing to rule on."""


class Game(ABC, Generic[Rulings]):
    """The rules of one game, and the state of one match of it.

    Every run builds a new instance and replays the match on it. Nothing in it is seen by a player unless it
    is passed to `host.tell` or `host.announce`. Submission tabs are methods marked `@instant`, `@turn` or
    `@sealed`, in the order in which their rows are taken.

    Unless a game sets them, its title comes from its name, its blurb is the first paragraph of its docstring,
    and its rules are the other paragraphs. `Game[Rulings]` names the row class of its rulings.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    """One sentence for the list of games."""
    credit: ClassVar[str] = ""
    """Who designed it, as a sentence, if that is known."""
    rules: ClassVar[tuple[str, ...]]
    """How it is played, a short paragraph at a time, for the opening post and the reference."""
    stakes_rules: ClassVar[tuple[str, ...]] = ()
    """The paragraphs on Tokens of Life and the Elimination Candidate, which a match with no stakes leaves out."""
    rules_version: ClassVar[int] = 1
    """Raised by any fix that can alter a result."""

    match_type: ClassVar[Literal["main", "death-match"]] = "main"
    """The part of an episode that it was made for."""
    least_players: ClassVar[int] = 2
    most_players: ClassVar[int] = MAX_PLAYERS
    rounds: ClassVar[range] = OPEN_ENDED
    """Every round that may be played, if the game fixes that. `host.end_match()` ends a match sooner."""
    closes_itself: ClassVar[bool] = False
    """Whether a round closes as soon as nobody owes a move, and its results go out without the host."""
    rulings_row: ClassVar[type[Row]] = NoRulings
    setup_tabs: ClassVar[tuple[type[Row], ...]] = ()
    host_tabs: ClassVar[tuple[type[Row], ...]] = ()
    """Tabs that are not dealt, and that the host may fill in at any time."""

    overridable: ClassVar[tuple[Holding, ...]] = ()
    """What the host may change in Overrides, through `held` and `hold`. Every game has the outcome besides."""

    accounts: ClassVar[tuple[str, ...]] = ()
    """The game's own garnet accounts, such as a pool."""
    gift_refusal: ClassVar[str | None] = None
    """Why players may not give each other garnets, in a game where they may not."""
    score_name: ClassVar[str] = "Score"
    public_facts: ClassVar[tuple[str, ...]] = ()
    """The keys of a round's facts that everyone knows once it has closed."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for argument in (each for base in vars(cls).get("__orig_bases__", ()) for each in get_args(base)):
            if isinstance(argument, type) and issubclass(argument, Row) and "rulings_row" not in vars(cls):
                cls.rulings_row = argument
        for setting in ("rules", "stakes_rules"):
            if isinstance(text := vars(cls).get(setting), str):
                setattr(cls, setting, _paragraphs(text))
        if isinstance(getattr(cls, "name", None), str):
            about = _paragraphs(cls.__doc__ or "")
            cls.title = getattr(cls, "title", cls.name.replace("-", " ").title())
            cls.blurb = getattr(cls, "blurb", "".join(about[:1]))
            cls.rules = getattr(cls, "rules", about[1:] or about)

    def __init__(self, host: Host, setup: Setup[Rulings]) -> None:
        self.host = host
        self.setup = setup
        self.players = setup.players
        host._tabs = {tab.row: tab for tab in _tabs_of(type(self))}

    @property
    def rulings(self) -> Rulings:
        """Those of the open round. A changeable one must be read when it is used, and not kept."""
        return self.setup.rulings

    @classmethod
    def tabs(cls) -> list[Tab]:
        return list(_tabs_of(cls))

    @classmethod
    def _for_setup(cls, readings: Callable[[str], Iterable[RowReading]]) -> type["Game[Any]"]:
        """The class that plays one match, given the rows of each setup tab. A game's tabs may depend on those."""
        return cls

    @classmethod
    def round_hours(cls, round: int) -> int:
        """How long a round usually lasts."""
        return 24

    @classmethod
    def deal(cls, setup: Setup[Rulings]) -> None:
        """Fill the blank setup tabs with `setup.deal`. Rulings that it replaces are written to Match."""

    @classmethod
    def check(cls, setup: Setup[Rulings]) -> Iterable[Fault]:
        """Find what is wrong with a setup whose cells are all readable."""
        return ()

    @classmethod
    def rulings_in_force(cls, setup: Setup[Rulings]) -> Rulings:
        """The rulings, with any default that depends on the players worked out."""
        return setup.rulings

    def start(self) -> None:
        """Add to the opening post, and tell each player what they start with."""

    def open_round(self) -> None:
        """Begin `host.round`."""

    def owes(self, player: Player, kind: type[Row]) -> bool:
        """Whether a player still owes a row in a sealed tab that is `owed`. The round's rows have been judged."""
        return not self.host._has_legal(player, kind)

    @abstractmethod
    def close_round(self) -> Facts:
        """Resolve `host.round` from `host.last` or `host.legal`, once its sealed rows have been judged."""

    def finish(self) -> None:
        """Settle the match after its last close. Places and prizes must come from `scores`, which is final by now."""
        scores, outcome = self.scores(), self.host.outcome
        outcome.place(groups := ranked(scores))
        rows = ((place, player, self.show_score(scores[player])) for player, place in outcome.places.items())
        self.host.announce(Heading("Final standings"), Table(("Place", "Player", self.score_name), rows))
        standard_outcome(self.host, groups)

    @abstractmethod
    def scores(self) -> Mapping[Player, Score]:
        """The true scores so far."""

    def fix_scores(self, final: Mapping[Player, Score]) -> None:
        """Have `scores` give these from now on, so that no game can overlook the host's overrides."""
        # The kit promises that a game's own `finish` gets these from its own `scores`, which no attribute can do.
        self.scores = lambda: final  # type: ignore[method-assign]

    def as_score(self, number: Decimal, like: Any) -> Any:
        """A number that the host has typed, exactly, in a form that adds to and compares with the score `like`."""
        return int(number) if isinstance(like, int) and number == int(number) else Fraction(number)

    def held(self, player: Player, what: str) -> Any:
        """The value of one of `overridable`. It may refuse, in words for the host, while there is none."""
        raise NotImplementedError

    def hold(self, player: Player, what: str, value: Any) -> None:
        """Set one of `overridable`. The player has just been told the new value."""
        raise NotImplementedError

    def catch_up(self, player: Player) -> list[Block]:
        """What a substitute needs to know. With nothing here, they get all that the seat has been told."""
        return []

    def describe_holdings(self, player: Player) -> list[Block]:
        """What a player holds in the open round, for their status. It may say only what they may know.

        Unless a game says otherwise, that is their garnets, their public score and their own `overridable` values.
        """
        lines = [f"Garnets: {self.host.garnets(player)}"]
        if scores := self.public_scores():
            lines.append(f"{self.score_name}: {self.show_score(scores[player])}")
        for holding in (each for each in self.overridable if each.items is None):
            with suppress(Refusal):
                lines.append(f"{holding.name.capitalize()}: {holding.kind.write(self.held(player, holding.name))}")
        return [Bullets(lines)]

    def public_scores(self) -> Mapping[Player, Score] | None:
        """The scores that everyone knows during play, if there are any."""
        return None

    def show_score(self, score: Any) -> str | int:
        return score if isinstance(score, int) else Figure(f"{float(score):.2f}")

    def secrets(self) -> Iterable[Block]:
        """The full state, for the Host tab."""
        scores = self.scores()
        return [Table(("Player", self.score_name), ((p, self.show_score(scores[p])) for p in best_first(scores)))]


def _paragraphs(text: str) -> tuple[str, ...]:
    return tuple(" ".join(part.split()) for part in re.split(r"\n\s*\n", text) if part.strip())


@cache
def _tabs_of(game: type[Game[Any]]) -> tuple[Tab, ...]:
    """The tabs that a game declares. They are made once, since tabs are compared by identity."""
    members = {name: member for base in reversed(game.__mro__) for name, member in vars(base).items()}
    played = (member.plays for member in members.values() if hasattr(member, "plays"))
    return (
        *(Tab(row, "setup") for row in game.setup_tabs),
        *(Tab(row, "host") for row in game.host_tabs),
        *(tab.for_rounds(game.rounds) for tab in played),
    )
