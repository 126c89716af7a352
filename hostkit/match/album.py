"""One audience's pictures, saved in a folder."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from hostkit.engine.journal import Journal
from hostkit.errors import BookError
from hostkit.kit import Player
from hostkit.render.images import Picture, said_pictures
from hostkit.render.images.picture import PRIVATE
from hostkit.storage.file_names import file_name_part


def save_album(pictures: dict[str, Picture], folder: Path) -> list[Path]:
    """Write an album's pictures into a folder, and return their paths."""
    try:
        for name, picture in pictures.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(picture.png)
    except OSError as error:
        raise BookError(
            f"The pictures could not be saved in {folder} ({error.strerror}). Name another folder."
        ) from None
    return [folder / name for name in pictures]


def album(
    journal: Journal, player: Player | None, round: int | None, unit: str, charts: list[Picture]
) -> dict[str, Picture]:
    """The pictures of what stands published, oldest first and then the charts, by their paths in a folder."""
    label = PRIVATE + _file_safe(player) if player else "public"
    # A player's pictures get a folder of their own, so that selecting all the public ones cannot take them too.
    prefix = f"{label}/{label}" if player else label
    named = [*_of_messages(journal, player, round, unit.lower()), *((chart.name, chart) for chart in charts)]
    return {f"{prefix}-{name}": picture for name, picture in named}


def _of_messages(
    journal: Journal, player: Player | None, round: int | None, unit: str
) -> Iterator[tuple[str, Picture]]:
    """The pictures of one audience's messages, with their names.

    A correction takes the place of its original, and so the names of its files.
    """
    counts: Counter[int] = Counter()
    for said in journal.told().values():
        if said.to == player and round in (None, said.round):
            for picture in said_pictures(said, journal):
                counts[said.round] += 1
                yield f"{unit}-{said.round:02}-{counts[said.round]:02}-{picture.name.removeprefix(PRIVATE)}", picture


def _file_safe(player: Player) -> str:
    """A name as part of a file's. No two give the same, or one player's picture could be saved over another's."""
    return file_name_part(re.sub(r"[^\w -]", lambda found: f"({ord(found[0]):x})", player))
