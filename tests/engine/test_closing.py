"""When a round closes, when it does not, and opening it again."""

import re

import pytest

from hostkit import UsageError
from tests.games.kingmaker.matches import Table
from tests.support.corruption import bid, corruption, everyone_bids, save, scores
from tests.support.files import cli
from tests.support.reports import advised, stopped


def test_a_missing_player_stops_the_close_but_not_the_sync():
    played = corruption(bid(1, "Ann", A=1), bid(1, "Bo", A=11)).type("Queries", "1, Cy, A, Beauty")
    report = stopped(played.resolve)
    assert (report.round, report.missing) == (1, ("Bo", "Cy"))
    assert advised(report, "resolve") == [{}, {"allow_missing": True}]
    assert "A's Beauty is 60" in played.show(to="Cy")
    assert played.result()["refused"] == []
    assert played.resolve(allow_missing=True).closed == (1,)


def test_repeating_a_command_does_not_cost_a_round():
    played = corruption(bid(1, "Ann", A=1))
    played.resolve(allow_missing=True)
    assert "nobody has submitted" in stopped(played.resolve, allow_missing=True).next_step
    assert played.check().round == 2


@pytest.mark.parametrize(
    ("deadlines", "closes"),
    [
        ("1, 2099-01-01 12:00", False),
        ("1, 2020-01-01 12:00", True),
        ("1, 2020-01-01 12:00\n1, 2099-01-01 12:00, Bo", False),
        ("1, 2020-01-01 12:00\n1, 2099-01-01 12:00, Ann", True),
    ],
)
def test_a_missing_player_keeps_the_round_open_until_their_deadline(deadlines, closes):
    played = corruption(bid(1, "Ann", A=1)).type("Deadlines", deadlines)
    if closes:
        assert played.resolve(allow_missing=True).closed == (1,)
    else:
        assert "may still submit" in stopped(played.resolve, allow_missing=True).next_step
        assert played.resolve(through=1, allow_missing=True).closed == (1,)


@pytest.mark.parametrize(("bids", "deadline"), [([], "2020"), ([bid(1, "Ann")], "2020"), ([bid(1, "Ann")], "2099")])
def test_the_command_that_is_advised_for_closing_does_close(tmp_path, bids, deadline):
    played = corruption(*bids).type("Deadlines", f"1, {deadline}-01-01 12:00")
    book = save(played, tmp_path / "match.xlsx")
    *_, flags = re.findall(r"`hostkit resolve \S+ (-.*?)`", cli("resolve", book, "--through", "1").stdout)
    assert "Closed round 1." in cli("resolve", book, *flags.split()).stdout


def test_a_round_with_no_default_is_never_said_to_close_regardless():
    played = Table(votes="Ann, 1, 3").type("Deadlines", "Round, Deadline\n0, 2099-01-01 12:00")
    assert advised(stopped(played.resolve), "resolve") == [{}]


def test_an_early_move_is_not_taken_for_a_missing_vote():
    played = Table(votes="Ann, 1, 3").move(1, "Cy")
    assert "later round" not in stopped(played.resolve, through=0).next_step


def test_through_keeps_the_rounds_that_it_could_close():
    played = corruption(*everyone_bids(1), *everyone_bids(2))
    report = stopped(played.resolve, through="end")
    assert (report.closed, report.round, len(played.result()["rounds"])) == ((1, 2), 3, 2)


def test_through_a_closed_round_does_nothing():
    played = corruption(*everyone_bids(1), *everyone_bids(2)).type("Queries", "2, Ann, A, Beauty")
    played.resolve()
    before = played.twin().tabs
    assert played.resolve(through=1).closed == ()
    assert played.tabs == before


def test_through_a_round_that_does_not_exist_is_wrong_usage():
    with pytest.raises(UsageError, match="1 to 6"):
        corruption().resolve(through=22)


def test_check_and_dry_runs_write_nothing():
    played = corruption(*everyone_bids(None))
    before = played.twin().tabs
    assert played.check().round == 1
    preview = played.resolve(dry_run=True)
    assert played.tabs == before
    assert preview.messages == played.resolve().messages


def test_starting_twice_says_nothing_twice():
    played = corruption()
    assert [message.to for message in played.start().messages] == [None, "Ann", "Bo", "Cy"]
    assert played.start().messages == ()


class TestUnreadableCells:
    @pytest.fixture
    def played(self):
        return corruption(*everyone_bids(1), bid(1, "Ann", A="thre")).type("Queries", "1, Bo, A, Beauty")

    def test_resolve_stops_and_lists_them(self, played):
        assert stopped(played.resolve).problems[0].place == "Bids!C5"
        assert played.result()["messages"] == []
        assert "Bids | C5 | Ann" in played.text("Problems")

    def test_sync_deals_with_the_other_rows_first(self, played):
        stopped(played.sync)
        assert "A's Beauty is 60" in played.show(to="Bo")

    def test_a_published_row_that_turns_unreadable_is_not_taken_for_deleted(self):
        played = corruption(*everyone_bids(1))
        before = played.play(1)
        assert stopped(played.set("Bids", "C2", "?").sync, amend=True).changes == ()
        assert played.result() == before


class TestUndo:
    def test_it_takes_back_the_close_and_says_who_was_told_what(self):
        played = corruption(*everyone_bids(1), *everyone_bids(2))
        played.resolve()
        played.sync()
        before = played.result()
        said = played.resolve().messages
        report = played.undo()
        assert (report.round, report.withdrawn) == (2, said)
        assert played.result() == before
        assert "Round 2 results" not in played.text("Public")

    def test_the_round_may_then_be_put_right_freely(self):
        played = corruption(*everyone_bids(1))
        played.resolve()
        stopped(played.set("Bids", "C4", 2).sync)
        played.undo()
        assert played.resolve().changes == ()
        assert scores(played.result()) == {"Ann": 10, "Bo": 10, "Cy": 20}

    def test_answers_of_the_next_round_are_taken_back_and_given_again_in_their_order(self):
        played = corruption(*everyone_bids(1))
        played.resolve()
        played.type("Queries", "2, Ann, B, Beauty").sync()
        played.tabs["Queries"].insert(1, [2, "Ann", "A", "Beauty"])
        played.sync()
        before = played.result()
        assert sum("Beauty is" in message.text for message in played.undo().withdrawn) == 2
        played.resolve()
        assert played.result() == before

    def test_undoing_the_last_round_takes_back_the_prizes_and_tokens(self):
        played = corruption(*everyone_bids(1))
        before = played.play(5)
        played.play()
        played.undo()
        assert played.result() == before

    def test_with_nothing_resolved(self):
        assert "nothing to undo" in stopped(corruption().undo).next_step
