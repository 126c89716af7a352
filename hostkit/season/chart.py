"""The Chart tab: players by episodes, in colour."""

from collections.abc import Iterator, Sequence

from hostkit.grid import Cell, Sheet, Style, width
from hostkit.kit import ordinal
from hostkit.render.exports.marks import CHART_MARKS, Mark
from hostkit.render.tabs import look, names
from hostkit.season.episode import Episode
from hostkit.season.progress import SeasonProgress
from hostkit.season.standings import SeasonStanding, mark_of, public_episodes, standings

CHART = "Chart"

_INK = "1F2937"
# The chart keeps its width from the first episode on, and has room for its key.
_FEWEST_COLUMNS = 8
_CENTRED = Style(align="center", ruled=True, colour=_INK)
_HEADER = Style(bold=True, colour="FFFFFF", fill=_INK, align="center")
_ASIDE = Style(colour="5F6670", align="left", indent=1)


def _cell(mark: Mark) -> Cell:
    """A result in its colour. All but the uneventful one are in bold capitals."""
    colour, stands_out = CHART_MARKS[mark].colour, mark is not Mark.SAFE
    style = _CENTRED._replace(bold=stands_out, size=10, fill=colour.fill, colour=colour.ink)
    return Cell(mark.upper() if stands_out else mark.lower(), style)


def chart_tab(progress: SeasonProgress | None) -> Sheet:
    episodes, rows = (public_episodes(progress), standings(progress)) if progress else ([], [])
    numbers = [episode.number for episode in episodes]
    last = max(numbers, default=0)
    numbers += (
        range(last + 1, last + 1 + _FEWEST_COLUMNS - len(numbers)) if not (progress and progress.champion) else ()
    )
    columns = max(len(numbers), _FEWEST_COLUMNS) + 3
    title = progress.plan.settings.title if progress else "The season has not started."

    sheet = Sheet(CHART, look.PUBLIC.dark, frozen_rows=3, gridlines=False, signed=True)
    name_width = min(max([12, *(width(row.player) + 4 for row in rows)]), 40)
    sheet.widths = [11, name_width, *[11] * (columns - 2), 15]
    sheet.rows = [
        [Cell(f"Public: safe to screenshot. {names.REWRITTEN}", look.PUBLIC.banner, columns), look.TO_HOST],
        [Cell(title, Style(bold=True, size=20, colour=_INK, align="left"), columns)],
        [Cell(text, _HEADER) for text in ("Place", "Player", *(f"Ep. {number}" for number in numbers), "Garnets")],
        *(_row(row, episodes, len(numbers)) for row in rows),
        [],
        *_key(episodes, columns),
    ]
    sheet.heights = dict.fromkeys(range(1, len(sheet.rows) + 1), 16) | {2: 32}
    return sheet


def _row(standing: SeasonStanding, episodes: Sequence[Episode], columns: int) -> list[Cell]:
    blank = Cell(None, _CENTRED)
    fates = [episode.fates.get(standing.player) for episode in episodes]
    return [
        Cell(ordinal(standing.place) if standing.place else None, _CENTRED),
        Cell(standing.player, _CENTRED._replace(bold=True)),
        *(_cell(mark_of(fate)) if fate else blank for fate in fates),
        *[blank] * (columns - len(fates)),
        blank if standing.out else Cell(standing.garnets, _CENTRED),
    ]


def _key(episodes: Sequence[Episode], columns: int) -> Iterator[list[Cell]]:
    """The marks that are in use, and beside them each episode's match."""
    marks = {mark_of(fate) for episode in episodes for fate in episode.fates.values()}
    used = [[_cell(mark), Cell(shown.meaning, _ASIDE, 4)] for mark, shown in CHART_MARKS.items() if mark in marks]
    for index in range(max(len(used), len(episodes))):
        row = used[index] if index < len(used) else [Cell(None, span=5)]
        if index < len(episodes):
            label = Cell(f"Ep. {episodes[index].number}", Style(bold=True, colour=_INK, align="center"))
            row += [label, Cell(episodes[index].title, _ASIDE, columns - 6)]
        yield row
