"""The leak check: while a viewer may know the same in a match and in its twin, they must be told the same."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from typing import Any, NamedTuple

from hostkit.kit import Game, Player, Row, Stop
from hostkit.kit.bots import SeatsBots
from hostkit.playtest.dice import Dice
from hostkit.playtest.playout import Deal, Playout, Sent
from hostkit.reading.standard import Transfer
from hostkit.testing.comparing import require_same
from hostkit.testing.matches import random_match
from hostkit.testing.twins import twins

Viewer = Player | None
"""None is the public."""
MayKnow = Callable[[Any, Viewer, Sequence[tuple[Player, Row]]], object]

_MATCHES, _TWINS_A_TAB = 4, 5


class Moment(NamedTuple):
    when: str
    knows: dict[Viewer, list[object]]
    """Each value that a viewer's knowledge has taken since the last moment."""
    told: dict[Viewer, list[object]]


def check_for_leaks(game: type[Game[Any]], may_know: MayKnow) -> None:
    for number in range(_MATCHES):
        match = random_match(game, number)
        original = list(_Watcher(match.deal, may_know).watch(match.sent, game.rounds[-1]))
        for twin in twins(match, Dice(f"twins {number}"), _TWINS_A_TAB):
            changed = _Watcher(twin.deal, may_know).watch(twin.sent, twin.last_round)
            _compare(original, changed, f"random match {number}, given {twin.change}")


def _compare(original: Sequence[Moment], changed: Iterable[Moment], twin: str) -> None:
    unaware = list(original[0].knows)
    for one, other in zip(original, changed, strict=False):
        unaware = [viewer for viewer in unaware if one.knows[viewer] == other.knows[viewer]]
        if not unaware:
            return
        for viewer in unaware:
            if one.told[viewer] != other.told[viewer]:
                fault = (
                    f"A secret leaks to {viewer or 'the public'} {one.when}. They are told something else in {twin}. "
                    "If the rules let them know this, say so in `may_know`."
                )
                require_same(one.told[viewer], other.told[viewer], fault)


class _Watcher:
    """Plays given rows, and notes what each viewer may know and is told. It stops short of the game's `finish`."""

    def __init__(self, deal: Deal, may_know: MayKnow) -> None:
        self._playout, self._may_know = Playout(deal), may_know
        self._viewers: tuple[Viewer, ...] = (None, *deal.setup.players)
        self._legal: list[tuple[Player, Row]] = []
        self._knows: dict[Viewer, list[object]] = {viewer: [] for viewer in self._viewers}
        self._latest: dict[Viewer, object] = {}

    def watch(self, sent: Sequence[Sent], last_round: int) -> Iterator[Moment]:
        # A twin may lack a row that the match cannot do without.
        with suppress(Stop):
            for round in self._playout.rounds():
                self._legal = []
                self._learn()
                yield self._moment(f"as round {round} opens", opening=True)
                for each in sent:
                    if each.round == round:
                        self._send(each)
                self._learn()
                yield self._moment(f"during round {round}")
                self._playout.close()
                self._legal += self._playout.host.legal(Row)
                self._learn(closed=True)
                yield self._moment(f"at the close of round {round}")
                if round >= last_round:
                    return

    def _send(self, sent: Sent) -> None:
        legal, row = self._playout.send(sent.tab, sent.player, sent.row), sent.row
        parties = {sent.player, row.target} if legal and isinstance(row, Transfer) else {sent.player}
        for viewer in self._viewers:
            if viewer in parties:
                self._knows[viewer].append(row)
        if legal and sent.tab.timing == "instant":
            self._legal.append((sent.player, row))
            self._learn()

    def _learn(self, *, closed: bool = False) -> None:
        game, host = self._playout.game, self._playout.host
        facts = self._playout.facts[host.round] if closed else {}
        public = {key: facts.get(key) for key in game.public_facts}, game.public_scores()
        for viewer in self._viewers:
            given = self._may_know(game, viewer, self._legal)
            knows = host.garnets(viewer) if viewer else public, list(given) if isinstance(given, Iterator) else given
            # Only changes are noted, or the length of the list would count other players' rows.
            if knows != self._latest.get(viewer):
                self._latest[viewer] = deepcopy(knows)
                for learner in (viewer,) if viewer else self._viewers:
                    self._knows[learner].append(self._latest[viewer])

    def _moment(self, when: str, *, opening: bool = False) -> Moment:
        game, said = self._playout.game, self._playout.minutes.said
        moment = Moment(when, self._knows, {viewer: [] for viewer in self._viewers})
        for to, blocks in said:
            moment.told[to] += blocks
        if opening and isinstance(game, SeatsBots):
            for player in game.players:
                # As text, since even the order of its keys could give something away.
                moment.told[player].append(repr(game.view(player)))
        said.clear()
        self._knows = {viewer: [] for viewer in self._viewers}
        return moment
