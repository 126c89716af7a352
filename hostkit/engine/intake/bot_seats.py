"""Seats that bots play. A bot's move is typed into the sheet like anyone's, so a replay never runs a bot."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy

from hostkit.engine.replay.replay import Replay
from hostkit.kit import Player, Row, SeatsBots, View
from hostkit.kit.tabs import PLAYER, ROUND
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.table import Line

Bot = Callable[[SeatsBots, Player, Sequence[View]], tuple[Row, str | None]]
"""Given a seat's views of the earlier rounds, returns its row for the open one, and anything that went wrong."""


def type_bot_moves(bots: Mapping[Player, Bot], replay: Replay, inputs: Inputs) -> Iterator[Line]:
    """Add a row for each bot whose seat has none in the open round."""
    if replay.finished or not isinstance(replay.game, SeatsBots):
        return
    sent = {player for (_, player), plays in replay.sealed_plays().items() if plays[-1].round == replay.round}
    for player in replay.host.present:
        if player in bots and player not in sent:
            row, trouble = bots[player](replay.game, player, list(_earlier_views(replay, player)))
            table = inputs.tables[row.tab]
            when = {ROUND.header: str(replay.round)} if table.tab.stage is None else {}
            line = table.append(when | {PLAYER.header: player} | row.reading())
            table.add_note(line, trouble or "Sent by a bot.")
            if trouble:
                inputs.warnings.append(table.problem("warning", trouble, line.number, PLAYER.header, player))
            yield line


def _earlier_views(live: Replay, player: Player) -> Iterator[View]:
    """What this player's seat knew just before each closed round was closed."""
    seat, script = live.host.players.index(player), copy(live.script)
    script.closed = set()
    replay = Replay(script)
    while replay.round < live.round:
        assert isinstance(replay.game, SeatsBots)
        yield replay.game.view(replay.host.players[seat])
        replay.close(replay.judge())
