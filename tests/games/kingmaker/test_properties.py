from hostkit.games.kingmaker.tabs import FINGERS, GROUPS, Rulings
from tests.games.kingmaker.matches import BOTS, PLAYERS, Table
from tests.support.properties import Properties


class TestKingmaker(Properties):
    seeds = range(4)

    def random_match(self, rng):
        rulings = {each.name: rng.choice(each.kind.choices) for each in Rulings.columns if each.kind.choices}
        order = ", ".join(rng.sample(PLAYERS, 3))
        options = [rng.randint(1, 3) for _ in PLAYERS]
        votes = [["Ann", options[0], rng.randint(3, 7)], ["Bo", options[1], "", order], ["Cy", options[2]], ["Cy", 4]]
        desk = Table(votes=votes, helped={}, seed=f"a seed long enough for tests {rng.random()}", **rulings)
        del desk.tabs["Bot moves"]
        desk.type("Transfers", "Round, From, To, Garnets")
        for round in range(1, 10):
            desk.type("Transfers", [[round, "Bank", rng.choice(PLAYERS), rng.randint(3, 12)]])
            for player in PLAYERS:
                for _ in range(rng.choice((0, 1, 1, 1, 2))):
                    desk.move(round, player, *(f"{rng.choice(FINGERS)} {rng.choice(GROUPS)}" for _ in range(4)))
                desk.type("Bribes", [[round, player, *random_bribe(rng)] for _ in range(rng.randint(0, 3))])
        return desk


def random_bribe(rng):
    """Only four bots are ever bribed, so that conflicts are common."""
    for bot in rng.sample(BOTS[:4], rng.choice((1, 1, 2))):
        yield from (bot, rng.choice(FINGERS) if rng.random() < 0.3 else "", rng.choice(GROUPS))
