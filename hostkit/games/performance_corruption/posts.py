"""What everyone is told."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from hostkit.games.performance_corruption.board import CHIP_INCOME, Board, FinalPrizes, Payout, Seat, Show
from hostkit.games.performance_corruption.podium import podium
from hostkit.games.performance_corruption.tabs import LETTERS, Bid, Letter, Performance
from hostkit.kit import Block, Bullets, Figure, Heading, Player, Table, counted, listing

RULES = (
    "Eight performers, A to H, each have five secret stats: Coolness, Beauty, Cuteness, Cleverness and "
    "Toughness. A performer's stats are five different whole numbers that total 230 to 270.",
    "Ask for any one stat at any time, and you are told its original value. Six queries are free, and "
    "further ones cost 2 garnets each.",
    "You get 10 chips in round 1, 2 in each of rounds 2 to 4, and 4 in each of rounds 5 and 6. Every "
    "round, secretly put chips on performers or keep them for later. A placed chip never moves.",
    "When a round closes, everyone's bids are published, with the performers' order in each performance. Stats, "
    "scores and queries stay secret. At the end, the average placements and everyone's money are published.",
    "Each chip lowers one stat of its performer by 1 for good, starting with the highest stat and going "
    "round all five in their original order.",
    "Each performance ranks the performers on two weighted stats, ties going to the earlier letter. All "
    "the chips on the first share $30, and those on the second $10. At the end, the best average "
    "placement pays $100 and the next $80. A pot with no chips on it is lost.",
    "Every full $20 earns a garnet. The most money wins.",
)
STAKES_RULES = (
    "The winner gets two Tokens of Life and second place one. Tied winners get one each and leave none for second, "
    "and tied seconds get none. The player with the least money is the Elimination Candidate.",
)
AVERAGES = Heading("Average placement")


def dollars(amount: Fraction) -> Figure:
    """An amount of money, rounded down to the cent so that $20.00 is never shown for a sum that earns no garnet."""
    whole, cents = divmod(int(abs(amount) * 100), 100)
    sign = "-" if amount < 0 else ""
    return Figure(f"{sign}${whole}.{cents:02}")


def programme(board: Board) -> Iterator[Block]:
    yield Heading("The performances")
    yield Table(("Performance", "Score"), ((row.performance, row.test) for row in board.performances))


def bids(board: Board, round: int, rows: Mapping[Player, Bid]) -> Iterator[Block]:
    # A pass, no bid and a refused bid look alike, since a refusal is its author's secret.
    new = {player: bid.summary() for player, bid in rows.items() if bid.chips}
    yield Heading(f"Round {round} results")
    yield Bullets(f"{player}: {new.get(player, 'no new chips')}" for player in board.seats)
    yield "All chips so far:"
    chips = board.chips_on_performers()
    placed = [(player, *placed_cells(seat)) for player, seat in board.seats.items()]
    yield Table(("Player", *LETTERS), [*placed, ("In all", *(chips[letter] for letter in LETTERS))])


def show(board: Board, result: Show) -> Iterator[Block]:
    yield heading(result.performance)
    yield from _ranking(board, [[letter] for letter in result.order], result.payouts)


def final_prizes(board: Board, result: FinalPrizes) -> Iterator[Block]:
    yield AVERAGES
    yield from _ranking(board, result.places, result.payouts)


def next_round(board: Board, round: int) -> str:
    tests = listing(f"performance {row.performance} ({row.test})" for row in board.performances_in(round))
    return f"Round {round} is open, with {tests}. Everyone gets {CHIP_INCOME[round]} more chips."


def standings(
    places: Mapping[Player, int], money: Mapping[Player, Fraction], prizes: Mapping[Player, int]
) -> Iterator[Block]:
    yield Heading("Final standings")
    rows = ((place, player, dollars(money[player]), prizes[player]) for player, place in places.items())
    yield Table(("Place", "Player", "Money", "Garnets won"), rows)
    yield "Money is counted exactly, and shown rounded down to the cent."


def heading(performance: Performance) -> Heading:
    return Heading(f"Performance {performance.performance}: {performance.test}")


def placed_cells(seat: Seat) -> list[str | int]:
    """A player's chips on each performer, blank for none."""
    return [seat.placed[letter] or "" for letter in LETTERS]


def pot_paid(payout: Payout) -> str:
    letter, pot = payout.performer, dollars(payout.pot)
    if not payout.backers:
        return f"{letter} has no chips, so its {pot} is lost."
    return f"{letter} pays {pot}, over {counted(sum(payout.backers.values()), 'chip')}."


def _ranking(board: Board, places: Sequence[list[Letter]], payouts: Sequence[Payout]) -> Iterator[Block]:
    paid = [pot_paid(payout) for payout in payouts]
    pots = {payout.performer: dollars(payout.pot) for payout in payouts}
    backed = [letter for letter, chips in board.chips_on_performers().items() if chips]
    yield f"From first to last: {', '.join(' = '.join(tied) for tied in places)}."
    yield Bullets(paid)
    yield podium(places, pots, backed, " ".join(paid))
