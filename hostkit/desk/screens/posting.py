"""Sending without copying: the Discord bot, webhooks, and the players' own sheets."""

from contextlib import suppress

from flask import abort, request, url_for

from hostkit import HostkitError, UsageError
from hostkit.desk.changes import change, sent_by_hand, typed, warnings
from hostkit.desk.context import Done, book, book_screens, desk, match, page, workbook
from hostkit.desk.offers import first_action
from hostkit.kit import counted

screens = book_screens("posting")


@screens.get("/post")
def show() -> str:
    try:
        return page("post.html", plan=workbook().plan_post(), season_is_due=_season_is_due())
    except UsageError as nowhere:
        return page("post.html", plan=None, copy=nowhere.steps if first_action(nowhere.steps, "claim") else ())


@screens.post("/post")
@change
def post() -> Done:
    report = workbook().post(token=typed("_plan"))
    sheets = f", and wrote to {counted(len(report.delivered), 'sheet')}" if report.delivered else ""
    text = f"Posted {counted(len(report.posted), 'message')}{sheets}."
    return Done(url_for("sending.show"), text, warnings(report))


@screens.post("/post/doubt")
@change
def settle_doubt() -> Done:
    workbook().settle_doubt(typed("_part"), arrived=typed("_arrived") == "yes")
    return Done(url_for(".show"))


@screens.post("/post/skip")
@change
def skip_refused() -> Done:
    workbook().skip_refused(typed("_part"))
    return Done(url_for(".show"), "That message is yours to paste. Post again to carry on after it.")


@screens.post("/post/answers")
@change
def post_answers() -> Done:
    posts = typed("_posts") == "yes"
    desk().watcher.restart(book(), posts)
    return Done(url_for(".show"), f"Answers and receipts now {'go to Discord as they come' if posts else 'wait'}.")


@screens.post("/handout")
@change
def hand_out() -> Done:
    report = match().handout()
    return Done(
        url_for("rows.show", tab="Players"), "Give each player their own sheet, and nobody else's.", warnings(report)
    )


@screens.get("/webhooks")
def webhooks() -> str:
    others = [each for each in desk().shelf.books() if each not in (book(), book().season)]
    return page("webhooks.html", webhooks=match().webhooks(), others=others)


@screens.post("/webhooks/greet")
def greet() -> str:
    """Nothing is saved until the host has found the greeting, so the URL goes on to the next form."""
    to, opened = request.args.get("to"), match()
    token = opened.greet_webhook(to, typed("Webhook URL"))
    audience = opened.prepare_webhook(to)
    return page("greeted.html", audience=audience, url=typed("Webhook URL"), token=token)


@screens.post("/webhooks/add")
@change
def add_webhook() -> Done:
    match().add_webhook(request.args.get("to"), typed("_url"), token=typed("_greeting"), sent_by_hand=sent_by_hand())
    return Done(url_for(".webhooks"), "The webhook is saved on this computer.")


@screens.post("/webhooks/remove")
@change
def remove_webhook() -> Done:
    match().remove_webhook(request.args.get("to"))
    return Done(url_for(".webhooks"), "The webhook is forgotten.")


@screens.post("/webhooks/take-over")
@change
def take_over() -> Done:
    source = desk().shelf.find(typed("_source")) or abort(404)
    match().take_over_webhooks(source.location, sent_by_hand=sent_by_hand())
    return Done(url_for(".webhooks"), f"This match now uses the webhooks of {source.name}.")


def _season_is_due() -> bool:
    """Whether this is a match whose season has public news that is unsent, as its opening is at the first start."""
    if season := book().season:
        with suppress(HostkitError):
            return any(not (each.to or each.delivered or each.outdated) for each in season.open().messages())
    return False
