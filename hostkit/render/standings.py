"""The standings, either as far as they are public or in full."""

from itertools import count
from typing import NamedTuple

from hostkit.engine.replay.replay import Replay
from hostkit.kit import Player, Score, Table, ranked
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.standard import PLAYERS, Seat


class Standing(NamedTuple):
    player: Player
    garnets: int
    score: Score | None = None
    place: int | None = None
    tokens: int = 0


def standings(replay: Replay, *, full: bool = False) -> list[Standing]:
    """Each player's standing, in seat order.

    Until the end, garnets are public only as they began, since spending gives secrets away.
    """
    game, outcome = replay.game, replay.host.outcome
    known = full or replay.finished
    scores = (game.scores() if known else game.public_scores()) or {}
    return [
        Standing(
            player,
            replay.host.garnets(player) if known else replay.script.garnets[player],
            scores.get(player),
            outcome.places.get(player),
            outcome.tokens.get(player, 0),
        )
        for player in game.players
    ]


def opening_standings(inputs: Inputs) -> list[Standing]:
    seats = (Seat.from_reading(line.reading, inputs.roster) for line in inputs.tables[PLAYERS.name].lines)
    return [Standing(Player(seat.player), seat.garnets) for seat in seats]


def standings_table(replay: Replay) -> Table:
    rows, outcome = standings(replay), replay.host.outcome
    if all(row.score is not None for row in rows):
        rows = [row for group in ranked({row: row.score for row in rows}) for row in group]
    if placed := set(outcome.places.values()):
        # Players whose places are undecided share the first of the places that are left.
        left = next(place for place in count(1) if place not in placed)
        rows.sort(key=lambda row: row.place or left)
    roles: dict[Player | None, str] = dict.fromkeys(replay.script.left, "Left")
    roles |= dict.fromkeys(outcome.winners, "Winner") | {outcome.opponent: "Death Match opponent"}
    roles[outcome.candidate] = "Elimination Candidate"
    has_tokens = outcome.has_stakes or bool(outcome.tokens)
    return Table(
        ("Place", "Player", replay.game.score_name, "Garnets", *(["Tokens of Life"] if has_tokens else []), "Result"),
        (
            (
                place or "",
                player,
                "" if score is None else replay.game.show_score(score),
                garnets,
                *([tokens or ""] if has_tokens else []),
                roles.get(player, ""),
            )
            for player, garnets, score, place, tokens in rows
        ),
    )
