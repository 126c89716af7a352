"""A bot's seat: what it is handed, and how its answer becomes a bid."""

from hostkit.games.megagem.board import Board, Seat
from hostkit.games.megagem.pieces import CHARTS, GEMS, Card, by_gem
from hostkit.games.megagem.tabs import Bid
from hostkit.kit import Nonsense, Player, View

# Bots bid huge numbers to go all in. One beyond even this is a bug, which should not cost every coin.
_HUGEST_BID = 1_000_000_000


def view(board: Board, player: Player) -> View:
    """All that one seat may know.

    `Controller` hands these values on as they are, so their keys are part of its promise.
    """
    card, claimable = board.card, board.would_claim(player)
    # Counted in a fixed order, since the order of the keys would otherwise be that of the deck.
    unturned = {each.value: board.auctions[1:].count(each) for each in Card}
    return {
        "name": player,
        "hand": list(board.seats[player].hand),
        "max_bid": board.max_bid(player),
        "tie_order": list(board.tie_order),
        "auction": {
            "round": len(board.sales) + 1,
            "card": card.value,
            "gems": board.on_offer,
            "loan": card.loan,
            "bonus": card.bonus,
        },
        "decks": {"face_up": board.face_up, "unsold": len(board.gem_deck), "unturned": unturned},
        "players": {name: _holdings(seat) for name, seat in board.seats.items()},
        "display": by_gem(board.display),
        "charts": {gem: list(CHARTS[board.charts[gem]]) for gem in GEMS},
        "missions": [
            {"needs": mission.needs.text, "reward": mission.reward, "would_claim": mission in claimable}
            for mission in board.open_missions
        ],
        "history": [{"round": round} | sale.facts() for round, sale in enumerate(board.sales, 1)],
        "rulings": board.rulings.reading(),
    }


def read_answer(board: Board, player: Player, answer: object) -> Bid:
    if not isinstance(answer, list | tuple) or len(answer) != 2:
        raise Nonsense("It must return two whole numbers: (bid, reveal).")
    (bid, reveal), hand = answer, board.seats[player].hand
    # Not isinstance, for which True is a whole number.
    if type(bid) is not int or not 0 <= bid <= _HUGEST_BID:
        raise Nonsense(f"The bid must be a whole number (an int) from 0 to {_HUGEST_BID:,}.")
    if hand and (type(reveal) is not int or not 0 <= reveal < len(hand)):
        raise Nonsense(f"The reveal must be an index into ct.get_hand(): an int from 0 to {len(hand) - 1}.")
    return Bid(bid=min(bid, board.max_bid(player)), reveal=hand[reveal] if hand else None)


def _holdings(seat: Seat) -> View:
    return {
        "coins": seat.coins,
        "cards": len(seat.hand),
        "gems": by_gem(seat.gems),
        "missions": seat.rewards,
        "investments": seat.investments,
        "loans": seat.loans,
    }
