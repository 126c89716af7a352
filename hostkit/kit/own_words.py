"""What the host writes to the players in their own words."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from hostkit.kit.kinds import Paragraphs
from hostkit.kit.messages import Block, Bullets
from hostkit.kit.rows import Row, column

OWN_WORDS = Paragraphs(longest=4000, width=80)
_BULLETS = ("- ", "* ", "\N{BULLET} ")


class Rule(Row, tab="Rules"):
    """Your own rules, for the opening post. Give each paragraph a row."""

    text: str = column("Everyone will read this. A line that starts with a dash is a bullet.", kind=OWN_WORDS)


def as_blocks(texts: Iterable[str]) -> Iterator[Block]:
    """Each line as a paragraph, and each run of lines that start with a dash as a list."""
    lines = [line.strip() for text in texts for line in text.splitlines() if line.strip()]
    for is_list, run in groupby(lines, lambda line: line.startswith(_BULLETS)):
        if is_list:
            yield Bullets(line[2:] for line in run)
        else:
            yield from run
