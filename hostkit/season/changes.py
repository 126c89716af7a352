"""All that a run writes into a season's workbook."""

from collections.abc import Iterator, Mapping, Sequence

from hostkit.grid import Sheet
from hostkit.kit import BANK, Block, Player, Table, counted, listing
from hostkit.kit.tabs import Tab
from hostkit.render.advice import audiences
from hostkit.render.tabs import look, names
from hostkit.render.tabs.host import host_page, list_tabs
from hostkit.render.tabs.inputs import Offer, headed_tab, list_settings, theme_of
from hostkit.render.tabs.messages import dm_tab, public_tab
from hostkit.render.tabs.page import Page
from hostkit.render.tabs.records import journal_tab, movements_tab, problems_tab
from hostkit.report import Problem
from hostkit.season.chart import CHART, chart_tab
from hostkit.season.episode import Fate
from hostkit.season.inputs import SeasonInputs
from hostkit.season.journal import SeasonJournal
from hostkit.season.progress import SeasonProgress
from hostkit.season.standings import SeasonStanding, standings
from hostkit.season.tabs import SEASON, Fixture, Settings

_UNIT = "Episode"
_ENDINGS = {
    None: "Still in",
    Fate.CHAMPION: "Champion",
    Fate.RUNNER_UP: "Finalist",
    Fate.ELIMINATED: "Eliminated",
    Fate.LEFT: "Left",
    Fate.REPLACED: "Replaced",
}


def output_tabs(journal: SeasonJournal) -> dict[str, look.Theme]:
    """The tabs that hostkit writes whole, in the order in which they are added."""
    return {
        names.HOST: look.SECRET,
        names.PROBLEMS: look.SECRET,
        names.PUBLIC: look.PUBLIC,
        names.STANDINGS: look.PUBLIC,
        CHART: look.PUBLIC,
        names.LEDGER: look.SECRET,
        names.JOURNAL: look.SECRET,
        **dict.fromkeys(names.dm_tabs(journal.addressees).values(), look.PRIVATE),
    }


def blank_tab(tab: Tab, players: Sequence[str], choices: Offer) -> Sheet:
    sheet = headed_tab(tab, players, choices)
    if tab is SEASON:
        list_settings(sheet, Settings.columns, choices)
    return sheet


def output_sheets(
    inputs: SeasonInputs,
    journal: SeasonJournal,
    progress: SeasonProgress | None,
    next_step: str,
    problems: Sequence[Problem],
) -> list[Sheet]:
    """The season's output tabs, with Host first."""
    index = {table.grid.name: theme_of(table.tab) for table in inputs.tables.values() if table.exists}
    said = journal.said.values()
    return [
        _host_tab(progress, next_step, list(_news(journal, problems)), index | output_tabs(journal)),
        problems_tab(problems, _UNIT),
        public_tab([each for each in said if each.to is None], _UNIT),
        _standings_tab(progress),
        chart_tab(progress),
        _ledger_tab(progress, inputs.roster.players),
        journal_tab(journal.chain),
        *(
            dm_tab(name, player, [each for each in said if each.to == player], _UNIT)
            for player, name in names.dm_tabs(journal.addressees).items()
        ),
    ]


def _host_tab(
    progress: SeasonProgress | None, next_step: str, news: Sequence[Block], tabs: Mapping[str, look.Theme]
) -> Sheet:
    page = host_page(_status(progress), next_step)
    page.add(news)
    if progress and progress.plan.fixtures:
        page.band("The matches")
        fixtures = sorted(progress.plan.fixtures, key=lambda fixture: fixture.episode)
        rows = ((each.episode, each.stage, each.match, _progress(progress, each)) for each in fixtures)
        page.table(Table((_UNIT, "Stage", "Match", "Result"), rows))
        page.gap()
        held = sum(progress.garnets[player] for player in progress.players)
        paid = sum(movement.garnets for movement in progress.garnets.movements if movement.source == BANK)
        returned = sum(movement.garnets for movement in progress.garnets.movements if movement.target == BANK)
        page.across(f"Garnets: the Bank has paid out {paid} and taken back {returned}, and the players hold {held}.")
    list_tabs(page, tabs)
    return page.sheet()


def _status(progress: SeasonProgress | None) -> str:
    if progress is None:
        return "The season has not started"
    title = progress.plan.settings.title
    if progress.champion:
        return f"{title}: finished"
    return f"{title}: episode {progress.episodes[-1].number}" if progress.episodes else f"{title}: not started"


def _news(journal: SeasonJournal, problems: Sequence[Problem]) -> Iterator[Block]:
    said = journal.said.values()
    if newest := max((each.run for each in said), default=0):
        recipients = audiences(each.to for each in said if each.run == newest)
        yield f"Send the newest messages, if you have not yet. They are on top of their tabs: {recipients}."
    if problems:
        yield f"See {names.PROBLEMS}: {counted(len(problems), 'problem')}."


def _progress(progress: SeasonProgress, fixture: Fixture) -> str:
    ending = progress.results[fixture.match].ending
    if ending is None:
        return "Not finished"
    return f'Waiting for "{ending.question}"' if ending.question else f"Won by {listing(ending.winners)}"


def _standings_tab(progress: SeasonProgress | None) -> Sheet:
    page = Page(names.STANDINGS, look.PUBLIC, f"Public: safe to screenshot. {names.REWRITTEN}")
    if progress is None:
        page.across("The season has not started.", look.ASIDE)
        return page.sheet()
    which = "final standings" if progress.champion else "standings"
    page.across(f"{progress.plan.settings.title}: {which}", look.PUBLIC.heading)
    header = ("Place", "Player", "Garnets", "Main matches won", "Death Matches won", "Result")
    page.table(Table(header, (_standing_row(progress, row) for row in standings(progress))))
    if not progress.champion:
        page.gap()
        page.across("A match's garnets count once it has finished.", look.ASIDE)
    return page.sheet(frozen_rows=3)


def _standing_row(progress: SeasonProgress, row: SeasonStanding) -> tuple[str | int, ...]:
    won = sum(row.player in episode.main.winners for episode in progress.episodes if episode.main)
    survived = sum(row.player == episode.survivor for episode in progress.episodes)
    result = _ENDINGS[row.fate] + (f" in episode {row.out}" if row.out else "")
    return row.place or "", row.player, "" if row.out else row.garnets, won or "", survived or "", result


def _ledger_tab(progress: SeasonProgress | None, listed: Sequence[Player]) -> Sheet:
    if progress is None:
        return movements_tab([], None, listed, _UNIT)
    return movements_tab(progress.garnets.movements, progress.garnets.balances, progress.players, _UNIT)
