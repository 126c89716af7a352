"""Sharing rows out among pictures."""

from collections.abc import Sequence
from math import ceil


def paged(sizes: Sequence[int], room: int) -> list[range]:
    """The indexes on each of the fewest pages that hold these sizes, with about as many on each."""
    for count in range(1, len(sizes)):
        each = ceil(len(sizes) / count)
        pages = [range(len(sizes))[start : start + each] for start in range(0, len(sizes), each)]
        if all(sum(sizes[index] for index in page) <= room for page in pages):
            return pages
    return [range(index, index + 1) for index in range(len(sizes))]
