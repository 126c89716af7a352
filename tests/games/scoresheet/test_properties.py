from tests.support.desk import Desk
from tests.support.properties import Properties


class TestScoresheet(Properties):
    def random_match(self, rng):
        names = ["Ann", "Bo", "Cy", "Di", "Ed"][: rng.randint(2, 5)]
        rounds = rng.randint(1, 4)
        tabs = {
            "Players": [["Player", "Garnets"], *([name, rng.randrange(6)] for name in names)],
            "Scores": [["Round", "Player", "Points"], [rounds + 1, "Ann", 5]],
            "Transfers": [["Round", "From", "To", "Garnets"]],
        }
        for round in range(1, rounds + 1):
            for name in rng.choices(names, k=len(names) + 1):
                tabs["Scores"].append([round, name, rng.randrange(-30, 90) / 10])
            for _ in range(rng.randrange(4)):
                tabs["Transfers"].append([round, *rng.choices([*names, "Bank"], k=2), rng.randrange(6)])
        rulings = {
            "rounds": rounds,
            "best": rng.choice(["highest", "lowest"]),
            "points per garnet": rng.choice([None, 2, 0.7]),
            "scores shown": rng.choice(["each round", "without names", "at the end"]),
            "stakes": rng.choice(["main match", "none"]),
        }
        return Desk("scoresheet", tabs, rulings)
