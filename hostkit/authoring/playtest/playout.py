"""A match played straight on its game, a row at a time. `hostkit.testing` holds it to the engine's results."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import count
from typing import Any, NamedTuple

from hostkit.authoring.playtest.dice import Dice
from hostkit.engine.replay.transfers import transfer
from hostkit.kit import BANK, Block, Facts, Game, Host, Player, Refusal, Row, Setup, Stop
from hostkit.kit.game_log import GameLog, Submission
from hostkit.kit.ledger import OPENING_BALANCE
from hostkit.kit.tabs import Tab
from hostkit.parsing.standard import TRANSFERS, Transfer


class Deal(NamedTuple):
    """All that is fixed before the first row."""

    game: type[Game[Any]]
    setup: Setup[Any]
    garnets: Mapping[Player, int]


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


class _Transcript(GameLog):
    """A game log that keeps what is said in the order of its saying."""

    said: list[tuple[Player | None, Sequence[Block]]]

    def say(self, cause: str, to: Player | None, blocks: Sequence[Block]) -> None:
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
        self.facts: dict[int, Facts] = {}
        self.sent: list[Sent] = []
        """A row's place here is its id in the game log. It stays empty unless the match is `recorded`."""
        self._recorded, self._ids = recorded, count()
        for player, garnets in deal.garnets.items():
            self.host.pay(BANK, player, garnets, OPENING_BALANCE)
        self.game = deal.game(self.host, replace(deal.setup))
        self.game.start()

    def rounds(self) -> Iterator[int]:
        """Open each round in turn. The caller sends its rows, and closes it."""
        for round in self.game.rounds:
            self.log.round, self.log.legal = round, []
            self.game.open_round()
            yield round
            if self.log.ended:
                return

    def send(self, tab: Tab, player: Player, row: Row) -> bool:
        """Play an instant row or judge a sealed one, and return whether it was legal."""
        log, id = self.log, next(self._ids)
        if self._recorded:
            self.sent.append(Sent(log.round, tab, player, row))
        effects = len(log.said), len(log.ledger.movements)
        try:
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
        return True

    def close(self) -> None:
        round = self.log.round
        for tab in tabs_in_order(self.deal.game):
            if tab.owed == "always" and tab.played_in(round) and len(self.host.last(tab.row)) < len(self.host.players):
                raise Stop(f"Someone has no legal row in {tab.name}. A playtest.py can make one up.")
        self.facts[round] = self.game.close_round() or {}

    def finish(self) -> None:
        self.game.fix_scores(dict(self.game.scores()))
        self.game.finish()
        self.host.outcome.overrule_tokens()
