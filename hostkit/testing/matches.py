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
from hostkit.kit import Draws, Game, Player
from hostkit.kit.rows import RowReading
from hostkit.kit.tabs import ROUND, TIME, VOID
from hostkit.parsing.settings import STAKES, setting_columns
from hostkit.parsing.standard import DEADLINES, DECISIONS, PLAYERS, TRANSFERS, input_tabs
from hostkit.testing.memory import MemoryMatch

_NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
_MOST_EXTRA_SEATS = 3
_LATEST_LEAVING = 6
"""How many rounds a leaver plays at most, so that they are gone before a long match ends."""
SUBSTITUTE = " Junior"
"""What a substitute has after the name of the player whom they replace."""
_FIRST_MOMENT, _DEADLINE, _TOO_LATE = datetime(2020, 3, 2), "2020-04-01 20:00", "2020-04-01 20:30"


@cache
def random_match(game: type[Game[Any]], number: int) -> Playout:
    """A finished match, with its own players, garnets and rulings. It is shared, so it must be left as it is.

    Every third one has leavers, and every fourth is played for no stakes.
    """
    seed = f"random match number {number} of the suite"
    dice = Dice(seed)
    seats = dice.between(game.least_players, min(game.most_players, game.least_players + _MOST_EXTRA_SEATS))
    names = (_NAMES[seat] if seat < len(_NAMES) else f"Player {seat + 1}" for seat in range(seats))
    garnets = {Player(name): dice.below(13) for name in names}
    deal = deal_match(game, garnets, seed, {}, vary=True)._replace(
        leavers=_leavers(game, list(garnets), dice) if number % 3 == 1 else {},
        waives_stakes=number % 4 == 1 and setting_columns(game).get(STAKES.header) is STAKES,
    )
    return CarelessPlayers(deal).play()


def _leavers(game: type[Game[Any]], players: list[Player], draws: Draws) -> dict[Player, int]:
    """Mostly one player, and at most all but one."""
    leaving = draws.sample(players, draws.choice((1, 1, 2, len(players))))[: len(players) - 1]
    return {player: draws.choice(game.rounds[:_LATEST_LEAVING]) for player in leaving}


class TypedMatch:
    """A match as a host would type it, with rows that must change nothing: a void, a late and an overdrawn one.

    Unless it has leavers, a substitute takes the first seat halfway through.
    """

    def __init__(self, match: Playout, *, timed: bool) -> None:
        self.game, setup, garnets, leavers, waives_stakes = match.deal
        self.settings = {"seed": setup.seed, **setup.rulings.reading()} | ({"stakes": "none"} if waives_stakes else {})
        rounds, instant = list(match.facts), [tab for tab in self.game.tabs() if tab.timing == "instant"]
        self._replaced = {} if leavers or len(rounds) < 2 else {setup.players[0]: rounds[len(rounds) // 2 - 1]}
        # Without times, rows are taken a tab at a time, which is not the order of the turns.
        timed = timed or (len(instant) > 1 and any(tab.in_turn for tab in instant))
        self.rows: dict[str, list[RowReading]] = defaultdict(list)
        self.refused_at_close: set[tuple[str, int]] = set()
        """The tab and sheet row of each that failed only beside its author's others."""

        self.rows[PLAYERS.name] = [{"Player": name, "Garnets": str(held)} for name, held in garnets.items()]
        for seat, player in zip(self.rows[PLAYERS.name], garnets, strict=True):
            if (last_round := leavers.get(player, self._replaced.get(player))) is not None:
                seat["Left after round"] = str(last_round)
                seat["Substitute"] = "" if leavers else player + SUBSTITUTE
        self.rows |= {kind.tab: [row.reading() for row in rows] for kind, rows in setup.tabs.items()}
        for question, answer in match.host.decisions.items():
            self.rows[DECISIONS.name].append({"Question": question, "Answer": ", ".join(answer)})
        moments = (f"{_FIRST_MOMENT + timedelta(minutes=minute):%Y-%m-%d %H:%M}" for minute in count())
        for index, sent in enumerate(match.sent):
            self._type(sent, {TIME.header: next(moments)} if timed else {})
            if (refused := match.log.refused.get(index)) and refused.ground == "other rows":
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

    def _type(self, sent: Sent, extra: RowReading) -> None:
        when = {ROUND.header: str(sent.round)} if sent.tab.stage is None else {}
        sender = sent.player + (SUBSTITUTE if sent.round > self._replaced.get(sent.player, sent.round) else "")
        self.rows[sent.tab.name].append(when | sent.row.reading() | {sent.tab.author: sender} | extra)
