"""What the host alone is shown: the secret state, the working of a round, and likely slips."""

from collections.abc import Iterator, Mapping

from hostkit.games.megagem import posts
from hostkit.games.megagem.board import Board
from hostkit.games.megagem.tabs import Bid
from hostkit.kit import Block, Player, Table


def secrets(board: Board, scores: Mapping[Player, str | int]) -> Iterator[Block]:
    yield Table(
        ("Player", "Hand, first card first"),
        ((player, ", ".join(seat.hand) or "empty") for player, seat in board.seats.items()),
    )
    if board.auctions:
        yield f"Auction cards, from the open round's on: {', '.join(board.auctions)}."
        yield f"Unsold gems, in order: {', '.join(board.gem_deck) or 'none'}."
    yield "The deal has fixed what each gem is worth at the end, and these scores use those values."
    yield from posts.gem_values(board)
    yield posts.breakdown(board, scores)


def bids_table(board: Board, rows: Mapping[Player, Bid]) -> Table:
    """The open auction's bids in tie order, so that the first of the highest wins."""

    def cells(player: Player) -> tuple[str | int, ...]:
        row, cap, hand = rows.get(player), board.max_bid(player), ", ".join(board.seats[player].hand)
        if row is None:
            return player, hand, "(no bid)", "", cap, 0
        return player, hand, row.reveal or "", row.bid, cap, min(row.bid, cap)

    return Table(("In tie order", "Hand before", "Reveal", "Sent", "Cap", "Counts as"), map(cells, board.tie_order))


def slips(board: Board, player: Player, row: Bid) -> Iterator[str]:
    cap, hand = board.max_bid(player), board.seats[player].hand
    if row.bid > cap:
        yield f"{player} can pay at most {cap}, so this bid of {row.bid} counts as {cap}."
    if hand and row.reveal and row.reveal not in hand:
        yield f"{player} holds no {row.reveal}, so a win with this bid reveals their first card, {hand[0]}."
