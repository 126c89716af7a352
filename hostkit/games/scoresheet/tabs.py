"""The tab and rulings of a scoresheet."""

from fractions import Fraction
from typing import ClassVar, Literal

from hostkit.games.scoresheet.points import Points, in_words
from hostkit.kit import Row, Whole, column

MOST_ROUNDS = 50


class Rulings(Row):
    rounds: int = column("How many rounds the match lasts.", default=1, kind=Whole(1, MOST_ROUNDS), changeable=True)
    best: Literal["highest", "lowest"] = column(
        "Which total wins.",
        default="highest",
        meanings={"highest": "The highest total wins.", "lowest": "The lowest total wins."},
    )
    points_per_garnet: Fraction | None = column(
        "At the end, each full lot of this many points in a player's total earns a garnet.",
        default=None,
        kind=Points(positive=True),
        changeable=True,
    )
    scores_shown: Literal["each round", "without names", "at the end"] = column(
        "What everyone sees of the scores before the final standings.",
        default="each round",
        changeable=True,
        meanings={
            "each round": "Everyone's points and totals are posted after each round.",
            "without names": "Each round's points are posted, but not who scored them.",
            "at the end": "No points are posted until the final standings.",
        },
    )
    stakes: Literal["main match", "none"] = column(
        "What the match decides, besides its winners.",
        default="main match",
        changeable=True,
        for_stakes=True,
        meanings={
            "main match": "A sole winner gets two Tokens of Life, and tied winners one each. The worst total is "
            "the Elimination Candidate.",
            "none": "There are no Tokens of Life, and no Elimination Candidate.",
        },
    )


class RoundScore(Row, tab="Scores"):
    """What a player scored in one round. Only the host fills it in."""

    hosts_alone: ClassVar[bool] = True

    points: Fraction = column("The points for this round alone, not the total so far.", kind=Points())

    def summary(self) -> str:
        return in_words(self.points)
