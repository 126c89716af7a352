import pytest

import hostkit
from hostkit.engine.intake import collecting
from tests.support.files import cli, result
from tests.support.reports import advised
from tests.support.table import Table


def bids(table):
    table.match.sync()
    return table.rows("Bids", "Player", "A")


def everyone_passes(table):
    for player in ("Ann", "Bo", "Cy"):
        table.send(player, "Bids")


def test_a_ticked_row_is_collected_once_and_answered_at_once(table):
    table.send("Ann", "Queries", Performer="a", Stat="beauty")
    table.send("Ann", "Queries", Performer="B", Stat="Beauty", Send=False)
    assert table.match.sync().delivered == ("Ann",)
    assert table.match.sync().delivered == ()
    assert table.rows("Queries", "Round", "Player", "Performer", "Stat", "Time") == [
        (1, "Ann", "A", "Beauty", "2026-03-02 12:00+00:00")
    ]
    assert "A's Beauty is 60" in table.messages("Ann")


def test_the_sheet_decides_the_author(table):
    table.send("Cy", "Bids", A=1, Player="Ann", Time="2020-01-01 10:00", Void="x")
    table.send("Bo", "Transfers", From="Bank", To="Cy", Garnets=2)
    table.edit("Cy", lambda sheet: sheet.create_sheet("Decisions").append(["Question", "Answer", "Send"]))
    table.match.sync()
    assert table.rows("Bids", "Player", "Time", "Void") == [("Cy", "2026-03-02 12:00+00:00", None)]
    assert table.rows("Transfers", "From", "To") == [("Bo", "Cy")]


def test_a_player_cannot_agree_a_trade_for_both(tmp_path, clock):
    hostkit.new("triangular-trade", tmp_path / "match.xlsx", players=["Ann", "Bo", "Cy"])
    table = Table(tmp_path / "match.xlsx")
    table.send("Ann", "Trades", Round=1, With="Bo", Gets="20 alps", Agreed="yes")
    table.match.sync()
    assert table.rows("Trades", "Player", "Gets", "Agreed") == [("Ann", "20 alps", None)]


def test_an_edited_row_is_a_new_one_even_when_edited_back(table):
    for chips in (1, 2, 1):
        table.send("Ann", "Bids", row=2, A=chips)
        collected = bids(table)
    assert collected == [("Ann", 1), ("Ann", 2), ("Ann", 1)]


def test_deleting_sorting_unticking_and_restoring_do_nothing(table):
    table.send("Ann", "Bids", A=1)
    table.send("Ann", "Bids", A=2)
    collected, sheet = bids(table), table.sheet("Ann").read_bytes()
    for change in (
        lambda: (table.send("Ann", "Bids", row=2, A=2), table.send("Ann", "Bids", row=3, A=1)),
        lambda: table.send("Ann", "Bids", row=2, Send=None),
        lambda: table.edit("Ann", lambda workbook: workbook["Bids"].delete_rows(2, 2)),
        lambda: table.sheet("Ann").write_bytes(sheet),
    ):
        change()
        assert bids(table) == collected


def test_the_same_words_again_are_a_second_row(table):
    everyone_passes(table)
    table.match.resolve()
    assert table.match.sync().missing == ("Ann", "Bo", "Cy")
    table.send("Ann", "Bids")
    assert table.match.sync().missing == ("Bo", "Cy")


def test_the_host_may_void_a_collected_row_for_good(table):
    table.send("Ann", "Bids", A=1)
    table.match.sync()
    table.edit(None, lambda workbook: workbook["Bids"].delete_rows(2))
    assert bids(table) == []


def test_check_and_dry_runs_see_the_sheets_and_write_to_nothing(table):
    everyone_passes(table)
    before = table.book.read_bytes(), table.sheet("Ann").read_bytes()
    assert table.match.check().missing == ()
    assert table.match.resolve(dry_run=True).closed == (1,)
    assert (table.book.read_bytes(), table.sheet("Ann").read_bytes()) == before


def test_nothing_is_delivered_that_the_workbook_does_not_hold(table):
    table.send("Ann", "Queries", Performer="A", Stat="Beauty")
    table.book.with_name("~$match.xlsx").touch()
    assert cli("sync", table.book).exit_code == 3
    assert "Beauty is" not in table.messages("Ann")


