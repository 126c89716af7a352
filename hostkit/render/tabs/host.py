"""The Host tab: what to do next, how the round stands, the secret state, and the working."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.trial import Trial
from hostkit.engine.replay.wording import show_time
from hostkit.engine.run import Run
from hostkit.grid import Sheet
from hostkit.kit import Block, Player, Table, counted, listing
from hostkit.kit.tabs import Tab
from hostkit.render.advice import audiences
from hostkit.render.tabs import look, names
from hostkit.render.tabs.page import Page
from hostkit.report import Problem

_LEGEND = {
    look.INPUT: "Blue: type here during play",
    look.SETUP: "Amber: the setup, which is secret, and is settled before the start",
    look.PUBLIC: "Green: public",
    look.PRIVATE: "Purple: for one player",
    look.SECRET: "Red: for you alone",
}


def unstarted_host_tab(title: str, next_step: str, tabs: Mapping[str, look.Theme]) -> Sheet:
    page = host_page(f"{title}: not started", next_step)
    list_tabs(page, tabs)
    return page.sheet()


def host_tab(
    run: Run, replay: Replay, next_step: str, problems: Sequence[Problem], tabs: Mapping[str, look.Theme]
) -> Sheet:
    page = host_page(
        f"{replay.script.title}: {'finished' if replay.finished else f'round {replay.round} is open'}", next_step
    )
    page.add(_news(run, problems))
    if run.trial:
        page.band(f"Round {replay.round}")
        page.table(_round_table(replay, run.trial))
    list_tabs(page, tabs)
    page.band("The secret state")
    page.add(replay.game.secrets())
    for round, blocks in sorted(replay.log.working.items(), reverse=True):
        page.band(f"The working of round {round}")
        page.add(blocks)
    return page.sheet()


def host_page(status: str, next_step: str) -> Page:
    page = Page(names.HOST, look.SECRET, f"Secret: this whole workbook is for the host alone. {names.REWRITTEN}", None)
    page.band(status)
    page.across(f"Next: {next_step}", look.CALLOUT)
    return page


def _news(run: Run, problems: Sequence[Problem]) -> Iterator[Block]:
    said = run.journal.said.values()
    if newest := max((each.run for each in said), default=0):
        recipients = audiences(each.to for each in said if each.run == newest)
        yield f"Send the newest messages, if you have not yet. They are on top of their tabs: {recipients}."
    current = [each for each in problems if each.round is None or (run.replay and each.round == run.replay.round)]
    if tally := [(kind, len(list(same))) for kind, same in groupby(each.kind for each in current) if kind != "missing"]:
        yield f"See {names.PROBLEMS}: {listing(f'{number} {kind}' for kind, number in tally)}."
    if later := len(run.intake.waiting):
        yield f"{counted(later, 'row')} typed ahead will be read when due."


def _round_table(replay: Replay, trial: Trial) -> Table:
    tabs = [tab for tab in replay.script.tabs.values() if tab.timing == "sealed" and tab.played_in(replay.round)]
    timed = any(round == replay.round for round, _ in replay.script.deadlines)

    def row(player: Player) -> Iterator[str | int]:
        yield from (player, replay.host.garnets(player))
        yield from (_status(tab, player, trial) for tab in tabs)
        if timed:
            deadline = replay.script.deadline(replay.round, player)
            yield show_time(deadline) if deadline else ""

    return Table(
        ("Player", "Garnets", *(tab.name for tab in tabs), *["Deadline"] * timed), map(row, replay.host.players)
    )


def _status(tab: Tab, player: Player, trial: Trial) -> str:
    plays = trial.sent.get((tab, player), [])
    refused = sum(play.submission.id in trial.refused for play in plays)
    if tab in trial.missing.get(player, ()):
        return "ILLEGAL" if refused else "MISSING"
    if not plays:
        return ""
    legal = "in" if tab.one_row else f"{len(plays) - refused} in"
    return f"{legal}, {refused} illegal" if refused else legal


def list_tabs(page: Page, tabs: Mapping[str, look.Theme]) -> None:
    page.band("The tabs")
    for theme, legend in _LEGEND.items():
        if links := [name for name in tabs if tabs[name] == theme and name != names.HOST]:
            page.across(legend, look.ASIDE)
            page.links(links, theme)
