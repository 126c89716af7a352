"""A match whose rules hostkit does not know: the host types the points, and all the rest follows from them."""

from fractions import Fraction

from hostkit.games.scoresheet.tabs import RoundScore
from hostkit.games.scoresheet.totals import PointsGame
from hostkit.kit import Facts, Player, Rule, sealed


class Scoresheet(PointsGame):
    name = "scoresheet"
    title = "Scoresheet"
    blurb = "Any other game: type the points, and get the places, garnets, tokens and posts."
    credit = "The host sets the rules and awards the points."
    rules = (
        "Each round, the host gives every player their points, which may be negative or have decimals. A "
        "player who is given none scores 0. You are told your own points after every round.",
        "The totals are exact, and decide the places. Players with equal totals share a place.",
    )
    setup_tabs = (Rule,)

    @sealed(RoundScore, one_row=True, owed="with default")
    def score(self, player: Player, row: RoundScore) -> None:
        """Any number of points is legal, since only the host knows the rules."""

    def close_round(self) -> Facts:
        rows = self.host.last(RoundScore)
        points = {player: rows[player].points if player in rows else Fraction(0) for player in self.players}
        self.add_points(points)
        self.reveal_points(points)
        return {"points": points}
