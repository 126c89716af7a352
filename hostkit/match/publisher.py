"""The methods by which a match or a season reaches its players."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Literal

from hostkit.engine.journal.connection import Connection
from hostkit.errors import NeedsHost
from hostkit.match.posting import Posting, PostPlan
from hostkit.match.workbook import Workbook, reads, writes
from hostkit.report import Problem, Report

if TYPE_CHECKING:
    from hostkit.match.connecting import Cast, DiscordPlan

SentByHand = Literal["all", "older", "none"]


class Publisher(Workbook):
    """No call remembers the one before, so any process may take the next step."""

    @reads
    def plan_post(self) -> PostPlan:
        """Who would get what from `post`, and which messages are in doubt. Sends and writes nothing."""
        return self._posting().plan()

    @writes
    def post(self, *, token: str | None = None, dry_run: bool = False) -> Report:
        """Send what is unsent to Discord and to the players' own sheets, without asking.

        With a plan's `token`, it raises `Stale` unless exactly that plan's messages are due. The report's `messages`
        are those that were waiting, and `posted` those that Discord took.
        """
        posting = self._posting()
        if token is not None:
            posting.require_token(token)
        report = posting.preview() if dry_run else posting.send()
        if report.needs_host:
            raise NeedsHost(report)
        return report

    @reads
    def settle_doubt(self, id: str, *, arrived: bool) -> None:
        """Record whether one of a plan's `doubts` is in its channel. If it is not, `post` sends it again."""
        self._posting().settle_doubt(id, arrived)

    @reads
    def skip_refused(self, id: str) -> None:
        """Leave one of the `parts` of a `PostRefused` to be sent by hand, so that `post` goes on after it."""
        self._posting().skip_refused(id)

    @reads
    def plan_discord(
        self,
        *,
        server: str | None = None,
        members: Mapping[str, str] | None = None,
        channels: Mapping[str | None, str] | None = None,
        hosts: Sequence[str] = (),
        reminders: Sequence[float] | None = None,
    ) -> "DiscordPlan":
        """What `connect_discord` would do with the same arguments. Makes and writes nothing."""
        from hostkit.match.connecting import ConnectOptions, connecting

        with connecting(self._cast(), ConnectOptions(server, members or {}, channels or {}, hosts, reminders)) as work:
            return work.plan()

    @writes
    def connect_discord(
        self,
        *,
        server: str | None = None,
        members: Mapping[str, str] | None = None,
        channels: Mapping[str | None, str] | None = None,
        hosts: Sequence[str] = (),
        reminders: Sequence[float] | None = None,
        sent_by_hand: SentByHand | None = None,
        token: str | None = None,
    ) -> Report:
        """Pair the players with members of the bot's server, and make or adopt a channel for each and for the public.

        `members` and `channels` give a name or an id for any audience that is not to be found by its own name. New
        channels are also open to the `hosts`. `reminders` are hours before a deadline. If the plan has `unsent`
        messages, `sent_by_hand` must say which went out already: `"all"`, `"none"`, or `"older"` for all but the
        newest batch. With a plan's `token`, it raises `Stale` unless that is still the plan.
        """
        from hostkit.match.connecting import ConnectOptions, connecting

        with connecting(self._cast(), ConnectOptions(server, members or {}, channels or {}, hosts, reminders)) as work:
            plan = work.require_agreed(token, sent_by_hand)
            connection = work.carry_out()
        next_step = self._connect(connection, sent_by_hand)
        return Report(next_step, problems=tuple(Problem("warning", text) for text in plan.warnings))

    @writes
    def disconnect_discord(self) -> Report:
        """Stop using the bot. Its channels stay as they are."""
        return Report(self._connect(None, None))

    @abstractmethod
    def _posting(self) -> Posting: ...

    @abstractmethod
    def _cast(self) -> "Cast": ...

    @abstractmethod
    def _connect(self, connection: Connection | None, sent_by_hand: SentByHand | None) -> str:
        """Record the connection, and return the next step."""
