"""Strikethrough and merged cells, in any kind of workbook."""

import pytest

from hostkit import BadValue
from hostkit.grid import cell_name
from hostkit.storage.merged import spread_merged
from tests.support.corruption import bid, corruption, scores


def formatted(match, tab, change):
    """From now on, pass the tab's grid through `change` whenever it is read."""
    read = match.grid

    def grid(name):
        found = read(name)
        if name == tab:
            change(found)
        return found

    match.grid = grid
    return match


def strike(match, tab, *rows, **standing):
    """Strike these rows whole, and these cells except for the text given."""

    def change(grid):
        for number, row in grid.rows.items():
            for column in row:
                if number in rows or cell_name(number, column) in standing:
                    grid.struck[number, column] = standing.get(cell_name(number, column), "")

    return formatted(match, tab, change)


def test_a_struck_row_does_not_replace_the_live_one():
    match = strike(corruption(bid(1, "Ann", A=1), bid(1, "Ann", A=9)), "Bids", 3)
    assert "is not read" in match.problems("warning")["Bids!A3"]
    assert scores(match.play(1)) == scores(corruption(bid(1, "Ann", A=1)).play(1))


def test_a_sealed_row_may_be_struck_after_its_receipt():
    match = corruption(bid(1, "Ann", A=1), bid(1, "Ann", B=9))
    match.start()
    match.sync()
    assert scores(strike(match, "Bids", 3).play(1)) == scores(corruption(bid(1, "Ann", A=1)).play(1))


@pytest.mark.parametrize(
    ("tab", "typed", "values"),
    [
        ("Bids", "Round, Player, A, B, C, D, E, F, G, H, Void\n1, Ann, 9", {"A": "9"}),
        ("Inbox", "Round, Player, Message, Void\n1, Ann, 9 on A", {"Message": "9 on A"}),
    ],
)
def test_a_struck_move_is_listed_as_void_and_may_be_marked_so(tab, typed, values):
    match = strike(corruption(**{tab: typed}), tab, A2="", B2="", C2="")
    match.start()
    (row,) = match.state().tabs[tab].rows
    assert (row.number, row.status, row.values) == (2, "void", {"Round": "1", "Player": "Ann", **values})
    assert "mark it Void" in row.why
    with pytest.raises(BadValue, match="struck through"):
        match.edit(tab, 2, {"Player": "Bo"}, seen=row.values)

    match.void(tab, 2, seen=row.values)
    (row,) = match.state().tabs[tab].rows
    assert (row.status, row.values["Void"], row.why) == ("void", "x", "")


def test_only_the_standing_part_of_a_cell_is_read():
    match = strike(corruption(bid(1, "Ann", A=31)), "Bids", C2="1")
    assert scores(match.play(1))["Ann"] == 30


@pytest.mark.parametrize("cell", ["A2", "B2", "C2"])
def test_a_struck_cell_in_a_live_row_is_asked_about(cell):
    match = strike(corruption(bid(1, "Ann", A=1)), "Bids", **{cell: ""})
    assert "struck-through" in match.problems("unreadable")[f"Bids!{cell}"]


@pytest.mark.parametrize(
    ("tab", "typed"),
    [
        ("Bids", "Round, Player, A, B, C, D, E, F, G, H\n1, Ann, 1"),
        ("Inbox", "Round, Player, Message\n1, Ann, 1 on A"),
        ("Players", "Player\nAnn\nBo\nCy"),
    ],
)
@pytest.mark.parametrize("standing", [{}, {"C2": "on A"}])
def test_a_published_row_keeps_its_result_when_it_is_struck(tab, typed, standing):
    match = corruption(**{tab: typed})
    match.play(1)
    before = match.export(full=True)
    strike(match, tab, 2, **standing).sync()
    assert match.export(full=True) == before
    assert "still counts" in match.problems("warning")[f"{tab}!A2"]


def test_a_struck_twin_of_a_paid_gift_is_not_paid():
    gift = "Round, From, To, Garnets\n1, Ann, Bo, 1"
    match = corruption(Transfers=gift)
    match.start()
    match.sync()
    before = match.export(full=True)
    match.tabs["Transfers"].append(list(match.tabs["Transfers"][1]))
    strike(match, "Transfers", 2).sync()
    assert match.export(full=True) == before
    assert "is not read" in match.problems("warning")["Transfers!A2"]


def test_a_new_row_goes_below_a_struck_one():
    match = corruption(Inbox="Round, Player, Message\n1, Ann, 9 on A")
    strike(match, "Inbox", 2).start()
    match.add("Ann", "1 on A")
    assert [row[2] for row in match.tabs["Inbox"][1:]] == ["9 on A", "1 on A"]


@pytest.mark.parametrize(("second", "score"), [(", , , , , , , , , , a note", 30), ("1, , 2", 60)])
def test_a_merge_makes_a_move_only_of_a_row_that_says_something(second, score):
    match = corruption(Bids=f"Round, Player, A, B, C, D, E, F, G, H, Note\n1, Ann, 1\n{second}")

    def merge(grid):
        for column in (1, 2):
            spread_merged(grid, range(2, 4), range(column, column + 1))

    expected = scores(corruption(bid(1, "Ann", A=score // 30)).play(1))
    assert scores(formatted(match, "Bids", merge).play(1)) == expected


def test_a_gift_merged_down_beside_two_lines_of_reason_is_paid_once():
    match = corruption(
        Transfers="Round, From, To, Garnets, Reason\n1, Bank, Bo, 4, for the puzzle\n, , , , and the map"
    )

    def merge(grid):
        for column in range(4):
            spread_merged(grid, range(2, 4), range(column, column + 1))

    assert formatted(match, "Transfers", merge).play(1)["players"]["Bo"]["garnets"] == 3 + 4
