"""A game with no phrases of its own."""

from typing import Literal

import pytest

from hostkit.kit import Game, Player, Row, Whole, column, instant, sealed
from hostkit.parsing.freetext.grammar import grammar_of
from hostkit.parsing.freetext.patterns import Compiler
from tests.parsing.freetext.corpus import ASK, CHAT, read, spelled


class Muster(Row, tab="Musters"):
    archers: int = column("", default=0)
    heavy_horse: int = column("", default=0)


class Raid(Row, tab="Raids"):
    target: Player = column("")
    gate: Literal["North", "South", "Sea"] = column("")
    troops: int = column("", default=1, kind=Whole(units=("men",)))
    approved: bool = column("", default=False, optional=True)


class Prayer(Row, tab="Prayers"):
    pass


class Plague(Row, tab="Plagues"):
    hosts_alone = True

    victim: Player = column("")


class Siege(Game):
    rounds = range(1, 4)

    @sealed(Muster, one_row=True, owed="with default")
    def muster(self, player, row): ...

    @sealed(Raid)
    def raid(self, player, row): ...

    @instant(Prayer)
    def pray(self, player, row): ...

    @instant(Plague)
    def plague(self, player, row): ...


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("3 archers and two heavy horse please", "Musters: Archers=3; Heavy horse=2"),
        ("**Muster**\nheavy horse: 2\narchers: 3", "Musters: Archers=3; Heavy horse=2"),
        ("pass", "Musters:"),
        ("I'll raid Bo at the north gate with 5 men", "Raids: Target=Bo; Gate=North; Troops=5"),
        ("raid: gate sou, target twombs", "Raids: Target=Cy Twombly; Gate=South"),
        ("raid Bo north\nraid Cy sea", "Raids: Target=Bo; Gate=North && Raids: Target=Cy Twombly; Gate=Sea"),
        ("a prayer, and give Bo a garnet", "Prayers: && Transfers: From=Ann; To=Bo; Garnets=1"),
        ("Target: Bo\nGate: north\nTroops: 2", "Raids: Target=Bo; Gate=North; Troops=2"),
        ("raid Bo please with just 5 men at the sea gate", "Raids: Target=Bo; Gate=Sea; Troops=5"),
        ("3 archers, 2 heavy horse. Hope it works out!", "Musters: Archers=3; Heavy horse=2"),
        ("3 archers, 2 heavy horse, 6 in total", "PROPOSE Musters: Archers=3; Heavy horse=2"),
        ("muster 3", ASK),
        ("ugh, 3 archrs", "PROPOSE Musters: Archers=3"),
        ("raid Bo", ASK),
        ("raid Bo s", ASK),
        ("Bo north", "PROPOSE Raids: Target=Bo; Gate=North"),
        ("don't raid Bo north", ASK),
        ("raid Bo north, approved yes", "PROPOSE Raids: Target=Bo; Gate=North"),
        ("plague Bo", ASK),
    ],
)
def test_the_reader_follows_from_the_row_classes(text, reading):
    assert spelled(read(Siege, text)) == reading


class Touch(Row, tab="Touches"):
    fruit: Literal["grape", "watermelon"] = column("")
    times: int = column("")


class Guess(Row, tab="Guesses"):
    number: int = column("")


class Orchard(Game):
    rounds = range(1, 3)

    @sealed(Guess, rounds=range(1, 2), one_row=True, owed="always")
    def guess(self, player, row): ...

    @sealed(Touch, rounds=range(2, 3), owed="always")
    def touch(self, player, row): ...


def test_an_owed_row_needs_no_heading():
    assert spelled(read(Orchard, "10", round=1)) == "Guesses: Number=10"
    both = "Touches: Fruit=grape; Times=5 && Touches: Fruit=watermelon; Times=4"
    assert spelled(read(Orchard, "grape 5, watermelon 4")) == both
    assert '"touch: fruit grape, times 1"' in read(Orchard, "grape").reply


@pytest.mark.parametrize(
    ("round", "text", "reading"),
    [
        (1, "my guess is ten", "Guesses: Number=10"),
        (1, "10 please", "Guesses: Number=10"),
        (1, "hi 10", "PROPOSE Guesses: Number=10"),
        (1, "10, sorry 12", "PROPOSE Guesses: Number=12"),
        (2, "touch grape 5", "Touches: Fruit=grape; Times=5"),
        (2, "watermellon 4", "PROPOSE Touches: Fruit=watermelon; Times=4"),
        (2, "Bo said grape 5", ASK),
        (2, "good luck all", CHAT),
    ],
)
def test_each_fate_follows_from_them(round, text, reading):
    assert spelled(read(Orchard, text, round)) == reading


@pytest.mark.parametrize(("game", "round"), [(Siege, 1), (Orchard, 1), (Orchard, 2)])
def test_a_derived_example_is_read_as_a_row_of_its_own_tab(game, round):
    for topic in grammar_of(game).topics:
        if topic.tab.played_in(round):
            assert spelled(read(game, topic.book.example, round)).startswith(f"{topic.tab.name}:")


def test_so_does_the_example_in_a_reply():
    assert read(Siege, "muster!").reply.endswith('"muster: archers 1, heavy horse 1".')


@pytest.mark.parametrize("pattern", ["(raid", "raid]", "[raid)"])
def test_a_pattern_with_a_stray_bracket_is_refused(pattern):
    with pytest.raises(ValueError, match="pattern"):
        Compiler({}, {}).compile(pattern)
