from hostkit.games.megagem.pieces import GEMS
from tests.support.desk import Desk
from tests.support.properties import Properties


class TestMegagem(Properties):
    seeds = range(3)

    def random_match(self, rng):
        players = ["Ann", "Bo", "Cy", "Di", "Ed"][: rng.randint(3, 5)]
        bids = [
            [round, player, rng.choice([0, 1, 2, 3, 5, 8, 60]), rng.choice([*GEMS, None]), None]
            for round in range(1, 10)
            for player in rng.choices(players, k=len(players))
        ]
        late = [2, rng.choice(players), 9, None, "2026-03-02 20:30"]
        tabs = {
            "Players": [["Player", "Garnets"], *([player, rng.randint(1, 5)] for player in players)],
            "Bids": [["Round", "Player", "Bid", "Reveal", "Time"], *bids, late],
            "Deadlines": "Round,Deadline \n 2,2026-03-02 20:00",
            "Transfers": "Round,From,To,Garnets,Reason \n 1,Ann,Bo,1,a gift \n 3,Cy,Bo,50,an overdraft",
        }
        settings = {
            "seed": f"a random match, number {rng.getrandbits(64)}",
            "gem value counts": rng.choice(["auctioned", "display"]),
            "match ends": rng.choice(["last gem", "whole deck"]),
            "stakes": rng.choice(["none", "main match"]),
        }
        return Desk("megagem", tabs, settings)
