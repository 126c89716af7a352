"""One audience's pictures, saved in a folder."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from hostkit.books import Book
from hostkit.engine.journal import Journal
from hostkit.errors import BookError
from hostkit.kit import Player
from hostkit.match import Match
from hostkit.ownership import is_season
from hostkit.pictures import Picture, said_pictures
from hostkit.pictures.picture import PRIVATE
from hostkit.season import Season
from hostkit.season.journal import SeasonJournal
from hostkit.season.story import Story


def save_album(book: Book, folder: Path, to: str | None, round: int | None) -> list[Path]:
    """A player's pictures get a folder of their own, so that selecting all the public ones cannot take them too."""
    pictures = album(book, to, round)
    try:
        for name, picture in pictures.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(picture.png)
    except OSError as error:
        raise BookError(
            f"The pictures could not be saved in {folder} ({error.strerror}). Name another folder."
        ) from None
    return [folder / name for name in pictures]


def album(book: Book, to: str | None = None, round: int | None = None) -> dict[str, Picture]:
    """The pictures of what stands published, oldest first, by their paths in the folder."""
    kind = Season if is_season(book) else Match
    journal = kind._journal(book)
    player = None if to is None else kind._player(to, book, journal)
    label = PRIVATE + _file_safe(player) if player else "public"
    prefix = f"{label}/{label}" if player else label
    pictures = {
        f"{prefix}-{name}": picture for name, picture in _of_messages(journal, player, round, kind._unit.lower())
    }
    if isinstance(journal, SeasonJournal) and journal.plan and player is None and round is None:
        from hostkit.season.picture import chart_pictures

        pictures |= {f"{prefix}-{each.name}": each for each in chart_pictures(Story(journal.plan, journal.results))}
    return pictures


def _of_messages(
    journal: Journal, player: Player | None, round: int | None, unit: str
) -> Iterator[tuple[str, Picture]]:
    """A correction takes the place of its original, and so the names of its files."""
    counts: Counter[int] = Counter()
    for said in journal.told().values():
        if said.to == player and round in (None, said.round):
            for picture in said_pictures(said):
                counts[said.round] += 1
                yield f"{unit}-{said.round:02}-{counts[said.round]:02}-{picture.name.removeprefix(PRIVATE)}", picture


def _file_safe(player: Player) -> str:
    """No two names give the same, or one player's picture could be saved over another's."""
    return re.sub(r"[^\w -]", lambda found: f"({ord(found[0]):x})", player)
