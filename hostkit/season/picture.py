"""The season's chart as a picture. It shows what the Chart tab does, which is public."""

from hostkit.kit import ordinal
from hostkit.render.exports.marks import CHART_MARKS
from hostkit.render.images import Picture
from hostkit.render.images.charts import Badge, Chart, ChartRow, draw_chart
from hostkit.season.progress import SeasonProgress
from hostkit.season.standings import mark_of, public_episodes, standings

_BADGES = {
    mark: Badge(letter, meaning, f"#{colour.fill}", f"#{colour.ink}")
    for mark, (colour, letter, meaning) in CHART_MARKS.items()
}


def chart_pictures(progress: SeasonProgress) -> list[Picture]:
    """The chart, in as many pictures as it takes. There are none until an episode has a result."""
    episodes = [episode for episode in public_episodes(progress) if episode.fates]
    if not episodes:
        return []
    rows = [
        ChartRow(
            ordinal(row.place) if row.place else "",
            row.player,
            [_BADGES[mark_of(each.fates[row.player])] if row.player in each.fates else None for each in episodes],
            "" if row.out else str(row.garnets),
        )
        for row in standings(progress)
    ]
    title, numbers = progress.plan.settings.title, [str(episode.number) for episode in episodes]
    key = [badge for badge in _BADGES.values() if any(badge in row.badges for row in rows)]
    pngs = draw_chart(Chart(title, ("Episode", numbers, "Garnets"), rows, key))
    alt = f"{title}: how each player fared in each episode."
    return [Picture(f"chart-{number}.png", alt, png) for number, png in enumerate(pngs, 1)]
