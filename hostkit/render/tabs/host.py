"""The Host tab: what to do next, how the round stands, the secret state, and the working."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.trial import Trial
from hostkit.engine.replay.wording import show_time
from hostkit.engine.run import Run
from hostkit.grid import Sheet, Style
from hostkit.kit import Block, Heading, Player, Table, counted, listing
from hostkit.kit.tabs import Tab
from hostkit.render.advice import audiences
from hostkit.render.state.values import RowState
from hostkit.render.tabs import look, names
from hostkit.render.tabs.outcomes import REFUSED, REPLACED, moves_table
from hostkit.render.tabs.page import Page
from hostkit.report import Problem

_MISSING, _ILLEGAL = "MISSING", "ILLEGAL"
_STATUS_STYLES = {
    _MISSING: look.TABLE_ALERT,
    _ILLEGAL: look.TABLE_ALERT,
    REFUSED: look.TABLE_CAUTION,
    REPLACED: look.TABLE_FAINT,
}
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
    run: Run,
    replay: Replay,
    next_step: str,
    problems: Sequence[Problem],
    tabs: Mapping[str, look.Theme],
    moves: Mapping[str, Mapping[int, RowState]],
) -> Sheet:
    page = host_page(
        f"{replay.script.title}: {'finished' if replay.finished else f'round {replay.round} is open'}", next_step
    )
    page.add(_news(run, problems))
    if run.trial:
        page.band(f"Round {replay.round}")
        page.add(_deadlines(replay))
        page.table(_round_table(replay, run.trial), _status_style)
        if (table := moves_table(moves, replay.round, replay.host.players)).rows:
            page.gap()
            page.add([Heading("The moves so far, as if the round closed now")])
            page.table(table, _status_style)
    page.band("The secret state")
    page.add(replay.game.secrets())
    list_tabs(page, tabs)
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
    """A sentence each on the newest messages, the problems and the rows typed ahead."""
    said = run.journal.said.values()
    if newest := max((each.run for each in said), default=0):
        recipients = audiences(each.to for each in said if each.run == newest)
        yield f"Send the newest messages, if you have not yet. They are on top of their tabs: {recipients}."
    current = [each for each in problems if each.round is None or (run.replay and each.round == run.replay.round)]
    if tally := [(kind, len(list(same))) for kind, same in groupby(each.kind for each in current) if kind != "missing"]:
        counts = (
            counted(number, kind) if kind in ("question", "warning") else f"{number} {kind}" for kind, number in tally
        )
        yield f"See {names.PROBLEMS}: {listing(counts)}."
    if later := len(run.intake.waiting):
        yield f"{counted(later, 'row')} typed ahead will be read when due."


def _deadlines(replay: Replay) -> Iterator[str]:
    """The open round's deadline, and then each other time with the players who have it."""
    usual = replay.deadline(replay.round, None)
    if usual:
        yield f"Deadline: {show_time(usual)}."
    others = defaultdict(list)
    for player in replay.host.present:
        if (own := replay.deadline(replay.round, player)) and own != usual:
            others[own].append(player)
    for deadline, players in sorted(others.items()):
        yield f"Deadline for {listing(players)}: {show_time(deadline)}."


def _round_table(replay: Replay, trial: Trial) -> Table:
    """Each player's garnets, how they stand in each tab of moves, and how many rounds they have missed."""
    players = replay.host.players
    played = (tab for tab in replay.script.tabs.values() if tab.played_in(replay.round))
    tabs = [tab for tab in played if tab.timing == "sealed" or tab.in_turn]
    columns: list[tuple[str, Sequence[str | int]]] = [
        ("Player", players),
        ("Garnets", [replay.host.garnets(player) for player in players]),
        *((tab.name, [_status(tab, player, trial) for player in players]) for tab in tabs),
    ]
    if any(missed := [replay.rounds_missed(player) for player in players]):
        columns.append(("Rounds missed", [count or "" for count in missed]))
    return Table((header for header, _ in columns), zip(*(cells for _, cells in columns), strict=True))


def _status_style(header: str, text: str) -> Style | None:
    """The style that makes a missing or refused move stand out."""
    if header in ("Player", "Move"):
        return None
    return look.TABLE_CAUTION if text.endswith(" illegal") else _STATUS_STYLES.get(text)


def _status(tab: Tab, player: Player, trial: Trial) -> str:
    """How a player stands in a sealed tab, such as `MISSING` or `2 in, 1 illegal`."""
    plays = trial.sent.get((tab, player), [])
    refused = sum(play.submission.id in trial.refused for play in plays)
    if tab in trial.missing.get(player, ()):
        return _ILLEGAL if refused and not trial.has_legal(tab, player) else _MISSING
    if not plays:
        return ""
    legal = "in" if tab.one_row else f"{len(plays) - refused} in"
    return f"{legal}, {refused} illegal" if refused else legal


def list_tabs(page: Page, tabs: Mapping[str, look.Theme]) -> None:
    """Add links to the tabs, grouped by colour."""
    page.band("The tabs")
    for theme, legend in _LEGEND.items():
        if links := [name for name in tabs if tabs[name] == theme and name != names.HOST]:
            page.across(legend, look.ASIDE)
            page.links(links, theme)
