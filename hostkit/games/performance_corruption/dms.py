"""What each player is told in private."""

from collections.abc import Iterator
from fractions import Fraction

from hostkit.games.performance_corruption.board import CHIP_INCOME, FREE_QUERIES, QUERY_PRICE, Board, Seat
from hostkit.games.performance_corruption.posts import dollars
from hostkit.games.performance_corruption.tabs import Bid, Query
from hostkit.kit import Block, Bullets, Heading, counted, listing

REPEATED_QUERY = "You had asked that before, so it is not counted. "


def welcome(title: str, garnets: int) -> Iterator[Block]:
    yield Heading(f"Welcome to {title}")
    yield (
        f"You have {CHIP_INCOME[1]} chips, {FREE_QUERIES} free queries and {counted(garnets, 'garnet')}. Send your "
        "queries whenever you like, and one bid each round. To change a bid, send a new one before the round closes."
    )


def paid_query(garnets_left: int) -> str:
    return f"That cost {QUERY_PRICE} garnets, which leaves you {garnets_left}. "


def answer(board: Board, seat: Seat, query: Query, charge: str) -> str:
    return f"{_stat(board, query)} {charge}You have {_free_queries(seat)} left."


def statement(seat: Seat, round: int, bid: Bid | None, won: Fraction, garnets: int) -> Iterator[Block]:
    yield Heading(f"Your round {round}")
    lines = [
        f"Your bid: {bid.summary()}." if bid else "You had no bid that counted.",
        f"You won {dollars(won)}, and have {dollars(seat.money)} in all.",
    ]
    held = seat.in_hand
    if income := CHIP_INCOME.get(round + 1):
        lines.append(f"You have {held + income} chips for round {round + 1}: {held} kept and {income} new.")
        lines.append(f"You have {counted(garnets, 'garnet')} and {_free_queries(seat)}.")
    else:
        lines.append(f"You end with {counted(held, 'chip')} in hand.")
    yield Bullets(lines)


def prize(earned: int, garnets: int) -> str:
    return f"Your money earns {counted(earned, 'garnet')}, making {counted(garnets, 'garnet')}."


def holdings(board: Board, seat: Seat) -> Bullets:
    standing = f"You have {dollars(seat.money)}, {counted(seat.in_hand, 'chip')} in hand and {_free_queries(seat)}."
    placed = listing(f"{count} on {letter}" for letter, count in sorted(seat.placed.items()))
    return Bullets((standing, f"Your chips so far: {placed or 'none'}.", *(_stat(board, each) for each in seat.asked)))


def catch_up(board: Board, seat: Seat) -> Iterator[Block]:
    yield holdings(board, seat)
    yield "Send your queries whenever you like, and one bid each round."


def _stat(board: Board, query: Query) -> str:
    return f"{query.summary()} is {board.stats[query.performer][query.stat]}."


def _free_queries(seat: Seat) -> str:
    return counted(seat.free_queries, "free query", "free queries")
