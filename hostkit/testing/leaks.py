"""The leak check: while a viewer may know the same in a match and in its twin, they must be told the same."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set, ValuesView
from contextlib import suppress
from copy import deepcopy
from itertools import takewhile
from typing import Any, NamedTuple

from hostkit.authoring.playtest.dice import Dice
from hostkit.authoring.playtest.playout import Deal, Playout, Sent
from hostkit.kit import Game, Player, Row, Stop
from hostkit.kit.bots import SeatsBots
from hostkit.parsing.standard import Transfer
from hostkit.testing.comparing import require_same
from hostkit.testing.matches import random_match
from hostkit.testing.twins import twins

Viewer = Player | None
"""None is the public."""
MayKnow = Callable[[Any, Viewer, Sequence[tuple[Player, Row]]], object]

_MATCHES, _TWINS_A_MATCH = 5, 36


class Moment(NamedTuple):
    round: int
    when: str
    knows: dict[Viewer, list[object]]
    """Each value that a viewer's knowledge has taken since the last moment."""
    told: dict[Viewer, list[object]]


def check_for_leaks(game: type[Game[Any]], may_know: MayKnow) -> None:
    for number in range(_MATCHES):
        match = random_match(game, number)
        original = list(_Watcher(match.deal, may_know).watch(match.sent, game.rounds))
        for twin in twins(match, Dice(f"twins {number}"), _TWINS_A_MATCH):
            changed = _Watcher(twin.deal, may_know).watch(twin.sent, twin.rounds)
            unchanged = [moment for moment in original if moment.round in twin.rounds]
            _compare(unchanged, changed, f"random match {number}, given {twin.change}")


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

    def watch(self, sent: Sequence[Sent], rounds: range) -> Iterator[Moment]:
        playout = self._playout
        # A twin may lack a row that the match cannot do without.
        with suppress(Stop):
            for round in takewhile(lambda round: round <= rounds[-1], playout.rounds()):
                rows = [each for each in sent if each.round == round]
                if round in rounds:
                    yield from self._watch_round(round, rows)
                    continue
                for _, tab, player, row in rows:
                    playout.send(tab, player, row)
                playout.close()
                playout.log.said.clear()

    def _watch_round(self, round: int, rows: Iterable[Sent]) -> Iterator[Moment]:
        self._legal, self._latest = [], {}
        self._learn()
        yield self._moment(f"as round {round} opens", opening=True)
        for each in rows:
            if each.tab.timing == "sealed":
                self._miss_turns()
            self._send(each)
        self._miss_turns()
        self._learn()
        yield self._moment(f"during round {round}")
        self._playout.close()
        self._legal += self._playout.host.legal(Row)
        self._learn(closed=True)
        yield self._moment(f"at the close of round {round}")

    def _send(self, sent: Sent) -> None:
        legal, row = self._playout.send(sent.tab, sent.player, sent.row), sent.row
        parties = {sent.player, row.target} if legal and isinstance(row, Transfer) else {sent.player}
        for viewer in self._viewers:
            if viewer in parties:
                self._knows[viewer].append(row)
        if legal and sent.tab.timing == "instant":
            self._legal.append((sent.player, row))
            self._learn()

    def _miss_turns(self) -> None:
        """A player knows the default that is played for them, as they know a row of their own."""
        while self._playout.turns.owed:
            for player, row in self._playout.turns.play_defaults():
                self._knows[player] += ["a default", row]
                self._legal.append((player, row))
            self._learn()

    def _learn(self, *, closed: bool = False) -> None:
        game, host = self._playout.game, self._playout.host
        facts = self._playout.facts[host.round] if closed else {}
        public = {key: facts.get(key) for key in game.public_facts}, game.public_scores()
        for viewer in self._viewers:
            knows = _snapshot((host.garnets(viewer) if viewer else public, self._may_know(game, viewer, self._legal)))
            # Only changes are noted, or the length of the list would count other players' rows.
            if knows != self._latest.get(viewer):
                self._latest[viewer] = knows
                for learner in (viewer,) if viewer else self._viewers:
                    self._knows[learner].append(knows)

    def _moment(self, when: str, *, opening: bool = False) -> Moment:
        game, said = self._playout.game, self._playout.log.said
        moment = Moment(game.host.round, when, self._knows, {viewer: [] for viewer in self._viewers})
        for to, blocks in said:
            moment.told[to] += blocks
        if opening and isinstance(game, SeatsBots):
            for player in game.players:
                # As text, since even the order of its keys could give something away.
                moment.told[player].append(repr(game.view(player)))
        said.clear()
        self._knows = {viewer: [] for viewer in self._viewers}
        return moment


def _snapshot(value: Any) -> object:
    """A copy that later play cannot alter, and that equals the twin's wherever the values were equal."""
    if value is None or isinstance(value, str | int | Row):
        return value
    if isinstance(value, list | tuple | Iterator | ValuesView):
        return [_snapshot(each) for each in value]
    if isinstance(value, Mapping):
        return {key: _snapshot(each) for key, each in value.items()}
    return set(value) if isinstance(value, Set) else deepcopy(value)
