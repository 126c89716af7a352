"""`post`: one session releases the results, and a second records what Discord took."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import TYPE_CHECKING

from hostkit.engine.posts import Post
from hostkit.errors import BookError, NeedsHost, Stale, UsageError
from hostkit.kit import counted, listing
from hostkit.match.session import Session
from hostkit.render import advice
from hostkit.render.reports import as_messages
from hostkit.render.text.plain import plain_text
from hostkit.report import Message, Problem, Report
from hostkit.steps import Advice, advise

if TYPE_CHECKING:
    from hostkit.delivery.discord.courier import Courier, Part


@dataclass(frozen=True)
class PostPart:
    """One Discord message that needs the host's word, since it was cut off or refused."""

    id: str
    to: str | None
    text: str


@dataclass(frozen=True)
class PostPlan:
    """What `post` would send now."""

    token: str
    """Stands for exactly these messages."""
    to_discord: tuple[Message, ...]
    to_sheets: tuple[Message, ...]
    by_hand: tuple[str | None, ...]
    """The audiences that have neither a webhook nor a sheet."""
    doubts: tuple[PostPart, ...]
    """Those that may or may not have arrived. Each holds up its channel until it is settled."""
    summary: str
    """Who will get what. It has none of the messages' words, since a host may be sharing the screen."""


class PostRefused(BookError):
    """Discord refused these `parts`, and would again. Each holds up its channel until it is skipped."""

    def __init__(self, message: str, parts: Sequence[PostPart] = ()) -> None:
        super().__init__(message)
        self.parts = tuple(parts)


class Posting:
    """The messages that are due in a workbook as it is now."""

    def __init__(self, open_session: Callable[[str], Session]) -> None:
        self._open_session, self._session = open_session, open_session("post")
        run = self._session.run
        run.post()
        self._is_stopped = run.obstacle is not None
        self._to_sheets = as_messages(run.released)
        self._to_discord = tuple(map(_as_message, self._courier.due())) if self._courier else ()
        if not self._is_stopped and not run.sheet_owners() and not self._courier:
            raise UsageError(advice.nowhere_to_post(self._session.location, self._original))

    def plan(self) -> PostPlan:
        if self._is_stopped:
            raise NeedsHost(self.preview())
        doubts = tuple(map(_as_post_part, self._courier.doubts())) if self._courier else ()
        summary = "\n".join(self._summary_lines())
        return PostPlan(self._token, self._to_discord, self._to_sheets, self._by_hand, doubts, summary)

    def require_token(self, token: str) -> None:
        if token != self._token:
            step = advise("Look at what is due now, and post again.", "post", self._session.location)
            raise Stale(Advice("The match changed while hostkit was waiting, so nothing was sent.", step))

    def settle_doubt(self, id: str, arrived: bool) -> None:
        if self._courier and (part := self._courier.find(id)):
            self._courier.settle_doubt(part, arrived)

    def skip_refused(self, id: str) -> None:
        if self._courier and (part := self._courier.find(id)):
            self._courier.skip(part)

    def preview(self) -> Report:
        return self._release(write=False)

    def send(self) -> Report:
        """Commit, then post. Nothing goes out from a workbook that cannot be written, as when it has unsaved edits."""
        report = self._release(write=not self._is_stopped)
        if not self._courier:
            return report
        delivery, location = self._courier.deliver(), self._session.location
        posted, problems = tuple(map(_as_message, delivery.posted)), list(report.problems)
        try:
            self._open_session("record").record()
        except BookError as error:
            problems.append(Problem("warning", f"The next run will note these posts in the workbook. {error}"))
        if delivery.failures:
            done = f"Posted {counted(len(posted), 'message')} to Discord."
            message = Advice(done, *delivery.failures, advice.carry_on_posting(location))
            refused = [_as_post_part(part) for part in self._courier.refused]
            raise PostRefused(message, refused) if refused else BookError(message)
        questions = _questions(self._courier)
        return replace(
            report,
            next_step=advice.carry_on_posting(location) if questions else self._session.next_step(),
            needs_host=bool(questions),
            problems=(*questions, *problems),
            posted=posted,
        )

    def _release(self, write: bool) -> Report:
        """Conclude the session, which writes to the players' sheets."""
        messages = (*self._to_discord, *(each for each in self._to_sheets if each not in self._to_discord))
        report = self._session.conclude(write)
        if self._original:
            note = Problem("warning", advice.webhooks_elsewhere(self._session.location, self._original))
            report = replace(report, problems=(note, *report.problems))
        return replace(report, messages=messages)

    def _summary_lines(self) -> Iterator[str]:
        routes: dict[str | None, list[str]] = {}
        for route, messages in (("Discord", self._to_discord), ("their sheet", self._to_sheets)):
            for to, count in Counter(message.to for message in messages).items():
                rounds = sorted({message.round for message in messages if message.to == to})
                about = f"{'rounds' if len(rounds) > 1 else 'round'} {listing(rounds)}"
                routes.setdefault(to, []).append(f"{counted(count, 'message')} to {route} ({about})")
        for to, words in routes.items():
            yield f"{to or 'Public'}: {', and '.join(words)}"
        if not routes:
            yield "Nothing is waiting to be sent."
        elif self._by_hand:
            yield f"Yours to send by hand: {advice.audiences(self._by_hand)}."

    @property
    def _by_hand(self) -> tuple[str | None, ...]:
        run = self._session.run
        reached = (*self._session.hooked, *run.sheet_owners())
        return tuple(to for to in (None, *run.seats_in_play()) if to not in reached)

    @property
    def _token(self) -> str:
        due = [[(each.round, each.to, each.text) for each in route] for route in (self._to_discord, self._to_sheets)]
        return sha256(ascii(due).encode()).hexdigest()

    @property
    def _original(self) -> str | None:
        """Where the match's webhooks are, if this workbook is a copy or has moved."""
        return channels.original if (channels := self._session.channels) else None

    @cached_property
    def _courier(self) -> "Courier | None":
        return None if self._is_stopped else _courier(self._session)


def post_answers(session: Session, report: Report) -> Report:
    """Follow a sync that has been written. Trouble is a warning, and the next commit records what went out."""
    if not (courier := _courier(session, answers_only=True)):
        return replace(report, problems=(Problem("warning", advice.no_webhooks(session.location)), *report.problems))
    delivery = courier.deliver()
    troubles = (*(Problem("warning", text) for text in delivery.failures), *_questions(courier))
    posted = tuple(map(_as_message, delivery.posted))
    return replace(report, next_step=session.next_step(), problems=(*troubles, *report.problems), posted=posted)


def _courier(session: Session, answers_only: bool = False) -> "Courier | None":
    if not session.channels or not session.channels.live:
        return None
    # Imported late, since it brings in `requests` and the drawing of pictures.
    from hostkit.delivery.discord.courier import Courier

    return Courier(session.channels, answers_only=answers_only)


def _questions(courier: "Courier") -> list[Problem]:
    text = advise("A message may or may not have reached Discord, and those after it wait. Post to settle it.", "post")
    return [Problem("question", text, player=part.post.to) for part in courier.doubts()]


def _as_message(post: Post) -> Message:
    return Message(post.round, post.to, plain_text(post.blocks))


def _as_post_part(part: "Part") -> PostPart:
    return PostPart(part.id, part.post.to, part.text)
