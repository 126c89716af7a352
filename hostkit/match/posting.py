"""`post`: one session releases the results, and a second records what Discord took."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256
from typing import TYPE_CHECKING

from hostkit.engine.commands import Command
from hostkit.engine.delivery import answers_behind_results, goes_by_itself
from hostkit.engine.journal import SaidEntry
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
    from hostkit.delivery.discord.courier import Courier, Delivery
    from hostkit.delivery.discord.routes import Part

_ANSWERS_WAIT = "Answers and receipts are waiting, since they could give away the latest results. Post to send both."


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
    """Stands for exactly these messages, leaving aside those that the bot posts by itself."""
    to_discord: tuple[Message, ...]
    to_sheets: tuple[Message, ...]
    by_hand: tuple[str | None, ...]
    """The audiences that have neither a channel nor a sheet."""
    doubts: tuple[PostPart, ...]
    """Those that may or may not have arrived. Each holds up its channel until it is settled."""
    summary: str
    """Who will get what. It has none of the messages' words, since a host may be sharing the screen."""


class PostRefused(BookError):
    """Discord refused these `parts`, and would again. Each holds up its channel until it is skipped."""

    def __init__(self, message: str, parts: Sequence[PostPart] = ()) -> None:
        super().__init__(message)
        self.parts = tuple(parts)


class Posting(ABC):
    """The messages that are due in a workbook as it is now. If the workbook `is_stopped`, none can be sent."""

    _period = "round"
    """What the workbook calls the `round` of a message."""

    def __init__(
        self,
        location: str,
        courier: "Courier | None",
        by_hand: Iterable[str | None],
        to_sheets: Sequence[Message] = (),
        *,
        is_stopped: bool,
    ) -> None:
        self._location, self._courier, self._is_stopped = location, courier, is_stopped
        self._by_hand, self._to_sheets = tuple(by_hand), tuple(to_sheets)
        self._due = courier.due() if courier else []
        self._to_discord = tuple(map(_as_message, self._due))

    def plan(self) -> PostPlan:
        if self._is_stopped:
            raise NeedsHost(self.preview())
        doubts = tuple(map(_as_post_part, self._courier.doubts())) if self._courier else ()
        summary = "\n".join(self._summary_lines())
        return PostPlan(self._token, self._to_discord, self._to_sheets, self._by_hand, doubts, summary)

    def require_token(self, token: str) -> None:
        if token != self._token:
            step = advise("Look at what is due now, and post again.", "post", self._location)
            raise Stale(Advice("The match changed while hostkit was waiting, so nothing was sent.", step))

    def settle_doubt(self, id: str, arrived: bool) -> None:
        if self._courier and (part := self._courier.find(id)):
            self._courier.settle_doubt(part, arrived)

    def skip_refused(self, id: str) -> None:
        if self._courier and (part := self._courier.find(id)):
            self._courier.skip(part)

    def preview(self) -> Report:
        return self._with_messages(self._release(write=False))

    def send(self) -> Report:
        """Commit, then post. Nothing goes out from a workbook that cannot be written, as when it has unsaved edits."""
        report = self._with_messages(self._release(write=not self._is_stopped))
        if not self._courier:
            return report
        delivery, location = self._courier.deliver(), self._location
        posted, problems = (
            tuple(map(_as_message, delivery.posted)),
            [*_warnings(self._courier, delivery), *report.problems],
        )
        try:
            self._record()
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
            next_step=advice.carry_on_posting(location) if questions else self._next_step(),
            needs_host=bool(questions),
            problems=(*questions, *problems),
            posted=posted,
        )

    @abstractmethod
    def _release(self, write: bool) -> Report:
        """Do whatever comes before Discord."""

    @abstractmethod
    def _record(self) -> None:
        """Note in the workbook what the log has as posted."""

    @abstractmethod
    def _next_step(self) -> str: ...

    def _needs_consent(self, post: Post) -> bool:
        return True

    def _with_messages(self, report: Report) -> Report:
        messages = (*self._to_discord, *(each for each in self._to_sheets if each not in self._to_discord))
        return replace(report, messages=messages)

    def _summary_lines(self) -> Iterator[str]:
        routes: dict[str | None, list[str]] = {}
        for route, messages in (("Discord", self._to_discord), ("their sheet", self._to_sheets)):
            for to, count in Counter(message.to for message in messages).items():
                rounds = sorted({message.round for message in messages if message.to == to})
                about = f"{self._period}{'s' if len(rounds) > 1 else ''} {listing(rounds)}"
                routes.setdefault(to, []).append(f"{counted(count, 'message')} to {route} ({about})")
        for to, words in routes.items():
            yield f"{to or 'Public'}: {', and '.join(words)}"
        if not routes:
            yield "Nothing is waiting to be sent."
        elif self._by_hand:
            yield f"Yours to send by hand: {advice.audiences(self._by_hand)}."
        if self._courier and self._to_discord:
            yield from (f"Warning: {text}" for text in (*self._courier.obstacles(), *self._courier.warnings()))

    @property
    def _token(self) -> str:
        to_discord = map(_as_message, filter(self._needs_consent, self._due))
        due = [[(each.round, each.to, each.text) for each in route] for route in (to_discord, self._to_sheets)]
        return sha256(ascii(due).encode()).hexdigest()


