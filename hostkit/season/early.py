"""A match that was prepared early takes its players, garnets and last winners from its season when it starts."""

from hostkit.engine.journal import Prepared
from hostkit.errors import BookError, NeedsHost, UsageError
from hostkit.kit import Player, Roster, listing
from hostkit.kit.rows import RowReading
from hostkit.parsing.editing import Overlay, filled_rows, pass_on, type_into
from hostkit.parsing.inputs import Inputs, Tabs, find_table, read_inputs
from hostkit.parsing.settings import MatchTab, setting_columns
from hostkit.parsing.standard import MATCH, PLAYERS
from hostkit.parsing.table import InputTab
from hostkit.report import Problem
from hostkit.season.casting import TooSoon, final_cast, seats
from hostkit.season.plan import full_roster
from hostkit.season.progress import SeasonProgress
from hostkit.season.session import SeasonSession
from hostkit.season.tabs import EPISODES, Fixture
from hostkit.storage import WriteOptions, open_book
from hostkit.storage.locations import is_same_book, located


def read_with_cast(book: Tabs, location: str, prepared: Prepared) -> Inputs:
    """The input tabs with the cast typed in. If the season cannot give it yet, a problem keeps the match waiting."""
    inputs, season = read_inputs(book, None), located(prepared.season, location)
    players, match = find_table(book, PLAYERS), MatchTab(find_table(book, MATCH))
    if not (players.headed and match.table.headed):
        return inputs
    try:
        progress = _progress(season)
        unset = [name for name in setting_columns(inputs.game) if not match.text(name)]
        casting = final_cast(progress, _fixture(progress, season, location), prepared.players, unset)
        rows = {Player(row["Player"]): row for row in seats(progress, casting.players, season, location)}
        _seat(players, rows, full_roster(progress.plan.entrants, progress.results))
    except (TooSoon, BookError, UsageError) as reason:
        inputs.tables[PLAYERS.name].reject(f"This match takes its players from {season} when it starts. {reason}")
        return inputs
    for name, winner in casting.settings.items():
        match.write(name, winner)

    inputs = read_inputs(Overlay(Overlay(book, players), match.table), None)
    pass_on(players, inputs.tables)
    pass_on(match.table, inputs.tables)
    garnets = listing(f"{player} {row['Garnets']}" for player, row in rows.items())
    inputs.warnings.append(Problem("warning", f"The players and their garnets come from the season: {garnets}."))
    inputs.warnings += (Problem("warning", note, MATCH.name) for note in casting.notes)
    return inputs


def _progress(season: str) -> SeasonProgress:
    """The season as a sync would leave it."""
    session = SeasonSession(open_book(season, WriteOptions()), season)
    try:
        session.require_newest()
    except NeedsHost:
        raise TooSoon("An older copy has replaced the season. Check the season, which says what to do.") from None
    run = session.run("check")
    if run.stopped or run.progress is None:
        raise TooSoon("The season has problems. Check the season, and mend those first.")
    return run.progress


def _fixture(progress: SeasonProgress, season: str, match: str) -> Fixture:
    for fixture in progress.plan.fixtures:
        if is_same_book(located(fixture.match, season), match):
            return fixture
    raise TooSoon(f"The season does not list this workbook. Type its place under Match in {EPISODES.name}.")


def _seat(table: InputTab, rows: dict[Player, RowReading], roster: Roster) -> None:
    """Clear the rows of those who are out, and add any newcomer. The others keep all but their garnets."""
    unseated = dict(rows)
    for number, cells in filled_rows(table).items():
        player = roster.find(cells.get("Player", ""))
        if player and player in rows:
            unseated.pop(player, None)
            type_into(table, number, {"Garnets": rows[player]["Garnets"]}, roster)
        elif player:
            type_into(table, number, dict.fromkeys(cells, ""), roster)
    for row in unseated.values():
        table.append(row)
