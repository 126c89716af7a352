"""The state of a season, from the run of a `check`."""

from collections.abc import Iterator
from itertools import groupby

from hostkit.kit import Table
from hostkit.render.state.tabs import setting_states, tab_state
from hostkit.render.state.workbooks import EntrantState, EpisodeState, FixtureState, SeasonState
from hostkit.report import Report
from hostkit.season.progress import SeasonProgress
from hostkit.season.run import SeasonRun
from hostkit.season.standings import mark_of, public_episodes, standings
from hostkit.season.tabs import SEASON, Fixture, Settings
from hostkit.storage.locations import located

_CHART_HEADER = ("Place", "Player", "Garnets")


def season_state(run: SeasonRun, report: Report, revision: str, location: str, started: bool) -> SeasonState:
    inputs, progress = run.inputs, run.progress
    rows = standings(progress) if progress else []
    return SeasonState(
        revision=revision,
        title=(progress.plan.settings if progress else Settings()).title,
        started=started,
        report=report,
        connected=run.journal.connection is not None,
        settings=setting_states(Settings.columns, inputs.tables[SEASON.name], inputs.roster),
        tabs={name: tab_state(table, inputs.roster, report.problems) for name, table in inputs.tables.items()},
        players=tuple(EntrantState(row.player, row.garnets, row.out, row.place) for row in rows),
        episodes=tuple(_episodes(progress, location)) if progress else (),
        champion=progress.champion if progress else None,
        chart=_chart(progress) if progress else Table(_CHART_HEADER, ()),
    )


def _episodes(progress: SeasonProgress, location: str) -> Iterator[EpisodeState]:
    """Every episode that has a match, also one that waits for an earlier one to be over."""

    def match(fixture: Fixture) -> FixtureState:
        result = progress.results[fixture.match]
        finished = result.ending is not None and not result.ending.question
        return FixtureState(located(fixture.match, location), fixture.stage, result.title, finished)

    reached = {episode.number: episode for episode in progress.episodes}
    in_order = sorted(progress.plan.fixtures, key=lambda fixture: fixture.episode)
    for number, fixtures in groupby(in_order, lambda fixture: fixture.episode):
        matches = tuple(map(match, fixtures))
        if episode := reached.get(number):
            yield EpisodeState(number, matches, episode.over, episode.duel, episode.survivor)
        else:
            yield EpisodeState(number, matches)


def _chart(progress: SeasonProgress) -> Table:
    episodes = public_episodes(progress)
    return Table(
        (*_CHART_HEADER[:-1], *(f"Ep. {episode.number}" for episode in episodes), _CHART_HEADER[-1]),
        (
            (
                row.place or "",
                row.player,
                *(str(mark_of(each.fates[row.player])) if row.player in each.fates else "" for each in episodes),
                "" if row.out else row.garnets,
            )
            for row in standings(progress)
        ),
    )
