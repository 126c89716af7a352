"""The Discord bot: signing it in, inviting it, and connecting a match or a season after a preview."""

from typing import Any

from flask import request, url_for

import hostkit
from hostkit import BadValue
from hostkit.desk.changes import change, sent_by_hand, typed, warnings
from hostkit.desk.context import Done, book, book_screens, desk, page, workbook

screens = book_screens("discord")

_MEMBER, _CHANNEL = "Member for ", "Channel for "


@screens.get("/discord")
def show() -> str:
    """The first of the three steps that is still to do."""
    bot = hostkit.discord_bot()
    if bot.name is None or "sign-in" in request.args:
        return page("discord_sign_in.html", bot=bot)
    try:
        plan = workbook().plan_discord(**_wishes()) if bot.servers else None
    except hostkit.UsageError as error:
        if "server" not in error.arguments:
            raise
        plan = None
    if plan is None or "servers" in request.args:
        return page("discord_servers.html", bot=bot)
    reminders = ", ".join(f"{hours:g}" for hours in plan.reminders)
    return page("discord_pairs.html", bot=bot, plan=plan, chosen=_chosen(), reminders=reminders)


@screens.post("/discord/sign-in")
@change
def sign_in() -> Done:
    bot = hostkit.discord_sign_in(typed("_token") or None)
    return Done(url_for(".show"), f"{bot.name} is signed in on this computer.")


@screens.post("/discord/preview")
def preview() -> str:
    return page("discord_preview.html", plan=workbook().plan_discord(**_wishes()), chosen=_chosen())


@screens.post("/discord/connect")
@change
def connect() -> Done:
    report = workbook().connect_discord(**_wishes(), sent_by_hand=sent_by_hand(), token=typed("_plan"))
    # What the watch last met, such as a substitute without a channel, may no longer be so.
    desk().watcher.restart(book(), desk().watcher.of(book()).posts)
    text = "Connected. While the desk is open, the bot answers the players by itself."
    return Done(url_for("overview.show"), text, warnings(report))


@screens.post("/discord/disconnect")
@change
def disconnect() -> Done:
    workbook().disconnect_discord()
    return Done(url_for("overview.show"), "The bot no longer reads or posts for this workbook. Its channels stay.")


def _chosen() -> dict[str, Any]:
    """What the host has chosen, which goes from the form to the preview's addresses."""
    names = ("Server", "Public channel", "Another host", "Reminders")
    given = {name: value.strip() for name, value in request.values.items()}
    return {name: value for name, value in given.items() if name in names or name.startswith((_MEMBER, _CHANNEL))}


def _wishes() -> dict[str, Any]:
    chosen = _chosen()
    filled = {name: value for name, value in chosen.items() if value}

    def by_player(prefix: str) -> dict[str | None, str]:
        return {name.removeprefix(prefix): value for name, value in filled.items() if name.startswith(prefix)}

    return {
        "server": filled.get("Server"),
        "members": by_player(_MEMBER),
        "channels": by_player(_CHANNEL) | ({None: public} if (public := filled.get("Public channel")) else {}),
        "hosts": [host] if (host := filled.get("Another host")) else [],
        "reminders": _hours(chosen["Reminders"]) if "Reminders" in chosen else None,
    }


def _hours(text: str) -> list[float]:
    try:
        return [float(each) for each in text.replace(",", " ").split()]
    except ValueError:
        raise BadValue({"Reminders": "Reminders must be numbers of hours, such as 12, 1. Blank is none."}) from None
