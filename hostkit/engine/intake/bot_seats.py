"""Seats that bots play. A bot's move is typed into the sheet like anyone's, so a replay never runs a bot."""

from collections.abc import Callable, Iterator, Mapping

from hostkit.engine.replay.replay import Replay
from hostkit.kit import Player, Row
from hostkit.kit.bots import SeatsBots
from hostkit.kit.tabs import PLAYER, ROUND
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.table import Line

Bot = Callable[[SeatsBots, Player], tuple[Row, str | None]]
"""Gives a seat's row, and what went wrong if that is only the game's fallback."""


def type_bot_moves(bots: Mapping[Player, Bot], replay: Replay, inputs: Inputs) -> Iterator[Line]:
    """Add a row for each bot whose seat has none in the open round."""
    if replay.finished or not isinstance(replay.game, SeatsBots):
        return
    sent = {player for (_, player), plays in replay.sealed_plays().items() if plays[-1].round == replay.round}
    for player in replay.host.present:
        if player in bots and player not in sent:
            row, trouble = bots[player](replay.game, player)
            table = inputs.tables[row.tab]
            when = {ROUND.header: str(replay.round)} if table.tab.stage is None else {}
            line = table.append(when | {PLAYER.header: player} | row.reading())
            table.add_note(line, trouble or "Sent by a bot.")
            if trouble:
                inputs.warnings.append(table.problem("warning", trouble, line.number, PLAYER.header, player))
            yield line
