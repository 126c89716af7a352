"""All that a game may touch.

The names in `__all__` are public, as far as docs/kit.md describes them. The submodules may change in any release.
"""

from hostkit.kit.bids import Award, settle_bids
from hostkit.kit.bots import Nonsense, SeatsBots, View
from hostkit.kit.draws import Draws
from hostkit.kit.duels import Duel, DuelRulings
from hostkit.kit.game import Facts, Game
from hostkit.kit.holdings import Holding
from hostkit.kit.host import Host, Refusal, Stop, require
from hostkit.kit.kinds import Choice, Kind, ListOf, PlayerName, Text, Unreadable, Whole, YesNo
from hostkit.kit.ledger import BANK
from hostkit.kit.messages import Block, Bullets, Figure, Heading, Sketch, Table
from hostkit.kit.offers import Offers
from hostkit.kit.outcome import Score, best_first, ranked
from hostkit.kit.own_words import Rule, as_blocks
from hostkit.kit.roster import Player, Roster
from hostkit.kit.rows import Row, column
from hostkit.kit.setup import Fault, Setup
from hostkit.kit.sharing import allot, split_pot
from hostkit.kit.sketches import Box, Label, Mark, Shape, Tone
from hostkit.kit.stakes import (
    announce_winners,
    break_tie,
    gift_token,
    pick_candidate,
    pick_opponent,
    standard_outcome,
)
from hostkit.kit.tabs import instant, sealed, turn
from hostkit.kit.votes import most_voted
from hostkit.kit.words import counted, did_you_mean, fold, listing, ordinal

__all__ = [
    "BANK",
    "Award",
    "Block",
    "Box",
    "Bullets",
    "Choice",
    "Draws",
    "Duel",
    "DuelRulings",
    "Facts",
    "Fault",
    "Figure",
    "Game",
    "Heading",
    "Holding",
    "Host",
    "Kind",
    "Label",
    "ListOf",
    "Mark",
    "Nonsense",
    "Offers",
    "Player",
    "PlayerName",
    "Refusal",
    "Roster",
    "Row",
    "Rule",
    "Score",
    "SeatsBots",
    "Setup",
    "Shape",
    "Sketch",
    "Stop",
    "Table",
    "Text",
    "Tone",
    "Unreadable",
    "View",
    "Whole",
    "YesNo",
    "allot",
    "announce_winners",
    "as_blocks",
    "best_first",
    "break_tie",
    "column",
    "counted",
    "did_you_mean",
    "fold",
    "gift_token",
    "instant",
    "listing",
    "most_voted",
    "ordinal",
    "pick_candidate",
    "pick_opponent",
    "ranked",
    "require",
    "sealed",
    "settle_bids",
    "split_pot",
    "standard_outcome",
    "turn",
]
