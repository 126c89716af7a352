"""All that a game may touch. See docs/architecture.md."""

from hostkit.kit.draws import Draws
from hostkit.kit.game import Facts, Game
from hostkit.kit.holdings import Holding
from hostkit.kit.host import Host, Refusal, Stop, require
from hostkit.kit.kinds import Choice, Kind, ListOf, Text, Unreadable, Whole
from hostkit.kit.ledger import BANK
from hostkit.kit.messages import Block, Bullets, Figure, Heading, Sketch, Table
from hostkit.kit.outcome import Score, ranked
from hostkit.kit.roster import Player, Roster
from hostkit.kit.rows import Row, column
from hostkit.kit.setup import Fault, Setup
from hostkit.kit.sketches import Box, Label, Mark, Shape, Tone
from hostkit.kit.stakes import break_tie, gift_token, give_tokens, pick_candidate, pick_opponent, standard_outcome
from hostkit.kit.tabs import instant, sealed
from hostkit.kit.words import counted, fold, listing, ordinal

__all__ = [
    "BANK",
    "Block",
    "Box",
    "Bullets",
    "Choice",
    "Draws",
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
    "Player",
    "Refusal",
    "Roster",
    "Row",
    "Score",
    "Setup",
    "Shape",
    "Sketch",
    "Stop",
    "Table",
    "Text",
    "Tone",
    "Unreadable",
    "Whole",
    "break_tie",
    "column",
    "counted",
    "fold",
    "gift_token",
    "give_tokens",
    "instant",
    "listing",
    "ordinal",
    "pick_candidate",
    "pick_opponent",
    "ranked",
    "require",
    "sealed",
    "standard_outcome",
]
