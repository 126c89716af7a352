"""A game in formulas without a spreadsheet program: the formulas are Python functions of Counted."""

from hostkit.grid import Broken
from hostkit.testing.memory import MemoryMatch

PLAYERS = ("Ann", "Bo", "Cy")
HEADERS = ["Round", "Player", "Points", "Garnets", "Message", "Refuse", "Owes", "Match over"]
BID = "Column, Kind, Least, Most, Default\nBid, number, 0, 10, 0"


class FormulaMatch(MemoryMatch):
    """Each of `rules` is a column's formula: a function of the player's row of Counted, and of the round's rows.

    Like a file, it keeps its old values until it is told to `calculate`.
    """

    def __init__(self, columns=BID, rounds=2, **rules):
        keys = [(round, player) for round in range(1, rounds + 1) for player in PLAYERS]
        keys += [(round, None) for round in range(1, rounds + 1)]
        tabs = {"Players": "Player, Garnets\nAnn, 3\nBo, 1\nCy, 0", "Columns": columns, "Results": [HEADERS, *keys]}
        super().__init__("custom", tabs, {"rounds": rounds})
        self.rules = {"Points": lambda row, rows: row["Bid"]} | {name.replace("_", " "): f for name, f in rules.items()}
        self.typed_formulas = {}
        """Those that Results seems to hold, by row and column."""

    def send(self, *rows):
        """Type rows of Moves and sync."""
        self.type("Moves", rows)
        return self.sync()

    def counted(self, round):
        header, *rows = self.tabs["Counted"]
        return [dict(zip(header, row, strict=True)) for row in rows if row[0] == round]

    def calculate(self):
        for number, (round, player, *_) in enumerate(self.tabs["Results"][1:], 2):
            rows = self.counted(round)
            for row in (row for row in rows if row["Player"] == player):
                for header, rule in self.rules.items():
                    self._put("Results", number, HEADERS.index(header) + 1, rule(row, rows))
        self.set("Calculation", "B4", self.cell("Calculation", "B3"))
        return self

    def close(self, **options):
        self.sync()
        return self.calculate().resolve(**options)

    def points(self):
        return {name: player["score"] for name, player in self.result()["players"].items()}

    def grid(self, name):
        grid = super().grid(name)
        grid.reserved |= self.formulas(name).keys()
        return grid

    def formulas(self, name):
        return {"Calculation": {(4, 2): "=B3"}, "Results": self.typed_formulas}.get(name, {})


ERROR = Broken("the error #DIV/0!")
