"""Any input tab: its rows, and the form that its columns make for adding or changing one."""

import json

from flask import abort, request, url_for

from hostkit import MatchState, Report, TabState
from hostkit.desk.changes import amending, change, require_unrepeated, typed, warnings, with_replies
from hostkit.desk.context import Done, book_screens, page, snapshot, workbook

screens = book_screens("rows")


@screens.get("/tab")
def show() -> str:
    tab = _tab()
    values = {column.header: request.args[column.header] for column in tab.columns if column.header in request.args}
    return page("tab.html", tab=tab, values=values)


@screens.get("/row/<int:number>")
def edit_form(number: int) -> str:
    tab = _tab()
    return page("row.html", tab=tab, row=next((row for row in tab.rows if row.number == number), None) or abort(404))


@screens.post("/tab")
@change
def add() -> Done:
    tab = _tab()
    player = typed(tab.player_header or "") or None
    require_unrepeated(tab, player)
    values = {column.header: typed(column.header) for column in tab.columns if typed(column.header)}
    report = workbook().submit(tab.name, None, values, amend=amending())
    return _done(tab, player, f"The row is in {tab.name}.", report)


@screens.post("/row/<int:number>")
@change
def edit(number: int) -> Done:
    tab, seen = _tab(), _seen()
    given = {column.header: typed(column.header) for column in tab.columns if column.header in request.form}
    values = {header: text for header, text in given.items() if text != seen.get(header, "")}
    report = workbook().edit(tab.name, number, values, seen=seen, amend=amending())
    return _done(tab, given.get(tab.player_header or ""), f"Row {number} of {tab.name} is saved.", report)


@screens.post("/row/<int:number>/void")
@change
def void(number: int) -> Done:
    tab, seen = _tab(), _seen()
    report = workbook().void(tab.name, number, seen=seen, amend=amending())
    return _done(tab, seen.get(tab.player_header or ""), f"Row {number} of {tab.name} no longer counts.", report)


def _tab() -> TabState:
    return snapshot().state.tabs.get(request.args.get("tab", "")) or abort(404)


def _seen() -> dict[str, str]:
    """The row's cells when its form was drawn."""
    try:
        return {str(header): str(text) for header, text in json.loads(typed("_seen")).items()}
    except (ValueError, AttributeError):
        abort(400)


def _done(tab: TabState, player: str | None, text: str, report: Report) -> Done:
    """Go to the replies if there are any, and otherwise back to the tab."""
    is_move = isinstance(snapshot().state, MatchState) and tab.from_players
    url = with_replies(player) if report.messages or is_move else url_for(".show", tab=tab.name)
    return Done(url, text, warnings(report))
