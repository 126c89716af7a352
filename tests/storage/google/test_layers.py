import random
from itertools import product

import pytest

from hostkit.grid import Style
from hostkit.storage.google.layers import layers

PLAIN, BOLD, TEXT, NUMBER = Style(), Style(bold=True), Style(ruled=True), Style(ruled=True, align="right")


@pytest.mark.parametrize("spill", [False, True])
def test_every_cell_ends_up_looking_as_it_should(spill):
    chance, spots = random.Random(1), list(product(range(1, 7), range(1, 6)))
    for _ in range(300):
        choices = [PLAIN, BOLD, TEXT, NUMBER, Style(fill="FF0000")]
        styles = {spot: chance.choice(choices) for spot in spots if chance.random() < 0.8}
        blanks = {spot for spot in styles if chance.random() < 0.3}
        painted = {}
        for rows, columns, style in layers(styles, blanks, spill=spill):
            painted |= dict.fromkeys(product(rows, columns), style)
        assert painted.keys() <= set(spots) if spill else painted.keys() == styles.keys()
        for spot in spots:
            wanted, got = styles.get(spot, PLAIN), painted.get(spot, PLAIN)
            assert (got.fill, got.ruled) == (wanted.fill, wanted.ruled)
            assert got == wanted or spot in blanks or spot not in styles


def test_a_table_with_blanks_among_its_numbers_takes_two_rectangles():
    styles = dict.fromkeys(product(range(1, 5), range(1, 4)), TEXT) | dict.fromkeys([(1, 3), (2, 3), (4, 3)], NUMBER)
    assert list(layers(styles, {(3, 3)}, spill=True)) == [
        (range(1, 5), range(1, 4), TEXT),
        (range(1, 5), range(3, 4), NUMBER),
    ]
