"""Making one workbook the original of its match, in place of any other."""

from hostkit.engine.journal import Journal
from hostkit.errors import BookError, NeedsHost
from hostkit.match.checkpoint import Checkpoint
from hostkit.match.home import journal_at
from hostkit.match.losses import losses
from hostkit.match.session import Session
from hostkit.render import copies
from hostkit.report import Problem, Report
from hostkit.steps import Advice, with_prefix
from hostkit.storage import BookBusy, WriteOptions, open_book
from hostkit.storage.locations import is_same_book, place


def claim(session: Session, options: WriteOptions, drop_lost: bool) -> Report:
    """Make this workbook the original.

    The old original gives way first, so that a run that is cut short never leaves two.
    """
    journal, here = session.run.journal, place(session.own_location)
    old_home, original, warnings = _trace_original(session)
    newest = session.last_written
    if old_home:
        newest = max(Checkpoint(old_home).read(), original.chain if original else [], key=len)
    lost = [*session.lost, *(losses(journal, newest) if old_home else ())]
    if lost and not drop_lost:
        step = copies.behind_original(session.location, old_home) if original else copies.older_copy(session.location)
        if old_home and not original:
            step = Advice("Nothing was written, since the match had gone further.", copies.go_on(session.location))
        raise NeedsHost(Report(step, needs_host=True, problems=tuple(lost)))

    if old_home and original:
        old = Session("claim", open_book(old_home, options), old_home, options)
        old.run.journal.set_home(here)
        old.record()
    if lost:
        _keep_routes(journal, Journal(newest))
    session.run.become_original(here)
    if journal.discord_key:
        session.open_channels().move_here()
    session.record()
    dropped = (Problem("warning", problem.text, problem.tab) for problem in lost)
    step = copies.claimed(session.location, old_home if original else None, dropped=bool(lost))
    return Report(step, problems=(*warnings, *dropped))


def _trace_original(session: Session) -> tuple[str, Journal | None, list[Problem]]:
    """Where the match was last hosted, if not here, and the journal there if it is still to be found."""
    home, visited = session.home, {session.own_location}
    while not any(is_same_book(home, each) for each in visited):
        visited.add(home)
        try:
            original = journal_at(home, session.run.journal)
        except BookBusy:
            raise
        except BookError as error:
            return (
                home,
                None,
                [Problem("warning", with_prefix("The old workbook was not told, so never use it again.", error.steps))],
            )
        if original is None or not original.home or is_same_book(original.home, home):
            return home, original, []
        home = original.home
    return "", None, []


def _keep_routes(journal: Journal, newer: Journal) -> None:
    """Players' sheets and Discord channels that were set up in the lost runs still belong to the match."""
    if newer.mail_key:
        journal.key_mail(newer.mail_key)
    if newer.discord_key and not journal.discord_key:
        journal.key_discord(newer.discord_key)
    if newer.connection and not journal.connection:
        journal.connect(newer.connection)
