"""`post`: one session releases the results, and a second records what Discord took."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from hostkit.engine.posts import Post
from hostkit.errors import BookError, UsageError
from hostkit.kit import counted
from hostkit.match.session import Session
from hostkit.render import advice
from hostkit.render.reports import as_messages
from hostkit.render.text.plain import plain_text
from hostkit.report import Message, Problem, Report
from hostkit.storage import BookBusy

if TYPE_CHECKING:
    from hostkit.delivery.discord.courier import Courier, Part


class Posting:
    def __init__(self, open_session: Callable[[str], Session]) -> None:
        self._session, self._sitting = open_session, open_session("post")
        run = self._sitting.run
        run.post()
        self.is_stopped = run.obstacle is not None
        self.for_sheets = as_messages(run.released)
        self.for_discord = tuple(map(_as_message, self._courier.due())) if self._courier else ()
        if not self.is_stopped and not run.sheet_owners() and not self._courier:
            raise UsageError(advice.nowhere_to_post(self._sitting.location, self._original))

    @property
    def by_hand(self) -> list[str | None]:
        """Those whom `post` cannot reach."""
        run, reached = self._sitting.run, self._sitting.hooked
        return [to for to in (None, *run.seats_in_play()) if to not in (*reached, *run.sheet_owners())]

    def doubts(self) -> "list[Part]":
        return self._courier.doubts() if self._courier else []

    def settle_doubt(self, part: "Part", arrived: bool) -> None:
        assert self._courier
        self._courier.settle_doubt(part, arrived)

    def refused(self) -> "list[Part]":
        """The parts that Discord refused during `send`, and would refuse again."""
        return self._courier.refused if self._courier else []

    def skip(self, part: "Part") -> None:
        assert self._courier
        self._courier.skip(part)

    def refreshed(self) -> "Posting":
        """For after a question to the host: the workbook as it is now, provided that the same messages are due."""
        now = Posting(self._session)
        if (now.for_discord, now.for_sheets) != (self.for_discord, self.for_sheets):
            raise BookBusy("The match changed while hostkit was waiting, so nothing was sent. Run the command again.")
        return now

    def preview(self) -> Report:
        return self._release(write=False)

    def send(self) -> Report:
        """Nothing goes out unless the workbook can be written, which one with unsaved edits cannot."""
        report = self._release(write=True)
        if not self._courier:
            return report
        trip, location = self._courier.deliver(), self._sitting.location
        posted, problems = tuple(map(_as_message, trip.posted)), list(report.problems)
        try:
            self._session("record").record()
        except BookError as error:
            problems.append(Problem("warning", f"The next run will note these posts in the workbook. {error}"))
        if trip.failures:
            done = f"Posted {counted(len(posted), 'message')} to Discord."
            raise BookError("\n".join([done, *trip.failures, advice.carry_on_posting(location)]))
        questions = _questions(self._courier)
        return replace(
            report,
            next_step=advice.carry_on_posting(location) if questions else self._sitting.next_step(),
            needs_host=bool(questions),
            problems=(*questions, *problems),
            posted=posted,
        )

    def _release(self, write: bool) -> Report:
        messages = (*self.for_discord, *(each for each in self.for_sheets if each not in self.for_discord))
        report = self._sitting.conclude(write)
        if self._original:
            note = Problem("warning", advice.webhooks_elsewhere(self._sitting.location, self._original))
            report = replace(report, problems=(note, *report.problems))
        return replace(report, messages=messages)

    @property
    def _original(self) -> str | None:
        return channels.original if (channels := self._sitting.channels) else None

    @cached_property
    def _courier(self) -> "Courier | None":
        return None if self.is_stopped else _courier(self._sitting)


def post_answers(session: Session, report: Report) -> Report:
    """Follow a sync that has been written. Trouble is a warning, and the next commit records what went out."""
    if not (courier := _courier(session, answers_only=True)):
        return replace(report, problems=(Problem("warning", advice.no_webhooks(session.location)), *report.problems))
    trip = courier.deliver()
    troubles = (*(Problem("warning", text) for text in trip.failures), *_questions(courier))
    posted = tuple(map(_as_message, trip.posted))
    return replace(report, next_step=session.next_step(), problems=(*troubles, *report.problems), posted=posted)


def _courier(session: Session, answers_only: bool = False) -> "Courier | None":
    if not session.channels or not session.channels.live:
        return None
    # Imported late, since it brings in `requests` and the drawing of pictures.
    from hostkit.delivery.discord.courier import Courier

    return Courier(session.channels, answers_only=answers_only)


def _questions(courier: "Courier") -> list[Problem]:
    text = "A message may or may not have reached Discord, and those after it wait. `hostkit post` asks you to look."
    return [Problem("question", text, player=part.post.to) for part in courier.doubts()]


def _as_message(post: Post) -> Message:
    return Message(post.round, post.to, plain_text(post.blocks))
