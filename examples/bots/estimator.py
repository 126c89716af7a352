"""A Megagem bot that works out what each gem is likely to be worth from the cards that it has seen."""

from math import comb
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hostkit.games.megagem.controller import Controller

COPIES = 6
FEW_COINS = 8
FEW_GEMS = 4


class Estimator:
    def main(self, ct: "Controller") -> tuple[int, int]:
        return min(limit(ct), going_rate(ct) + 1, ct.max_bid()), 0


def limit(ct: "Controller") -> int:
    """The most that it will pay. A coin is worth more than its face value while there is much left to buy."""
    auction, early = ct.get_auction(), ct.get_decks()["unsold"] > FEW_GEMS
    if auction["loan"]:
        return 1 if early and ct.get_players()[ct.get_name()]["coins"] < FEW_COINS else 0
    if auction["bonus"]:
        return int(auction["bonus"] / 2) if early else ct.max_bid()
    gems = sum(expected_value(ct, gem) for gem in auction["gems"])
    rewards: int = sum(mission["reward"] for mission in ct.get_missions() if mission["would_claim"])
    return round((gems + rewards) * (0.5 if early else 0.8))


def expected_value(ct: "Controller", gem: str) -> float:
    """Average the chart over how many of the unseen copies lie in the other players' hands."""
    players, decks, chart = ct.get_players(), ct.get_decks(), ct.get_charts()[gem]
    seen_in_hands = ct.get_hand().count(gem) + ct.get_display()[gem]
    seen_in_deck = sum(player["gems"][gem] for player in players.values()) + decks["face_up"].count(gem)
    unseen = COPIES - seen_in_hands - seen_in_deck
    held = sum(player["cards"] for player in players.values()) - len(ct.get_hand())
    face_down = decks["unsold"] - len(decks["face_up"])
    hands_count = ct.get_rulings()["gem value counts"] == "display"

    total = 0
    for hidden in range(unseen + 1):
        in_hands = seen_in_hands + hidden
        ways = comb(held, hidden) * comb(face_down, unseen - hidden)
        total += ways * chart[in_hands if hands_count else COPIES - in_hands]
    return total / comb(held + face_down, unseen)


def going_rate(ct: "Controller") -> int:
    """The most that a rival is likely to bid: no more than for such a card before, nor than they can pay."""
    auction, rivals = ct.get_auction(), ct.get_players()
    del rivals[ct.get_name()]
    richest: int = max(rival["coins"] for rival in rivals.values()) + auction["loan"]
    alike = [past["bids"] for past in ct.get_history() if past["card"] == auction["card"]]
    return min(richest, max((bids[name] for bids in alike for name in rivals), default=richest))
