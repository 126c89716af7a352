"""The Transfers tab, which every game has."""

from typing import Any

from hostkit.kit import BANK, Game, Player, counted, require
from hostkit.parsing.standard import Transfer


def transfer(game: Game[Any], row: Transfer) -> None:
    host = game.host
    require(row.source != row.target, "Garnets cannot go from someone to themselves.")
    require(row.garnets > 0, "A transfer must be of 1 garnet or more.")
    if BANK not in (row.source, row.target):
        require(not game.gift_refusal, game.gift_refusal or "")
        require(row.target in host.present, f"{row.target} has left the match.")
    host.pay(row.source, row.target, row.garnets, row.reason or "transfer")

    what = counted(row.garnets, "garnet")
    why = f" ({row.reason})" if row.reason else ""
    for party, verb, other in (
        (row.source, f"paid {what} to", row.target),
        (row.target, f"received {what} from", row.source),
    ):
        if party != BANK:
            name = "the Bank" if other == BANK else other
            host.tell(Player(party), f"You {verb} {name}{why}. You now have {host.garnets(party)}.")