class TestNoPlayerHoldsUpTheGame:
    @pytest.mark.parametrize(
        ("tab", "cells", "reason"),
        [
            ("Bids", {"A": "thre"}, "Did you mean 3?"),
            ("Bids", {"A": "=1/0"}, "no saved result"),
            ("Bids", {"Round": "soon"}, 'Round says "soon"'),
            ("Queries", {"Performer": "A"}, "Stat is blank"),
            ("Transfers", {"To": "Bo", "Garnets": 1, "Reason": "x" * 30_000}, "too long"),
        ],
    )
    def test_a_bad_row_arrives_void_and_its_author_is_told(self, table, tab, cells, reason):
        everyone_passes(table)
        table.send("Ann", tab, **cells)
        assert cli("resolve", table.book).exit_code == 0
        assert ("unreadable",) in table.rows(tab, "Void")
        assert reason in table.messages("Ann") and reason not in table.messages("Bo")
        assert table.match.sync().messages == ()

    def test_a_row_for_a_closed_round_is_late(self, table):
        everyone_passes(table)
        table.match.resolve()
        table.send("Ann", "Queries", Round=1, Performer="A", Stat="Beauty")
        table.match.sync()
        assert table.rows("Queries", "Void") == [("late",)]
        assert "Round 1 has closed" in table.messages("Ann")

    @pytest.mark.parametrize("spoil", [lambda path: path.unlink(), lambda path: path.write_bytes(b"PK?")])
    def test_a_sheet_that_cannot_be_opened_is_reported_and_the_others_go_on(self, table, spoil):
        everyone_passes(table)
        spoil(table.sheet("Ann"))
        run = cli("sync", table.book)
        assert (run.exit_code, table.rows("Bids", "Player")) == (0, [("Bo",), ("Cy",)])
        assert "Warning Players!C2 (Ann): Nothing was collected." in run.stdout

    def test_a_row_with_no_round_from_a_sheet_that_was_out_of_reach_at_the_close(self, table, clock):
        everyone_passes(table)
        away = table.sheet("Ann").rename(table.book.with_name("away"))
        clock.set("2026-03-03 12:00")
        table.match.resolve(allow_missing=True)
        away.rename(table.sheet("Ann"))
        assert "Ann" in table.match.sync().missing
        assert "may date from before round 1 closed" in table.messages("Ann")

    def test_a_broken_header_is_told_once(self, table):
        table.edit("Ann", lambda sheet: sheet["Queries"].delete_cols(2))
        assert "Queries tab of your sheet cannot be read" in table.match.sync().messages[0].text
        assert table.match.sync().messages == ()

    def test_a_flood_is_cut_off(self, table, monkeypatch):
        monkeypatch.setattr(collecting, "MOST_LETTERS", 3)
        table.edit("Ann", lambda sheet: [sheet["Queries"].append([1, "A", "Beauty", "x"]) for _ in range(9)])
        for _ in range(2):
            table.match.sync()
        assert len(table.rows("Queries", "Player")) == 3
        assert table.messages("Ann").count("No more than 3") == 1

    def test_a_sheet_that_is_open_gets_its_messages_later(self, table):
        table.send("Ann", "Queries", Performer="A", Stat="Beauty")
        lock = table.sheet("Ann").with_name("~$match - Ann.xlsx")
        lock.touch()
        assert "Messages wait" in table.match.sync().problems[0].text
        lock.unlink()
        assert table.match.sync().delivered == ("Ann",)


class TestDeadlines:
    @pytest.fixture(autouse=True)
    def deadline(self, table):
        table.edit(None, lambda workbook: workbook["Deadlines"].append([1, "2026-03-02 20:00"]))

    def test_a_row_collected_before_it_is_on_time(self, table, clock):
        table.send("Ann", "Bids", A=1)
        table.match.sync()
        clock.set("2026-03-02 21:00")
        table.match.resolve(allow_missing=True)
        assert result(table.book)["players"]["Ann"]["score"] == 30

    def test_a_row_that_was_not_there_after_it_is_late(self, table, clock):
        clock.set("2026-03-02 20:01")
        table.match.sync()
        table.send("Ann", "Bids", A=1)
        table.send("Ann", "Queries", Performer="A", Stat="Beauty")
        table.match.sync()
        assert (table.rows("Bids", "Void"), table.rows("Queries", "Void")) == ([("late",)], [(None,)])
        assert "after the deadline" in table.messages("Ann")

    @pytest.mark.parametrize(("cell", "value", "score"), [("K2", None, 30), ("L2", "x", 0)])
    def test_the_host_is_asked_about_a_row_in_between(self, table, clock, cell, value, score):
        table.send("Ann", "Bids", A=1)
        clock.set("2026-03-02 21:00")
        for _ in range(2):
            with pytest.raises(hostkit.NeedsHost) as stop:
                table.match.resolve(through=1, allow_missing=True)
            assert [(each.kind, each.place) for each in stop.value.report.problems[:1]] == [("question", "Bids!K2")]
        table.edit(None, lambda workbook: workbook["Bids"].__setitem__(cell, value))
        table.match.resolve(through=1, allow_missing=True)
        assert result(table.book)["players"]["Ann"]["score"] == score


class TestPosting:
    @pytest.fixture
    def resolved(self, table):
        everyone_passes(table)
        return table.match.resolve()

    def test_results_wait_for_post_while_answers_do_not(self, table, resolved):
        assert advised(resolved, "post")
        table.send("Ann", "Queries", Performer="A", Stat="Beauty")
        table.match.sync()
        assert [message.to for message in table.match.post(dry_run=True).messages] == ["Ann", "Bo", "Cy"]
        assert "Beauty is 60" in table.messages("Ann") and "Your round 1" not in table.messages("Ann")
        assert table.match.post().delivered == ("Ann", "Bo", "Cy")
        assert "Your round 1" in table.messages("Ann")
        assert table.match.post().delivered == ()

    def test_undo_withdraws_what_was_posted_and_the_new_result_waits_again(self, table, resolved):
        table.match.post()
        table.match.undo()
        assert "Your round 1" not in table.messages("Ann")
        table.match.resolve()
        assert "Your round 1" not in table.messages("Ann")

    def test_results_that_the_workbook_no_longer_bears_out_are_not_posted(self, table, resolved):
        table.edit(None, lambda workbook: workbook["Bids"].__setitem__("C2", 3))
        assert cli("post", table.book).exit_code == 1
        assert "Your round 1" not in table.messages("Ann")


def test_posting_with_no_sheets_says_how_to_make_them(book):
    assert "hostkit handout" in cli("post", book).stderr
