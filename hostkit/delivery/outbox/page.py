"""The outbox as HTML. It loads nothing, and its policy forbids it to."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from html import escape
from importlib.resources import files
from string import Template

from hostkit.delivery.outbox.cards import Card
from hostkit.kit import Player
from hostkit.kit.words import counted
from hostkit.render.images import Picture

_CORRECTED = '<p class="caution">A later message corrects some of this. If it has not gone yet, read that first.</p>'


def page(title: str, cards: Mapping[Player | None, Sequence[Card]]) -> str:
    sections = {to: _audience(number, to, theirs) for number, (to, theirs) in enumerate(cards.items())}
    return Template(_asset("page.html")).substitute(
        title=escape(title),
        style=_asset("page.css"),
        script=_asset("page.js"),
        public=sections.pop(None, "<p>Nothing yet.</p>"),
        secret="\n".join(sections.values()) or "<p>Nothing yet.</p>",
    )


def _asset(name: str) -> str:
    return (files(__package__) / name).read_text(encoding="utf-8")


def _audience(number: int, to: Player | None, cards: Sequence[Card]) -> str:
    name = escape(to or "everyone")
    return "\n".join(
        (
            f'<section class="audience" id="to-{number}" data-name="{escape(to or "Public")}">',
            f'<h3>For <bdi>{name}</bdi>{" alone" if to else ""} <span class="count"></span></h3>',
            *(_card(name, card) for card in cards),
            '<details class="sent"><summary>Already sent</summary></details>',
            "</section>",
        )
    )


def _card(name: str, card: Card) -> str:
    tick = "checked disabled" if card.delivered else 'autocomplete="off"'
    return "\n".join(
        (
            f'<article data-key="{card.key}"{" data-old" if card.old else ""} aria-label="{card.title}, for {name}">',
            f"<header><h4>{card.title}</h4>",
            f'<button class="copy" type="button">Copy for <bdi>{name}</bdi></button>',
            f'<label><input type="checkbox" {tick}> {card.delivered or "Sent"}</label></header>',
            _CORRECTED * card.corrected,
            f"<pre>{escape(card.text)}</pre>",
            _pictures(name, card.pictures),
            "</article>",
        )
    )


def _pictures(name: str, pictures: Sequence[Picture]) -> str:
    figures = "".join(_figure(name, picture) for picture in pictures)
    return figures and f"<details><summary>{counted(len(pictures), 'picture')}</summary>{figures}</details>"


def _figure(name: str, picture: Picture) -> str:
    image = f'<img alt="{escape(picture.alt)}" src="data:image/png;base64,{b64encode(picture.png).decode()}">'
    return f'<figure>{image}<button type="button">Copy picture for <bdi>{name}</bdi></button></figure>'
