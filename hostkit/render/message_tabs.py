"""The Public tab, and each player's DM tab. Each is made from that audience's messages and nothing else."""

from collections.abc import Sequence
from itertools import groupby

from hostkit.engine.journal import Said
from hostkit.kit import Player
from hostkit.render import look, names
from hostkit.render.page import Page
from hostkit.sheets import Sheet


def public_tab(messages: Sequence[Said]) -> Sheet:
    banner = f"Public: post these for everyone. The newest are on top. {names.REWRITTEN}"
    return _fill(Page(names.PUBLIC, look.PUBLIC, banner), messages)


def dm_tab(name: str, player: Player, messages: Sequence[Said]) -> Sheet:
    banner = f"Private: send these to {player} alone. The newest are on top. {names.REWRITTEN}"
    return _fill(Page(name, look.PRIVATE, banner), messages)


def _fill(page: Page, messages: Sequence[Said]) -> Sheet:
    """What one run wrote for one round stays together, in the order in which it should be sent."""
    latest = {said.cause: said for said in messages}
    newest_first = sorted(messages, key=lambda said: (-said.run, -said.round))
    for (run, round), batch in groupby(newest_first, key=lambda said: (said.run, said.round)):
        page.band(f"Round {round} (newest)" if run == newest_first[0].run else f"Round {round}")
        for said in batch:
            if latest[said.cause] is not said:
                page.across("Out of date: a message higher up replaces the next one.", look.ASIDE)
            page.add(said.blocks)
            page.gap()
    if not messages:
        page.across("Nothing yet.", look.ASIDE)
    return page.sheet()
