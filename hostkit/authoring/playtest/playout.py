"""A match played straight on its game, a row at a time. `hostkit.testing` holds it to the engine's results."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import count
from types import MappingProxyType
from typing import Any, NamedTuple

from hostkit.authoring.playtest.dice import Dice
from hostkit.engine.replay.transfers import transfer
from hostkit.engine.replay.turns import Owing, Turns, is_forfeited, sealed_owed
from hostkit.kit import BANK, Block, Facts, Game, Host, Player, Refusal, Row, Setup, Stop
from hostkit.kit.causes import Cause
from hostkit.kit.game_log import GameLog, Submission
from hostkit.kit.ledger import OPENING_BALANCE
from hostkit.kit.tabs import Tab
from hostkit.parsing.settings import has_stakes
from hostkit.parsing.standard import TRANSFERS, Transfer


class Deal(NamedTuple):
    """All that is fixed before the first row."""

    game: type[Game[Any]]
    setup: Setup[Any]
    garnets: Mapping[Player, int]
    leavers: Mapping[Player, int] = MappingProxyType({})
    """The last round of each player who leaves with no substitute."""
    waives_stakes: bool = False


class Sent(NamedTuple):
    round: int
    tab: Tab
    player: Player
    row: Row


@cache
def tabs_in_order(game: type[Game[Any]]) -> tuple[Tab, ...]:
    """The submission tabs, in the order in which the engine plays a round's rows."""
    tabs = (TRANSFERS.for_rounds(game.rounds), *game.tabs())
    return tuple(tab for timing in ("instant", "sealed") for tab in tabs if tab.timing == timing)


@cache
def _tabs_with_no_default(game: type[Game[Any]]) -> list[Tab]:
    return [tab for tab in game.tabs() if tab.owed == "always"]


def _require_defaults(missing: Owing) -> None:
    for tab in (tab for tabs in missing.values() for tab in tabs if tab.owed == "always"):
        raise Stop(f"Someone has no legal row in {tab.name}. A playtest.py can make one up.")


class _Transcript(GameLog):
    """A game log that keeps what is said in the order of its saying."""

    said: list[tuple[Player | None, Sequence[Block]]]

    def say(self, cause: Cause, to: Player | None, blocks: Sequence[Block]) -> None:
        self.said.append((to, blocks))


class _DecidingHost(Host):
    """A host for whom every decision is made at once, by lot."""

    def __init__(self, setup: Setup[Any], log: GameLog) -> None:
        super().__init__(setup.players, log)
        self._seed = setup.seed
        self.decisions: dict[str, tuple[Player, ...]] = {}

    def _ask(
        self, question: str, decider: str, options: Sequence[Player], *, order: bool = False
    ) -> tuple[Player, ...]:
        drawn = Dice(f"{self._seed} {question}").sample(options, len(options) if order else 1)
        return self.decisions.setdefault(question, tuple(drawn))


class Playout:
    """Within a round, rows must be sent by `tabs_in_order`, and a sealed tab's by seat."""

    def __init__(self, deal: Deal, *, heard: bool = True, recorded: bool = True) -> None:
        self.deal = deal
        self.log = _Transcript(deal.game.rounds[0], {}, heard=heard)
        self.log.said = []
        self.host = _DecidingHost(deal.setup, self.log)
        self.host.outcome.has_stakes = has_stakes(deal.setup.rulings.reading(), deal.game) and not deal.waives_stakes
        self.facts: dict[int, Facts] = {}
        self.sent: list[Sent] = []
        """A row's place here is its id in the game log. It stays empty unless the match is `recorded`."""
        self.last_words: list[tuple[Player | None, Sequence[Block]]] = []
        """What the game's `finish` has said."""
        self._recorded, self._ids = recorded, count()
        for player, garnets in deal.garnets.items():
            self.host.pay(BANK, player, garnets, OPENING_BALANCE)
        self._seat(self.log.round)
        self.game = deal.game(self.host, replace(deal.setup))
        self.turns = Turns(self.game, self.log)
        self.game.start()

    def rounds(self) -> Iterator[int]:
        """Open each round in turn. The caller sends its rows, and closes it."""
        for round in self.game.rounds:
            if self.log.ended or is_forfeited(self.game):
                return
            self.log.round, self.log.legal = round, []
            self.turns = Turns(self.game, self.log)
            self.game.open_round()
            self.turns.advance()
            yield round
            self._seat(round + 1)

    def send(self, tab: Tab, player: Player, row: Row) -> bool:
        """Play an instant row or judge a sealed one, and return whether it was legal."""
        if tab.timing == "sealed" and self.log.phases:
            self.miss_turns()
        log, id = self.log, next(self._ids)
        if self._recorded:
            self.sent.append(Sent(log.round, tab, player, row))
        effects = len(log.said), len(log.ledger.movements)
        try:
            self.turns.require_turn(tab, player)
            if isinstance(row, Transfer):
                transfer(self.game, row)
            else:
                getattr(self.game, tab.method)(player, row)
        except Refusal as refusal:
            if effects != (len(log.said), len(log.ledger.movements)):
                raise RuntimeError(f"A row of {tab.name} was refused after it had taken effect.") from refusal
            log.refuse(Submission(id, None if player == BANK else player, row), str(refusal))
            return False
        if tab.timing == "sealed":
            log.legal.append(Submission(id, player, row))
        self.turns.after_row(tab, player)
        return True

    def miss_turns(self) -> None:
        """Play the default in every turn that is left."""
        while owed := self.turns.owed:
            _require_defaults(owed)
            self.turns.play_defaults()

    def close(self) -> None:
        self.miss_turns()
        _require_defaults(sealed_owed(self.game, _tabs_with_no_default(self.deal.game)))
        self.facts[self.log.round] = self.game.close_round() or {}

    def finish(self) -> None:
        earlier = len(self.log.said)
        self.game.fix_scores(dict(self.game.scores()))
        self.game.finish()
        self.last_words = self.log.said[earlier:]
        self.host.outcome.settle()

    def _seat(self, round: int) -> None:
        self.log.absent |= {player for player, last_round in self.deal.leavers.items() if last_round < round}
