from collections import Counter

import pytest

from hostkit.testing.memory import MemoryMatch
from tests.support.corruption import GAME, LABELS, LETTERS, STATS, corruption


def dealt(seed, **tabs):
    match = MemoryMatch(GAME, {"Players": "Player\nAnn\nBo\nCy", **tabs}, {"seed": seed})
    match.start()
    return match.tabs["Performers"][1:], match.tabs["Performances"][1:]


@pytest.mark.parametrize("seed", range(20))
def test_a_deal_is_legal_and_lively(seed):
    performers, performances = dealt(f"seed {seed}")
    stats = {letter: dict(zip(STATS, values, strict=True)) for letter, *values in performers}
    assert "".join(stats) == LETTERS
    assert all(len(set(five.values())) == 5 and 230 <= sum(five.values()) <= 270 for five in stats.values())
    assert tuple(str(row[0]) for row in performances) == LABELS

    winners, tested = Counter(), Counter()
    for _, first, first_weight, second, second_weight in performances:
        assert first != second and {first_weight, second_weight} <= {1, 2, 3, 4}
        tested.update((first, second))
        points = {each: five[first] * first_weight + five[second] * second_weight for each, five in stats.items()}
        winners[max(points, key=points.get)] += 1
    assert len(tested) == 5 and min(tested.values()) >= 3
    assert len(winners) >= 5 and max(winners.values()) <= 2


def test_the_seed_fixes_the_deal():
    assert dealt("one") == dealt("one") != dealt("two")


def test_only_the_blank_tab_is_dealt():
    typed = corruption().tabs["Performances"]
    performers, performances = dealt("one", Performances=typed)
    assert (len(performers), performances) == (8, typed[1:])


def test_every_fault_is_reported_by_cell():
    match = corruption().set("Performers", "C2", 70).set("Performers", "B4", 9).set("Performances", "D3", "Coolness")
    match.tabs["Performers"].pop()
    assert match.problems("unreadable") == {
        "Performers!A1": "There is no row for H. Add one for each performer, A to H.",
        "Performers!C2": "A's Coolness and Beauty are both 70. Make all five stats different.",
        "Performers!A4": "C's stats add up to 229. Bring the total to between 230 and 270.",
        "Performances!D3": "Performance 2 tests Coolness twice. Pick two different stats.",
    }


def test_two_rows_for_one_performer():
    assert "Row 2 is for" in corruption().set("Performers", "A3", "a").problems("unreadable")["Performers!A3"]
