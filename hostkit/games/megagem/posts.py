"""What players are told. Until `final_scores`, a hand reaches only its owner and the decks reach nobody."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from hostkit.games.megagem.board import Board, Sale
from hostkit.games.megagem.pieces import CHARTS, COPIES, GEMS, HAND_SIZE, STARTING_COINS, Card, Gem, by_gem
from hostkit.games.megagem.tabs import Bid
from hostkit.kit import Block, Bullets, Heading, Player, Table, counted, listing


def opening(board: Board) -> Iterator[Block]:
    seats = len(board.players)
    yield Heading("This match")
    yield (
        f"Everyone starts with {STARTING_COINS[seats]} coins and {HAND_SIZE[seats]} cards, "
        f"which leaves {len(board.gem_deck)} gems to be sold."
    )
    yield f"The auction deck holds {mix(board.auctions)}."
    yield f"What one gem is worth at the end, by {_what_counts(board)}:"
    yield Table(
        ("Gem", "Chart", *map(str, range(COPIES + 1))),
        ((gem, board.charts[gem], *CHARTS[board.charts[gem]]) for gem in GEMS),
    )
    yield "The missions:"
    yield Table(("Needs", "Reward"), ((mission.needs.text, mission.reward) for mission in board.open_missions))
    yield "In each round's results, Missions, Investments and Loans show what those will add to a final score."


def welcome(board: Board, player: Player) -> Iterator[Block]:
    yield Heading("Welcome to Megagem")
    yield Bullets(position(board, player))
    yield (
        "Each round, send the host one bid and the card to reveal if it wins, in a form like "
        f'"bid 3, reveal {board.seats[player].hand[0]}". To change it, send a new one before the round closes.'
    )


def catch_up(board: Board, player: Player) -> Iterator[Block]:
    if board.auctions:
        yield Bullets(position(board, player))
        yield "Each round, send the host one bid and the card to reveal if it wins."


def auction(board: Board, round: int) -> Iterator[Block]:
    yield Heading(f"Round {round} is open: {board.card}")
    yield _terms(board)
    face_down = len(board.gem_deck) - len(board.face_up)
    yield Bullets(
        (
            f"Face up: {', then '.join(board.face_up)}, with {face_down or 'no'} more to come."
            if board.face_up
            else "Every gem has been sold.",
            f"A tie goes to the first of: {', '.join(board.tie_order)}.",
            f"Open missions: {'; '.join(mission.summary() for mission in board.open_missions) or 'none'}.",
        )
    )


def results(board: Board, sale: Sale, round: int) -> Iterator[Block]:
    yield Heading(f"Round {round} results")
    yield Bullets(events(sale))
    bids: dict[Player, str | int] = {player: sale.bids.get(player, "") for player in board.players}
    yield Table(
        ("Player", "Gems", "Bid", "Coins", "Cards", "Missions", "Investments", "Loans"),
        (
            (p, tally(s.gems), bids[p], s.coins, len(s.hand), s.rewards or "", s.investments or "", -s.loans or "")
            for p, s in board.seats.items()
        ),
    )
    sold, shown = by_gem(board.sold), by_gem(board.display)
    yield Table(
        ("Gem", f"Worth at 0 to {COPIES}", "Sold", "On display"),
        ((gem, ", ".join(map(str, CHARTS[board.charts[gem]])), sold[gem], shown[gem]) for gem in GEMS),
    )
    if board.skipped:
        yield f"No gem is left, so the host turns and skips {counted(board.skipped, 'gem card')}."
    if not board.auctions:
        last = "gem" if board.rulings.match_ends == "last gem" else "auction"
        yield f"That was the last {last}, so the match is over."


def events(sale: Sale) -> Iterator[str]:
    winner = sale.winner
    yield f"{winner} wins {_prize(sale.card, sale.gems)} for {counted(sale.price, 'coin')}."
    if rivals := [player for player, bid in sale.bids.items() if bid == sale.price and player != winner]:
        yield f"{listing(rivals)} also bid {sale.price}, but {winner} came first in the tie order."
    yield f"{winner} reveals {sale.revealed}." if sale.revealed else f"{winner} has no card left to reveal."
    yield from (f"{winner} claims the mission {mission.summary()}." for mission in sale.claimed)


def statement(board: Board, sale: Sale, round: int, player: Player, row: Bid | None) -> Iterator[Block]:
    bid = sale.bids[player]
    if row is None:
        sent = "You had no bid that counted, so you bid 0."
    else:
        sent = f"You bid {bid}." if row.bid == bid else f"Your bid of {row.bid} was capped at {bid}."
    if player == sale.winner:
        wanted = row.reveal if row else None
        lines = [f"{sent} You won {_prize(sale.card, sale.gems)}.", _own_reveal(sale.revealed, wanted)]
    else:
        lines = [f"{sent} {sale.winner} won with {sale.price}, so you pay nothing and reveal nothing."]
    yield Heading(f"Your round {round}")
    yield Bullets((*lines, *(position(board, player) if board.auctions else ())))


def final_scores(board: Board, scores: Mapping[Player, str | int]) -> Iterator[Block]:
    yield Heading("The hands as they were dealt")
    yield Bullets(f"{player}: {', '.join(board.dealt[player])}" for player in board.players)
    yield Heading("What the gems are worth")
    yield from gem_values(board)
    yield Heading("Final scores")
    yield Bullets(f"{player}'s gems: {_gem_sum(board, player)}." for player in board.players)
    yield breakdown(board, scores)


def gem_values(board: Board) -> Iterator[Block]:
    yield f"The count is {_what_counts(board)}."
    yield Table(
        ("Gem", "Chart", "Count", "Each worth"),
        ((gem, board.charts[gem], board.final_counts[gem], board.values[gem]) for gem in GEMS),
    )


def breakdown(board: Board, scores: Mapping[Player, str | int]) -> Table:
    """A table of what each score is made of. `scores` are as they should be shown, best first."""
    best_first = ((player, board.seats[player]) for player in scores)
    return Table(
        ("Player", "Coins", "Gems", "Missions", "Investments", "Loans", "Score"),
        ((p, s.coins, board.gems_worth(p), s.rewards, s.investments, -s.loans, scores[p]) for p, s in best_first),
    )


def mix(cards: Iterable[Card]) -> str:
    """How many of each card there are, in a fixed order, which says nothing of the deck's."""
    counts = Counter(cards)
    return listing(f'{counts[card]} of "{card}"' for card in Card if counts[card])


