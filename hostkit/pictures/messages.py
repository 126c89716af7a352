"""Which parts of a message become pictures."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from hostkit.kit.messages import Block, Bullets, Heading, Sketch, Table
from hostkit.pictures.picture import Picture, slug


@dataclass
class _Subject:
    """A table or a sketch, with the words around it."""

    title: str
    block: Table | Sketch
    before: list[str]
    after: list[str] = field(default_factory=list)


def message_pictures(blocks: Iterable[Block], *, to: str | None = None) -> list[Picture]:
    """A message's sketches, and its tables that have a heading. With `to`, they are marked as that player's alone."""
    pictures: list[Picture] = []
    for subject in _subjects(blocks):
        for png in _drawn(subject, to):
            name = f"{'PRIVATE-' * bool(to)}{len(pictures) + 1}-{slug(subject.title) or 'picture'}.png"
            pictures.append(Picture(name, _alt(subject), png))
    return pictures


def _subjects(blocks: Iterable[Block]) -> list[_Subject]:
    subjects: list[_Subject] = []
    title, sketched = "", False
    words: list[str] = []
    last: _Subject | None = None
    for block in blocks:
        match block:
            case Heading(text):
                title, words, last = text, [], None
            case str():
                words.append(block)
            case Bullets():
                words += (f"\u2022 {item}" for item in block.items)
            case Sketch():
                subjects.append(_Subject(title, block, []))
                sketched = True
            case Table() if title and block.rows and not sketched:
                # Words between two tables are taken to be about the first.
                subjects.append(last := _Subject(title, block, [] if last else words))
                words = last.after
    return subjects


def _drawn(subject: _Subject, to: str | None) -> Iterator[bytes]:
    from hostkit.pictures.sketches import draw_sketch
    from hostkit.pictures.tables import draw_table

    if isinstance(subject.block, Sketch):
        yield draw_sketch(subject.title, subject.block, to)
    else:
        yield from draw_table(subject.title, subject.block, to, before=subject.before, after=subject.after)


def _alt(subject: _Subject) -> str:
    what = "a drawing" if isinstance(subject.block, Sketch) else f"a table of {', '.join(subject.block.header)}"
    return f"{subject.title}: {what}. The message says the same in words."
