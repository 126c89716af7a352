"""Making a season's workbook, and the workbook of its next match."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import get_args

from hostkit.engine.journal import Prepared
from hostkit.engine.journal.connection import Connection
from hostkit.errors import BookError, MaybeWritten, NeedsHost, UsageError
from hostkit.formulas.design import Design
from hostkit.grid import Changes, Sheet
from hostkit.kit import listing
from hostkit.kit.rows import RowReading
from hostkit.kit.words import quoted, tidy
from hostkit.match.checkpoint import Checkpoint
from hostkit.match.creation import Draft, NewBook, locate_new, new_match, require_game, setting_values
from hostkit.match.ownership import read_journal
from hostkit.parsing.inputs import read_inputs
from hostkit.render.advice import then_save
from hostkit.render.tabs import names
from hostkit.render.tabs.inputs import PLAYERS_RANGE, fill_tab
from hostkit.report import Report
from hostkit.season import advice
from hostkit.season.casting import TooSoon, cast, expected_seats, seats
from hostkit.season.changes import blank_tab, output_sheets, output_tabs
from hostkit.season.inputs import SeasonInputs
from hostkit.season.journal import SeasonJournal
from hostkit.season.run import SeasonRun
from hostkit.season.session import SeasonSession
from hostkit.season.tabs import EPISODES, INPUT_TABS, PLAYERS, SEASON, Settings, Stage
from hostkit.steps import Advice, advise
from hostkit.storage import WriteOptions, create_book, is_url, open_book
from hostkit.storage.locations import as_written
from hostkit.storage.queue import in_turn

Location = str | os.PathLike[str]


def new_season(
    location: Location,
    players: Iterable[str],
    garnets: int,
    options: WriteOptions,
    settings: Mapping[str, str] | None = None,
) -> NewBook:
    """Make a season's workbook. Nothing is published until its first sync or episode, so all of it may be edited."""
    sheets = _draft([{"Player": name, "Garnets": str(garnets)} for name in map(tidy, players) if name], settings or {})
    inputs = SeasonInputs(Draft(sheets), {})
    if inputs.plan is None:
        raise UsageError("\n".join(dict.fromkeys(problem.text for problem in inputs.problems)))
    book = locate_new(os.fspath(location), inputs.plan.settings.title)
    _write(book, options, sheets, inputs)
    Checkpoint(book).forget()
    return NewBook(book, Report(advice.before_start(book)))


def new_template(path: Path) -> None:
    """Make a season's workbook with no players."""
    sheets = _draft([], {})
    _write(str(path), WriteOptions(), sheets, SeasonInputs(Draft(sheets), {}), label="YOUR-FILE.xlsx")


def new_episode(
    game: str,
    match_location: Location,
    season_location: Location,
    stage: str,
    settings: Mapping[str, str],
    players: Sequence[str] | None,
    options: WriteOptions,
    design: Design | None = None,
) -> NewBook:
    """Make the season's next match, add it to Episodes, and sync the season."""
    match, season = os.fspath(match_location), os.fspath(season_location)
    return in_turn(season, lambda: _new_episode(game, match, season, stage, settings, players, options, design))


def _new_episode(
    game: str,
    match: str,
    season: str,
    stage: str,
    settings: Mapping[str, str],
    players: Sequence[str] | None,
    options: WriteOptions,
    design: Design | None,
) -> NewBook:
    rules, part = require_game(game), _require_stage(stage)
    if Path(match).suffix.lower() != ".xlsx":
        # A match online cannot be taken away again, so first make sure that the season may be written.
        open_book(season, options).commit(Changes([], {}, names.HOST))
    session = SeasonSession(open_book(season, options), season)
    session.require_newest()
    run = session.run("new")
    if (report := session.report(run, advice.next_steps(run, season))).needs_host or run.progress is None:
        raise _not_made(report, "")
    try:
        casting = cast(run.progress, rules, part, settings, players)
    except TooSoon as reason:
        raise _not_made(report, f" {reason}") from None
    match = locate_new(match, casting.settings.get("title", rules.title))
    row = {"Episode": str(casting.episode), "Match": as_written(match, season), "Stage": part}
    if any(fixture.match == row["Match"] for fixture in run.progress.plan.fixtures):
        raise UsageError(f"{match} is in this season already. Pick another name.")

    rows = {PLAYERS.name: list(seats(run.progress, casting.players, season, match))}
    if is_left_over := _is_left_over(match, rules.name, casting.settings, rows[PLAYERS.name], options):
        made = Report("")
    else:
        chosen = None if players is None else list(map(str, casting.players))
        prepared = Prepared(as_written(season, match), chosen) if casting.is_early else None
        _, made = new_match(
            game,
            match,
            casting.players,
            casting.settings,
            rows,
            allow_link_sharing=options.allow_link_sharing,
            prepared=prepared,
            open_seats=expected_seats(run.progress, part, chosen) if prepared else 0,
            design=design and design.without("stakes"),
            connection=_connection(session, run),
        )
    run = _enter(session, row, match, season, keep=is_left_over)
    has_faults = any(problem.kind != "warning" for problem in made.problems)
    steps = [
        *advice.send_messages(run, season),
        *casting.notes,
        f"Fill in the cells of {match} that its {names.PROBLEMS} tab lists." if has_faults else "",
        f"Look over the rulings in {match}{then_save(match)}.",
        _start_later(casting.episode - 1, match)
        if casting.is_early
        else advise("Start the match, which writes its opening post.", "start", match),
        advise("When it is over, sync the season.", "sync", season),
    ]
    report = session.report(run, Advice(*steps))
    return NewBook(match, replace(report, problems=made.problems + report.problems, pending=()))