def tally(gems: list[Gem]) -> str:
    return ", ".join(f"{count} {gem}" for gem, count in by_gem(gems).items() if count)


def _what_counts(board: Board) -> str:
    how = "dealt to hands" if board.rulings.gem_value_counts == "display" else "sold in the whole match"
    return f"how many of its colour are {how}"


def _prize(card: Card, gems: Iterable[Gem]) -> str:
    if card.gems:
        return listing(f"{count} {gem}" for gem, count in Counter(gems).items())
    return f"a loan of {card.loan}" if card.loan else f"an investment with a bonus of {card.bonus}"


def _terms(board: Board) -> str:
    card, offer = board.card, f"For sale: {_prize(board.card, board.on_offer)}."
    if card.loan:
        return (
            f"{offer} The winner gets {card.loan} coins now and loses {card.loan} from their final score. "
            f"You may bid up to your coins plus {card.loan}."
        )
    if card.bonus:
        return f"{offer} The winner pays now, and gets the bid back plus {card.bonus} at the end."
    return offer if len(board.gem_deck) > card.gems else f"{offer} No gem is left after this."


def _own_reveal(revealed: Gem | None, wanted: Gem | None) -> str:
    if revealed is None:
        return "You had no card left to reveal."
    if revealed == wanted:
        return f"You revealed {revealed}."
    cause = f"You held no {wanted}" if wanted else "You named no card"
    return f"{cause}, so your first card was revealed: {revealed}."


def position(board: Board, player: Player) -> Iterator[str]:
    seat = board.seats[player]
    yield f"Your hand: {', '.join(seat.hand)}." if seat.hand else "Your hand is empty."
    yield f"Your coins: {seat.coins}. Your gems: {tally(seat.gems) or 'none'}."
    yield f"Now for sale: {_prize(board.card, board.on_offer)}. You can bid up to {board.max_bid(player)}."


def _gem_sum(board: Board, player: Player) -> str:
    gems = by_gem(board.seats[player].gems)
    terms = " + ".join(f"{gems[gem]} {gem} x {board.values[gem]}" for gem in GEMS if gems[gem])
    return f"{terms} = {board.gems_worth(player)}" if terms else "none"
