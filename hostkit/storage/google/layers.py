"""Covering a tab's cells with few rectangles, each painted over those before it.

Google formats one rectangle for each request. A set of columns is kept as the bits of an integer.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from hostkit.grid import Spot, Style

_Background = tuple[str | None, bool]


def layers(styles: Mapping[Spot, Style], blanks: set[Spot], *, spill: bool) -> Iterator[tuple[range, range, Style]]:
    """The rows, columns and style of rectangles which, painted in order, leave each cell looking as it should.

    The commonest style goes first, and runs under the others. One of the `blanks` shows only its fill and rule, so it
    may end up with any style that has the same. With `spill`, so may a cell that has no style.
    """
    height = max((row for row, _ in styles), default=0) + 1
    exact: dict[Style, list[int]] = defaultdict(lambda: [0] * height)
    blank: dict[_Background, list[int]] = defaultdict(lambda: [0] * height)
    unfinished = [0] * height
    for (row, column), style in styles.items():
        (blank[_background(style)] if (row, column) in blanks else exact[style])[row] |= 1 << column
        unfinished[row] |= 1 << column
    if spill:
        plain = _background(Style())
        blank[plain] = [bits | ~styled for bits, styled in zip(blank[plain], unfinished, strict=True)]

    for style, _ in Counter(styles.values()).most_common():
        own = [a | b for a, b in zip(exact[style], blank[_background(style)], strict=True)]
        wanted = [bits & left for bits, left in zip(own, unfinished, strict=True)]
        allowed = [bits | left for bits, left in zip(own, unfinished, strict=True)]
        for rows, columns in _cover(wanted, allowed):
            yield rows, columns, style
        unfinished = [left & ~bits for bits, left in zip(own, unfinished, strict=True)]


def _background(style: Style) -> _Background:
    return style.fill, style.ruled


def _cover(wanted: list[int], allowed: list[int]) -> Iterator[tuple[range, range]]:
    """Rectangles over all the wanted columns of each row, and only over allowed ones. It uses `wanted` up."""
    width = max(wanted).bit_length()
    for top in range(len(wanted)):
        while wanted[top]:
            first = end = (wanted[top] & -wanted[top]).bit_length() - 1
            while end < width and allowed[top] >> end & 1:
                end += 1
            # The strip narrows from the right as it goes down, but never past a column that it has covered.
            strip, covered, bottom = (1 << end) - (1 << first), 0, top
            for row in range(top, len(wanted)):
                while strip & ~allowed[row]:
                    strip &= strip >> 1
                if not strip or covered & ~strip:
                    break
                if wanted[row] & strip:
                    covered, bottom = covered | wanted[row] & strip, row
                    wanted[row] &= ~strip
            yield range(top, bottom + 1), range(first, covered.bit_length())