def _connection(session: SeasonSession, run: SeasonRun) -> Connection | None:
    """The channels that a new match inherits. A copy of a season is for practice, so it passes on none."""
    if run.journal.connection is None or session.is_copy:
        return None
    from hostkit.season.discord import shared_connection

    return shared_connection(session, run.progress)


def _start_later(episode: int, match: str) -> Advice:
    return Advice(
        f"Episode {episode} is not over, so the players are provisional, and nothing has been dealt.",
        advise("Once it is, start the match, which takes its players and garnets from the season.", "start", match),
    )


def _is_left_over(
    match: str, game: str, settings: Mapping[str, str], seats: Sequence[RowReading], options: WriteOptions
) -> bool:
    """Whether the workbook is there already, unstarted and as this command makes it, from a run that was cut short."""
    try:
        book = open_book(match, options)
        inputs, journal = read_inputs(book, None), read_journal(book)
    except (BookError, NeedsHost):
        return False
    found = [line.reading for line in inputs.tables[PLAYERS.name].lines]
    return (
        bool(journal.chain)
        and not journal.started
        and inputs.game.name == game
        and all(inputs.match.text(name) == tidy(value) for name, value in settings.items())
        and [(s["Player"], s.get("Garnets")) for s in found] == [(s["Player"], s["Garnets"]) for s in seats]
    )


def _enter(session: SeasonSession, row: RowReading, match: str, season: str, keep: bool) -> SeasonRun:
    """Add a new match to the season, or else take it away again, so that the command can simply be repeated."""
    try:
        session.add_fixture(row)
        run = session.run("new")
        if (report := session.report(run, advice.next_steps(run, season))).needs_host:
            raise NeedsHost(replace(report, messages=()))
        session.write(run)
    except (BookError, NeedsHost) as error:
        if keep or isinstance(error, MaybeWritten):
            raise
        if not is_url(match):
            Path(match).unlink()
            raise
        cells = ", ".join(f"{header} {text}" for header, text in row.items())
        add_row = f"The match is made, so then add this row to {EPISODES.name}: {cells}."
        raise BookError(Advice(*error.steps, add_row)) from None
    return run


def _not_made(report: Report, why: str) -> NeedsHost:
    step = Advice(f"No match was made.{why}", report.next_step)
    return NeedsHost(replace(report, next_step=step, needs_host=True, finished=False, messages=()))


def _require_stage(text: str) -> Stage:
    stages: tuple[Stage, ...] = get_args(Stage)
    for stage in stages:
        if stage == text:
            return stage
    raise UsageError(f"There is no stage {quoted(text)}. Use {listing(stages, 'or')}.")


def _draft(entrants: Sequence[RowReading], settings: Mapping[str, str]) -> dict[str, Sheet]:
    sheets = {tab.name: blank_tab(tab, [each["Player"] for each in entrants], PLAYERS_RANGE) for tab in INPUT_TABS}
    fill_tab(sheets[PLAYERS.name], PLAYERS, entrants)
    values = setting_values({column.header: column for column in Settings.columns}, settings)
    for row in sheets[SEASON.name].rows[1:]:
        row[1] = row[1]._replace(value=values.get(str(row[0].value)))
    return sheets


def _write(
    location: str, options: WriteOptions, sheets: Mapping[str, Sheet], inputs: SeasonInputs, label: str = ""
) -> None:
    book, journal = create_book(location, names.HOST, options), SeasonJournal()
    journal.claim_tabs(output_tabs(journal))
    host, *outputs = output_sheets(inputs, journal, None, advice.before_start(label or book.label), [])
    book.commit(Changes([host, *sheets.values(), *outputs], {name: {} for name in sheets}, names.HOST))
