from fractions import Fraction
from math import sqrt

import pytest

from hostkit import NeedsHost
from hostkit.games.triangular_trade.houses import built_in_words, score
from hostkit.games.triangular_trade.surds import Surd
from tests.games.triangular_trade.table import match
from tests.support.reports import heard

STOCK = ("C3", "A4", "T5", "A1", "A1", "A2", "T1", "T7", "Z4")


def building(houses, **tabs):
    lots = [[1, "Europe", f"EU{n}", prize, 1] for n, prize in enumerate(STOCK)]
    bids = [[1, "Ann", lot[2], 1] for lot in lots]
    return match(lots=lots, bids=bids, houses=[["Ann", *house.split(": ")] for house in houses], **tabs)


@pytest.mark.parametrize(
    ("house", "points"),
    [("cat: T5, c3, A4", 0.5), ("ACT: A1+A1+A2, C3, T5", 0.5), ("TAT: T5, A4, T7", sqrt(16 * 6 * 8 * 2) / 64)],
)
def test_a_house_scores_its_area_over_its_perimeter(house, points):
    result = building([house]).play()
    assert result["players"]["Ann"]["score"] == pytest.approx(points)
    assert result["rounds"][11]["houses"] == {"Ann": 1, "Bo": 0, "Cy": 0, "Di": 0}


def test_only_a_player_with_resources_for_three_sides_owes_a_house():
    played = building([])
    played.play(10)
    assert played.check().missing == ("Ann",)


def test_an_illegal_house_says_why_and_uses_nothing():
    faults = {
        "AT: A4, T5": "exactly three sides",
        "CAT: C3, A4, T5, T1": "exactly three sides",
        "CAT: C3, A4+T1, T5": "all of one letter",
        "CAT: C3, A1+A1+A2, T5+T1": "5 resources at most",
        "CAT: C3, A4, T7": "must be shorter",
        "CAT: C3, A2+A2, T5": "short of A2",
        "COT: C3, A4, T5": "made of C, A and T",
        "CATT: C3, A4, T5": "made of C, A and T",
        "ACT: C3, A4, T5": "does not count as a word",
    }
    result = building([*faults, "CAT: C3, A4, T5", "TAT: T5, A2+A1, T7"], words="act, no").play()
    reasons = [row["reason"] for row in result["refused"]]
    for words, reason in zip([*faults.values(), "has used T5"], reasons, strict=True):
        assert words in reason
    assert result["players"]["Ann"]["score"] == 0.5


def test_two_numbers_with_a_space_between_are_not_read_as_one():
    played = building(
        ["CAT: C 3, A4, T5", "CAT: C3, A1 2, T5"], trades="1, Ann, Bo, A1 2", adjustments="1, Ann, A1 2, 1"
    )
    assert played.problems("unreadable").keys() == {"Houses!C3", "Trades!D2", "Adjustments!C2"}


def test_words_in_neither_list_stop_the_close_and_are_named_together():
    played = building(["TCA: T5, C3, A4", "ZAT: Z4, A4, T7", "ZTC: Z4, T1, C3"])
    with pytest.raises(NeedsHost):
        played.play()
    assert "lacks TCA and ZAT. In Words" in played.problems("question")["Houses!A2"]
    result = played.type("Words", "TCA, no \n zat, yes").play()
    assert (result["rounds"][11]["houses"]["Ann"], played.refused()) == (1, [("Houses", 2), ("Houses", 4)])
    assert "ZAT    4, 4, 7" in heard(played, None)


def test_a_word_in_neither_list_is_warned_of_in_its_builders_receipt():
    played = building(["TCA: T5, C3, A4"])
    played.play(10)
    (receipt,) = (each.text for each in played.sync().messages if each.to == "Ann")
    assert "TCA is not in the word list" in receipt
    (receipt,) = (each.text for each in played.type("Words", "TCA, yes").sync().messages if each.to == "Ann")
    assert "word list" not in receipt


def test_a_player_whose_houses_are_all_illegal_is_missing():
    played = building(["CAT: C3, A4, T7"])
    played.play(10)
    assert "Ann" in played.check().missing


def test_the_built_in_list_has_plain_words_only():
    words = built_in_words()
    assert len(words) == 795
    assert {"cat", "cwm", "axe"} <= words
    assert not {"usa", "etc", "mrs", "ian"} & words


def test_scores_that_are_equal_tie_exactly():
    parts, whole = score([1, 1, 1]) + score([2, 2, 2]), score([3, 3, 3])
    assert parts == whole == Surd(((3, Fraction(1, 4)),))
    assert len({parts, whole}) == 1
    assert not parts < whole


def test_scores_too_close_for_floats_are_told_apart():
    # 2 q**2 - p**2 is 1 or -1 by turns, so p/q closes in on the root of 2 from either side.
    p, q = 1, 1
    for _ in range(60):
        p, q = p + 2 * q, p + q
        fraction, root = Surd(((1, Fraction(p, q)),)), Surd.root([2])
        assert (fraction < root, root < fraction) == (p * p < 2 * q * q, p * p > 2 * q * q)
    assert float(fraction) == float(root)
