from collections import defaultdict
from itertools import permutations

from tests.games.triangular_trade.table import CONTINENTS, match
from tests.support.properties import Properties

RULINGS = {
    "minimum bid": ("all", "any"),
    "tied bids": ("next unique", "unsold"),
    "payment": ("winner", "all"),
    "line lasts": ("round", "match"),
    "staying put": ("2 garnets", "forbidden"),
    "community garnets": (2, 12),
}
RESOURCES = ("C3", "A3", "T3")
GOODS = (*RESOURCES, "2 alps", "1 garnet", "2 crons")


class TestTriangularTrade(Properties):
    seeds = range(3)

    def random_match(self, rng):
        players = ["Ann", "Bo", "Cy", "Di", "Ed"][: rng.randint(3, 5)]
        tabs = defaultdict(list)

        def wishes():
            return ", ".join(rng.sample(CONTINENTS, 3))

        for player in players:
            tabs["players"].append([player, rng.randint(0, 12)])
            tabs["starts"].append([player, rng.randint(0, 12), wishes()])
            tabs["houses"] += [[player, "CAT", ", ".join(RESOURCES)]] * 2
        for round in range(1, 11):
            for lot, continent in enumerate(rng.sample(CONTINENTS, 4)):
                tabs["lots"].append(
                    [round, continent, f"L{lot}", rng.choice(GOODS + RESOURCES), 1, rng.choice(("", 0))]
                )
            for player in players:
                for _ in range(2):
                    tabs["bids"].append(
                        [round, player, f"L{rng.randrange(4)}", rng.randint(0, 5), rng.choice((0, 0, 1))]
                    )
                tabs["travel"].append([round, player, wishes(), rng.choice((0, 0, 2))])
            tabs["range"].append([round, rng.choice(players)])
            tabs["exchanges"].append([round, rng.choice(players), rng.randint(0, 2), rng.choice(("gams", "crons"))])
            tabs["adjustments"].append([round, rng.choice(players), rng.choice(RESOURCES), rng.randint(-1, 2)])
            line, trade = rng.sample(list(permutations(players, 2)), 2)
            tabs["lines"].append([round, *line])
            tabs["trades"].append([round, *trade, *rng.sample(GOODS, 2), rng.choice(("", "yes"))])
            for author, other in (line, trade):
                tabs["replies"].append([round, other, author, rng.choice(("accept", "accept", "decline", "withdraw"))])
        return match({name: rng.choice(values) for name, values in RULINGS.items()}, **tabs)

    def leaves_no_trace(self, refusal):
        """A bid that the wallet cannot cover has still replaced the one before it."""
        return "after any earlier bids" not in refusal["reason"]
