"""The season's chart as a picture. It shows what the Chart tab does, which is public."""

from hostkit.kit import ordinal
from hostkit.render.images import Picture
from hostkit.render.images.canvas import INK, MUTED, PANEL, PAPER
from hostkit.render.images.charts import Badge, Chart, ChartRow, draw_chart
from hostkit.season.episode import Fate
from hostkit.season.progress import SeasonProgress
from hostkit.season.standings import public_episodes, standings

_BADGES = {
    Fate.WON: Badge("W", "Won the match", "#23763B", INK),
    Fate.TOKEN: Badge("T", "Token of Life", "#A9DFB5", PAPER),
    Fate.SAFE: Badge("\u2013", "Safe", PANEL, MUTED),
    Fate.SURVIVED: Badge("D", "Won the Death Match", "#FDBA74", PAPER),
    Fate.ELIMINATED: Badge("X", "Eliminated", "#B91C1C", INK),
    Fate.LEFT: Badge("L", "Left", "#6B7280", INK),
    Fate.REPLACED: Badge("R", "Replaced", "#6B7280", INK),
    Fate.RUNNER_UP: Badge("F", "Finalist", "#C7B8EA", PAPER),
    Fate.CHAMPION: Badge("C", "Champion", "#FACC15", PAPER),
}


def chart_pictures(progress: SeasonProgress) -> list[Picture]:
    """None until an episode has a result."""
    episodes = [episode for episode in public_episodes(progress) if episode.fates]
    if not episodes:
        return []
    rows = [
        ChartRow(
            ordinal(row.place) if row.place else "",
            row.player,
            [_BADGES[each.fates[row.player]] if row.player in each.fates else None for each in episodes],
            "" if row.out else str(row.garnets),
        )
        for row in standings(progress)
    ]
    title, numbers = progress.plan.settings.title, [str(episode.number) for episode in episodes]
    key = [badge for badge in _BADGES.values() if any(badge in row.badges for row in rows)]
    pngs = draw_chart(Chart(title, ("Episode", numbers, "Garnets"), rows, key))
    alt = f"{title}: how each player fared in each episode."
    return [Picture(f"chart-{number}.png", alt, png) for number, png in enumerate(pngs, 1)]
