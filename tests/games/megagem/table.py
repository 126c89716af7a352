"""A three-player table whose results can be worked out by hand.

If nobody bids, the seats win in turn. With the auction deck unshuffled, that gives in 14 rounds:

    Ann  1 Blue, 1 Green, 2 Pink, 2 Purple
    Bo   2 Blue, 1 Purple, 2 Yellow
    Cy   1 Blue, 1 Green, 2 Purple

               Blue  Green  Pink  Purple  Yellow
    chart      A     B      C     D       E
    sold       4     2      2     5       2        worth 16, 12, 5, 0, 10
    in hands   2     4      4     1       4        worth 8, 4, 14, 18, 6
"""

from collections import Counter

from hostkit.testing.memory import MemoryMatch, table

HANDS = {
    "Ann": "Blue, Pink, Blue, Green, Yellow",
    "Bo": "Green, Green, Pink, Purple, Yellow",
    "Cy": "Pink, Pink, Yellow, Green, Yellow",
}
GEMS = [
    *("Blue", "Blue", "Green", "Green", "Blue", "Blue", "Pink", "Purple"),
    *("Purple", "Purple", "Yellow", "Purple", "Pink", "Purple", "Yellow"),
]
AUCTIONS = Counter({"1 gem": 12, "2 gems": 5, "loan 10": 2, "loan 20": 2, "invest 5": 2, "invest 10": 2})
OUT_OF_REACH = ("any 6 same", 50)


def match(bids="", *, cards=(), missions=(), hands=None, gems=GEMS, settings=None):
    """`cards` go on top of the auction deck, and `missions` are made up to four with ones that nobody meets."""
    auctions = [*cards, *(AUCTIONS - Counter(cards)).elements()]
    tabs = {
        "Players": [["Player"], *([name] for name in HANDS)],
        "Hands": [["Player", "Cards"], *(HANDS | (hands or {})).items()],
        "Gem deck": [["Order", "Gem"], *enumerate(gems, 1)],
        "Auctions": [["Order", "Card"], *enumerate(auctions, 1)],
        "Charts": [["Gem", "Chart"], *zip(("Blue", "Green", "Pink", "Purple", "Yellow"), "ABCDE", strict=True)],
        "Missions": [["Needs", "Reward"], *[*missions, *[OUT_OF_REACH] * 4][:4]],
        "Bids": [["Round", "Player", "Bid", "Reveal", "Time"], *table(bids)],
    }
    return MemoryMatch("megagem", tabs, {"first tie": "Ann", **(settings or {})})


def game_after(played, rounds):
    """The game as it stands once this many rounds have closed."""
    played.play(rounds) if rounds else played.start()
    return played._session("check").run.replay.game
