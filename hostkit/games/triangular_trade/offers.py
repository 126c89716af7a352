"""Offers of lines and trades, from when they are made until they are answered or lapse."""

from typing import NamedTuple

from hostkit.games.triangular_trade.briefing import inventory
from hostkit.games.triangular_trade.contracts import Breach, carry_out
from hostkit.games.triangular_trade.goods import in_words
from hostkit.games.triangular_trade.tabs import Line, Reply, Trade
from hostkit.games.triangular_trade.world import POOL, SET_ASIDE, World
from hostkit.kit import BANK, Offers, Player, require

_STAKE = 1
_FEE = 1


class Offer(NamedTuple):
    author: Player
    row: Line | Trade

    @property
    def parties(self) -> tuple[Player, Player]:
        return self.author, self.row.other

    def as_seen_by(self, player: Player) -> str:
        """The offer in words for one side, such as `a trade with Bo (you give K12 and get 5 alps)`."""
        row, is_author = self.row, player == self.author
        other = row.other if is_author else self.author
        if isinstance(row, Line):
            return f"a line with {other}"
        gives, gets = (row.gives, row.gets) if is_author else (row.gets, row.gives)
        return f"a trade with {other} (you give {in_words(gives)}, and get {in_words(gets)})"


class Dealings:
    def __init__(self, world: World) -> None:
        self._world, self._host = world, world.host
        self.offers: Offers[Offer] = Offers(world.host)

    def offer_line(self, player: Player, row: Line) -> None:
        offer = self._new(player, row)
        require(not self._world.can_talk(*offer.parties), f"You can already talk to {row.other}.")
        require(self._host.garnets(POOL), "The community pool is empty, so no line can be opened.")
        self._host.pay(player, SET_ASIDE, _STAKE, f"stake on a line with {row.other}")
        self._post(offer)
        self._host.tell(player, "A garnet of yours is set aside. You lose it only if the offer is declined.")

    def offer_trade(self, player: Player, row: Trade) -> None:
        offer = self._new(player, row)
        require(self._world.can_talk(*offer.parties), f"{row.other} is too far away to talk to. Open a line first.")
        if row.agreed:
            self._make_trade(offer, row)
        else:
            self._post(offer)

    def reply(self, player: Player, row: Reply) -> None:
        if row.answer == "withdraw":
            self._withdraw(self.offers.withdraw(player, row.other))
        elif row.answer == "decline":
            self._decline(self.offers.decline(player, row.other))
        else:
            self._accept(self.offers.accept(player, row.other))

    def lapse(self) -> None:
        """End every offer that is still open at the close."""
        for offer in self.offers.lapse().values():
            for player in offer.parties:
                self._world.news[player].append(f"The offer of {offer.as_seen_by(player)} lapsed unanswered.")
            self._return_stake(offer)

    def _new(self, player: Player, row: Line | Trade) -> Offer:
        self.offers.check(player, row.other)
        return Offer(player, row)

    def _post(self, offer: Offer) -> None:
        author, other = offer.parties
        self.offers.make(author, other, offer)
        self._host.tell(author, f"You have offered {offer.as_seen_by(author)}.")
        self._host.tell(other, f"You are offered {offer.as_seen_by(other)}. Accept or decline before the round closes.")

    def _withdraw(self, offer: Offer) -> None:
        self._report(offer, "is withdrawn.")
        self._return_stake(offer, tell=True)

    def _decline(self, offer: Offer) -> None:
        self._report(offer, "is declined.")
        if isinstance(offer.row, Line):
            self._host.pay(SET_ASIDE, BANK, _STAKE, f"{offer.author}'s stake, lost")
            self._host.tell(offer.author, f"You lose the garnet, which leaves you {self._host.garnets(offer.author)}.")

    def _accept(self, offer: Offer) -> None:
        if isinstance(offer.row, Trade):
            self._make_trade(offer, offer.row)
        else:
            self._open_line(offer)
            self._return_stake(offer, tell=True)

    def _open_line(self, offer: Offer) -> None:
        world = self._world
        if world.can_talk(*offer.parties):
            self._report(offer, "is accepted, but you two can already talk, so nothing is spent.")
        elif self._take_fee(offer, "line"):
            world.lines.add(frozenset(offer.parties))
            self._report(offer, f"is accepted. You two can talk and trade until the {world.rulings.line_lasts} ends.")

    def _make_trade(self, offer: Offer, trade: Trade) -> None:
        if not self._take_fee(offer, "trade"):
            return
        try:
            carry_out(self._world, offer.author, trade)
        except Breach as breach:
            self._report(offer, "is accepted, but the trade has failed. Nothing changes hands, and the fee is spent.")
            self._host.show_working(f"{offer.author}'s offer to {trade.summary()} failed: {breach}.")
            return
        self._report(offer, "is accepted, and the trade is done.")
        self._host.show_working(f"{offer.author}'s offer to {trade.summary()} was carried out.")
        for player in offer.parties:
            self._host.tell(player, inventory(self._world, player))

    def _take_fee(self, offer: Offer, what: str) -> bool:
        """Have the pool pay for an accepted offer, or tell both players that it cannot."""
        if not self._host.garnets(POOL):
            self._report(offer, "is accepted, but the community pool is empty, so nothing comes of it.")
            return False
        self._host.pay(POOL, BANK, _FEE, f"{what} between {offer.author} and {offer.row.other}")
        return True

    def _return_stake(self, offer: Offer, *, tell: bool = False) -> None:
        if isinstance(offer.row, Line):
            self._host.pay(SET_ASIDE, offer.author, _STAKE, "stake returned")
            if tell:
                self._host.tell(offer.author, f"Your garnet is back, making {self._host.garnets(offer.author)}.")

    def _report(self, offer: Offer, outcome: str) -> None:
        for player in offer.parties:
            self._host.tell(player, f"The offer of {offer.as_seen_by(player)} {outcome}")
