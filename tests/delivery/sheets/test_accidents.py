"""Players' sheets that are half saved, go back in time, or are copied by a sync service."""

import shutil

import pytest

import hostkit
from tests.support.files import result
from tests.support.reports import advised


def warnings(report):
    return "\n".join(problem.text for problem in report.problems if problem.kind == "warning")


def everyone_bids(table):
    for player in ("Ann", "Bo", "Cy"):
        table.send(player, "Bids", B=1)
    table.match.sync()


def rename_bids(old, new):
    return lambda workbook: setattr(workbook[old], "title", new)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda table: table.sheet("Ann").write_bytes(table.sheet("Ann").read_bytes()[:2000]),
        lambda table: table.sheet("Ann").write_bytes(b""),
        lambda table: table.sheet("Ann").unlink(),
        lambda table: table.edit("Ann", rename_bids("Bids", "Mine")),
    ],
)
def test_a_player_whose_sheet_cannot_be_read_is_missing_though_a_bid_is_in(table, spoil):
    everyone_bids(table)
    spoil(table)
    with pytest.raises(hostkit.NeedsHost) as stop:
        table.match.resolve()
    report = stop.value.report
    assert (report.missing, report.closed) == (("Ann",), ())
    assert "Ann's sheet" in report.next_step and advised(report, "resolve")[-1]["allow_missing"]
    assert [problem.player for problem in report.problems if problem.kind == "missing"] == ["Ann"]
    assert table.match.resolve(allow_missing=True).closed == (1,)
    assert "Ann: 1 on B" in table.match.show(round=1)


def test_the_advice_for_a_late_row_puts_it_in_the_round_that_it_missed(table, clock):
    table.send("Ann", "Bids", A=1)
    table.send("Ann", "Transfers", To="Bo", Garnets=1)
    table.edit("Ann", rename_bids("Bids", "Mine"))
    clock.set("2026-03-03 12:00")
    table.match.resolve(through=1, allow_missing=True)
    table.edit("Ann", rename_bids("Mine", "Bids"))
    (late,) = (each for each in table.match.sync().problems if "for round 1, clear its Void and Time" in each.text)
    assert advised(late, "sync") == [{"amend": True}]
    table.edit(None, lambda workbook: [workbook["Bids"].__setitem__(cell, None) for cell in ("K2", "L2")])
    assert "Ann" in table.match.sync(amend=True).missing
    assert result(table.book)["players"]["Ann"]["score"] == 30


@pytest.mark.parametrize("meanwhile", ["a close", "another gift"])
def test_a_sheet_that_goes_back_and_returns_pays_its_gift_once(table, meanwhile):
    older = table.sheet("Ann").read_bytes()
    table.send("Ann", "Transfers", To="Bo", Garnets=1)
    table.match.sync()
    newer = table.sheet("Ann").read_bytes()
    table.sheet("Ann").write_bytes(older)
    if meanwhile == "a close":
        table.match.resolve(through=1, allow_missing=True)
    else:
        table.send("Ann", "Transfers", To="Cy", Garnets=1)
    table.match.sync()
    table.sheet("Ann").write_bytes(newer)
    table.match.sync()
    table.match.sync()
    assert [void for to, void in table.rows("Transfers", "To", "Void") if to == "Bo"] == [None, "repeat"]
    assert "earlier copy" in table.messages("Ann")


def test_a_gift_that_is_deleted_and_typed_again_in_a_later_round_is_paid_again(table):
    table.send("Ann", "Transfers", To="Bo", Garnets=1)
    table.match.resolve(through=1, allow_missing=True)
    table.edit("Ann", lambda workbook: workbook["Transfers"].delete_rows(2))
    table.match.sync()
    table.send("Ann", "Transfers", To="Bo", Garnets=1)
    table.match.sync()
    assert table.rows("Transfers", "Round", "Void") == [(1, None), (2, None)]


def test_a_filled_row_with_no_tick_is_pointed_out_to_the_host_and_once_to_its_author(table):
    table.send("Ann", "Bids", A=1, Send=None)
    table.match.sync()
    assert "no Send tick" in warnings(table.match.sync())
    assert table.messages("Ann").count("no Send tick") == 1
    table.send("Ann", "Bids", row=2)
    assert warnings(table.match.sync()) == ""


def test_a_conflicted_copy_is_pointed_out(table):
    for ending in (" (Ann's conflicted copy 2026-03-02)", "-LAPTOP", ".sync-conflict-20260302"):
        copy = table.sheet("Ann").with_name(f"match - Ann{ending}.xlsx")
        shutil.copy(table.sheet("Ann"), copy)
        assert copy.name in warnings(table.match.check())


def test_any_names_get_sheets_and_none_is_taken_for_a_copy_of_another(tmp_path):
    players = ["Ann", "Ann Lee", "民" * 80, "民" * 79 + "主", "\U0001f48e" * 70, "a/b", "a:b"]
    book = tmp_path / f"{'赛' * 60}.xlsx"
    hostkit.new("performance-corruption", book, players=players)
    match = hostkit.open(book)
    match.start()
    assert match.handout().delivered == tuple(players)
    assert len(list(tmp_path.glob("* players/*.xlsx"))) == len(players)
    assert "conflicted" not in warnings(match.sync())
