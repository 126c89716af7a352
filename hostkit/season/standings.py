"""Where each player stands, and the season as JSON values."""

from typing import Any, NamedTuple

from hostkit.kit import Player, ranked
from hostkit.render.exports.json_values import JSON_FORMAT
from hostkit.render.exports.marks import Mark
from hostkit.season.episode import Episode, Fate
from hostkit.season.progress import SeasonProgress

_RESULTS = {
    Fate.WON: "won",
    Fate.CHAMPION: "won",
    Fate.TOKEN: "token",
    Fate.SAFE: "safe",
    Fate.SURVIVED: "survived",
    Fate.ELIMINATED: "eliminated",
    Fate.LEFT: "eliminated",
    Fate.REPLACED: "eliminated",
    Fate.RUNNER_UP: "eliminated",
}


class SeasonStanding(NamedTuple):
    player: Player
    garnets: int
    out: int | None
    place: int | None
    fate: Fate | None
    """How their season ended, if it has."""


def standings(progress: SeasonProgress) -> list[SeasonStanding]:
    """Those who have lasted longest come first, and those who go out in the same episode share a place.

    A player who was replaced has no place, since their seat plays on.
    """
    fates = {player: fate for episode in progress.episodes for player, fate in episode.fates.items()}
    replaced = [player for player in progress.out if fates[player] is Fate.REPLACED]
    lasted = {
        p: (p == progress.champion, progress.out.get(p, float("inf"))) for p in progress.players if p not in replaced
    }
    rows: list[SeasonStanding] = []
    for group in ranked(lasted):
        place = len(rows) + 1
        for player in sorted(group, key=lambda each: -progress.garnets[each]):
            out = progress.out.get(player)
            ending = (place, fates[player]) if out or progress.champion else (None, None)
            rows.append(SeasonStanding(player, progress.garnets[player], out, *ending))
    return rows + [SeasonStanding(player, 0, progress.out[player], None, Fate.REPLACED) for player in replaced]


def mark_of(fate: Fate) -> Mark:
    return Mark[fate.name]


def public_episodes(progress: SeasonProgress) -> list[Episode]:
    return [episode for episode in progress.episodes if episode.title or episode.fates]


def season_json(progress: SeasonProgress, full: bool) -> dict[str, Any]:
    """A season as JSON values. Only the ledger is secret."""
    rows = {row.player: row for row in standings(progress)}
    data: dict[str, Any] = {
        "format": JSON_FORMAT,
        "title": progress.plan.settings.title,
        "players": {
            p: {"garnets": rows[p].garnets, "out": rows[p].out, "place": rows[p].place} for p in progress.players
        },
        "champion": progress.champion,
        "episodes": [
            {
                "episode": each.number,
                "title": each.title,
                "results": {p: _RESULTS[each.fates[p]] for p in progress.players if p in each.fates},
            }
            for each in public_episodes(progress)
        ],
        "chart": {
            str(each.number): {p: mark_of(each.fates[p]).value for p in progress.players if p in each.fates}
            for each in public_episodes(progress)
        },
    }
    if full:
        keys = ("episode", "from", "to", "garnets", "reason")
        data["ledger"] = [dict(zip(keys, movement[:5], strict=True)) for movement in progress.garnets.movements]
    return data
