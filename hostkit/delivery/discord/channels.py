"""One match's channels: which audiences have one, and adding and removing their webhooks."""

from functools import cached_property

from hostkit.delivery.discord import config
from hostkit.delivery.discord.address import WebhookAddress
from hostkit.delivery.discord.config import MatchWebhooks, Webhook
from hostkit.delivery.discord.logbook import Logbook
from hostkit.engine.posts import Audience
from hostkit.engine.run import Run
from hostkit.errors import UsageError
from hostkit.storage.locations import place


def channel_name(to: Audience) -> str:
    return "the public channel" if to is None else f"{to}'s channel"


class Channels:
    def __init__(self, run: Run, location: str) -> None:
        self.run, self._place = run, place(location)
        self._key = run.journal.discord_key
        self.logbook = Logbook(self._key)

    @cached_property
    def _saved(self) -> list[MatchWebhooks]:
        """Every match's webhooks. Each change reads them afresh, since another run may have saved some."""
        return config.load_webhooks()

    @property
    def audiences(self) -> list[Audience]:
        """Who may be sent anything. A webhook goes by name, so a substitute never inherits a leaver's."""
        return [None, *self.run.seats_in_play()]

    @property
    def webhooks(self) -> dict[Audience, Webhook]:
        return self._own().webhooks

    @property
    def live(self) -> dict[Audience, Webhook]:
        """The webhooks of the audiences that this workbook may reach."""
        return {to: self.webhooks[to] for to in self.run.reachable() if to in self.webhooks}

    @property
    def original(self) -> str | None:
        """Where the match was when it got its webhooks, if this workbook is a copy or has moved."""
        homes = (each.workbook for each in self._saved if each.key == self._key and each.webhooks)
        return None if self.webhooks else next(homes, None)

    def require_unused(self, to: Audience, address: WebhookAddress) -> None:
        """Refuse a webhook that serves another audience, in any match."""
        for match in self._saved:
            for other, webhook in match.webhooks.items():
                if other != to and webhook.address.id == address.id:
                    where = "" if match is self._own() else f" in {match.workbook}"
                    raise UsageError(
                        f"That is the webhook of {channel_name(other)}{where}, and one webhook never serves two "
                        f"audiences. Make a new one in {channel_name(to)}."
                    )

    def require_unshared(self, to: Audience, webhook: Webhook) -> None:
        """Refuse also a webhook that posts to another audience's channel."""
        self.require_unused(to, webhook.address)
        for other, known in self.webhooks.items():
            if other != to and known.channel == webhook.channel:
                raise UsageError(
                    f"That webhook posts to {channel_name(other)}, so it was not added. Make one in {channel_name(to)}."
                )

    def offered_by(self, location: str) -> MatchWebhooks:
        """The confirmed webhooks of another workbook, which need no longer exist, as far as they suit this one."""
        other, own = place(location), self._own()
        found = [each for each in self._saved if each.workbook == other and each is not own]
        if not found:
            raise UsageError(f"This computer has no webhooks to take from {other}. Check its name and its folder.")
        match = next((each for each in found if each.key == self._key), found[-1])
        webhooks = {to: match.webhooks[to] for to in self.audiences if to in match.webhooks}
        return MatchWebhooks(match.key, other, {to: each for to, each in webhooks.items() if to not in own.webhooks})

    def adopt(self, offer: MatchWebhooks) -> None:
        """Save the offered webhooks as this workbook's. Any other copy of the match loses its own."""
        self._saved = config.load_webhooks()
        for to, webhook in offer.webhooks.items():
            self.require_unshared(to, webhook)
        self._saved = [each for each in self._saved if each.key != self._key or each.workbook == self._place]
        self.webhooks.update(offer.webhooks)
        config.save_webhooks(self._saved)

    def move_here(self) -> None:
        """Take the match's webhooks from wherever it was hosted before."""
        if original := self.original:
            self.adopt(next(each for each in self._saved if (each.key, each.workbook) == (self._key, original)))

    def add(self, to: Audience, webhook: Webhook) -> None:
        self._saved = config.load_webhooks()
        self.require_unshared(to, webhook)
        self.webhooks[to] = webhook
        config.save_webhooks(self._saved)

    def remove(self, to: Audience) -> None:
        self._saved = config.load_webhooks()
        self.webhooks.pop(to, None)
        config.save_webhooks(self._saved)

    def _own(self) -> MatchWebhooks:
        for match in self._saved:
            if (match.key, match.workbook) == (self._key, self._place):
                return match
        self._saved.append(MatchWebhooks(self._key, self._place))
        return self._saved[-1]
