"""Dealing the hands, decks, charts and missions, and checking ones that the host has typed."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations

from hostkit.games.megagem.needs import TWO_PAIRS, Needs
from hostkit.games.megagem.pieces import ALL_GEMS, AUCTION_DECK, CHARTS, COPIES, GEMS, HAND_SIZE, MONEY_CARDS, Gem
from hostkit.games.megagem.tabs import Auction, DeckGem, GemChart, Hand, Mission, Rulings
from hostkit.kit import Draws, Fault, Row, Setup, counted, listing

_NAMED_PAIRS = tuple(Needs.named(gem, gem) for gem in GEMS)
_PAIR_MISSIONS = {
    "named": tuple(Mission(needs=pair, reward=5) for pair in _NAMED_PAIRS),
    "any": tuple(Mission(needs=Needs.any_same(2), reward=5) for _ in GEMS),
}
_OTHER_MISSIONS = (
    *(Mission(needs=Needs.named(*pair), reward=5) for pair in combinations(GEMS, 2)),
    *(Mission(needs=Needs.named(*triple), reward=10) for triple in combinations(GEMS, 3)),
    Mission(needs=Needs.any_different(4), reward=15),
    Mission(needs=TWO_PAIRS, reward=15),
)
MISSIONS_IN_PLAY = 4

# Rows are frozen and slow to make, so every deal shares these few.
_deck_gem, _auction, _gem_chart = cache(DeckGem), cache(Auction), cache(GemChart)


def deal(setup: Setup[Rulings]) -> None:
    setup.deal(Hand, lambda draws: _hands(draws, setup))
    setup.deal(DeckGem, lambda draws: _gem_deck(draws, setup))
    setup.deal(Auction, lambda draws: _auctions(draws, setup))
    setup.deal(GemChart, _charts)
    if not setup.rows(Mission):
        # Recorded only with a deal, since it says nothing true of missions that came from elsewhere.
        pairs = setup.rulings.pair_missions or "named"
        setup.rulings = replace(setup.rulings, pair_missions=pairs)
        setup.deal(Mission, lambda draws: draws.sample(_PAIR_MISSIONS[pairs] + _OTHER_MISSIONS, MISSIONS_IN_PLAY))
    setup.rulings = rulings_in_force(setup)


def rulings_in_force(setup: Setup[Rulings]) -> Rulings:
    """A `first tie` that was dealt and then cleared is drawn again, and comes out the same."""
    return replace(setup.rulings, first_tie=setup.rulings.first_tie or setup.draws("first tie").choice(setup.players))


def _hands(draws: Draws, setup: Setup[Rulings]) -> Iterator[Hand]:
    cards, size = draws.shuffled(_unplaced(setup)), HAND_SIZE[len(setup.players)]
    for seat, player in enumerate(setup.players):
        yield Hand(player=player, cards=tuple(cards[seat * size : (seat + 1) * size]))


def _gem_deck(draws: Draws, setup: Setup[Rulings]) -> Iterator[DeckGem]:
    for order, gem in enumerate(draws.shuffled(_unplaced(setup)), 1):
        yield _deck_gem(order=order, gem=gem)


def _auctions(draws: Draws, setup: Setup[Rulings]) -> Iterator[Auction]:
    """The shuffled deck. Under `25 auctions`, money cards take the place of gem cards that would find no gem."""
    unsold = _gems_for_sale(setup)
    for order, card in enumerate(draws.shuffled(AUCTION_DECK.elements()), 1):
        is_swapped = card.gems and unsold <= 0 and setup.rulings.match_ends == "25 auctions"
        yield _auction(order=order, card=draws.choice(MONEY_CARDS) if is_swapped else card)
        unsold -= card.gems


def _gems_for_sale(setup: Setup[Rulings]) -> int:
    seats = len(setup.players)
    return ALL_GEMS.total() - seats * HAND_SIZE[seats]


def _charts(draws: Draws) -> Iterator[GemChart]:
    for gem, chart in zip(GEMS, draws.shuffled(CHARTS), strict=True):
        yield _gem_chart(gem=gem, chart=chart)


def _placed(setup: Setup[Rulings]) -> list[Gem]:
    return [gem for hand in setup.rows(Hand) for gem in hand.cards] + [row.gem for row in setup.rows(DeckGem)]


def _unplaced(setup: Setup[Rulings]) -> list[Gem]:
    placed = _placed(setup)
    return [gem for gem in GEMS for _ in range(COPIES - placed.count(gem))]


def check(setup: Setup[Rulings]) -> Iterator[Fault]:
    for_sale = _gems_for_sale(setup)
    yield from _check_hands(setup)
    yield from _check_length(setup, DeckGem, "gem", for_sale)
    yield from _check_copies(setup)
    yield from _check_length(setup, Auction, "card", AUCTION_DECK.total())
    if (offered := sum(row.card.gems for row in setup.rows(Auction))) < for_sale:
        text = f"These cards sell {counted(offered, 'gem')}, and there are {for_sale} to sell. Use more gem cards."
        yield Fault(text, Auction, "card")
    yield from _check_all_listed(GemChart, GEMS, [row.gem for row in setup.rows(GemChart)])
    yield from _check_length(setup, Mission, "mission", MISSIONS_IN_PLAY)
    for mission in setup.rows(Mission):
        if setup.rulings.pair_missions == "any" and mission.needs in _NAMED_PAIRS:
            text = f'This names its gem, and the ruling "pair missions" is any. Type "any 2 same", {_or_clear(Mission)}'
            yield Fault(text, mission, "needs")


def _check_hands(setup: Setup[Rulings]) -> Iterator[Fault]:
    seats, hands = len(setup.players), setup.rows(Hand)
    yield from _check_all_listed(Hand, setup.players, [hand.player for hand in hands])
    for hand in hands:
        if len(hand.cards) != HAND_SIZE[seats]:
            text = (
                f"{hand.player} has {counted(len(hand.cards), 'card')}, and with {seats} players a hand has "
                f"{HAND_SIZE[seats]}. Change the hand, {_or_clear(Hand)}"
            )
            yield Fault(text, hand, "cards")


def _check_copies(setup: Setup[Rulings]) -> Iterator[Fault]:
    """Blame the deck only if it has too many of a gem by itself. Otherwise blame the hand with the most."""
    placed = Counter(_placed(setup))
    for gem in (gem for gem, count in placed.items() if count > COPIES):
        short = listing((each for each in GEMS if placed[each] < COPIES), "or")
        in_deck = [row for row in setup.rows(DeckGem) if row.gem == gem]
        holders = [hand for hand in setup.rows(Hand) if gem in hand.cards]
        places = [f"{hand.cards.count(gem)} in {hand.player}'s hand" for hand in holders]
        places += [f"{len(in_deck)} in {DeckGem.tab}"] if in_deck else []
        cure = f"Change a {gem} to {short}." if short else f"Take a {gem} out."
        text = f"There are {placed[gem]} {gem} ({listing(places)}), and only {COPIES} exist. {cure}"
        if len(in_deck) > COPIES:
            yield Fault(text, in_deck[COPIES], "gem")
            continue
        if placed[gem] - len(in_deck) <= COPIES:
            text += f" Before the start, you can instead delete the rows of {DeckGem.tab} to have it dealt to fit."
        yield Fault(text, max(holders, key=lambda hand: hand.cards.count(gem)), "cards")


def _check_length(setup: Setup[Rulings], tab: type[Row], thing: str, wanted: int) -> Iterator[Fault]:
    if (found := len(setup.rows(tab))) != wanted:
        cure = f"Add {wanted - found}" if found < wanted else f"Delete {found - wanted}"
        yield Fault(f"This has {counted(found, thing)}, and this match takes {wanted}. {cure}, {_or_clear(tab)}", tab)


def _check_all_listed(tab: type[Row], wanted: Iterable[str], found: list[str]) -> Iterator[Fault]:
    if absent := [each for each in wanted if each not in found]:
        yield Fault(f"There is no row for {listing(absent)}. Add what is missing, {_or_clear(tab)}", tab)


def _or_clear(tab: type[Row]) -> str:
    return f"or (before the start) delete every row of {tab.tab} below its header to have it dealt."
