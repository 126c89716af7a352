"""The Tokens of Life and the Death Match, or else the winner, as badges in the picture of the final standings."""

from collections.abc import Mapping

from hostkit.engine.journal import Journal, SaidEntry
from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.script import Script
from hostkit.games import find_game
from hostkit.kit import counted
from hostkit.kit.causes import FINISH
from hostkit.render.exports.marks import BLUE, GREEN, RED, Colour

Results = Mapping[str, tuple[str, Colour]]
"""The words and the colour of each player's badge."""


def final_results(said: SaidEntry, journal: Journal) -> Results:
    """The badges for the public message that ends a match, as the public Standings tab has them. Others get none."""
    if (said.cause, said.to) != (FINISH, None) or journal.told().get((FINISH, None)) != said:
        return {}
    game = find_game(journal.settings.reading["game"]) if journal.settings else None
    # Other rules might give a result that was never announced.
    if game is None or game.rules_version != journal.rules_version:
        return {}
    outcome = Replay(Script(game, journal)).host.outcome
    if not outcome.has_stakes:
        return dict.fromkeys(outcome.winners, ("Winner", GREEN))
    results: dict[str, tuple[str, Colour]] = {
        player: (counted(count, "token"), GREEN) for player, count in outcome.tokens.items() if count
    }
    if outcome.opponent:
        results[outcome.opponent] = "Opponent", BLUE
    if outcome.candidate:
        results[outcome.candidate] = "Candidate", RED
    return results
