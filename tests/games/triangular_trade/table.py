"""A small match for the tests to build on.

Ann starts in Europe, Bo in Asia, Cy in Australia and Di in South America, so only Ann and Bo, and Bo and Cy, can
talk. Everyone has 5 garnets, and no continent has a bonus. With no travel rows and no wins, Cy goes on to Africa
and the others to North America.
"""

from hostkit.testing.memory import MemoryMatch, table

CONTINENTS = ("North America", "South America", "Africa", "Europe", "Asia", "Australia", "Antarctica")
HEADERS = {
    "Players": "Player, Garnets",
    "Continents": "Continent, Alps, Gams, Delts, Crons, Garnets",
    "Lots": "Round, Continent, Lot, Prize, Alps, Gams, Delts",
    "Puzzle times": "Player, Seconds",
    "Words": "Word, Valid",
    "Alliances": "Name, Players",
    "Starts": "Player, Crons, Continents",
    "Bids": "Round, Player, Lot, Alps, Gams, Delts, Crons",
    "Travel": "Round, Player, Continents, Garnets",
    "Range": "Round, Player",
    "Exchanges": "Round, Player, Garnets, Currency",
    "Adjustments": "Round, Player, Resource, Change",
    "Lines": "Round, Player, With, Time",
    "Trades": "Round, Player, With, Gives, Gets, Agreed, Time",
    "Replies": "Round, Player, To, Answer, Time",
    "Houses": "Player, Word, Sides",
    "Transfers": "Round, From, To, Garnets",
    "Decisions": "Question, Answer",
}
USUAL = {
    "Players": "Ann, 5 \n Bo, 5 \n Cy, 5 \n Di, 5",
    "Continents": [[continent] for continent in CONTINENTS],
    "Starts": "Ann, 0, Europe \n Bo, 0, Asia \n Cy, 0, Australia \n Di, 0, South America",
    "Lots": """
        1, Europe, EU1, C3, 1
        1, Europe, EU2, A4, 1
        1, Asia, AS1, T5, 1
        1, Africa, AF1, A4, 1
        1, Australia, AU1, K12, 1
        1, Antarctica, AN1, Z9, 1
    """,
}


def match(rulings=None, **tabs):
    """Each keyword is a tab's rows without the header, so its first row is row 2."""
    rows = USUAL | {name.replace("_", " ").capitalize(): given for name, given in tabs.items()}
    sheets = {name: table(header) + table(rows.get(name, ())) for name, header in HEADERS.items()}
    return MemoryMatch("triangular-trade", sheets, rulings)


def after(played, round):
    """Play through a round, and return its facts."""
    return played.play(round)["rounds"][round]


def at(minute):
    """A time, for rows that must go in another order than that of their tabs."""
    return f"2026-03-02 10:{minute:02}"
