"""How often the estimating bot beats the simple one at Megagem.

Run `python -m benchmarks.bots [DEALS]`. The bots play in this process, on the game's own dealer and board.
"""

import sys
from collections.abc import Mapping
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from hostkit.bots.turn import load_bot
from hostkit.games.megagem import bots, setup
from hostkit.games.megagem.board import Board
from hostkit.games.megagem.controller import Controller
from hostkit.games.megagem.pieces import HAND_SIZE
from hostkit.games.megagem.tabs import Bid, Rulings
from hostkit.kit import Player, Roster, Setup, ranked

EXAMPLES = Path(__file__).parent.parent / "examples" / "bots"


class Record(NamedTuple):
    wins: float
    """The share of deals won. A shared win is split."""
    lead: float
    """The mean of its score less its rivals' mean."""


def play(seated: Mapping[Player, type], rulings: Rulings, seed: str) -> dict[Player, int]:
    dealt = Setup(tuple(seated), rulings, seed)
    setup.deal(dealt)
    board = Board(dealt)

    def bid(player: Player) -> Bid:
        return bots.read_answer(board, player, seated[player]().main(Controller(bots.view(board, player))))

    while board.auctions:
        board.sell({player: bid(player) for player in seated}, seated)
    return board.scores()


def measure(seats: int, gem_value_counts: str, deals: int) -> Record:
    """One estimator against simple bots in all the other seats. The first tie is dealt, so no seat is favoured."""
    estimator, simple = (load_bot(EXAMPLES / name, Controller) for name in ("estimator.py", "simple.py"))
    hero, *rivals = (Player(f"Seat {number}") for number in range(seats))
    rulings = Rulings.from_reading({"gem value counts": gem_value_counts}, Roster())
    wins, leads = [], []
    for deal in range(deals):
        scores = play({hero: estimator} | dict.fromkeys(rivals, simple), rulings, f"benchmark {deal}")
        winners = ranked(scores)[0]
        wins.append((hero in winners) / len(winners))
        leads.append(scores[hero] - mean(scores[rival] for rival in rivals))
    return Record(mean(wins), mean(leads))


def main(deals: int = 1000) -> None:
    print("| Players | `gem value counts` | Even share of wins | Estimator's wins | Mean lead in points |")
    print("|---|---|---|---|---|")
    for seats in HAND_SIZE:
        for counts in ("auctioned", "display"):
            wins, lead = measure(seats, counts, deals)
            print(f"| {seats} | `{counts}` | {1 / seats:.0%} | {wins:.0%} | {lead:.1f} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
