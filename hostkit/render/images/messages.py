"""Which parts of a message become pictures."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from hostkit.engine.journal import Said
from hostkit.kit.messages import Block, Bullets, Heading, Sketch, Table
from hostkit.render.images.picture import PRIVATE, Picture, slug

_LONGEST_LEAD = 30


@dataclass
class _Subject:
    """A table or a sketch, with the words around it."""

    title: str
    block: Table | Sketch
    before: list[str]
    after: list[str] = field(default_factory=list)
    part: str = ""


def said_pictures(said: Said) -> list[Picture]:
    """A retraction has none, since what it quotes no longer stands."""
    if said.kind == "retraction":
        return []
    return message_pictures(said.body, to=said.to, corrected=said.kind == "correction")


def message_pictures(blocks: Iterable[Block], *, to: str | None = None, corrected: bool = False) -> list[Picture]:
    """A message's sketches, and its tables that have a heading. With `to`, they are marked as that player's alone."""
    pictures: list[Picture] = []
    counts: Counter[str] = Counter()
    for subject in _subjects(blocks):
        stem = PRIVATE * bool(to) + (slug(subject.title) or "picture")
        subject.title += " (corrected)" * corrected
        for png in _drawn(subject, to):
            counts[stem] += 1
            name = f"{stem}_{counts[stem]}.png" if counts[stem] > 1 else f"{stem}.png"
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
                # Words between two tables are taken to be about the first, unless a colon leads on to the second.
                if last:
                    words = [words.pop()] if words and words[-1].endswith(":") else []
                subjects.append(last := _introduced(title, block, words))
                words = last.after
    _number_series(subjects)
    return subjects


def _introduced(title: str, table: Table, words: list[str]) -> _Subject:
    """A short lead, such as `All chips so far:`, says what the table is, so it must not be left out for room."""
    if words and words[-1].endswith(":") and len(words[-1]) <= _LONGEST_LEAD:
        return _Subject(f"{title} \u2013 {words[-1][:-1]}", table, [])
    return _Subject(title, table, words)


def _number_series(subjects: list[_Subject]) -> None:
    """Sketches under one heading are parts of a whole."""
    for _, run in groupby((each for each in subjects if isinstance(each.block, Sketch)), lambda each: each.title):
        if len(series := list(run)) > 1:
            for number, subject in enumerate(series, 1):
                subject.part = f"{number} of {len(series)}"


def _drawn(subject: _Subject, to: str | None) -> Iterator[bytes]:
    from hostkit.render.images.sketches import draw_sketch
    from hostkit.render.images.tables import draw_table

    if isinstance(subject.block, Sketch):
        yield from draw_sketch(subject.title, subject.block, to, subject.part)
    else:
        yield from draw_table(subject.title, subject.block, to, before=subject.before, after=subject.after)


def _alt(subject: _Subject) -> str:
    what = "a drawing" if isinstance(subject.block, Sketch) else f"a table of {', '.join(subject.block.header)}"
    return f"{subject.title}: {what}. The message says the same in words."
