"""Where each player stands, and the season as JSON values."""

from typing import Any, NamedTuple

from hostkit.kit import Player, ranked
from hostkit.render.exports.json_values import JSON_FORMAT
from hostkit.season.episode import Episode, Fate
from hostkit.season.progress import Story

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


class Standing(NamedTuple):
    player: Player
    garnets: int
    out: int | None
    place: int | None
    fate: Fate | None
    """How their season ended, if it has."""


def standings(story: Story) -> list[Standing]:
    """Those who have lasted longest come first, and those who go out in the same episode share a place.

    A player who was replaced has no place, since their seat plays on.
    """
    fates = {player: fate for episode in story.episodes for player, fate in episode.fates.items()}
    replaced = [player for player in story.out if fates[player] is Fate.REPLACED]
    lasted = {p: (p == story.champion, story.out.get(p, float("inf"))) for p in story.players if p not in replaced}
    rows: list[Standing] = []
    for group in ranked(lasted):
        place = len(rows) + 1
        for player in sorted(group, key=lambda each: -story.garnets[each]):
            out = story.out.get(player)
            ending = (place, fates[player]) if out or story.champion else (None, None)
            rows.append(Standing(player, story.garnets[player], out, *ending))
    return rows + [Standing(player, 0, story.out[player], None, Fate.REPLACED) for player in replaced]


def public_episodes(story: Story) -> list[Episode]:
    return [episode for episode in story.episodes if episode.title or episode.fates]


def season_json(story: Story, full: bool) -> dict[str, Any]:
    """Only the ledger is secret."""
    rows = {row.player: row for row in standings(story)}
    data: dict[str, Any] = {
        "format": JSON_FORMAT,
        "title": story.plan.settings.title,
        "players": {p: {"garnets": rows[p].garnets, "out": rows[p].out, "place": rows[p].place} for p in story.players},
        "champion": story.champion,
        "episodes": [
            {
                "episode": each.number,
                "title": each.title,
                "results": {p: _RESULTS[each.fates[p]] for p in story.players if p in each.fates},
            }
            for each in public_episodes(story)
        ],
    }
    if full:
        keys = ("episode", "from", "to", "garnets", "reason")
        data["ledger"] = [dict(zip(keys, movement[:5], strict=True)) for movement in story.garnets.movements]
    return data
