"""The leak check bites: each of these is one of our games with one leak, held to that game's own `may_know`."""

import pytest

from hostkit.games.kingmaker.game import Kingmaker
from hostkit.games.kingmaker.tabs import BotMove, Bribe
from hostkit.games.megagem.game import Megagem
from hostkit.games.megagem.tabs import Bid as GemBid
from hostkit.games.performance_corruption.game import PerformanceCorruption
from hostkit.games.performance_corruption.tabs import Query
from hostkit.games.scoresheet.game import Scoresheet
from hostkit.games.triangular_trade.game import TriangularTrade
from hostkit.games.triangular_trade.tabs import VOYAGES, Bid, Trade
from hostkit.kit import Label, Sketch, Table, instant, require
from hostkit.testing.leaks import check_for_leaks
from tests.games.kingmaker import test_properties as kingmaker
from tests.games.megagem import test_properties as megagem
from tests.games.performance_corruption import test_properties as corruption
from tests.games.scoresheet import test_properties as scoresheet
from tests.games.triangular_trade import test_properties as trade


class UncappedBids(Megagem):
    def close_round(self):
        self.host.announce(Table(("Player", "Bid"), ((p, row.bid) for p, row in self.host.last(GemBid).items())))
        return super().close_round()


class BotsSeeTheDeckInTheOrderOfKeys(Megagem):
    def view(self, player):
        view = super().view(player)
        unturned = view["decks"]["unturned"]
        view["decks"]["unturned"] = {card.value: unturned[card] for card in self.board.auctions[1:]} | unturned
        return view


class HandToldToTheWrongSeat(Megagem):
    def start(self):
        super().start()
        self.host.tell(self.players[0], f"Your hand: {', '.join(self.board.seats[self.players[-1]].hand)}.")


class QueriesAreNumberedAcrossPlayers(PerformanceCorruption):
    @instant(Query, never_late=True)
    def query(self, player, row):
        super().query(player, row)
        self.host.tell(player, f"That was query {sum(len(seat.asked) for seat in self.seats.values())}.")


class AStatInAPicture(PerformanceCorruption):
    def start(self):
        super().start()
        marks = (Label("plain", (0, 0, 20, 20), str(stats["Beauty"])) for stats in self.board.stats.values())
        self.host.announce(Sketch(tuple(marks), "The performers."))


class BribesAreCounted(Kingmaker):
    def close_round(self):
        self.host.announce(f"{len(self.host.legal(Bribe))} bribes were paid.")
        return super().close_round()


class BotMovesARoundEarly(Kingmaker):
    def open_round(self):
        super().open_round()
        self.host.announce(*(row.summary() for row in self.setup.rows(BotMove) if row.round == self.host.round + 1))


class ARefusalShowsAnothersGarnets(TriangularTrade):
    @instant(Trade, rounds=VOYAGES)
    def offer_trade(self, player, row):
        held = self.host.garnets(row.other)
        require(held > 9, f"{row.other} has only {held} garnets.")
        super().offer_trade(player, row)


class LosersLearnHowManyBid(TriangularTrade):
    def close_round(self):
        bids = self.host.legal(Bid)
        for player, bid in bids:
            self.host.tell(player, f"{sum(other.lot == bid.lot for _, other in bids)} bid on {bid.lot}.")
        return super().close_round()


class NamelessPointsInSeatOrder(Scoresheet):
    def _reveal(self, points):
        if self.rulings.scores_shown == "without names":
            return f"This round's points: {', '.join(map(str, points.values()))}."
        return super()._reveal(points)


class TheSeedInTheOpeningPost(Scoresheet):
    def start(self):
        super().start()
        self.host.announce(f"This is match {self.setup.seed}.")


LEAKS = [
    (UncappedBids, megagem.TestMegagem, "the public at the close"),
    (BotsSeeTheDeckInTheOrderOfKeys, megagem.TestMegagem, r"\w+ as round \d+ opens.*\(Auctions"),
    (HandToldToTheWrongSeat, megagem.TestMegagem, r"Ann as round 1 opens.*\(Hands"),
    (QueriesAreNumberedAcrossPlayers, corruption.TestPerformanceCorruption, r"\w+ during round"),
    (AStatInAPicture, corruption.TestPerformanceCorruption, r"the public as round 1 opens.*\(Performers"),
    (BribesAreCounted, kingmaker.TestKingmaker, "the public at the close"),
    (BotMovesARoundEarly, kingmaker.TestKingmaker, r"the public as round \d opens.*\(Bot moves"),
    (ARefusalShowsAnothersGarnets, trade.TestTriangularTrade, r"\w+ during round"),
    (LosersLearnHowManyBid, trade.TestTriangularTrade, r"\w+ at the close"),
    (NamelessPointsInSeatOrder, scoresheet.TestScoresheet, "the public at the close"),
    (TheSeedInTheOpeningPost, scoresheet.TestScoresheet, "the public as round 1 opens.*another seed"),
]


@pytest.mark.parametrize(("game", "suite", "found"), LEAKS, ids=[game.__name__ for game, *_ in LEAKS])
def test_a_planted_leak_is_caught(game, suite, found):
    with pytest.raises(AssertionError, match=f"A secret leaks to {found}"):
        check_for_leaks(game, suite().may_know)
