"""Which parts of a message become pictures."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from hostkit.engine.journal import Journal, SaidEntry
from hostkit.kit.messages import Block, Bullets, Heading, Sketch, Table
from hostkit.render.exports.marks import Colour
from hostkit.render.images.picture import PRIVATE, Picture, slug
from hostkit.render.images.results import Results, final_results

_LONGEST_LEAD = 30


@dataclass
class _Subject:
    """A table or a sketch, with the words around it."""

    title: str
    block: Table | Sketch
    before: list[str]
    after: list[str] = field(default_factory=list)
    part: str = ""
    badges: dict[str, Colour] = field(default_factory=dict)
    """The colour of each text in a table's last column that is drawn as a badge."""


def said_pictures(said: SaidEntry, journal: Journal) -> list[Picture]:
    """The pictures of one of a journal's messages. A retraction has none, since what it quotes no longer stands."""
    if said.kind == "retraction":
        return []
    results = final_results(said, journal)
    return message_pictures(said.body, to=said.to, corrected=said.kind == "correction", results=results)


def message_pictures(
    blocks: Iterable[Block], *, to: str | None = None, corrected: bool = False, results: Results | None = None
) -> list[Picture]:
    """A message's sketches, and its tables that have a heading.

    With `to`, they are marked as that player's alone. `results` are shown in the last table that lists players.
    """
    subjects = _subjects(blocks)
    if results:
        _add_results(subjects, results)
    pictures: list[Picture] = []
    counts: Counter[str] = Counter()
    for subject in subjects:
        stem = PRIVATE * bool(to) + (slug(subject.title) or "picture")
        subject.title += " (corrected)" if corrected else ""
        for png in _draw(subject, to):
            counts[stem] += 1
            name = f"{stem}_{counts[stem]}.png" if counts[stem] > 1 else f"{stem}.png"
            pictures.append(Picture(name, _alt(subject), png))
    return pictures


def _add_results(subjects: list[_Subject], results: Results) -> None:
    """Give the last table that lists players a column of their badges."""
    for subject in reversed(subjects):
        if isinstance(table := subject.block, Table) and "Player" in table.header:
            place, words = table.header.index("Player"), {player: text for player, (text, _) in results.items()}
            rows = ((*row, words.get(str(row[place]), "")) for row in table.rows)
            subject.block, subject.badges = Table((*table.header, "Result"), rows), dict(results.values())
            return


def _subjects(blocks: Iterable[Block]) -> list[_Subject]:
    """The tables and sketches to draw, each with its heading and the words around it."""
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
                subjects.append(last := _table_subject(title, block, words))
                words = last.after
    _number_series(subjects)
    return subjects


def _table_subject(title: str, table: Table, words: list[str]) -> _Subject:
    """A short lead-in, such as `All chips so far:`, joins the title, where it is never left out for room."""
    if words and words[-1].endswith(":") and len(words[-1]) <= _LONGEST_LEAD:
        return _Subject(f"{title} \u2013 {words[-1][:-1]}", table, [])
    return _Subject(title, table, words)


def _number_series(subjects: list[_Subject]) -> None:
    """Number the sketches that share a heading: `1 of 2`."""
    for _, run in groupby((each for each in subjects if isinstance(each.block, Sketch)), lambda each: each.title):
        if len(series := list(run)) > 1:
            for number, subject in enumerate(series, 1):
                subject.part = f"{number} of {len(series)}"


def _draw(subject: _Subject, to: str | None) -> Iterator[bytes]:
    from hostkit.render.images.sketches import draw_sketch
    from hostkit.render.images.tables import draw_table

    if isinstance(subject.block, Sketch):
        yield from draw_sketch(subject.title, subject.block, to, subject.part)
    else:
        yield from draw_table(
            subject.title, subject.block, to, before=subject.before, after=subject.after, badges=subject.badges
        )


def _alt(subject: _Subject) -> str:
    what = "a drawing" if isinstance(subject.block, Sketch) else f"a table of {', '.join(subject.block.header)}"
    return f"{subject.title}: {what}. The message says the same in words."
