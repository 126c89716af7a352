"""The buttons for the library's advice."""

from collections.abc import Iterable
from typing import NamedTuple

from flask import url_for

from hostkit import Action, Step
from hostkit.desk.books import KnownBook
from hostkit.desk.context import desk

_PAGES = {
    "audit": ("Download the audit", "results.audit"),
    "connect_discord": ("Connect to Discord", "discord.show"),
    "decide": ("Enter the decision", "overview.show"),
    "export": ("See the results", "results.show"),
    "handout": ("Hand out sheets", "posting.show"),
    "outbox": ("Send the messages", "sending.show"),
    "post": ("Post the messages", "posting.show"),
    "resolve": ("Close the round", "closing.open_round"),
    "start": ("Start the match", "overview.show"),
    "take_over_webhooks": ("Set up webhooks", "posting.webhooks"),
    "webhooks": ("Set up webhooks", "posting.webhooks"),
}
_STAGES = {"main": "Make the next episode", "death-match": "Host the Death Match", "final": "Make a game of the final"}


class Offer(NamedTuple):
    """A button: a link to a page, or a change that needs nothing typed."""

    label: str
    url: str
    is_change: bool = False


def offer(step: Step, book: KnownBook | None) -> Offer | None:
    """The button for a step of this book's advice, if the desk has one."""
    if (action := step.action) is None:
        return None
    if action.name == "sign_in":
        return Offer("Sign in to Google", url_for("google.show"))
    if book is None:
        return None
    if action.name == "new":
        return _new_match(action, book)
    target = desk().shelf.at(action.book) if action.book else book
    if action.name == "check":
        return None if target is book else Offer("Go to the match", url_for("overview.show", book=target.id))
    return _on_workbook(action, target.id)


def first_action(steps: Iterable[Step], name: str) -> Action | None:
    return next((step.action for step in steps if step.action and step.action.name == name), None)


def _new_match(action: Action, book: KnownBook) -> Offer:
    if not action.arguments.get("season"):
        return Offer("Make a match", url_for("creating.games"))
    stage = str(action.arguments.get("stage") or "main")
    return Offer(_STAGES[stage], url_for("creating.games", season=book.id, stage=stage))


def _on_workbook(action: Action, id: str) -> Offer | None:
    match action.name, action.arguments:
        case "sync", {"amend": True}:
            return Offer("See what would change", url_for("overview.show", book=id))
        case "sync", _:
            return Offer("Take in what is new", url_for("overview.sync", book=id), is_change=True)
        case "claim", {"drop_lost": True}:
            return Offer("Go on without them", url_for("overview.claim", book=id, drop_lost=1), is_change=True)
        case "claim", _:
            return Offer("Host from this workbook", url_for("overview.claim", book=id), is_change=True)
        case "discord_sign_in", _:
            return Offer("Sign the bot in", url_for("discord.show", book=id) + "?sign-in")
        case "restore", _:
            return Offer("Restore the newer workbook", url_for("overview.restore", book=id), is_change=True)
        case name, _ if name in _PAGES:
            label, endpoint = _PAGES[name]
            return Offer(label, url_for(endpoint, book=id))
    return None
