"""The rules for giving a match's audiences their Discord webhooks. Each step reads the workbook afresh."""

from collections.abc import Collection
from dataclasses import dataclass
from hashlib import sha256

from hostkit.delivery.discord.address import WHERE_TO_FIND, WebhookAddress
from hostkit.delivery.discord.channels import channel_name
from hostkit.delivery.discord.config import MatchWebhooks, Webhook
from hostkit.delivery.discord.logbook import Pasted, require_answer, still_unsent
from hostkit.engine.posts import Audience
from hostkit.errors import UsageError
from hostkit.kit import Roster
from hostkit.match.session import Session
from hostkit.parsing.players import require_player
from hostkit.render import advice
from hostkit.steps import Advice, Step, advise, steps_of

# The second is for a match in which a player goes by the first.
_PUBLIC = ("public", "everyone")


@dataclass(frozen=True)
class WebhookState:
    """An audience, and where its webhook posts. It never holds the URL."""

    to: str | None
    """None is the public."""
    channel: str | None
    """The id of the channel or thread. None if the audience has no webhook."""
    seated: bool
    """False for a player who has left, and is sent nothing."""
    unsent: int
    """How many of its messages have been written, and neither posted nor marked as sent."""


@dataclass(frozen=True)
class WebhookList:
    """The webhooks of a match on this computer, or those that another workbook offers it."""

    audiences: tuple[WebhookState, ...]
    workbook: str
    """The one that has these webhooks."""
    same_match: bool
    """False if that is another match's."""
    next_step: str = ""
    instructions: str = WHERE_TO_FIND
    """Where Discord shows a webhook's URL."""

    @property
    def steps(self) -> tuple[Step, ...]:
        return steps_of(self.next_step)


class Webhooks:
    """The webhooks of the match in a session."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._channels = session.open_channels()

    def listing(self) -> WebhookList:
        channels = self._channels
        audiences = dict.fromkeys((*channels.audiences, *channels.webhooks))
        states = tuple(self._state(to, channels.webhooks.get(to)) for to in audiences)
        return WebhookList(states, self._session.location, same_match=True, next_step=self._next_step())

    def audience(self, name: str | None) -> Audience:
        """The audience that a typed name means. It may be a leaver who still has a webhook."""
        if name is None:
            return None
        roster = self._session.run.inputs.roster
        if player := roster.find(name) or Roster(filter(None, self._channels.webhooks)).find(name):
            return player
        return None if name.casefold() in _PUBLIC else require_player(name, roster)

    def prepare(self, name: str | None) -> WebhookState:
        to = self._addable(name)
        return self._state(to, self._channels.webhooks.get(to))

    def greet(self, name: str | None, url: str) -> str:
        """Say hello through a webhook, and return the token that `add` needs."""
        # Imported late, since it brings in `requests` and the drawing of pictures.
        from hostkit.delivery.discord.courier import greet

        to, address = self._addable(name), WebhookAddress.read(url)
        self._channels.require_unused(to, address)
        self._ensure_key()
        webhook = greet(address, to)
        self._channels.require_unshared(to, webhook)
        return self._token(to, webhook)

    def add(self, name: str | None, url: str, token: str, sent_by_hand: Pasted | None) -> None:
        to, webhook = self._addable(name), Webhook(WebhookAddress.read(url), token.partition("-")[0])
        if token != self._token(to, webhook):
            raise UsageError(f"hostkit has not said hello in {channel_name(to)} with that webhook. Add it again.")
        self._channels.require_unshared(to, webhook)
        self._mark_sent([to], sent_by_hand)
        self._channels.add(to, webhook)

    def remove(self, names: Collection[str | None]) -> None:
        audiences = [self.audience(name) for name in names]
        for to in audiences:
            self._channels.remove(to)

    def offered(self, source: str) -> WebhookList:
        offer = self._offer(source)
        states = tuple(self._state(to, webhook) for to, webhook in offer.webhooks.items())
        return WebhookList(states, offer.workbook, self.is_same_match(offer))

    def accept(self, source: str, sent_by_hand: Pasted | None) -> MatchWebhooks:
        """Settle what was sent by hand, and return the webhooks that are ready for `adopt`."""
        offer = self._offer(source)
        self._ensure_key()
        self._mark_sent(offer.webhooks, sent_by_hand)
        return offer

    def adopt(self, offer: MatchWebhooks) -> None:
        self._channels.adopt(offer)

    def is_same_match(self, offer: MatchWebhooks) -> bool:
        return offer.key == self._session.run.journal.discord_key

    def _addable(self, name: str | None) -> Audience:
        """The audience of this name, provided that this workbook may give it a webhook."""
        to = self.audience(name)
        if to not in self._channels.audiences:
            raise UsageError(f"{to} has no seat in the open round, and is sent nothing. See the Players tab.")
        self._session.require_original()
        if self._channels.original:
            raise UsageError(advice.webhooks_elsewhere(self._session.location, self._channels.original))
        return to

    def _offer(self, source: str) -> MatchWebhooks:
        offer = self._channels.offered_by(source)
        if not offer.webhooks:
            raise UsageError("None of those webhooks is for an audience that lacks one here. Add new ones instead.")
        return offer

    def _ensure_key(self) -> None:
        """Give the match the key under which its webhooks are saved, if it has none yet."""
        if not self._session.run.journal.discord_key:
            self._session.key_discord()
            self._channels = self._session.open_channels()

    def _mark_sent(self, audiences: Collection[Audience], sent_by_hand: Pasted | None) -> None:
        journal = self._session.run.journal
        require_answer(sent_by_hand, len(still_unsent(journal, audiences)))
        self._channels.logbook.mark_pasted(journal, audiences, sent_by_hand or "none")

    def _token(self, to: Audience, webhook: Webhook) -> str:
        """Stands for a greeting in one channel, for one audience of one match. The URL cannot be got from it."""
        greeting = ascii((self._session.run.journal.discord_key, to, webhook.address.url, webhook.channel))
        return f"{webhook.channel}-{sha256(greeting.encode()).hexdigest()[:16]}"

    def _state(self, to: Audience, webhook: Webhook | None) -> WebhookState:
        channels = self._channels
        return WebhookState(
            to,
            webhook.channel if webhook else None,
            to in channels.audiences,
            len(still_unsent(channels.run.journal, [to])),
        )

    def _next_step(self) -> str:
        channels, book = self._channels, self._session.location
        if channels.original:
            return advice.webhooks_elsewhere(book, channels.original)
        public = next((word for word in _PUBLIC if not channels.run.inputs.roster.find(word)), _PUBLIC[0])
        lacking = [to or public for to in channels.audiences if to not in channels.webhooks]
        steps = [advise("Add a webhook.", "add_webhook", book, to=name) for name in lacking[:1]]
        if channels.live:
            steps.append(advise("See who will get what, and then send it.", "post", book))
        return Advice(*steps)
