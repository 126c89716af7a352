"""Duels between Ann, in the first seat, and Bo."""

from hostkit.testing.memory import MemoryMatch

HEADERS = {
    "black-and-white": ("Tiles", "Tile"),
    "black-and-white-2": ("Bids", "Points"),
    "indian-poker": ("Actions", "Action, Chips"),
}


def duel(game, moves="", settings=None, **tabs):
    """`moves` are rows without their header, with `;` between them."""
    tab, columns = HEADERS[game]
    usual = {
        "Players": "Player, Garnets, Left after round, Substitute\nAnn, 2\nBo, 2",
        tab: f"Round, Player, {columns}, Time, Void\n" + moves.replace(";", "\n"),
        "Deadlines": "Round, Deadline, Player, Turn",
        "Decisions": "Question, Answer",
    }
    return MemoryMatch(game, usual | tabs, settings)


def rounds_of(anns, bos):
    """The moves of a duel in which the higher number wins each round, with its leader's first."""
    rows, leader = [], "Ann"
    for round, (ann, bo) in enumerate(zip(anns, bos, strict=True), 1):
        moves = [f"{round}, Ann, {ann}", f"{round}, Bo, {bo}"]
        rows += moves if leader == "Ann" else moves[::-1]
        leader = "Ann" if ann > bo else "Bo" if bo > ann else leader
    return ";".join(rows)


def played(match):
    """The full export after one sync, so with no default played."""
    match.sync()
    return match.result()


def facts(result, key):
    return [round[key] for round in result["rounds"]]
