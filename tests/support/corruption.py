"""A match of Performance Corruption that is easy to work out by hand.

Unless a test says otherwise every performance is 2 x Coolness + 1 x Beauty, which scores
A 200, B 197, F 170, H 155, G 145, E 140, C 130 and D 110. So A wins until it carries six chips.
"""

import pickle
from functools import cache
from io import BytesIO
from pathlib import Path

import openpyxl

from hostkit.testing.memory import MemoryMatch, table

GAME = "performance-corruption"
LETTERS = "ABCDEFGH"
LABELS = ("1", "2", "3", "4", "5A", "5B", "6A", "6B")
STATS = ("Coolness", "Beauty", "Cuteness", "Cleverness", "Toughness")
PERFORMERS = """
    Performer, Coolness, Beauty, Cuteness, Cleverness, Toughness
    A, 70, 60, 50, 40, 30
    B, 69, 59, 51, 41, 31
    C, 30, 70, 60, 50, 40
    D, 40, 30, 70, 60, 50
    E, 50, 40, 30, 70, 60
    F, 60, 50, 40, 30, 70
    G, 48, 49, 50, 51, 52
    H, 52, 51, 50, 49, 48
"""
BIDS_HEADER = ["Round", "Player", *LETTERS, "Time", "Void"]


def bid(round, player, time=None, void=None, **chips):
    return [round, player, *(chips.get(letter) for letter in LETTERS), time, void]


def corruption(*bids, players="Ann 5, Bo 3, Cy 0", settings=None, tests=None, **tabs):
    """`tests` gives some performances other stats, as {label: (stat, weight, stat, weight)}."""
    performances = [[label, *(tests or {}).get(label, ("Coolness", 2, "Beauty", 1))] for label in LABELS]
    usual = {
        "Players": [["Player", "Garnets"], *(seat.rsplit(" ", 1) for seat in players.split(", "))],
        "Performers": PERFORMERS,
        "Performances": [["Performance", "First stat", "First weight", "Second stat", "Second weight"], *performances],
        "Queries": "Round, Player, Performer, Stat, Time, Void",
        "Bids": [BIDS_HEADER, *bids],
        "Transfers": "Round, From, To, Garnets, Reason, Time, Void",
        "Deadlines": "Round, Deadline, Player",
        "Decisions": "Question, Answer",
    }
    return MemoryMatch(GAME, usual | {name: table(rows) for name, rows in tabs.items()}, settings)


def everyone_bids(round):
    """Ann backs the winner and Bo the runner-up, while Cy passes."""
    return bid(round, "Ann", A=1), bid(round, "Bo", B=1), bid(round, "Cy")


def queries(round, player, count, skip=0):
    """So many different queries."""
    return [[round, player, LETTERS[n // 5], STATS[n % 5]] for n in range(skip, skip + count)]


def scores(result):
    return {name: player["score"] for name, player in result["players"].items()}


def save(match, path):
    """The match's tabs as a plain workbook, like one typed from scratch."""
    Path(path).write_bytes(_plain_workbook(pickle.dumps(match.tabs)))
    return path


@cache
def _plain_workbook(pickled_tabs):
    book, file = openpyxl.Workbook(), BytesIO()
    book.remove(book.active)
    for name, rows in pickle.loads(pickled_tabs).items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()
