"""A season on Discord: one connection for all its matches, and posting its own messages."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from hostkit.delivery.discord.courier import Courier
from hostkit.delivery.discord.logbook import Logbook, Pasted
from hostkit.delivery.discord.reading import from_now_on
from hostkit.delivery.discord.routes import Bot
from hostkit.engine.journal import Journal
from hostkit.engine.journal.connection import Connection
from hostkit.errors import BookError, NeedsHost, UsageError
from hostkit.match.connecting import Cast, enter_connection
from hostkit.match.ownership import read_journal
from hostkit.match.posting import Posting
from hostkit.match.session import Session, draw_secret
from hostkit.report import Report
from hostkit.season import advice
from hostkit.season.episode import Fate
from hostkit.season.journal import SeasonJournal
from hostkit.season.plan import full_roster
from hostkit.season.progress import SeasonProgress
from hostkit.season.session import SeasonSession
from hostkit.season.tabs import Fixture
from hostkit.steps import advise
from hostkit.storage import WriteOptions, open_book
from hostkit.storage.locations import is_same_book, located, place
from hostkit.storage.queue import in_turn


class SeasonPosting(Posting):
    _period = "episode"

    def __init__(self, open_session: Callable[[], SeasonSession]) -> None:
        self._open_session, session = open_session, open_session()
        session.require_original()
        self._run, location = session.run("check"), session.location
        self._report = session.report(self._run, advice.next_steps(self._run, location))
        if (connection := shared_connection(session, self._run.progress)) is None:
            raise UsageError(
                advise("There is nowhere to post. Connect the season to Discord.", "connect_discord", location)
            )
        courier, by_hand = None, []
        if (progress := self._run.progress) and not self._report.needs_host:
            # Only what the workbook holds is posted, and not what a sync would add.
            journal = session.begin_run("post")
            journal.connect(connection)
            gone = {
                p for each in progress.episodes for p, fate in each.fates.items() if fate in (Fate.LEFT, Fate.REPLACED)
            }
            audiences = [
                None,
                *(player for player in progress.players if player in progress.living or player not in gone),
            ]
            courier = Courier(journal, Bot(journal, audiences, progress.living), {})
            by_hand = [player for player in progress.living if player not in connection.links]
        super().__init__(location, courier, by_hand, is_stopped=courier is None)

    def _release(self, write: bool) -> Report:
        return self._report

    def _record(self) -> None:
        session = self._open_session()
        journal = session.begin_run("record")
        Logbook(journal.discord_key).fold_into(journal)
        session.record(journal)

    def _next_step(self) -> str:
        return advice.after_check(self._run, self._location)


def cast_of(session: SeasonSession) -> Cast:
    session.require_original()
    run = session.run("check")
    if run.stopped or (progress := run.progress) is None:
        raise NeedsHost(session.report(run, advice.next_steps(run, session.location)))
    matches = (read_journal(open_book(each, WriteOptions())) for each in _open_matches(session.location, progress))
    roster = full_roster(progress.plan.entrants, progress.results)
    return Cast(shared_connection(session, progress), progress.living, roster, [session.begin_run("check"), *matches])


def connect(
    session: SeasonSession, connection: Connection | None, sent_by_hand: Pasted | None, options: WriteOptions
) -> str:
    """Give the connection to the season and to each of its matches that is not over, and return the next step."""
    session.require_original()
    journal, run = session.begin_run("connect"), session.run("check")
    enter_connection(journal, connection, sent_by_hand, draw_secret())
    journal.set_home(journal.home or place(session.location))
    session.record(journal)
    for match in _open_matches(session.location, run.progress):
        in_turn(match, partial(_connect_match, match, connection, sent_by_hand, options))
    return advice.after_check(run, session.location)


def disconnect_abandoned(season: str, journal: SeasonJournal, progress: SeasonProgress) -> None:
    """Take the channels from each match that the season has gone on without, lest it read the next one's moves."""
    listed = [located(each.match, season) for each in progress.plan.fixtures]
    ever_listed = (located(match, season) for match in journal.results)
    dropped = [match for match in ever_listed if not any(is_same_book(match, each) for each in listed)]
    settled = [located(each.match, season) for each in _unfinished(progress) if _is_abandoned(each, progress)]
    options = WriteOptions()
    for match in (*dropped, *settled):
        # One that cannot be written now is tried again whenever the season is.
        with suppress(BookError, NeedsHost, UsageError):
            if _channels(read_journal(open_book(match, options))) & _channels(journal):
                in_turn(match, partial(_connect_match, match, None, None, options))


def shared_connection(session: SeasonSession, progress: SeasonProgress | None) -> Connection | None:
    """The season's connection, with the channels that substitutes were given in its matches."""
    if (connection := session.begin_run("check").connection) is None or progress is None:
        return connection
    for fixture in reversed(progress.plan.fixtures):
        if lacking := set(progress.players) - connection.links.keys():
            with suppress(BookError):
                theirs = read_journal(open_book(located(fixture.match, session.location), WriteOptions())).connection
                if theirs and theirs.server == connection.server:
                    connection = connection.with_links({to: link for to, link in theirs.links.items() if to in lacking})
    return connection


def _channels(journal: Journal) -> set[str]:
    """The ids of the players' channels."""
    return {link.channel for to, link in journal.connection.links.items() if to} if journal.connection else set()


def _open_matches(season: str, progress: SeasonProgress | None) -> list[str]:
    if progress is None:
        return []
    return [located(each.match, season) for each in _unfinished(progress) if not _is_abandoned(each, progress)]


def _unfinished(progress: SeasonProgress) -> Iterator[Fixture]:
    for fixture in progress.plan.fixtures:
        if (result := progress.results.get(fixture.match)) and (result.ending is None or result.ending.question):
            yield fixture


def _is_abandoned(fixture: Fixture, progress: SeasonProgress) -> bool:
    """Whether what a match was to decide has been settled in another way, as when the host names the winner."""
    settled = (each for each in progress.episodes if each.duel and not each.awaits_death_match)
    return bool(progress.champion) or any(fixture in episode.stage("death-match") for episode in settled)


def _connect_match(
    location: str, seasons: Connection | None, sent_by_hand: Pasted | None, options: WriteOptions
) -> None:
    session = Session("connect", open_book(location, options), location, options)
    session.connect(seasons and _for_match(seasons, session.run.journal), sent_by_hand)


def _for_match(seasons: Connection, journal: Journal) -> Connection:
    """A match that is under way reads its new channels from now on, and keeps its place in those that it has."""
    own = journal.connection.links if journal.connection and journal.connection.server == seasons.server else {}
    kept = {to: link for to, link in own.items() if link[:2] == seasons.links.get(to, link)[:2]}
    connection = from_now_on(seasons) if journal.started else seasons._replace(is_waiting=True)
    return connection.with_links(kept)
