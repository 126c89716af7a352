"""The Public tab, and each player's DM tab. Each is made from that audience's messages and nothing else."""

from collections.abc import Sequence

from hostkit.engine.journal import Said
from hostkit.kit import Player, listing
from hostkit.render import look, names
from hostkit.render.page import Page
from hostkit.render.text import plain_text
from hostkit.sheets import Sheet


def public_tab(messages: Sequence[Said], unit: str = "Round") -> Sheet:
    banner = f"Public: post these for everyone. The newest are on top. {names.REWRITTEN}"
    return fill_with_messages(Page(names.PUBLIC, look.PUBLIC, banner), messages, unit)


def dm_tab(name: str, player: Player, messages: Sequence[Said], unit: str = "Round") -> Sheet:
    banner = f"Private: send these to {player} alone. The newest are on top. {names.REWRITTEN}"
    return fill_with_messages(Page(name, look.PRIVATE, banner), messages, unit)


def messages_text(messages: Sequence[Said]) -> str:
    """Oldest first, for pasting."""
    corrected = {said.cause: said.id for said in messages if said.kind in ("correction", "retraction")}
    stale = ("Out of date: a correction further down replaces the next message.",)
    return "\n\n".join(plain_text(stale * (said.id < corrected.get(said.cause, 0)) + said.blocks) for said in messages)


def fill_with_messages(page: Page, messages: Sequence[Said], unit: str = "Round") -> Sheet:
    latest = {said.cause: said for said in messages}
    for batch in reversed(_batches(messages)):
        rounds = dict.fromkeys(said.round for said in batch)
        newest = " (newest)" if batch[0].run == messages[-1].run else ""
        page.band(f"{unit}{'s' * (len(rounds) > 1)} {listing(rounds)}{newest}")
        for said in batch:
            if latest[said.cause] is not said:
                page.across("Out of date: a message higher up replaces the next one.", look.ASIDE)
            page.add(said.blocks)
            page.gap()
    if not messages:
        page.across("Nothing yet.", look.ASIDE)
    return page.sheet()


def _batches(messages: Sequence[Said]) -> list[list[Said]]:
    """What one run wrote of a round, and of the opening of the next, is sent together and in order."""
    batches: list[list[Said]] = []
    for said in messages:
        first = batches[-1][0] if batches else None
        if first and first.run == said.run and said.round - first.round in (0, said.opens_round):
            batches[-1].append(said)
        else:
            batches.append([said])
    return batches
