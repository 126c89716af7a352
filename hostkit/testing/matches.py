"""Numbered random matches, and the same typed into a workbook."""

from collections import defaultdict
from datetime import datetime, timedelta
from functools import cache
from itertools import count
from typing import Any

from hostkit.authoring.playtest.dealing import deal_match
from hostkit.authoring.playtest.dice import Dice
from hostkit.authoring.playtest.players import CarelessPlayers
from hostkit.authoring.playtest.playout import Playout, Sent
from hostkit.kit import Game, Player
from hostkit.kit.game_log import RefusedAtClose
from hostkit.kit.rows import Reading
from hostkit.kit.tabs import ROUND, TIME, VOID
from hostkit.parsing.standard import DEADLINES, DECISIONS, PLAYERS, TRANSFERS, input_tabs
from hostkit.testing.memory import MemoryMatch

_NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
_MOST_EXTRA_SEATS = 3
_FIRST_MOMENT, _DEADLINE, _TOO_LATE = datetime(2020, 3, 2), "2020-04-01 20:00", "2020-04-01 20:30"


@cache
def random_match(game: type[Game[Any]], number: int) -> Playout:
    """A finished match, with its own players, garnets and rulings. It is shared, so it must be left as it is."""
    seed = f"random match number {number} of the suite"
    dice = Dice(seed)
    seats = dice.between(game.least_players, min(game.most_players, game.least_players + _MOST_EXTRA_SEATS))
    names = (_NAMES[seat] if seat < len(_NAMES) else f"Player {seat + 1}" for seat in range(seats))
    garnets = {Player(name): dice.below(13) for name in names}
    return CarelessPlayers(deal_match(game, garnets, seed, {}, vary=True)).play()


class Typescript:
    """A match as a host would type it, with rows that must change nothing: a void, a late and an overdrawn one."""

    def __init__(self, match: Playout, *, timed: bool) -> None:
        self.game, setup, garnets = match.deal
        self.settings = {"seed": setup.seed, **setup.rulings.reading()}
        self.rows: dict[str, list[Reading]] = defaultdict(list)
        self.refused_at_close: set[tuple[str, int]] = set()
        """The tab and sheet row of each that failed only beside its author's others."""

        self.rows[PLAYERS.name] = [{"Player": name, "Garnets": str(held)} for name, held in garnets.items()]
        self.rows |= {kind.tab: [row.reading() for row in rows] for kind, rows in setup.tabs.items()}
        for question, answer in match.host.decisions.items():
            self.rows[DECISIONS.name].append({"Question": question, "Answer": ", ".join(answer)})
        moments = (f"{_FIRST_MOMENT + timedelta(minutes=minute):%Y-%m-%d %H:%M}" for minute in count())
        for index, sent in enumerate(match.sent):
            self._type(sent, {TIME.header: next(moments)} if timed else {})
            if isinstance(match.log.refused.get(index), RefusedAtClose):
                self.refused_at_close.add((sent.tab.name, len(self.rows[sent.tab.name]) + 1))

        if last := next((sent for sent in reversed(match.sent) if not sent.tab.never_late), None):
            self.rows[DEADLINES.name].append({"Round": str(last.round), "Deadline": _DEADLINE})
            self._type(last, {TIME.header: _TOO_LATE})
            self._type(last, {VOID.header: "x"})
        overdraft = {"Round": str(self.game.rounds[0]), "From": setup.players[0], "To": "Bank", "Garnets": "999999999"}
        self.rows[TRANSFERS.name].append(overdraft | ({TIME.header: next(moments)} if timed else {}))

    def in_memory(self) -> MemoryMatch:
        tabs = {}
        for name, rows in self.rows.items():
            headers = [column.header for column in input_tabs(self.game)[name].columns]
            tabs[name] = [headers, *([row.get(header, "") for header in headers] for row in rows)]
        return MemoryMatch(self.game.name, tabs, self.settings)

    def _type(self, sent: Sent, extra: Reading) -> None:
        when = {ROUND.header: str(sent.round)} if sent.tab.stage is None else {}
        self.rows[sent.tab.name].append(when | {sent.tab.author: sent.player} | sent.row.reading() | extra)
