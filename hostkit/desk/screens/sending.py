"""Sending by hand: copying each message, ticking it off, and moving to the next."""

from base64 import b64encode
from typing import Any, NamedTuple

from flask import Response, abort, make_response, render_template, request, url_for

from hostkit.desk.cards import FORMAT_COOKIE, FORMATS, Card, cards_of, chosen_format, queue
from hostkit.desk.changes import change
from hostkit.desk.context import Done, book_screens, page, snapshot, workbook

screens = book_screens("sending")

_A_YEAR = 365 * 24 * 3600


class Sending(NamedTuple):
    """How far the host has got with the messages to send."""

    cards: list[Card]
    card: Card | None
    """The one to copy next."""
    part: int
    """Which of its parts is next, from 0."""
    copied: Card | None
    """The one that was copied last."""
    scope: dict[str, str]
    """The arguments that keep the next page to the same messages."""


def sending(after: int = 0) -> Sending:
    """The unsent messages with ids above `after`, at the place that the address gives."""
    cards = queue((each for each in snapshot().unsent if each.id > after), request.args.get("to"))
    chosen = next((card for card in cards if card.first.id == request.args.get("card", type=int)), None)
    part = request.args.get("part", 0, type=int) if chosen else 0
    copied = _card(request.args.getlist("copied", type=int))
    part = part if chosen and 0 <= part < len(chosen.parts) else 0
    return Sending(cards, chosen or next(iter(cards), None), part, copied, _scope())


@screens.get("/send")
def show() -> Response:
    drawn = page("send.html", sending=sending(), formats=FORMATS, format=chosen_format())
    response = make_response(drawn)
    if "format" in request.args:
        response.set_cookie(FORMAT_COOKIE, chosen_format(), max_age=_A_YEAR, samesite="Strict")
    return response


@screens.get("/sent")
def history() -> str:
    cards = cards_of(each for each in snapshot().messages if each.delivered or each.outdated)
    rounds = sorted({card.first.round for card in cards})
    round = request.args.get("round", rounds[-1] if rounds else None, type=int)
    return page("sent.html", cards=[card for card in cards if card.first.round == round], rounds=rounds, round=round)


@screens.get("/pictures")
def pictures() -> str:
    """Drawing is slow, so a page fetches its pictures after it has appeared."""
    card = _card(request.args.getlist("id", type=int)) or abort(404)
    drawn = [(picture, b64encode(picture.png).decode()) for each in card.messages for picture in each.pictures()]
    return render_template("pictures.html", pictures=drawn)


@screens.post("/sent")
@change
def tick_off() -> Done:
    """Tick off a card once its last part is copied, and until then go on to the part that is left."""
    ids = request.form.getlist("_id", type=int) or abort(400)
    scope, copied = _scope(), ids if "_copied" in request.form else None
    endpoint = "overview.show" if "after" in scope else ".show"
    if part := request.form.get("_next_part", type=int):
        return Done(url_for(endpoint, **scope, card=ids[0], part=part, copied=copied))
    workbook().mark_sent(ids)
    return Done(url_for(endpoint, **scope, copied=copied))


@screens.post("/unsent")
@change
def untick() -> Done:
    ids = request.form.getlist("_id", type=int) or abort(400)
    workbook().mark_sent(ids, sent=False)
    return Done(url_for(".show", card=ids[0]))


def _card(ids: list[int]) -> Card | None:
    """The messages with these ids, as far as they are for one audience."""
    messages = [each for each in snapshot().messages if each.id in ids]
    return Card(tuple(each for each in messages if each.to == messages[0].to)) if messages else None


def _scope() -> dict[str, Any]:
    return {name: request.args[name] for name in ("after", "to") if name in request.args}
