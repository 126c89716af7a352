"""A match that is easy to score by hand.

Every bot shows thumb in Gamma, as does every account that is given nothing else to do. Thumb is then always the
most common finger there, and Alpha and Beta start empty. Ann is the kingmaker in round 1, Bo in 2 and Cy in 3.
"""

from hostkit.testing.comparing import told
from hostkit.testing.memory import MemoryMatch

BOTS = "ABCDEFGHI"
PLAYERS = ("Ann", "Bo", "Cy")
HELPED = {"Ann": "B, C, E", "Bo": "A, C, D", "Cy": "A, D, E"}
WINNERS = {"main match winner": "Ann", "death match winner": "Bo"}


class Table(MemoryMatch):
    """A bribe costs 3 garnets, and everyone has 10. Other keywords are rulings."""

    def __init__(self, option=1, votes=None, helped=HELPED, **rulings):
        votes = votes or f'Ann, {option}, 3\nBo, {option}, , "Ann, Bo, Cy"\nCy, {option}'
        defaults = [[r, bot, "thumb", "Gamma"] for r in range(1, 10) for bot in BOTS if bot != BOTS[r - 1]]
        tabs = {
            "Players": [["Player", "Garnets"], *([player, 10] for player in PLAYERS)],
            "Bot moves": [["Round", "Bot", "Finger", "Group"], *defaults],
            "Helped bots": [["Player", "Bots"], *helped.items()],
            "Votes": "Player, Option, Price, Order",
            "Moves": [["Round", "Player", *(f"{part} {n}" for n in range(1, 5) for part in ("Finger", "Group"))]],
            "Bribes": "Round, Player, Bot, Finger, Group, Second bot, Second finger, Second group",
        }
        super().__init__("kingmaker", tabs, WINNERS | {name.replace("_", " "): v for name, v in rulings.items()})
        self.type("Votes", votes)

    def move(self, round, player, *moves):
        """Such as `move(1, "Ann", "pinky Alpha")`."""
        four = [*moves, *["thumb Gamma"] * (4 - len(moves))]
        return self.type("Moves", [[round, player, *(word for move in four for word in move.split())]])

    def bribe(self, *rows):
        return self.type("Bribes", "\n".join(rows))

    def facts(self, round):
        return self.play(round)["rounds"][round]

    def points(self, round):
        return tuple(self.facts(round)["points"][player] for player in PLAYERS)

    def column(self, key):
        players = self.result()["players"]
        return tuple(players[player][key] for player in PLAYERS)

    def reasons(self):
        return {row["row"]: row["reason"] for row in self.result()["refused"]}

    def heard_by(self, audience):
        return "\n".join(told(self.result(), audience))

    def changed_bots(self):
        """The bots that the reveals show with other moves than their defaults."""
        lines = (line for line in self.heard_by(None).splitlines() if " changed from " in line)
        return {line.split()[2]: line.rpartition(" to ")[2].rstrip(".") for line in lines}
