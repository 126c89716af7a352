"""Rulings that change in mid-match, late rows and extensions."""

import pytest

from hostkit.games import find_game
from hostkit.render.text.plain import plain_text
from hostkit.render.text.reference import game_reference
from tests.games.kingmaker.matches import Table
from tests.games.megagem import table as megagem
from tests.games.triangular_trade import table as trade
from tests.support.corruption import bid, corruption
from tests.support.last_word import rule
from tests.support.reports import audiences, column, heard, stopped


def test_a_ruling_changes_in_the_open_round_and_leaves_the_past_alone():
    """Six chips topple A: it drops to 195, under B's 197. Six on B leave it 192."""
    played = corruption(bid(4, "Ann", A=6), bid(5, "Bo", B=6))
    before = played.play(4)
    report = rule(played, "pressure", "next round", 5).sync()
    [news] = (each.text for each in report.messages if each.to is None)
    assert news.startswith("A ruling changes from round 5 on. Pressure: next round.")
    rounds = played.play()["rounds"]
    assert rounds[:4] == before["rounds"]
    assert [ranking[0] for each in rounds[3:] for ranking in each["rankings"].values()] == ["B", "B", "B", "A", "A"]


def test_a_change_typed_ahead_is_announced_only_when_it_takes_effect():
    played = rule(corruption(), "pressure", "next round", 5)
    played.play(3)
    assert "Pressure: this round" in heard(played, None)
    assert "Pressure: next round" not in heard(played, None)
    played.play(4)
    assert "Pressure: next round" in heard(played, None)
    played.undo()
    assert "Pressure: next round" not in heard(played, None)


def test_a_change_that_alters_a_closed_round_is_changed_history():
    played = corruption(bid(2, "Ann", A=6))
    played.play(3)
    report = stopped(rule(played, "pressure", "next round", 2).sync)
    assert [each.place for each in report.problems if each.kind == "changed"] == ["Match!B4"]


@pytest.mark.parametrize(
    ("match", "row", "advice"),
    [
        (corruption, ("title", "New", 2), "holds for the whole match"),
        (corruption, ("pressure", "next round", 7), "from 1 to 6"),
        (corruption, ("pressure", None, 2), "Value is blank"),
        (corruption, ("pressure", "nxt round", 2), 'Did you mean "next round"?'),
        (megagem.match, ("first tie", "Bo", 2), "holds for the whole match"),
        (trade.match, ("community garnets", 9, 2), "holds for the whole match"),
    ],
)
def test_a_change_that_cannot_be_made_is_unreadable(match, row, advice):
    [text] = rule(match(), *row).problems("unreadable").values()
    assert advice in text


def test_the_kingmakers_missing_move():
    """A lone pinky among thumbs is the median finger, as no pointer is shown."""
    played = rule(Table().move(1, "Bo", "pinky Gamma"), "missing move", "repeat", 3)
    assert [played.points(round)[1] for round in (1, 2, 3)] == [1, 0, 1]


def test_megagems_count():
    played = rule(megagem.match(), "gem value counts", "display", 9)
    assert column(played.play(), "score") == [35 + 8 + 4 + 28 + 36, 35 + 16 + 18 + 12, 35 + 8 + 4 + 36]


def test_the_traders_payment():
    played = trade.match(bids="1, Ann, EU1, 3 \n 1, Bo, EU1, 2")
    played.play(0)
    assert trade.after(rule(played, "payment", "all", 1), 1)["wallets"]["Bo"][0] == 18


def test_a_required_setting_says_so():
    assert plain_text(game_reference(find_game("kingmaker"))).count("(required)") == 2


LATE = "Round, Deadline, Player \n 1, 2026-03-02 20:00"


def test_one_row_extends_a_deadline_and_so_accepts_a_late_row():
    played = corruption(bid(1, "Ann", "2026-03-02 20:05", A=1), bid(1, "Bo", "2026-03-02 20:05", B=1), Deadlines=LATE)
    played.sync()
    assert audiences(played.type("Deadlines", "1, 2026-03-02 20:10, Ann").sync()) == {"Ann"}
    assert column(played.play(1), "score") == [30, 0, 0]


def test_one_command_accepts_a_row_that_came_after_the_close():
    played = corruption(bid(1, "Bo", B=1))
    played.play(1)
    played.type("Bids", [bid(1, "Ann", A=1)]).sync(amend=True)
    assert column(played.result(), "score") == [30, 10, 0]
