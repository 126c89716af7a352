from hostkit.testing.memory import MemoryMatch

PLAYERS = ("Ann", "Bo", "Cy", "Di")


def scoresheet(*rounds, **settings):
    """Each round gives the points of Ann, Bo, Cy and Di, with None for no row. Each starts with 1 garnet."""
    scores = [
        [round, player, points]
        for round, scored in enumerate(rounds, 1)
        for player, points in zip(PLAYERS, scored, strict=True)
        if points is not None
    ]
    tabs = {
        "Players": [["Player", "Garnets"], *([player, 1] for player in PLAYERS)],
        "Scores": [["Round", "Player", "Points"], *scores],
        "Decisions": "Question, Answer",
    }
    settings = {name.replace("_", " "): value for name, value in settings.items()}
    return MemoryMatch("scoresheet", tabs, {"rounds": len(rounds), **settings})
