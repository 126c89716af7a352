"""The Public tab, and each player's DM tab. Each is made from that audience's messages and nothing else."""

import pickle
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from threading import Lock

from cachetools import LRUCache

from hostkit.engine.journal import SaidEntry
from hostkit.grid import Sheet
from hostkit.kit import Player
from hostkit.render.tabs import look, names
from hostkit.render.tabs.page import Page
from hostkit.render.text.pasting import batch_parts, batch_title, batches, corrected

# Copied as a cell, text of several lines arrives wrapped in quotation marks.
_HOW_TO_COPY = "double-click it, select all the text inside and copy that. A copied cell gains quotation marks."
_MAX_ROWS_KEPT = 50_000

_drawn: LRUCache[bytes, Sheet] = LRUCache(_MAX_ROWS_KEPT, getsizeof=lambda sheet: len(sheet.rows))
_drawing = Lock()


def public_tab(messages: Sequence[SaidEntry], unit: str = "Round") -> Sheet:
    banner = f"Public: post these for everyone. The newest are on top. {names.REWRITTEN}"
    return _messages_tab(names.PUBLIC, look.PUBLIC, banner, messages, unit)


def dm_tab(name: str, player: Player, messages: Sequence[SaidEntry], unit: str = "Round") -> Sheet:
    banner = f"Private: send these to {player} alone. The newest are on top. {names.REWRITTEN}"
    return _messages_tab(name, look.PRIVATE, banner, messages, unit)


def _messages_tab(name: str, theme: look.Theme, banner: str, messages: Sequence[SaidEntry], unit: str) -> Sheet:
    """A tab of messages, which is drawn again only if they differ from those of a recent run."""
    # Equality would take a `Figure` for the same plain text, which a pickle does not.
    fingerprint = sha256(pickle.dumps((name, banner, messages, unit))).digest()
    with _drawing:
        if (sheet := _drawn.get(fingerprint)) is None:
            sheet = fill_with_messages(Page(name, theme, banner), messages, unit, for_discord=True)
            if len(sheet.rows) <= _MAX_ROWS_KEPT:
                _drawn[fingerprint] = sheet
    return replace(sheet, fingerprint=fingerprint)


def fill_with_messages(
    page: Page, messages: Sequence[SaidEntry], unit: str = "Round", *, for_discord: bool = False
) -> Sheet:
    latest, stale = {(said.cause, said.to): said for said in messages}, corrected(messages)
    # Every run writes every tab, so only what may still be unsent is written out twice.
    recent = _recent(messages) if for_discord else ()
    for batch in reversed(batches(messages)):
        page.band(batch_title(batch, unit) + (" (newest)" if batch[0].run == messages[-1].run else ""))
        if batch[-1].id in recent:
            _add_parts(page, batch_parts(batch, stale))
        for said in batch:
            if latest[said.cause, said.to] is not said:
                page.across("Out of date: a message higher up replaces the next one.", look.ASIDE)
            page.add(said.blocks)
            page.gap()
    if not messages:
        page.across("Nothing yet.", look.ASIDE)
    return page.sheet()


def _recent(messages: Sequence[SaidEntry]) -> set[int]:
    """The ids of the last two rounds' messages, and of any since, such as a correction to an earlier round."""
    newest = max((said.round for said in messages), default=0)
    first = next((said.id for said in messages if said.round >= newest - 1), 0)
    return {said.id for said in messages if said.id >= first}


def _add_parts(page: Page, parts: Sequence[str]) -> None:
    which = "the grey cell" if len(parts) == 1 else f"each of the {len(parts)} grey cells"
    page.across(f"For Discord, send {which}: {_HOW_TO_COPY}", look.ASIDE)
    for part in parts:
        page.folded(part)
    page.gap()
