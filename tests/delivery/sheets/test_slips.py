"""A careless player, or a careless host, and the players' sheets."""

import pytest

import hostkit
from tests.support.files import cli, result, splice_cells


@pytest.fixture
def gifted(table):
    """Ann has given Bo a garnet, and round 1 has closed."""
    table.send("Ann", "Transfers", To="Bo", Garnets=1)
    table.match.resolve(through=1, allow_missing=True)
    return table


def rename(old, new):
    return lambda workbook: setattr(workbook[old], "title", new)


def test_a_renamed_tab_is_reported_and_sends_nothing_twice(gifted):
    gifted.edit("Ann", rename("Transfers", "Gifts"))
    assert "renamed or deleted" in gifted.match.sync().messages[0].text
    gifted.edit("Ann", rename("Gifts", "Transfers"))
    gifted.match.sync()
    assert gifted.rows("Transfers", "To") == [("Bo",)]


def test_a_stray_click_on_an_old_gift_does_not_pay_it_twice(gifted):
    for tick in (False, True):
        gifted.send("Ann", "Transfers", row=2, Send=tick)
        gifted.match.sync()
    assert gifted.rows("Transfers", "To") == [("Bo",)]


def test_a_misspelt_round_header_sends_no_move_to_the_wrong_round(table):
    table.send("Ann", "Bids", Round=3, A=1)
    table.edit("Ann", lambda workbook: workbook["Bids"].__setitem__("A1", "Rond"))
    assert "Ann" in table.match.sync().missing
    assert 'meant to be "Round"' in table.messages("Ann")


def test_a_sheet_without_its_messages_is_still_known_as_its_owners(gifted):
    gifted.edit("Ann", lambda workbook: workbook.remove(workbook["Messages"]))
    gifted.sheet("Bo").write_bytes(gifted.sheet("Ann").read_bytes())
    assert gifted.match.sync().delivered == ("Ann",)
    assert gifted.rows("Transfers", "From") == [("Ann",)]


def test_one_damaged_sheet_does_not_stop_the_handout(table):
    table.sheet("Bo").write_bytes(b"PK?")
    table.sheet("Cy").unlink()
    run = cli("handout", table.book)
    assert (run.exit_code, "Bo: " in run.stderr, table.sheet("Cy").exists()) == (3, True, True)


def test_a_link_without_its_https_is_not_made_into_a_folder(table):
    table.edit(None, lambda workbook: workbook["Players"].__setitem__("C2", "docs.google.com/spreadsheets/d/1"))
    assert "https://" in cli("handout", table.book).stderr
    assert not table.book.with_name("docs.google.com").exists()


@pytest.mark.parametrize("substitute", [None, "Zed"])
def test_nothing_more_comes_from_or_reaches_a_leavers_sheet(gifted, substitute):
    def leave(workbook):
        players = workbook["Players"]
        players["D1"], players["E1"], players["D2"], players["E2"] = "Left after round", "Substitute", 1, substitute

    gifted.edit(None, leave)
    gifted.send("Ann", "Queries", Performer="A", Stat="Beauty")
    before = gifted.sheet("Ann").read_bytes()
    gifted.match.sync()
    gifted.match.handout()
    gifted.match.post()
    assert (gifted.sheet("Ann").read_bytes(), gifted.rows("Queries", "Player")) == (before, [])
    if substitute:
        gifted.send("Zed", "Bids", A=2)
        gifted.match.resolve(allow_missing=True)
        assert result(gifted.book)["players"]["Zed"]["score"] == 30


def test_a_move_that_waits_in_a_sheet_during_an_undo_counts_only_if_it_names_its_round(table, clock):
    table.send("Ann", "Bids", A=1)
    table.match.resolve(allow_missing=True)
    clock.set("2026-03-02 13:00")
    table.send("Ann", "Bids", B=4)
    table.send("Ann", "Queries", Performer="A", Stat="Beauty")
    table.send("Cy", "Bids", Round=1, D=3)
    table.match.undo()
    clock.set("2026-03-02 14:00")
    table.send("Bo", "Bids", C=2)
    table.match.resolve()
    assert all(bid in table.match.show(round=1) for bid in ("Ann: 1 on A", "Bo: 2 on C", "Cy: 3 on D"))
    assert "before round 1 was reopened" in table.messages("Ann") and "Beauty is" not in table.messages("Ann")


def test_a_move_in_a_sheet_that_an_undo_could_not_reach_is_not_put_in_the_reopened_round(gifted, clock):
    gifted.send("Ann", "Bids", B=4)
    away = gifted.sheet("Ann").rename(gifted.book.with_name("away.xlsx"))
    clock.set("2026-03-02 13:00")
    gifted.match.undo()
    away.rename(gifted.sheet("Ann"))
    assert "Ann" in gifted.match.sync().missing
    assert "send it again with that round" in gifted.messages("Ann")


def test_a_sort_of_the_sheet_column_alone_is_put_back_and_costs_no_sheet_and_no_move(table):
    def swap(workbook):
        players = workbook["Players"]
        players["C2"], players["C3"] = players["C3"].value, players["C2"].value

    table.send("Ann", "Bids", A=1)
    table.edit(None, swap)
    run = cli("handout", table.book)
    assert run.exit_code == 3 and "Ann: It is Bo's sheet" in run.stderr
    table.edit(None, swap)
    assert table.match.sync().missing == ("Bo", "Cy")
    assert len(list(table.sheet("Ann").parent.glob("*.xlsx"))) == 3


def test_an_undo_to_before_a_handover_costs_the_substitute_no_sheet(gifted):
    def leave(workbook):
        players = workbook["Players"]
        players["D1"], players["E1"], players["D2"], players["E2"] = "Left after round", "Substitute", 1, "Zed"

    gifted.edit(None, leave)
    gifted.match.sync()
    gifted.match.handout()
    gifted.send("Zed", "Bids", Round=2, A=2)
    gifted.match.undo()
    assert "Deal with Ann by hand" in cli("handout", gifted.book).stderr
    gifted.match.resolve(through=1, allow_missing=True)
    assert gifted.match.sync().missing == ("Bo", "Cy")


def test_a_renamed_player_keeps_their_sheet_and_sends_nothing_twice(gifted):
    splice_cells(gifted.book, "Players", {(2, 1): "Anne", (1, 4): "Aliases", (2, 4): "Ann"})
    gifted.send("Ann", "Bids", Round=2, A=1)
    assert "Anne" not in gifted.match.sync(amend=True).missing
    assert gifted.match.handout().delivered == () and gifted.match.post() and gifted.match.sync().messages == ()
    assert gifted.rows("Transfers", "To") == [("Bo",)] and "For Anne alone" in gifted.messages("Ann")


def test_before_the_start_only_an_alias_shows_that_a_new_name_is_the_same_player(tmp_path):
    match = hostkit.new("scoresheet", path := tmp_path / "match.xlsx", players=["Ann", "Bo"])
    match.handout()
    splice_cells(path, "Players", {(2, 1): "Anne"})
    assert any("under Aliases" in problem.text for problem in match.check().problems)
    splice_cells(path, "Players", {(2, 3): "Ann"})
    assert not any(problem.tab == "Players" for problem in match.start().problems)