class MatchPosting(Posting):
    def __init__(self, open_session: Callable[[Command], Session]) -> None:
        self._open_session, self._session = open_session, (session := open_session("post"))
        run = session.run
        run.post()
        courier = None if run.obstacle else _courier(session)
        self._original = session.channels.original if session.channels else None
        """Where the match's webhooks are, if this workbook is a copy or has moved."""
        if not (run.obstacle or run.sheet_owners() or courier):
            raise UsageError(advice.nowhere_to_post(session.location, self._original))
        reached = (*session.on_discord, *run.sheet_owners())
        by_hand = (to for to in (None, *run.seats_in_play()) if to not in reached)
        super().__init__(session.location, courier, by_hand, as_messages(run.released), is_stopped=bool(run.obstacle))

    def _release(self, write: bool) -> Report:
        """Conclude the session, which writes to the players' sheets."""
        report = self._session.conclude(write)
        if self._original:
            note = Problem("warning", advice.webhooks_elsewhere(self._location, self._original))
            report = replace(report, problems=(note, *report.problems))
        return report

    def _needs_consent(self, post: Post) -> bool:
        """The bot's answers come and go while the host reads the plan, and must not keep them from posting it."""
        run = self._session.run
        if run.journal.connection is None or post.is_void:
            return True
        return not goes_by_itself(run.journal, run.inputs.game, post.about[0])

    def _record(self) -> None:
        self._open_session("record").record()

    def _next_step(self) -> str:
        return self._session.next_step()


def post_answers(session: Session, report: Report, most: int | None) -> Report:
    """Follow a sync that has been written. Trouble is a warning, and the next commit records what went out."""
    journal, game = session.run.journal, session.run.inputs.game
    reached = session.run.reachable()
    waiting = {said.id for said in answers_behind_results(journal, game) if said.to in reached}
    if not (courier := _courier(session, lambda said: goes_by_itself(journal, game, said) and said.id not in waiting)):
        return replace(report, problems=(Problem("warning", advice.no_webhooks(session.location)), *report.problems))
    # After the last round nobody is waiting for an answer, and there may be no further sync to post the rest.
    delivery = courier.deliver(None if report.finished else most)
    troubles = (
        *(Problem("warning", text) for text in delivery.failures),
        *([Problem("warning", advise(_ANSWERS_WAIT, "post", session.location))] if waiting else []),
        *_questions(courier),
        *_warnings(courier, delivery),
    )
    posted = tuple(map(_as_message, delivery.posted))
    return replace(report, next_step=session.next_step(), problems=(*troubles, *report.problems), posted=posted)


def _courier(session: Session, only: Callable[[SaidEntry], bool] | None = None) -> "Courier | None":
    channels, run = session.channels, session.run
    if not channels or not (channels.live or (run.journal.connection and run.reachable())):
        return None
    # Imported late, since they bring in `requests` and the drawing of pictures.
    from hostkit.delivery.discord.courier import Courier
    from hostkit.delivery.discord.routes import Bot, WebhookRoute

    bot = Bot(run.journal, run.reachable(), run.players_to_connect()) if run.journal.connection else None
    webhooks = {to: WebhookRoute(each.address, partial(channels.remove, to)) for to, each in channels.live.items()}
    return Courier(run.journal, bot, webhooks, only)


def _warnings(courier: "Courier", delivery: "Delivery") -> list[Problem]:
    """Those of who can read the channels, if a secret has been posted."""
    return [Problem("warning", text) for text in courier.warnings()] if any(post.to for post in delivery.posted) else []


def _questions(courier: "Courier") -> list[Problem]:
    text = advise("A message may or may not have reached Discord, and those after it wait. Post to settle it.", "post")
    return [Problem("question", text, player=part.post.to) for part in courier.doubts()]


def _as_message(post: Post) -> Message:
    return Message(post.round, post.to, plain_text(post.blocks))


def _as_post_part(part: "Part") -> PostPart:
    return PostPart(part.id, part.post.to, part.text)
