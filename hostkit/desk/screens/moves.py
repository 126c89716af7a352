"""Taking moves: pasting messages, settling their readings, and seeing a round's moves or one player's."""

from flask import abort, render_template, request
from werkzeug import Response

from hostkit import NeedsHost, Report, RowState, Stale
from hostkit.desk.aliases import remember_aliases
from hostkit.desk.cards import cards_of
from hostkit.desk.changes import amending, change, require_unrepeated, typed, warnings, with_replies, written
from hostkit.desk.context import Done, book_screens, match, match_state, page, snapshot

screens = book_screens("moves")

INBOX = "Inbox"


@screens.get("/moves")
def show() -> str:
    state = match_state()
    rounds = [*state.closed, *([] if state.round is None else [state.round])]
    round = request.args.get("round", rounds[-1] if rounds else None, type=int)
    rows = [row for row in _moves() if row.round == round or (row.round is None and round == state.round)]
    return page("moves.html", round=round, rounds=rounds, rows=rows)


@screens.get("/player")
def player() -> str:
    name = request.args.get("name")
    found = next((each for each in match_state().players if each.name == name), None) or abort(404)
    rows = [row for row in _moves() if row.player == name]
    cards = cards_of(each for each in snapshot().messages if each.to == name)
    rounds = {card.first.round for card in cards} | {row.round for row in rows}
    newest_first = sorted((each for each in rounds if each is not None), reverse=True)
    return page("player.html", player=found, rows=rows, cards=cards, rounds=newest_first)


@screens.get("/status")
def status() -> str:
    """It takes a replay of its own, so the player's page fetches it after it has appeared."""
    return render_template("status.html", name=request.args["name"], status=match().status(request.args["name"]))


@screens.post("/messages")
def paste() -> str | Response:
    """One player's message is taken in at once. A stretch of chat, or a name that is not known, is shown first."""
    if "_previewed" not in request.form:
        remember_aliases()
        try:
            report = _add(dry_run=True)
        except NeedsHost as stop:
            report = stop.report
        if len(report.added) > 1 or report.strangers:
            return page("pasted.html", report=report, form=request.form)
    return _take_in()


@change
def _take_in() -> Done:
    state = match_state()
    require_unrepeated(state.tabs[INBOX], typed("Player") or None)
    report = written(_add, state.revision)
    return Done(with_replies(report.added[0].player if report.added else None), warnings=warnings(report))


@screens.post("/messages/<int:row>/<any(confirm, dismiss):verdict>")
@change
def settle(row: int, verdict: str) -> Done:
    message = next((each for each in match_state().tabs[INBOX].rows if each.number == row), None)
    if message is None or message.summary != typed("_reading") or message.values.get("Message") != typed("_words"):
        raise Stale("That message has changed, so nothing was done. Look at it again.")
    url, revision = with_replies(message.player), match_state().revision
    if verdict == "confirm":
        report = match().confirm(row, amend=amending(), revision=revision)
    elif message.status == "proposed":
        report = match().dismiss(row, revision=revision)
    else:
        report = match().void(INBOX, row, revision=revision)
    return Done(url, f"The message is {verdict}ed.", warnings(report))


def _add(dry_run: bool = False) -> Report:
    return match().add(typed("Player") or None, typed("Message"), sent=typed("Sent") or None, dry_run=dry_run)


def _moves() -> list[RowState]:
    tabs = match_state().tabs.values()
    return [row for tab in tabs if tab.timing in ("instant", "sealed") for row in tab.rows]
