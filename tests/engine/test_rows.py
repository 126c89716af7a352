"""Which rows count, when, and in what order."""

import pytest

from hostkit import Message, NeedsHost
from tests.support.corruption import bid, corruption, everyone_bids, queries


def counted_bid(match, player="Ann"):
    match.play(1)
    return match.show(to=player).split("Your bid: ")[1].split(".")[0]


def test_the_last_legal_row_counts():
    match = corruption(bid(1, "Ann", A=1), bid(1, "Ann", B=2), bid(1, "Ann", C=11))
    assert counted_bid(match) == "2 on B"
    assert match.refused() == [("Bids", 4)]


@pytest.mark.parametrize(("second_time", "counts"), [("2026-03-02 09:00", "1 on A"), (None, "2 on B")])
def test_sealed_rows_go_by_time_only_if_all_have_one(second_time, counts):
    assert counted_bid(corruption(bid(1, "Ann", "2026-03-02 10:00", A=1), bid(1, "Ann", second_time, B=2))) == counts


def test_a_row_inserted_above_is_still_read_later():
    match = corruption(bid(1, "Ann", A=1))
    match.sync()
    match.tabs["Bids"].insert(1, bid(1, "Ann", B=2))
    assert counted_bid(match) == "2 on B"


X, Y, Z = bid(1, "Ann", A=1), bid(1, "Ann", B=2), bid(1, "Ann", C=3)


@pytest.mark.parametrize(
    ("first", "then", "counts"),
    [
        pytest.param([X, Y], [Y, X], "2 on B", id="sorted"),
        pytest.param([X, Y], [X], "1 on A", id="the later deleted"),
        pytest.param([X, Y], [Z, Y], "2 on B", id="the earlier edited"),
        pytest.param([X, Y], [X, Z], "3 on C", id="the later edited"),
        pytest.param([X, Y], [Y, Z], "3 on C", id="one deleted and one added"),
        pytest.param([X, Y], [X, Y, X], "1 on A", id="a change of mind back"),
        pytest.param([X, Y, X], [Y, X], "1 on A", id="the first of two equal rows deleted"),
        pytest.param([X, Y, X], [X, Y], "2 on B", id="the last of two equal rows deleted"),
    ],
)
def test_sealed_rows_may_be_edited_until_the_close(first, then, counts):
    match = corruption(*first)
    match.sync()
    match.tabs["Bids"][1:] = then
    assert counted_bid(match) == counts


@pytest.mark.parametrize(
    ("mark", "struck"),
    [("x", True), (True, True), (1, True), ("oops", True), (False, False), ("No", False), (0, False), (" ", False)],
)
def test_void(mark, struck):
    assert counted_bid(corruption(X, bid(1, "Ann", void=mark, B=2))) == ("1 on A" if struck else "2 on B")


def test_a_void_row_is_not_read_at_all():
    assert corruption(bid("?", "Nobody", void="x", A="lots")).problems("unreadable") == {}


@pytest.mark.parametrize(
    ("gift_time", "query_time", "paid"),
    [
        ("09:00", "10:00", True),
        ("10:00", "09:00", False),
        ("09:00", "09:00", True),
        (None, "09:00", False),
        (None, None, True),
    ],
)
def test_instant_rows_go_by_time_across_tabs_then_transfers_first(gift_time, query_time, paid):
    match = corruption().type("Queries", queries(1, "Cy", 6))
    match.sync()
    match.type("Transfers", [[1, "Ann", "Cy", 2, "", gift_time and f"2026-03-02 {gift_time}"]])
    match.type("Queries", [[1, "Cy", "H", "Beauty", query_time and f"2026-03-02 {query_time}"]]).sync()
    assert match.refused() == ([] if paid else [("Queries", 8)])


def test_answered_rows_keep_their_order_for_good():
    match = corruption().type("Queries", [[*row, "2026-03-02 12:00"] for row in queries(1, "Cy", 7)])
    match.sync()
    match.type("Transfers", "1, Ann, Cy, 2, , 2026-03-02 08:00").sync()
    assert match.refused() == [("Queries", 8)]


def test_a_blank_round_is_the_open_one_and_is_written_in():
    match = corruption(*everyone_bids(None))
    match.resolve()
    match.type("Queries", [[None, "Ann", "A", "Beauty"]]).sync()
    assert [match.cell("Bids", f"A{row}") for row in (2, 3, 4)] == [1, 1, 1]
    assert match.cell("Queries", "A2") == 2


def test_a_blank_round_timed_before_the_open_one_is_asked_about():
    match = corruption(*everyone_bids(1))
    match.resolve()
    match.type("Bids", [bid(None, "Ann", "2020-01-01 10:00", A=1), bid(None, "Bo", "2099-01-01 10:00", A=1)])
    with pytest.raises(NeedsHost) as stop:
        match.sync()
    assert stop.value.report.problems[0].place == "Bids!A5"
    assert (match.cell("Bids", "A5"), match.cell("Bids", "A6")) == (None, 2)


def test_the_next_rounds_rows_wait_for_the_next_sync():
    match = corruption(*everyone_bids(1)).type("Queries", "2, Ann, A, Beauty\n3, Ann, B, Beauty")
    match.resolve()
    assert "Beauty is" not in match.show(to="Ann")
    assert [message.text[:16] for message in match.sync().messages] == ["A's Beauty is 60"]


def test_a_row_for_a_round_that_is_never_played_is_illegal():
    match = corruption(bid(7, "Ann", A=1)).type("Queries", "0, Bo, A, Beauty")
    match.play(1)
    assert match.refused() == [("Bids", 2), ("Queries", 2)]


def test_a_sealed_row_for_such_a_round_may_still_be_put_right():
    match = corruption(bid(11, "Ann", A=1))
    match.sync()
    assert counted_bid(match.set("Bids", "A2", 1)) == "1 on A"


def test_a_row_after_the_end_is_refused():
    match = corruption()
    match.play()
    match.type("Queries", [[None, "Ann", "A", "Beauty"]]).type("Bids", [bid(None, "Bo")])
    assert [message.to for message in match.sync().messages] == ["Ann", "Bo"]
    assert match.refused() == [("Bids", 2), ("Queries", 2)]


class TestReceipts:
    def test_each_row_gets_its_verdict(self):
        match = corruption(X, Y, bid(1, "Ann", C=11))
        match.sync()
        assert match.show(to="Ann").split("Received for round 1:")[1].split("\n")[2:5] == [
            "- Bids: 1 on A. Replaced by a later one.",
            "- Bids: 2 on B. This is the one that counts.",
            "- Bids: 11 on C. As things stand, this will not be accepted. That is 11 chips, and you have 10.",
        ]
        assert match.refused() == []

    def test_a_new_one_goes_out_only_when_something_changes(self):
        match = corruption(X, bid(1, "Bo"))
        match.sync()
        assert match.sync().messages == ()
        match.tabs["Bids"].pop(1)
        assert match.sync().messages == (Message(1, "Ann", "You no longer have anything sent in for round 1."),)
