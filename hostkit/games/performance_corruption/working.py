"""What the host alone is shown: the secret state, and the working behind each result."""

from collections.abc import Iterable, Iterator

from hostkit.games.performance_corruption.board import Board, FinalPrizes, Payout, Show
from hostkit.games.performance_corruption.posts import AVERAGES, dollars, heading, placed_cells, pot_paid
from hostkit.games.performance_corruption.tabs import LETTERS, STATS
from hostkit.kit import Block, Bullets, Figure, Player, Table, counted, listing


def secrets(board: Board) -> Iterator[Block]:
    yield Table(
        ("Player", "Money", "Chips in hand", "Queries", *LETTERS),
        ((p, dollars(s.money), s.in_hand, len(s.asked), *placed_cells(s)) for p, s in board.seats.items()),
    )
    yield "Each performer's stats under all the chips so far. The originals are in Performers."
    chips = board.chips_on_performers()
    rows = ((letter, chips[letter], *stats.values()) for letter, stats in board.stats_under(chips).items())
    yield Table(("Performer", "Chips", *STATS), rows)


def show(result: Show) -> Iterator[Block]:
    tested = result.performance.first_stat, result.performance.second_stat
    rows = (
        (letter, result.pressure[letter], *(result.stats[letter][stat] for stat in tested), result.scores[letter])
        for letter in result.order
    )
    yield heading(result.performance)
    yield Table(("Performer", "Pressure", *tested, "Score"), rows)
    yield _shares(result.payouts)


def final_prizes(result: FinalPrizes) -> Iterator[Block]:
    rows = ((letter, Figure(f"{float(result.averages[letter]):.3f}")) for tied in result.places for letter in tied)
    yield AVERAGES
    yield Table(("Performer", "Average"), rows)
    yield _shares(result.payouts)


def unplaced(player: Player, chips: int) -> str:
    return f"{player}'s last bid leaves {counted(chips, 'chip')} unplaced, which can win nothing."


def _shares(payouts: Iterable[Payout]) -> Bullets:
    lines = []
    for payout in payouts:
        if paid := [f"{p} {dollars(payout.shares[p])} for {chips}" for p, chips in payout.backers.items()]:
            lines.append(f"{pot_paid(payout)} {listing(paid)}.")
    return Bullets(lines or ["Nobody is paid."])
