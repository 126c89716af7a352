from tests.support.corruption import BIDS_HEADER, GAME, LETTERS, STATS, bid
from tests.support.desk import Desk
from tests.support.properties import Properties


class TestPerformanceCorruption(Properties):
    seeds = range(12)

    def random_match(self, rng):
        names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"][: rng.randint(3, 6)]
        tabs = {
            "Players": [["Player", "Garnets"], *([name, rng.randrange(8)] for name in names)],
            "Queries": [["Round", "Player", "Performer", "Stat", "Time"]],
            "Bids": [BIDS_HEADER],
            "Transfers": [["Round", "From", "To", "Garnets", "Time"]],
        }
        for round in range(1, 7):

            def time(round=round):
                return rng.choice([None, f"2026-03-0{round} {rng.randrange(24):02}:00"])

            for _ in range(rng.randrange(15)):
                tabs["Queries"].append([round, rng.choice(names), rng.choice(LETTERS), rng.choice(STATS), time()])
            for _ in range(rng.randrange(4)):
                tabs["Transfers"].append([round, *rng.choices([*names, "Bank"], k=2), rng.randrange(6), time()])
            for name in rng.choices(names, k=len(names) + 2):
                chips = {letter: rng.randrange(6) for letter in rng.sample(LETTERS, rng.randrange(4))}
                tabs["Bids"].append(bid(round, name, void=rng.choice([None] * 9 + ["x"]), **chips))
        rulings = {
            "seed": str(rng.random()),
            "pressure": rng.choice(["this round", "next round"]),
            "stat floor": rng.choice(["none", "zero"]),
            "average tie": rng.choice(["letter", "split"]),
        }
        return Desk(GAME, tabs, rulings)
