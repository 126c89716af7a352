"""What an older copy of a workbook lacks, and putting the newer one back."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from hostkit.engine.journal import Journal, chain
from hostkit.engine.journal.chain import Link
from hostkit.errors import BookError, NeedsHost
from hostkit.kit import counted
from hostkit.kit.rows import reading_text
from hostkit.match.checkpoint import Checkpoint
from hostkit.match.ownership import journal_links
from hostkit.render import copies
from hostkit.render.tabs import names
from hostkit.report import Problem, Report
from hostkit.steps import Advice
from hostkit.storage import WriteOptions, is_url, open_book
from hostkit.storage.backups import BACKUP_FOLDER, backups_of
from hostkit.storage.book import TurnLost
from hostkit.storage.files import read_file, replace_file, require_closed


class OlderCopy(NeedsHost):
    """An older copy has replaced the workbook, and the host has yet to say what to do."""


def losses(journal: Journal, newer: Sequence[Link], seed: str = "") -> list[Problem]:
    """What the newer journal holds and this one lacks. `seed` is the one in the Match tab.

    A workbook with another salt or, before its start, another seed is another match, and lacks nothing.
    """
    # A link's check covers all before it, so the links that agree are at the start.
    shared = sum(ours == theirs for ours, theirs in zip(journal.chain, newer, strict=False))
    if shared == len(newer):
        return []
    later = type(journal)(newer)
    if later.settings:
        is_same_deal = seed in ("", later.settings.reading.get("seed"))
        if not (journal.salt == later.salt if journal.started else is_same_deal):
            return []
    earlier = sum(1 for _ in chain.entries(newer[:shared]))
    return list(_described(list(chain.entries(newer)), earlier))


def require_newest(lost: Sequence[Problem], journal: Journal, location: str) -> None:
    """Stop a run on an older copy until the host has chosen what to do."""
    if not lost:
        return
    if journal_links(open_book(location, WriteOptions())) != journal.chain:
        raise TurnLost(location)
    raise OlderCopy(Report(copies.older_copy(location), needs_host=True, problems=tuple(lost)))


def restore_backup(location: str, options: WriteOptions) -> None:
    """Put back the workbook as hostkit last wrote it. The one that it replaces becomes a backup."""
    if is_url(location):
        raise NeedsHost(Report(copies.older_copy(location), needs_host=True))
    path, wanted = Path(location), Checkpoint(location).read()
    if not options.ignore_lock:
        require_closed(path)
    if (backup := next((each for each in backups_of(path) if _holds(each, wanted)), None)) is None:
        raise BookError(Advice(f"The {BACKUP_FOLDER} folder no longer has the newer workbook.", copies.go_on(location)))
    replace_file(path, read_file(path), read_file(backup))


def _holds(backup: Path, links: Sequence[Link]) -> bool:
    with suppress(BookError):
        return journal_links(open_book(str(backup), WriteOptions())) == links
    return False


def _described(entries: Sequence[chain.Entry], earlier: int) -> Iterator[Problem]:
    """A problem for each entry after the `earlier` ones that bears on play."""
    season_rows = {each["tab"]: each["rows"] for each in entries[:earlier] if each["entry"] == "season rows"}
    for entry in entries[earlier:]:
        match entry:
            case {"entry": "row", "removes": id}:
                row = entries[id - 1]
                yield _lost(f"the deletion of {reading_text(row['reading'])}", row["tab"])
            case {"entry": "row", "tab": tab, "reading": reading}:
                yield _lost(f"{'the edit to' if 'replaces' in entry else 'the row'} {reading_text(reading)}", tab)
            case {"entry": "setup"}:
                yield _lost("the settings as they were last read")
            case {"entry": "close", "round": round}:
                yield _lost(f"the results of round {round}")
            case {"entry": "reopen", "round": round}:
                yield _lost(f"the undoing of round {round}")
            case {"entry": "home", "place": home, "moved": True}:
                yield _lost(f"the match's move to {home}")
            case {"entry": "season rows", "tab": tab, "rows": rows}:
                before, season_rows[tab] = season_rows.get(tab, []), rows
                yield from (_lost(f"the row {reading_text(row)}", tab) for row in rows if row not in before)
                yield from (_lost(f"the deletion of {reading_text(row)}", tab) for row in before if row not in rows)
    if said := sum(entry["entry"] == "said" for entry in entries[earlier:]):
        yield _lost(f"{counted(said, 'message')} that players may have been sent")


def _lost(what: str, tab: str = names.JOURNAL) -> Problem:
    return Problem("changed", f"This copy lacks {what}.", tab)
